import{d as e,e as r}from"./chunk-WM3ACR77.js";var u=150;function c(t){let[s,n]=e(t);return r(()=>{let o=setTimeout(()=>n(t),u);return()=>clearTimeout(o)},[t]),s}export{c as a};
