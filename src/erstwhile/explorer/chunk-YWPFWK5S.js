var ha,M,hr,Is,de,cr,Lr,xr,Ha,da,Ue,gr,Qa,Na,Va,Ir,ca={},pa=[],Cs=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,He=Array.isArray;function ue(e,a){for(var t in a)e[t]=a[t];return e}function Wa(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Ce(e,a,t){var r,o,u,s={};for(u in a)u=="key"?r=a[u]:u=="ref"?o=a[u]:s[u]=a[u];if(arguments.length>2&&(s.children=arguments.length>3?ha.call(arguments,2):t),typeof e=="function"&&e.defaultProps!=null)for(u in e.defaultProps)s[u]===void 0&&(s[u]=e.defaultProps[u]);return ia(e,s,r,o,null)}function ia(e,a,t,r,o){var u={type:e,props:a,key:t,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:o??++hr,__i:-1,__u:0};return o==null&&M.vnode!=null&&M.vnode(u),u}function J(e){return e.children}function fa(e,a){this.props=e,this.context=a}function Ie(e,a){if(a==null)return e.__?Ie(e.__,e.__i+1):null;for(var t;a<e.__k.length;a++)if((t=e.__k[a])!=null&&t.__e!=null)return t.__e;return typeof e.type=="function"?Ie(e):null}function ys(e){if(e.__P&&e.__d){var a=e.__v,t=a.__e,r=[],o=[],u=ue({},a);u.__v=a.__v+1,M.vnode&&M.vnode(u),$a(e.__P,u,a,e.__n,e.__P.namespaceURI,32&a.__u?[t]:null,r,t??Ie(a),!!(32&a.__u),o),u.__v=a.__v,u.__.__k[u.__i]=u,wr(r,u,o),a.__e=a.__=null,u.__e!=t&&Cr(u)}}function Cr(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(a){if(a!=null&&a.__e!=null)return e.__e=e.__c.base=a.__e}),Cr(e)}function Ga(e){(!e.__d&&(e.__d=!0)&&de.push(e)&&!ma.__r++||cr!=M.debounceRendering)&&((cr=M.debounceRendering)||Lr)(ma)}function ma(){try{for(var e,a=1;de.length;)de.length>a&&de.sort(xr),e=de.shift(),a=de.length,ys(e)}finally{de.length=ma.__r=0}}function yr(e,a,t,r,o,u,s,n,f,d,i){var c,l,p,C,h,g,y=r&&r.__k||pa,x=a.length;for(f=Ss(t,a,y,f,x),c=0;c<x;c++)(p=t.__k[c])!=null&&(l=p.__i!=-1&&y[p.__i]||ca,p.__i=c,g=$a(e,p,l,o,u,s,n,f,d,i),C=p.__e,p.ref&&l.ref!=p.ref&&(l.ref&&Ka(l.ref,null,p),i.push(p.ref,p.__c||C,p)),h==null&&C!=null&&(h=C),4&p.__u?(f=Sr(p,f,e),l.__e&&(l.__e=null)):typeof p.type=="function"&&g!==void 0?f=g:C&&(f=C.nextSibling),p.__u&=-7);return t.__e=h,f}function Ss(e,a,t,r,o){var u,s,n,f,d,i=t.length,c=i,l=0;for(e.__k=new Array(o),u=0;u<o;u++)(s=a[u])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s=="string"||typeof s=="number"||typeof s=="bigint"||s.constructor==String?s=e.__k[u]=ia(null,s,null,null,null):He(s)?s=e.__k[u]=ia(J,{children:s},null,null,null):s.constructor===void 0&&s.__b>0?s=e.__k[u]=ia(s.type,s.props,s.key,s.ref?s.ref:null,s.__v):e.__k[u]=s,f=u+l,s.__=e,s.__b=e.__b+1,n=null,(d=s.__i=ks(s,t,f,c))!=-1&&(c--,(n=t[d])&&(n.__u|=2)),n==null||n.__v==null?(d==-1&&(o>i?l--:o<i&&l++),typeof s.type!="function"&&(s.__u|=4)):d!=f&&(d==f-1?l--:d==f+1?l++:(d>f?l--:l++,s.__u|=4))):e.__k[u]=null;if(c)for(u=0;u<i;u++)(n=t[u])!=null&&(2&n.__u)==0&&(n.__e==r&&(r=Ie(n)),Ar(n,n));return r}function Sr(e,a,t){var r,o;if(typeof e.type=="function"){for(r=e.__k,o=0;r&&o<r.length;o++)r[o]&&(r[o].__=e,a=Sr(r[o],a,t));return a}e.__e!=a&&(a&&e.type&&!a.parentNode&&(a=Ie(e)),a=t.insertBefore(e.__e,a||null));do a=a&&a.nextSibling;while(a!=null&&a.nodeType==8);return a}function za(e,a){return a=a||[],e==null||typeof e=="boolean"||(He(e)?e.some(function(t){za(t,a)}):a.push(e)),a}function ks(e,a,t,r){var o,u,s,n=e.key,f=e.type,d=a[t],i=d!=null&&(2&d.__u)==0;if(d===null&&n==null||i&&n==d.key&&f==d.type)return t;if(r>(i?1:0)){for(o=t-1,u=t+1;o>=0||u<a.length;)if((d=a[s=o>=0?o--:u++])!=null&&(2&d.__u)==0&&n==d.key&&f==d.type)return s}return-1}function pr(e,a,t){a[0]=="-"?e.setProperty(a,t??""):e[a]=t==null?"":typeof t!="number"||Cs.test(a)?t:t+"px"}function na(e,a,t,r,o){var u,s;e:if(a=="style")if(typeof t=="string")e.style.cssText=t;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(a in r)t&&a in t||pr(e.style,a,"");if(t)for(a in t)r&&t[a]==r[a]||pr(e.style,a,t[a])}else if(a[0]=="o"&&a[1]=="n")u=a!=(a=a.replace(gr,"$1")),s=a.toLowerCase(),a=s in e||a=="onFocusOut"||a=="onFocusIn"?s.slice(2):a.slice(2),e.l||(e.l={}),e.l[a+u]=t,t?r?t[Ue]=r[Ue]:(t[Ue]=Qa,e.addEventListener(a,u?Va:Na,u)):e.removeEventListener(a,u?Va:Na,u);else{if(o=="http://www.w3.org/2000/svg")a=a.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(a!="width"&&a!="height"&&a!="href"&&a!="list"&&a!="form"&&a!="tabIndex"&&a!="download"&&a!="rowSpan"&&a!="colSpan"&&a!="role"&&a!="popover"&&a in e)try{e[a]=t??"";break e}catch{}typeof t=="function"||(t==null||t===!1&&a[4]!="-"?e.removeAttribute(a):e.setAttribute(a,a=="popover"&&t==1?"":t))}}function mr(e){return function(a){if(this.l){var t=this.l[a.type+e];if(a[da]==null)a[da]=Qa++;else if(a[da]<t[Ue])return;return t(M.event?M.event(a):a)}}}function $a(e,a,t,r,o,u,s,n,f,d){var i,c,l,p,C,h,g,y,x,k,D,P,F,H,G,ae,V=a.type;if(a.constructor!==void 0)return null;128&t.__u&&(f=!!(32&t.__u),u=[n=a.__e=t.__e]),(i=M.__b)&&i(a);e:if(typeof V=="function"){c=s.length;try{if(x=a.props,k=V.prototype&&V.prototype.render,D=(i=V.contextType)&&r[i.__c],P=i?D?D.props.value:i.__:r,t.__c?y=(l=a.__c=t.__c).__=l.__E:(k?a.__c=l=new V(x,P):(a.__c=l=new fa(x,P),l.constructor=V,l.render=bs),D&&D.sub(l),l.state||(l.state={}),l.__n=r,p=l.__d=!0,l.__h=[],l._sb=[]),k&&l.__s==null&&(l.__s=l.state),k&&V.getDerivedStateFromProps!=null&&(l.__s==l.state&&(l.__s=ue({},l.__s)),ue(l.__s,V.getDerivedStateFromProps(x,l.__s))),C=l.props,h=l.state,l.__v=a,p)k&&V.getDerivedStateFromProps==null&&l.componentWillMount!=null&&l.componentWillMount(),k&&l.componentDidMount!=null&&l.__h.push(l.componentDidMount);else{if(k&&V.getDerivedStateFromProps==null&&x!==C&&l.componentWillReceiveProps!=null&&l.componentWillReceiveProps(x,P),a.__v==t.__v||!l.__e&&l.shouldComponentUpdate!=null&&l.shouldComponentUpdate(x,l.__s,P)===!1){a.__v!=t.__v&&(l.props=x,l.state=l.__s,l.__d=!1),a.__e=t.__e,a.__k=t.__k,a.__k.some(function(Z){Z&&(Z.__=a)}),pa.push.apply(l.__h,l._sb),l._sb=[],l.__h.length&&s.push(l),n=Ie(t);break e}l.componentWillUpdate!=null&&l.componentWillUpdate(x,l.__s,P),k&&l.componentDidUpdate!=null&&l.__h.push(function(){l.componentDidUpdate(C,h,g)})}if(l.context=P,l.props=x,l.__P=e,l.__e=!1,F=M.__r,H=0,k)l.state=l.__s,l.__d=!1,F&&F(a),i=l.render(l.props,l.state,l.context),pa.push.apply(l.__h,l._sb),l._sb=[];else do l.__d=!1,F&&F(a),i=l.render(l.props,l.state,l.context),l.state=l.__s;while(l.__d&&++H<25);l.state=l.__s,l.getChildContext!=null&&(r=ue(ue({},r),l.getChildContext())),k&&!p&&l.getSnapshotBeforeUpdate!=null&&(g=l.getSnapshotBeforeUpdate(C,h)),G=i!=null&&i.type===J&&i.key==null?br(i.props.children):i,n=yr(e,He(G)?G:[G],a,t,r,o,u,s,n,f,d),l.base=a.__e,a.__u&=-161,l.__h.length&&s.push(l),y&&(l.__E=l.__=null)}catch(Z){if(s.length=c,a.__v=null,f||u!=null){if(Z.then){for(a.__u|=f?160:128;n&&n.nodeType==8&&n.nextSibling;)n=n.nextSibling;u!=null&&(u[u.indexOf(n)]=null),a.__e=n}else if(u!=null)for(ae=u.length;ae--;)Wa(u[ae])}else a.__e=t.__e;a.__k==null&&(a.__k=t.__k||[]),Z.then||kr(a),M.__e(Z,a,t)}}else u==null&&a.__v==t.__v?(a.__k=t.__k,a.__e=t.__e):n=a.__e=ws(t.__e,a,t,r,o,u,s,f,d);return(i=M.diffed)&&i(a),128&a.__u?void 0:n}function kr(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(kr))}function wr(e,a,t){for(var r=0;r<t.length;r++)Ka(t[r],t[++r],t[++r]);M.__c&&M.__c(a,e),e.some(function(o){try{e=o.__h,o.__h=[],e.some(function(u){u.call(o)})}catch(u){M.__e(u,o.__v)}})}function br(e){return typeof e!="object"||e==null||e.__b>0?e:He(e)?e.map(br):e.constructor!==void 0?null:ue({},e)}function ws(e,a,t,r,o,u,s,n,f){var d,i,c,l,p,C,h,g=t.props||ca,y=a.props,x=a.type;if(x=="svg"?o="http://www.w3.org/2000/svg":x=="math"?o="http://www.w3.org/1998/Math/MathML":o||(o="http://www.w3.org/1999/xhtml"),u!=null){for(d=0;d<u.length;d++)if((p=u[d])&&"setAttribute"in p==!!x&&(x?p.localName==x:p.nodeType==3)){e=p,u[d]=null;break}}if(e==null){if(x==null)return document.createTextNode(y);e=document.createElementNS(o,x,y.is&&y),n&&(M.__m&&M.__m(a,u),n=!1),u=null}if(x==null)g===y||n&&e.data==y||(e.data=y);else{if(u=x=="textarea"&&y.defaultValue!=null?null:u&&ha.call(e.childNodes),!n&&u!=null)for(g={},d=0;d<e.attributes.length;d++)g[(p=e.attributes[d]).name]=p.value;for(d in g)p=g[d],d=="dangerouslySetInnerHTML"?c=p:d=="children"||d in y||d=="value"&&"defaultValue"in y||d=="checked"&&"defaultChecked"in y||na(e,d,null,p,o);for(d in y)p=y[d],d=="children"?l=p:d=="dangerouslySetInnerHTML"?i=p:d=="value"?C=p:d=="checked"?h=p:n&&typeof p!="function"||g[d]===p||na(e,d,p,g[d],o);if(i)n||c&&(i.__html==c.__html||i.__html==e.innerHTML)||(e.innerHTML=i.__html),a.__k=[];else if(c&&(e.innerHTML=""),yr(a.type=="template"?e.content:e,He(l)?l:[l],a,t,r,x=="foreignObject"?"http://www.w3.org/1999/xhtml":o,u,s,u?u[0]:t.__k&&Ie(t,0),n,f),u!=null)for(d=u.length;d--;)Wa(u[d]);n&&x!="textarea"||(d="value",x=="progress"&&C==null?e.removeAttribute("value"):C!=null&&(C!==e[d]||x=="progress"&&!C||x=="option"&&C!=g[d])&&na(e,d,C,g[d],o),d="checked",h!=null&&h!=e[d]&&na(e,d,h,g[d],o))}return e}function Ka(e,a,t){try{if(typeof e=="function"){var r=typeof e.__u=="function";r&&e.__u(),r&&a==null||(e.__u=e(a))}else e.current=a}catch(o){M.__e(o,t)}}function Ar(e,a,t){var r,o;if(M.unmount&&M.unmount(e),(r=e.ref)&&(r.current&&r.current!=e.__e||Ka(r,null,a)),(r=e.__c)!=null){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(u){M.__e(u,a)}r.base=r.__P=r.__n=null}if(r=e.__k)for(o=0;o<r.length;o++)r[o]&&Ar(r[o],a,t||typeof e.type!="function");t||Wa(e.__e),e.__c=e.__=e.__e=void 0}function bs(e,a,t){return this.constructor(e,t)}function Uu(e,a,t){var r,o,u,s;a==document&&(a=document.documentElement),M.__&&M.__(e,a),o=(r=typeof t=="function")?null:t&&t.__k||a.__k,u=[],s=[],$a(a,e=(!r&&t||a).__k=Ce(J,null,[e]),o||ca,ca,a.namespaceURI,!r&&t?[t]:o?null:a.firstChild?ha.call(a.childNodes):null,u,!r&&t?t:o?o.__e:a.firstChild,r,s),wr(u,e,s),e.props.children=null}function X(e){function a(t){var r,o;return this.getChildContext||(r=new Set,(o={})[a.__c]=this,this.getChildContext=function(){return o},this.componentWillUnmount=function(){r=null},this.shouldComponentUpdate=function(u){this.props.value!=u.value&&r.forEach(function(s){s.__e=!0,Ga(s)})},this.sub=function(u){r.add(u);var s=u.componentWillUnmount;u.componentWillUnmount=function(){r&&r.delete(u),s&&s.call(u)}}),t.children}return a.__c="__cC"+Ir++,a.__=e,a.Provider=a.__l=(a.Consumer=function(t,r){return t.children(r)}).contextType=a,a}ha=pa.slice,M={__e:function(e,a,t,r){for(var o,u,s;a=a.__;)if((o=a.__c)&&!o.__)try{if((u=o.constructor)&&u.getDerivedStateFromError!=null&&(o.setState(u.getDerivedStateFromError(e)),s=o.__d),o.componentDidCatch!=null&&(o.componentDidCatch(e,r||{}),s=o.__d),s)return o.__E=o}catch(n){e=n}throw e}},hr=0,Is=function(e){return e!=null&&e.constructor===void 0},fa.prototype.setState=function(e,a){var t;t=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=ue({},this.state),typeof e=="function"&&(e=e(ue({},t),this.props)),e&&ue(t,e),e!=null&&this.__v&&(a&&this._sb.push(a),Ga(this))},fa.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),Ga(this))},fa.prototype.render=J,de=[],Lr=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,xr=function(e,a){return e.__v.__b-a.__v.__b},ma.__r=0,Ha=Math.random().toString(8),da="__d"+Ha,Ue="__a"+Ha,gr=/(PointerCapture)$|Capture$/i,Qa=0,Na=mr(!1),Va=mr(!0),Ir=0;var As=0;function L(e,a,t,r,o,u){a||(a={});var s,n,f=a;if("ref"in f)for(n in f={},a)n=="ref"?s=a[n]:f[n]=a[n];var d={type:e,props:f,key:t,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--As,__i:-1,__u:0,__source:o,__self:u};if(typeof e=="function"&&(s=e.defaultProps))for(n in s)f[n]===void 0&&(f[n]=s[n]);return M.vnode&&M.vnode(d),d}var ie,q,ja,Pr,Ne=0,qr=[],O=M,vr=O.__b,Dr=O.__r,Mr=O.diffed,Rr=O.__c,Fr=O.unmount,Tr=O.__;function be(e,a){O.__h&&O.__h(q,e,Ne||a),Ne=0;var t=q.__H||(q.__H={__:[],__h:[]});return e>=t.__.length&&t.__.push({}),t.__[e]}function W(e){return Ne=1,Ps(Or,e)}function Ps(e,a,t){var r=be(ie++,2);if(r.t=e,!r.__c&&(r.__=[t?t(a):Or(void 0,a),function(n){var f=r.__N?r.__N[0]:r.__[0],d=r.t(f,n);f!==d&&(r.__N=[d,r.__[1]],r.__c.setState({}))}],r.__c=q,!q.__f)){var o=function(n,f,d){if(!r.__c.__H)return!0;var i=!1,c=r.__c.props!==n;if(r.__c.__H.__.some(function(p){if(p.__N){i=!0;var C=p.__[0];p.__=p.__N,p.__N=void 0,C!==p.__[0]&&(c=!0)}}),u){var l=u.call(this,n,f,d);return i?l||c:l}return!i||c};q.__f=!0;var u=q.shouldComponentUpdate,s=q.componentWillUpdate;q.componentWillUpdate=function(n,f,d){if(this.__e){var i=u;u=void 0,o(n,f,d),u=i}s&&s.call(this,n,f,d)},q.shouldComponentUpdate=o}return r.__N||r.__}function E(e,a){var t=be(ie++,3);!O.__s&&Za(t.__H,a)&&(t.__=e,t.u=a,q.__H.__h.push(t))}function _r(e,a){var t=be(ie++,4);!O.__s&&Za(t.__H,a)&&(t.__=e,t.u=a,q.__h.push(t))}function Ae(e){return Ne=5,Ve(function(){return{current:e}},[])}function Ve(e,a){var t=be(ie++,7);return Za(t.__H,a)&&(t.__=e(),t.__H=a,t.__h=e),t.__}function Y(e,a){return Ne=8,Ve(function(){return e},a)}function te(e){var a=q.context[e.__c],t=be(ie++,9);return t.c=e,a?(t.__==null&&(t.__=!0,a.sub(q)),a.props.value):e.__}function Wu(){var e=be(ie++,11);if(!e.__){for(var a=q.__v;a!==null&&!a.__m&&a.__!==null;)a=a.__;var t=a.__m||(a.__m=[0,0]);e.__="P"+t[0]+"-"+t[1]++}return e.__}function vs(){for(var e;e=qr.shift();){var a=e.__H;if(e.__P&&a)try{a.__h.some(La),a.__h.some(Xa),a.__h=[]}catch(t){a.__h=[],O.__e(t,e.__v)}}}O.__b=function(e){q=null,vr&&vr(e)},O.__=function(e,a){e&&a.__k&&a.__k.__m&&(e.__m=a.__k.__m),Tr&&Tr(e,a)},O.__r=function(e){Dr&&Dr(e),ie=0;var a=(q=e.__c).__H;a&&(ja===q?(a.__h=[],q.__h=[],a.__.some(function(t){t.__N&&(t.__=t.__N),t.u=t.__N=void 0})):(a.__h.some(La),a.__h.some(Xa),a.__h=[],ie=0)),ja=q},O.diffed=function(e){Mr&&Mr(e);var a=e.__c;a&&a.__H&&(a.__H.__h.length&&(qr.push(a)!==1&&Pr===O.requestAnimationFrame||((Pr=O.requestAnimationFrame)||Ds)(vs)),a.__H.__.some(function(t){t.u&&(t.__H=t.u,t.u=void 0)})),ja=q=null},O.__c=function(e,a){a.some(function(t){try{t.__h.some(La),t.__h=t.__h.filter(function(r){return!r.__||Xa(r)})}catch(r){a.some(function(o){o.__h&&(o.__h=[])}),a=[],O.__e(r,t.__v)}}),Rr&&Rr(e,a)},O.unmount=function(e){Fr&&Fr(e);var a,t=e.__c;t&&t.__H&&(t.__H.__.some(function(r){try{La(r)}catch(o){a=o}}),t.__H=void 0,a&&O.__e(a,t.__v))};var Br=typeof requestAnimationFrame=="function";function Ds(e){var a,t=function(){clearTimeout(r),Br&&cancelAnimationFrame(a),setTimeout(e)},r=setTimeout(t,35);Br&&(a=requestAnimationFrame(t))}function La(e){var a=q,t=e.__c;typeof t=="function"&&(e.__c=void 0,t()),q=a}function Xa(e){var a=q;e.__c=e.__(),q=a}function Za(e,a){return!e||e.length!==a.length||a.some(function(t,r){return t!==e[r]})}function Or(e,a){return typeof a=="function"?a(e):a}var Ja=X(void 0),le=e=>{let a=te(Ja);if(e)return e;if(!a)throw new Error("No QueryClient set, use QueryClientProvider to set one");return a},Ms=({client:e,children:a})=>(E(()=>(e.mount(),()=>{e.unmount()}),[e]),L(Ja.Provider,{value:e,children:a}));var Rs={setTimeout:(e,a)=>setTimeout(e,a),clearTimeout:e=>clearTimeout(e),setInterval:(e,a)=>setInterval(e,a),clearInterval:e=>clearInterval(e)},Fs=class{#a=Rs;#e=!1;setTimeoutProvider(e){this.#a=e}setTimeout(e,a){return this.#a.setTimeout(e,a)}clearTimeout(e){this.#a.clearTimeout(e)}setInterval(e,a){return this.#a.setInterval(e,a)}clearInterval(e){this.#a.clearInterval(e)}},re=new Fs;function Er(e){setTimeout(e,0)}var et=typeof window>"u"||"Deno"in globalThis;function _(){}function Nr(e,a){return typeof e=="function"?e(a):e}function xa(e){return typeof e=="number"&&e>=0&&e!==1/0}function ga(e,a){return Math.max(e+(a||0)-Date.now(),0)}function B(e,a){return typeof e=="function"?e(a):e}function Ia(e,a){let{type:t="all",exact:r,fetchStatus:o,predicate:u,queryKey:s,stale:n}=e;if(s){if(r){if(a.queryHash!==Ge(s,a.options))return!1}else if(!fe(a.queryKey,s))return!1}if(t!=="all"){let f=a.isActive();if(t==="active"&&!f||t==="inactive"&&f)return!1}return!(typeof n=="boolean"&&a.isStale()!==n||o&&o!==a.state.fetchStatus||u&&!u(a))}function Ca(e,a){let{exact:t,status:r,predicate:o,mutationKey:u}=e;if(u){if(!a.options.mutationKey)return!1;if(t){if(oe(a.options.mutationKey)!==oe(u))return!1}else if(!fe(a.options.mutationKey,u))return!1}return!(r&&a.state.status!==r||o&&!o(a))}function Ge(e,a){return(a?.queryKeyHashFn||oe)(e)}function oe(e){return JSON.stringify(e,(a,t)=>Ya(t)?Object.keys(t).sort().reduce((r,o)=>(r[o]=t[o],r),{}):t)}function fe(e,a){if(e===a)return!0;if(typeof e!=typeof a)return!1;if(e&&a&&typeof e=="object"&&typeof a=="object"){if(Array.isArray(e)&&Array.isArray(a)){if(a.length>e.length)return!1;for(let r=0;r<a.length;r++)if(!fe(e[r],a[r]))return!1;return!0}let t=Object.keys(a);for(let r of t)if(!fe(e[r],a[r]))return!1;return!0}return!1}var Vr=Object.prototype.hasOwnProperty;function Qe(e,a,t=0){if(e===a)return e;if(t>500)return a;let r=Ur(e)&&Ur(a);if(!r&&!(Ya(e)&&Ya(a)))return a;let o=(r?e:Object.keys(e)).length,u=r?a:Object.keys(a),s=u.length,n=r?new Array(s):{},f=0;for(let d=0;d<s;d++){let i=r?d:u[d],c=e[i],l=a[i];if(c===l){n[i]=c,(r?d<o:Vr.call(e,i))&&f++;continue}if(c===null||l===null||typeof c!="object"||typeof l!="object"){n[i]=l;continue}let p=Qe(c,l,t+1);n[i]=p,p===c&&f++}return o===s&&f===o?e:n}function ce(e,a){if(!a||Object.keys(e).length!==Object.keys(a).length)return!1;for(let t of Object.keys(e))if(!Vr.call(a,t)||e[t]!==a[t])return!1;return!0}function Ur(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function Ya(e){if(!Hr(e))return!1;let a=Object.getPrototypeOf(e),t=a?.constructor;if(t===void 0)return!0;if(typeof t!="function")return!1;let r=t.prototype;return!(!Hr(r)||!r.hasOwnProperty("isPrototypeOf")||a!==Object.prototype)}function Hr(e){return Object.prototype.toString.call(e)==="[object Object]"}function Gr(e){return new Promise(a=>{re.setTimeout(a,e)})}function We(e,a,t){return typeof t.structuralSharing=="function"?t.structuralSharing(e,a):t.structuralSharing!==!1?Qe(e,a):a}function at(e){return e}function Qr(e,a,t=0){let r=[...e,a];return t&&r.length>t?r.slice(-t):r}function Wr(e,a,t=0){let r=[a,...e];return t&&r.length>t?r.slice(0,t):r}var Pe=Symbol();function ya(e,a){return!e.queryFn&&a?.initialPromise?()=>a.initialPromise:!e.queryFn||e.queryFn===Pe?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}function ve(e,a){return typeof e=="function"?e(...a):!!e}var ze=Symbol();function zr(e,a,t,r){let o=!1,u;return Object.defineProperties(e,{[ze]:{value:r},signal:{enumerable:!0,get:()=>(u??=a(),o||(o=!0,u.aborted?t():u.addEventListener("abort",t,{once:!0})),u)}}),e}var Ts=()=>et,De=()=>Ts();var z=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var Bs=class extends z{#a;#e;#t;constructor(){super(),this.#t=e=>{if(typeof window<"u"&&window.addEventListener){let a=()=>e();return window.addEventListener("visibilitychange",a,!1),()=>{window.removeEventListener("visibilitychange",a)}}}}onSubscribe(){this.#e||this.setEventListener(this.#t)}onUnsubscribe(){this.hasListeners()||(this.#e?.(),this.#e=void 0)}setEventListener(e){this.#t=e,this.#e?.(),this.#e=e(a=>{typeof a=="boolean"?this.setFocused(a):this.onFocus()})}setFocused(e){this.#a!==e&&(this.#a=e,this.onFocus())}onFocus(){let e=this.isFocused();this.listeners.forEach(a=>{a(e)})}isFocused(){return typeof this.#a=="boolean"?this.#a:globalThis.document?.visibilityState!=="hidden"}},Me=new Bs;var $r=Er;function qs(){let e=[],a=0,t=n=>{n()},r=n=>{n()},o=$r,u=n=>{a?e.push(n):o(()=>{t(n)})},s=()=>{let n=e;e=[],n.length&&o(()=>{r(()=>{n.forEach(f=>{t(f)})})})};return{batch:n=>{let f;a++;try{f=n()}finally{a--,a||s()}return f},batchCalls:n=>(...f)=>{u(()=>{n(...f)})},schedule:u,setNotifyFunction:n=>{t=n},setBatchNotifyFunction:n=>{r=n},setScheduler:n=>{o=n}}}var v=qs();var _s=class extends z{#a=!0;#e;#t;constructor(){super(),this.#t=e=>{if(typeof window<"u"&&window.addEventListener){let a=()=>e(!0),t=()=>e(!1);return window.addEventListener("online",a,!1),window.addEventListener("offline",t,!1),()=>{window.removeEventListener("online",a),window.removeEventListener("offline",t)}}}}onSubscribe(){this.#e||this.setEventListener(this.#t)}onUnsubscribe(){this.hasListeners()||(this.#e?.(),this.#e=void 0)}setEventListener(e){this.#t=e,this.#e?.(),this.#e=e(this.setOnline.bind(this))}setOnline(e){this.#a!==e&&(this.#a=e,this.listeners.forEach(a=>{a(e)}))}isOnline(){return this.#a}},Re=new _s;function Os(e){return Math.min(1e3*2**e,3e4)}function tt(e){return(e??"online")==="online"?Re.isOnline():!0}var Sa=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=e?.silent}};function ka(e){let a=!1,t=0,r,o="pending",u,s,n=new Promise((x,k)=>{u=x,s=k});n.catch(_);let f=()=>o!=="pending",d=x=>{if(!f()){let k=new Sa(x);h(k),e.onCancel?.(k)}},i=()=>{a=!0},c=()=>{a=!1},l=()=>Me.isFocused()&&(e.networkMode==="always"||Re.isOnline())&&e.canRun(),p=()=>tt(e.networkMode)&&e.canRun(),C=x=>{f()||(r?.(),o="resolved",u(x))},h=x=>{f()||(r?.(),o="rejected",s(x))},g=x=>new Promise(k=>{r=D=>{(f()||x())&&k(D)},e.onPause?.()}).then(()=>{r=void 0,f()||e.onContinue?.()}),y=()=>{if(f())return;let x,k=t===0?e.initialPromise:void 0;try{x=k??e.fn()}catch(D){x=Promise.reject(D)}Promise.resolve(x).then(C).catch(D=>{if(f())return;let P=e.retry??(De()?0:3),F=e.retryDelay??Os,H=typeof F=="function"?F(t,D):F,G=P===!0||typeof P=="number"&&t<P||typeof P=="function"&&P(t,D);if(a||!G){h(D);return}t++,e.onFail?.(t,D),Gr(H).then(()=>f()||l()?void 0:g(l)).then(()=>{a?h(D):y()})})};return{promise:n,status:()=>o,cancel:d,continue:()=>(r?.(),n),cancelRetry:i,continueRetry:c,canStart:p,start:()=>(p()?y():g(p).then(y),n)}}var wa=class{#a;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),xa(this.gcTime)&&(this.#a=re.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(this.gcTime||0,e??(De()?1/0:3e5))}clearGcTimeout(){this.#a!==void 0&&(re.clearTimeout(this.#a),this.#a=void 0)}};function Kr(e){return{onFetch:(a,t)=>{let r=a.options,o=a.fetchOptions?.meta?.fetchMore?.direction,u=a.state.data?.pages||[],s=a.state.data?.pageParams||[],n={pages:[],pageParams:[]},f=0,d=async()=>{let i=!1,c=a,l=h=>{zr(h,()=>a.signal,()=>i=!0,c[ze])},p=ya(a.options,a.fetchOptions),C=async(h,g,y)=>{if(i)return Promise.reject(a.signal.reason);if(g==null&&h.pages.length)return Promise.resolve(h);let k=(()=>{let H={client:a.client,queryKey:a.queryKey,pageParam:g,direction:y?"backward":"forward",meta:a.options.meta};return l(H),H})(),D=await p(k),{maxPages:P}=a.options,F=y?Wr:Qr;return{pages:F(h.pages,D,P),pageParams:F(h.pageParams,g,P)}};if(o&&u.length){let h=o==="backward",g=h?jr:rt,y={pages:u,pageParams:s};n=await C(y,g(r,y),h)}else{let h=e??u.length;do{let g=f===0?s[0]===void 0?r.initialPageParam:s[0]:rt(r,n);if(f>0&&g==null)break;n=await C(n,g),f++}while(f<h)}return n};a.options.persister?a.fetchFn=()=>a.options.persister?.(d,{client:a.client,queryKey:a.queryKey,meta:a.options.meta,signal:a.signal},t):a.fetchFn=d}}}function rt(e,{pages:a,pageParams:t}){let r=a.length-1;return a.length>0?e.getNextPageParam(a[r],a,t[r],t):void 0}function jr(e,{pages:a,pageParams:t}){return a.length>0?e.getPreviousPageParam?.(a[0],a,t[0],t):void 0}function Xr(e,a){return a?rt(e,a)!=null:!1}function Zr(e,a){return!a||!e.getPreviousPageParam?!1:jr(e,a)!=null}var eo=class extends wa{#a;#e;#t;#r;#o;#s;#u;#n;#d;constructor(e){super(),this.#d=!1,this.#n=e.defaultOptions,this.setOptions(e.options),this.observers=[],this.#o=e.client,this.#r=this.#o.getQueryCache(),this.queryKey=e.queryKey,this.queryHash=e.queryHash,this.#e=Yr(this.options),this.state=e.state??this.#e,this.scheduleGc()}get meta(){return this.options.meta}get queryType(){return this.#a}get promise(){return this.#s?.promise}setOptions(e){if(this.options={...this.#n,...e},e?._type&&(this.#a=e._type),this.updateGcTime(this.options.gcTime),this.state&&this.state.data===void 0){let a=Yr(this.options);a.data!==void 0&&(this.setState(Jr(a.data,a.dataUpdatedAt)),this.#e=a)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idle"&&this.#r.remove(this)}setData(e,a){let t=We(this.state.data,e,this.options);return this.#l({data:t,type:"success",dataUpdatedAt:a?.updatedAt,manual:a?.manual}),t}setState(e){this.#l({type:"setState",state:e})}cancel(e){let a=this.#s?.promise;return this.#s?.cancel(e),a?a.then(_).catch(_):Promise.resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return this.#e}reset(){this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>B(e.options.enabled,this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===Pe||!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>B(e.options.staleTime,this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!ga(this.state.dataUpdatedAt,e)}onFocus(){this.observers.find(e=>e.shouldFetchOnWindowFocus())?.refetch({cancelRefetch:!1}),this.#s?.continue()}onOnline(){this.observers.find(e=>e.shouldFetchOnReconnect())?.refetch({cancelRefetch:!1}),this.#s?.continue()}addObserver(e){this.observers.includes(e)||(this.observers.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",query:this,observer:e}))}removeObserver(e){let a=this.observers.indexOf(e);a!==-1&&(this.observers.splice(a,1),this.observers.length||(this.#s&&(this.#d||this.state.fetchStatus==="paused"&&this.state.status==="pending"?this.#s.cancel({revert:!0}):this.#s.cancelRetry()),this.scheduleGc()),this.#r.notify({type:"observerRemoved",query:this,observer:e}))}getObserversCount(){return this.observers.length}invalidate(){this.state.isInvalidated||this.#l({type:"invalidate"})}async fetch(e,a){if(this.state.fetchStatus!=="idle"&&this.#s?.status()!=="rejected"){if(this.state.data!==void 0&&a?.cancelRefetch)this.cancel({silent:!0});else if(this.#s&&this.#u)return this.#s.continueRetry(),this.#u}if(e&&this.setOptions(e),!this.options.queryFn){let d=this.observers.find(i=>i.options.queryFn);d&&this.setOptions(d.options)}let t=new AbortController,r=d=>{Object.defineProperties(d,{[ze]:{value:t.signal,enumerable:!0},signal:{enumerable:!0,get:()=>(this.#d=!0,t.signal)}})},o=()=>{let d=ya(this.options,a),c=(()=>{let l={client:this.#o,queryKey:this.queryKey,meta:this.meta};return r(l),l})();return this.#d=!1,this.options.persister?this.options.persister(d,c,this):d(c)},s=(()=>{let d={fetchOptions:a,options:this.options,queryKey:this.queryKey,client:this.#o,state:this.state,fetchFn:o};return r(d),d})();(this.#a==="infinite"?Kr(this.options.pages):this.options.behavior)?.onFetch(s,this),this.#t=this.state,(this.state.fetchStatus==="idle"||this.state.fetchMeta!==s.fetchOptions?.meta)&&this.#l({type:"fetch",meta:s.fetchOptions?.meta});let n=this.#s=ka({initialPromise:a?.initialPromise,fn:s.fetchFn,onCancel:d=>{d instanceof Sa&&d.revert&&this.setState({...this.#t,fetchStatus:"idle"}),t.abort()},onFail:(d,i)=>{this.#l({type:"failed",failureCount:d,error:i})},onPause:()=>{this.#l({type:"pause"})},onContinue:()=>{this.#l({type:"continue"})},retry:s.options.retry,retryDelay:s.options.retryDelay,networkMode:s.options.networkMode,canRun:()=>!0}),f=(async()=>{try{let d=await n.promise;if(d===void 0)throw new Error(`${this.queryHash} data is undefined`);return this.setData(d),this.#r.config.onSuccess?.(d,this),this.#r.config.onSettled?.(d,this.state.error,this),d}catch(d){if(d instanceof Sa){if(d.silent){if(this.#s!==n&&this.#u)return this.#u;throw d}else if(d.revert){if(this.state.data===void 0)throw d;return this.state.data}}throw this.#l({type:"error",error:d}),this.#r.config.onError?.(d,this),this.#r.config.onSettled?.(this.state.data,d,this),d}finally{this.#s===n&&(this.#s=void 0,this.#u=void 0),this.scheduleGc()}})();return this.#u=f,n.start(),f}#l(e){let a=t=>{switch(e.type){case"failed":return{...t,fetchFailureCount:e.failureCount,fetchFailureReason:e.error};case"pause":return{...t,fetchStatus:"paused"};case"continue":return{...t,fetchStatus:"fetching"};case"fetch":return{...t,...ot(t.data,this.options),fetchMeta:e.meta??null};case"success":let r={...t,...Jr(e.data,e.dataUpdatedAt),dataUpdateCount:t.dataUpdateCount+1,...!e.manual&&{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#t=e.manual?r:void 0,r;case"error":let o=e.error;return{...t,error:o,errorUpdateCount:t.errorUpdateCount+1,errorUpdatedAt:Date.now(),fetchFailureCount:t.fetchFailureCount+1,fetchFailureReason:o,fetchStatus:"idle",status:"error",isInvalidated:!0};case"invalidate":return{...t,isInvalidated:!0};case"setState":return{...t,...e.state}}};this.state=a(this.state),v.batch(()=>{this.observers.slice().forEach(t=>{t.onQueryUpdate()}),this.#r.notify({query:this,type:"updated",action:e})})}};function ot(e,a){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:tt(a.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function Jr(e,a){return{data:e,dataUpdatedAt:a??Date.now(),error:null,isInvalidated:!1,status:"success"}}function Yr(e){let a=typeof e.initialData=="function"?e.initialData():e.initialData,t=a!==void 0,r=t?typeof e.initialDataUpdatedAt=="function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:a,dataUpdateCount:0,dataUpdatedAt:t?r??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,fetchMeta:null,isInvalidated:!1,status:t?"success":"pending",fetchStatus:"idle"}}var ne=class extends z{#a;#e=void 0;#t=void 0;#r=void 0;#o;#s;#u;#n;#d;#l;#i;#f;#c;#m=new Set;constructor(e,a){super(),this.options=a,this.#a=e,this.#u=null,this.bindMethods(),this.setOptions(a)}bindMethods(){this.refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#e.addObserver(this),ao(this.#e,this.options)?this.#p():this.updateResult(),this.#I())}onUnsubscribe(){this.hasListeners()||this.destroy()}shouldFetchOnReconnect(){return st(this.#e,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){return st(this.#e,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#C(),this.#y(),this.#e.removeObserver(this)}setOptions(e){let a=this.options,t=this.#e;if(this.options=this.#a.defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.options.enabled!="function"&&typeof B(this.options.enabled,this.#e)!="boolean")throw new Error("Expected enabled to be a boolean or a callback that returns a boolean");this.#S(),this.#e.setOptions(this.options),a._defaulted&&!ce(this.options,a)&&this.#a.getQueryCache().notify({type:"observerOptionsUpdated",query:this.#e,observer:this});let r=this.hasListeners();r&&to(this.#e,t,this.options,a)&&this.#p(),this.updateResult(),r&&(this.#e!==t||B(this.options.enabled,this.#e)!==B(a.enabled,this.#e)||B(this.options.staleTime,this.#e)!==B(a.staleTime,this.#e))&&this.#L();let o=this.#x();r&&(this.#e!==t||B(this.options.enabled,this.#e)!==B(a.enabled,this.#e)||o!==this.#c)&&this.#g(o)}getOptimisticResult(e){let a=this.#a.getQueryCache().build(this.#a,e),t=this.createResult(a,e);return ce(this.getCurrentResult(),t)||(this.#r=t,this.#s=this.options,this.#o=this.#e.state),t}getCurrentResult(){return this.#r}trackResult(e,a){return new Proxy(e,{get:(t,r)=>(this.trackProp(r),a?.(r),Reflect.get(t,r))})}trackProp(e){this.#m.add(e)}getCurrentQuery(){return this.#e}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let a=this.#a.defaultQueryOptions(e),t=this.#a.getQueryCache().build(this.#a,a),r=()=>{},o,u=new Promise(s=>{o=s,r=this.#a.getQueryCache().subscribe(n=>{n.type==="updated"&&n.query.queryHash===t.queryHash&&t.state.data!==void 0&&(r(),s(this.createResult(t,a)))})});return Promise.race([t.fetch(a).then(()=>{let s=this.createResult(t,a);return o?.(s),s}).finally(()=>{r()}),u])}fetch(e){return this.#p({...e,cancelRefetch:e.cancelRefetch??!0}).then(()=>(this.updateResult(),this.#r))}#p(e){this.#S();let a=this.#e.fetch(this.options,e);return e?.throwOnError||(a=a.catch(_)),a}#h(e){return!De()&&B(this.options.enabled,this.#e)!==!1&&xa(e)}#L(){this.#C();let e=B(this.options.staleTime,this.#e);if(this.#r.isStale||!this.#h(e))return;let a=ga(this.#r.dataUpdatedAt,e)+1;this.#i=re.setTimeout(()=>{this.#r.isStale||this.updateResult()},a)}#x(){return B(this.options.refetchInterval,this.#e)??!1}#g(e){this.#y(),this.#c=e,!(this.#c===0||!this.#h(this.#c))&&(this.#f=re.setInterval(()=>{(this.options.refetchIntervalInBackground||Me.isFocused())&&this.#p()},this.#c))}#I(){this.#L(),this.#g(this.#x())}#C(){this.#i!==void 0&&(re.clearTimeout(this.#i),this.#i=void 0)}#y(){this.#f!==void 0&&(re.clearInterval(this.#f),this.#f=void 0)}createResult(e,a){let t=this.#e,r=this.options,o=this.#r,u=this.#o,s=this.#s,n=e!==t?e.state:this.#t,{state:f}=e,d={...f},i=!1,c;if(a._optimisticResults){let P=this.hasListeners(),F=!P&&ao(e,a),H=P&&to(e,t,a,r);(F||H)&&(d={...d,...ot(f.data,e.options)}),a._optimisticResults==="isRestoring"&&(d.fetchStatus="idle")}let{error:l,errorUpdatedAt:p,status:C}=d;c=d.data;let h=!1;if(a.placeholderData!==void 0&&c===void 0&&C==="pending"){let P;o?.isPlaceholderData&&a.placeholderData===s?.placeholderData?(P=o.data,h=!0):P=typeof a.placeholderData=="function"?a.placeholderData(this.#l?.state.data,this.#l):a.placeholderData,P!==void 0&&(C="success",c=We(o?.data,P,a),i=!0)}if(a.select&&c!==void 0&&!h)if(o&&c===u?.data&&a.select===this.#n)c=this.#d;else try{this.#n=a.select,c=a.select(c),c=We(o?.data,c,a),this.#d=c,this.#u=null}catch(P){this.#u=P}else c===void 0&&(this.#u=null);this.#u&&(l=this.#u,c=this.#d,p=o?.error===l?o.errorUpdatedAt:Date.now(),C="error",i=!1);let g=d.fetchStatus==="fetching",y=C==="pending",x=C==="error",k=y&&g,D=c!==void 0;return{status:C,fetchStatus:d.fetchStatus,isPending:y,isSuccess:C==="success",isError:x,isInitialLoading:k,isLoading:k,data:c,dataUpdatedAt:d.dataUpdatedAt,error:l,errorUpdatedAt:p,failureCount:d.fetchFailureCount,failureReason:d.fetchFailureReason,errorUpdateCount:d.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:d.dataUpdateCount>n.dataUpdateCount||d.errorUpdateCount>n.errorUpdateCount,isFetching:g,isRefetching:g&&!y,isLoadingError:x&&!D,isPaused:d.fetchStatus==="paused",isPlaceholderData:i,isRefetchError:x&&D,isStale:ut(e,a),refetch:this.refetch,isEnabled:B(a.enabled,e)!==!1}}updateResult(){let e=this.#r,a=this.createResult(this.#e,this.options);if(this.#o=this.#e.state,this.#s=this.options,this.#o.data!==void 0&&(this.#l=this.#e),ce(a,e))return;this.#r=a;let r=(()=>{if(!e)return!0;let{notifyOnChangeProps:o}=this.options,u=typeof o=="function"?o():o;if(u==="all"||!u&&!this.#m.size||this.options.throwOnError&&this.#r.error!==e.error)return!0;for(let s of u??this.#m)if(this.#r[s]!==e[s])return!0;return!1})();v.batch(()=>{r&&this.listeners.forEach(o=>{o(this.#r)}),this.#a.getQueryCache().notify({query:this.#e,type:"observerResultsUpdated"})})}#S(){let e=this.#a.getQueryCache().build(this.#a,this.options);if(e===this.#e)return;let a=this.#e;this.#e=e,this.#t=e.state,this.hasListeners()&&(a?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){this.updateResult(),this.hasListeners()&&this.#I()}};function Es(e,a){return B(a.enabled,e)!==!1&&e.state.data===void 0&&!(e.state.status==="error"&&B(a.retryOnMount,e)===!1)}function ao(e,a){return Es(e,a)||e.state.data!==void 0&&st(e,a,a.refetchOnMount)}function st(e,a,t){if(B(a.enabled,e)!==!1&&B(a.staleTime,e)!=="static"){let r=B(t,e);return r==="always"||r!==!1&&ut(e,a)}return!1}function to(e,a,t,r){return(e!==a||B(r.enabled,e)===!1)&&(!t.suspense||e.state.status!=="error")&&ut(e,t)}function ut(e,a){return B(a.enabled,e)!==!1&&e.isStaleByTime(B(a.staleTime,e))}var lt=class extends ne{constructor(e,a){super(e,a)}bindMethods(){super.bindMethods(),this.fetchNextPage=this.fetchNextPage.bind(this),this.fetchPreviousPage=this.fetchPreviousPage.bind(this)}setOptions(e){e._type="infinite",super.setOptions(e)}getOptimisticResult(e){return e._type="infinite",super.getOptimisticResult(e)}fetchNextPage(e){return this.fetch({...e,meta:{fetchMore:{direction:"forward"}}})}fetchPreviousPage(e){return this.fetch({...e,meta:{fetchMore:{direction:"backward"}}})}createResult(e,a){let{state:t}=e,r=super.createResult(e,a),{isFetching:o,isRefetching:u,isError:s,isRefetchError:n}=r,f=t.fetchMeta?.fetchMore?.direction,d=s&&f==="forward",i=o&&f==="forward",c=s&&f==="backward",l=o&&f==="backward";return{...r,fetchNextPage:this.fetchNextPage,fetchPreviousPage:this.fetchPreviousPage,hasNextPage:Xr(a,t.data),hasPreviousPage:Zr(a,t.data),isFetchNextPageError:d,isFetchingNextPage:i,isFetchPreviousPageError:c,isFetchingPreviousPage:l,isRefetchError:n&&!d&&!c,isRefetching:u&&!i&&!l}}};var ro=class extends wa{#a;#e;#t;#r;constructor(e){super(),this.#a=e.client,this.mutationId=e.mutationId,this.#t=e.mutationCache,this.#e=[],this.state=e.state||nt(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){this.#e.includes(e)||(this.#e.push(e),this.clearGcTimeout(),this.#t.notify({type:"observerAdded",mutation:this,observer:e}))}removeObserver(e){this.#e=this.#e.filter(a=>a!==e),this.scheduleGc(),this.#t.notify({type:"observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#e.length||(this.state.status==="pending"?this.scheduleGc():this.#t.remove(this))}continue(){return this.#r?.continue()??(this.state.status==="pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let a=()=>{this.#o({type:"continue"})},t={client:this.#a,meta:this.options.meta,mutationKey:this.options.mutationKey},r=this.#r=ka({fn:()=>this.options.mutationFn?this.options.mutationFn(e,t):Promise.reject(new Error("No mutationFn found")),onFail:(s,n)=>{this.#o({type:"failed",failureCount:s,error:n})},onPause:()=>{this.#o({type:"pause"})},onContinue:a,retry:this.options.retry??0,retryDelay:this.options.retryDelay,networkMode:this.options.networkMode,canRun:()=>this.#t.canRun(this)}),o=this.state.status==="pending",u=!r.canStart();try{if(o)a();else{this.#o({type:"pending",variables:e,isPaused:u}),this.#t.config.onMutate&&await this.#t.config.onMutate(e,this,t);let n=await this.options.onMutate?.(e,t);n!==this.state.context&&this.#o({type:"pending",context:n,variables:e,isPaused:u})}this.state.isPaused&&r.canStart()&&a();let s=await r.start();return await this.#t.config.onSuccess?.(s,e,this.state.context,this,t),await this.options.onSuccess?.(s,e,this.state.context,t),await this.#t.config.onSettled?.(s,null,this.state.variables,this.state.context,this,t),await this.options.onSettled?.(s,null,e,this.state.context,t),this.#o({type:"success",data:s}),s}catch(s){try{await this.#t.config.onError?.(s,e,this.state.context,this,t)}catch(n){Promise.reject(n)}try{await this.options.onError?.(s,e,this.state.context,t)}catch(n){Promise.reject(n)}try{await this.#t.config.onSettled?.(void 0,s,this.state.variables,this.state.context,this,t)}catch(n){Promise.reject(n)}try{await this.options.onSettled?.(void 0,s,e,this.state.context,t)}catch(n){Promise.reject(n)}throw this.#o({type:"error",error:s}),s}finally{this.#r===r&&(this.#r=void 0),this.#t.runNext(this)}}#o(e){let a=t=>{switch(e.type){case"failed":return{...t,failureCount:e.failureCount,failureReason:e.error};case"pause":return{...t,isPaused:!0};case"continue":return{...t,isPaused:!1};case"pending":return{...t,context:e.context,data:void 0,failureCount:0,failureReason:null,error:null,isPaused:e.isPaused,status:"pending",variables:e.variables,submittedAt:Date.now()};case"success":return{...t,data:e.data,failureCount:0,failureReason:null,error:null,status:"success",isPaused:!1};case"error":return{...t,data:void 0,error:e.error,failureCount:t.failureCount+1,failureReason:e.error,isPaused:!1,status:"error"}}};this.state=a(this.state),v.batch(()=>{this.#e.forEach(t=>{t.onMutationUpdate(e)}),this.#t.notify({mutation:this,type:"updated",action:e})})}};function nt(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,status:"idle",variables:void 0,submittedAt:0}}var oo=class extends z{#a;#e;#t;constructor(e={}){super(),this.config=e,this.#a=new Set,this.#e=new Map,this.#t=0}build(e,a,t){let r=new ro({client:e,mutationCache:this,mutationId:++this.#t,options:e.defaultMutationOptions(a),state:t});return this.add(r),r}add(e){this.#a.add(e);let a=ba(e);if(typeof a=="string"){let t=this.#e.get(a);t?t.push(e):this.#e.set(a,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#a.delete(e)){let a=ba(e);if(typeof a=="string"){let t=this.#e.get(a);if(t)if(t.length>1){let r=t.indexOf(e);r!==-1&&t.splice(r,1)}else t[0]===e&&this.#e.delete(a)}}this.notify({type:"removed",mutation:e})}canRun(e){let a=ba(e);if(typeof a=="string"){let t=this.#e.get(a)?.find(r=>r.state.status==="pending");return!t||t===e}else return!0}runNext(e){let a=ba(e);return typeof a=="string"?this.#e.get(a)?.find(t=>t!==e&&t.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){v.batch(()=>{let e=this.getAll();this.#a.clear(),this.#e.clear(),e.forEach(a=>{this.notify({type:"removed",mutation:a})})})}getAll(){return Array.from(this.#a)}find(e){let a={exact:!0,...e};return this.getAll().find(t=>Ca(a,t))}findAll(e={}){return this.getAll().filter(a=>Ca(e,a))}notify(e){v.batch(()=>{this.listeners.forEach(a=>{a(e)})})}resumePausedMutations(){let e=this.getAll().filter(a=>a.state.isPaused);return v.batch(()=>Promise.all(e.map(a=>a.continue().catch(_))))}};function ba(e){return e.options.scope?.id}var dt=class extends z{#a;#e=void 0;#t;#r;constructor(e,a){super(),this.#a=e,this.setOptions(a),this.bindMethods(),this.#o()}bindMethods(){this.mutate=this.mutate.bind(this),this.reset=this.reset.bind(this)}setOptions(e){let a=this.options;this.options=this.#a.defaultMutationOptions(e),ce(this.options,a)||this.#a.getMutationCache().notify({type:"observerOptionsUpdated",mutation:this.#t,observer:this}),a?.mutationKey&&this.options.mutationKey&&oe(a.mutationKey)!==oe(this.options.mutationKey)?this.reset():this.#t?.state.status==="pending"&&this.#t.setOptions(this.options)}onSubscribe(){this.listeners.size===1&&this.#t&&(this.#t.addObserver(this),this.#o())}onUnsubscribe(){this.hasListeners()||this.#t?.removeObserver(this)}onMutationUpdate(e){this.#o(),this.#s(e)}getCurrentResult(){return this.#e}reset(){this.#t?.removeObserver(this),this.#t=void 0,this.#o(),this.#s()}mutate(e,a){return this.#r=a,this.#t?.removeObserver(this),this.#t=this.#a.getMutationCache().build(this.#a,this.options),this.#t.addObserver(this),this.#t.execute(e)}#o(){let e=this.#t?.state??nt();this.#e={...e,isPending:e.status==="pending",isSuccess:e.status==="success",isError:e.status==="error",isIdle:e.status==="idle",mutate:this.mutate,reset:this.reset}}#s(e){v.batch(()=>{let a=this.#r;if(a&&this.hasListeners()){let t=this.#e.variables,r=this.#e.context,o={client:this.#a,meta:this.options.meta,mutationKey:this.options.mutationKey};if(e?.type==="success"){try{a.onSuccess?.(e.data,t,r,o)}catch(u){Promise.reject(u)}try{a.onSettled?.(e.data,null,t,r,o)}catch(u){Promise.reject(u)}}else if(e?.type==="error"){try{a.onError?.(e.error,t,r,o)}catch(u){Promise.reject(u)}try{a.onSettled?.(void 0,e.error,t,r,o)}catch(u){Promise.reject(u)}}}this.listeners.forEach(t=>{t(this.#e)})})}};function so(e,a){let t=new Set(a);return e.filter(r=>!t.has(r))}var it=class extends z{#a;#e;#t;#r;#o;#s;#u;#n;#d;#l=[];constructor(e,a,t){super(),this.#a=e,this.#r=t,this.#t=[],this.#o=[],this.#e=[],this.setQueries(a)}onSubscribe(){this.listeners.size===1&&this.#o.forEach(e=>{e.subscribe(a=>{this.#p(e,a)})})}onUnsubscribe(){this.listeners.size||this.destroy()}destroy(){this.listeners=new Set,this.#o.forEach(e=>{e.destroy()})}setQueries(e,a){this.#t=e,this.#r=a,v.batch(()=>{let t=this.#o,r=this.#m(this.#t);r.forEach(i=>i.observer.setOptions(i.defaultedQueryOptions));let o=r.map(i=>i.observer),u=o.map(i=>i.getCurrentResult()),s=t.length!==o.length,n=o.some((i,c)=>i!==t[c]),f=s||n,d=f?!0:u.some((i,c)=>{let l=this.#e[c];return!l||!ce(i,l)});!f&&!d||(f&&(this.#l=r,this.#o=o),this.#e=u,this.hasListeners()&&(f&&(so(t,o).forEach(i=>{i.destroy()}),so(o,t).forEach(i=>{i.subscribe(c=>{this.#p(i,c)})})),this.#h()))})}getCurrentResult(){return this.#e}getQueries(){return this.#o.map(e=>e.getCurrentQuery())}getObservers(){return this.#o}getOptimisticResult(e,a){let t=this.#m(e),r=t.map(u=>u.observer.getOptimisticResult(u.defaultedQueryOptions)),o=t.map(u=>u.defaultedQueryOptions.queryHash);return[r,u=>this.#f(u??r,a,o),()=>this.#i(r,t)]}#i(e,a){let t=new Set;return a.map((r,o)=>{let u=e[o];return r.defaultedQueryOptions.notifyOnChangeProps?u:r.observer.trackResult(u,s=>{t.has(s)||(t.add(s),a.forEach(n=>{n.observer.trackProp(s)}))})})}#f(e,a,t){if(a){let r=this.#d,o=t!==void 0&&r!==void 0&&(r.length!==t.length||t.some((u,s)=>u!==r[s]));return(this.#e!==this.#n||o||a!==this.#u)&&(this.#u=a,this.#n=this.#e,t!==void 0&&(this.#d=t),this.#s=Qe(this.#s,a(e))),this.#s}return e}#c(){return!this.#r?.combine||this.#o.some((e,a)=>e.options.suspense&&this.#e[a]?.data===void 0)}#m(e){let a=new Map;this.#o.forEach(r=>{let o=r.options.queryHash;if(!o)return;let u=a.get(o);u?u.push(r):a.set(o,[r])});let t=[];return e.forEach(r=>{let o=this.#a.defaultQueryOptions(r),u=a.get(o.queryHash)?.shift()??new ne(this.#a,o);t.push({defaultedQueryOptions:o,observer:u})}),t}#p(e,a){let t=this.#o.indexOf(e);t!==-1&&(this.#e=this.#e.slice(),this.#e[t]=a,this.#h())}#h(){if(this.hasListeners()){let e=this.#c(),a=this.#s,t=e?a:this.#f(this.#i(this.#e,this.#l),this.#r?.combine);(e||a!==t)&&v.batch(()=>{this.listeners.forEach(r=>{r(this.#e)})})}}};var $e=class extends z{#a;constructor(e={}){super(),this.config=e,this.#a=new Map}build(e,a,t){let r=a.queryKey,o=a.queryHash??Ge(r,a),u=this.get(o);return u||(u=new eo({client:e,queryKey:r,queryHash:o,options:e.defaultQueryOptions(a),state:t,defaultOptions:e.getQueryDefaults(r)}),this.add(u)),u}add(e){this.#a.has(e.queryHash)||(this.#a.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#a.get(e.queryHash)===e&&(e.destroy(),this.#a.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){v.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#a.get(e)}getAll(){return[...this.#a.values()]}find(e){let a={exact:!0,...e};return this.getAll().find(t=>Ia(a,t))}findAll(e={}){let a=this.getAll();return Object.keys(e).length>0?a.filter(t=>Ia(e,t)):a}notify(e){v.batch(()=>{this.listeners.forEach(a=>{a(e)})})}onFocus(){v.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){v.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var ft=class{#a;#e;#t;#r;#o;#s;#u;#n;constructor(e={}){this.#a=e.queryCache||new $e,this.#e=e.mutationCache||new oo,this.#t=e.defaultOptions||{},this.#r=new Map,this.#o=new Map,this.#s=0}mount(){this.#s++,this.#s===1&&(this.#u=Me.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#a.onFocus())}),this.#n=Re.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#a.onOnline())}))}unmount(){this.#s--,this.#s===0&&(this.#u?.(),this.#u=void 0,this.#n?.(),this.#n=void 0)}isFetching(e){return this.#a.findAll({...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#e.findAll({...e,status:"pending"}).length}getQueryData(e){let a=this.defaultQueryOptions({queryKey:e});return this.#a.get(a.queryHash)?.state.data}ensureQueryData(e){let a=this.defaultQueryOptions(e),t=this.#a.build(this,a),r=t.state.data;return r===void 0?this.fetchQuery(e):(e.revalidateIfStale&&t.isStaleByTime(B(a.staleTime,t))&&this.prefetchQuery(a),Promise.resolve(r))}getQueriesData(e){return this.#a.findAll(e).map(({queryKey:a,state:t})=>[a,t.data])}setQueryData(e,a,t){let r=this.defaultQueryOptions({queryKey:e}),o=this.#a.get(r.queryHash)?.state.data,u=Nr(a,o);if(u!==void 0)return this.#a.build(this,r).setData(u,{...t,manual:!0})}setQueriesData(e,a,t){return v.batch(()=>this.#a.findAll(e).map(({queryKey:r})=>[r,this.setQueryData(r,a,t)]))}getQueryState(e){let a=this.defaultQueryOptions({queryKey:e});return this.#a.get(a.queryHash)?.state}removeQueries(e){let a=this.#a;v.batch(()=>{a.findAll(e).forEach(t=>{a.remove(t)})})}resetQueries(e,a){let t=this.#a;return v.batch(()=>{let r=t.findAll(e),o=new Set(r);return r.forEach(u=>{u.reset()}),this.refetchQueries({type:"active",predicate:u=>o.has(u)},a)})}cancelQueries(e,a={}){let t={revert:!0,...a},r=v.batch(()=>this.#a.findAll(e).map(o=>o.cancel(t)));return Promise.all(r).then(_).catch(_)}invalidateQueries(e,a={}){return v.batch(()=>(this.#a.findAll(e).forEach(t=>{t.invalidate()}),e?.refetchType==="none"?Promise.resolve():this.refetchQueries({...e,type:e?.refetchType??e?.type??"active"},a)))}refetchQueries(e,a={}){let t={...a,cancelRefetch:a.cancelRefetch??!0},r=v.batch(()=>this.#a.findAll(e).filter(o=>!o.isDisabled()&&!o.isStatic()).map(o=>{let u=o.fetch(void 0,t),s=o.state.fetchStatus==="paused";return(!t.throwOnError||s)&&(u=u.catch(_)),s?Promise.resolve():u}));return Promise.all(r).then(_)}async query(e){let a=this.defaultQueryOptions(e);a.retry===void 0&&(a.retry=!1);let t=this.#a.build(this,a),r=t.isStaleByTime(B(a.staleTime,t))?await t.fetch(a):t.state.data,o=a.select;return o?o(r):r}fetchQuery(e){let a=this.defaultQueryOptions(e);a.retry===void 0&&(a.retry=!1);let t=this.#a.build(this,a);return t.isStaleByTime(B(a.staleTime,t))?t.fetch(a):Promise.resolve(t.state.data)}prefetchQuery(e){return this.fetchQuery(e).then(_).catch(_)}infiniteQuery(e){return e._type="infinite",this.query(e)}fetchInfiniteQuery(e){return e._type="infinite",this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(_).catch(_)}ensureInfiniteQueryData(e){return e._type="infinite",this.ensureQueryData(e)}resumePausedMutations(){return Re.isOnline()?this.#e.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#a}getMutationCache(){return this.#e}getDefaultOptions(){return this.#t}setDefaultOptions(e){this.#t=e}setQueryDefaults(e,a){this.#r.set(oe(e),{queryKey:e,defaultOptions:a})}getQueryDefaults(e){let a=[...this.#r.values()],t={};return a.forEach(r=>{fe(e,r.queryKey)&&Object.assign(t,r.defaultOptions)}),t}setMutationDefaults(e,a){this.#o.set(oe(e),{mutationKey:e,defaultOptions:a})}getMutationDefaults(e){let a=[...this.#o.values()],t={};return a.forEach(r=>{fe(e,r.mutationKey)&&Object.assign(t,r.defaultOptions)}),t}defaultQueryOptions(e){if(e._defaulted)return e;let a={...this.#t.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};return a.queryHash||(a.queryHash=Ge(a.queryKey,a)),a.refetchOnReconnect===void 0&&(a.refetchOnReconnect=a.networkMode!=="always"),a.throwOnError===void 0&&(a.throwOnError=!!a.suspense),!a.networkMode&&a.persister&&(a.networkMode="offlineFirst"),a.queryFn===Pe&&(a.enabled=!1),a}defaultMutationOptions(e){return e?._defaulted?e:{...this.#t.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){this.#a.clear(),this.#e.clear()}};var uo=X(!1),Aa=()=>te(uo),Nn=uo.Provider;function Us(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var Hs=X(Us()),Pa=()=>te(Hs);var va=(e,a,t)=>{let r=t?.state.status==="error"&&typeof e.throwOnError=="function"?ve(e.throwOnError,[t.state.error,t]):e.throwOnError;(e.suspense||r)&&(a.isReset()||(e.retryOnMount=!1))},Da=e=>{E(()=>{e.clearReset()},[e])},Ma=({result:e,errorResetBoundary:a,throwOnError:t,query:r,suspense:o})=>e.isError&&!a.isReset()&&!e.isFetching&&r&&(o&&e.data===void 0||ve(t,[e.error,r]));var Ra=e=>{if(e.suspense){let t=o=>o==="static"?o:Math.max(o??1e3,1e3),r=e.staleTime;e.staleTime=typeof r=="function"?(...o)=>t(r(...o)):t(r),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},Ke=(e,a)=>e?.suspense&&a.isPending,Fa=(e,a,t)=>a.fetchOptimistic(e).catch(()=>{t.clearReset()});function pe(e,a){let t=a(),[{_instance:r},o]=W({_instance:{_value:t,_getSnapshot:a}});return _r(()=>{r._value=t,r._getSnapshot=a,ct(r)&&o({_instance:r})},[e,t,a]),E(()=>(ct(r)&&o({_instance:r}),e(()=>{ct(r)&&o({_instance:r})})),[e]),t}function ct(e){let a=e._getSnapshot,t=e._value;try{let r=a();return!Object.is(t,r)}catch{return!0}}function Ns({queries:e,...a},t){let r=le(t),o=Aa(),u=Pa(),s=a.subscribed!==!1,n=Ve(()=>e.map(h=>{let g=r.defaultQueryOptions(h);return g._optimisticResults=o?"isRestoring":s?"optimistic":void 0,g}),[e,r,o,s]);n.forEach(h=>{Ra(h);let g=r.getQueryCache().get(h.queryHash);va(h,u,g)}),Da(u);let[f]=W(()=>new it(r,n,a)),[d,i,c]=f.getOptimisticResult(n,a.combine);E(()=>{f.setQueries(n,a)},[n,a,f]);let l=!o&&s;pe(Y(h=>l?f.subscribe(v.batchCalls(h)):_,[f,l]),()=>f.getCurrentResult());let p=d.some((h,g)=>Ke(n[g],h))?d.flatMap((h,g)=>{let y=n[g];if(y&&Ke(y,h)){let x=new ne(r,y);return Fa(y,x,u)}return[]}):[];if(p.length>0)throw Promise.all(p);let C=d.find((h,g)=>{let y=n[g];return y&&Ma({result:h,errorResetBoundary:u,throwOnError:y.throwOnError,query:r.getQueryCache().get(y.queryHash),suspense:y.suspense})});if(C)throw C.error;return i(c())}function Ta(e,a,t){let r=Aa(),o=Pa(),u=le(t),s=u.defaultQueryOptions(e),n=u.getQueryCache().get(s.queryHash),f=e.subscribed!==!1;s._optimisticResults=r?"isRestoring":f?"optimistic":void 0,Ra(s),va(s,o,n),Da(o);let[d]=W(()=>new a(u,s)),i=d.getOptimisticResult(s);E(()=>{d.setOptions(s)},[s,d]);let c=!r&&f;if(pe(Y(l=>{let p=c?d.subscribe(v.batchCalls(l)):_;return d.updateResult(),p},[d,c]),()=>d.getCurrentResult()),Ke(s,i))throw Fa(s,d,o);if(Ma({result:i,errorResetBoundary:o,throwOnError:s.throwOnError,query:n,suspense:s.suspense}))throw i.error;return s.notifyOnChangeProps?i:d.trackResult(i)}function pt(e,a){return Ta(e,ne,a)}function mt(e,a){let t=le(a),r=t.getQueryCache();return pe(Y(o=>r.subscribe(v.batchCalls(o)),[r]),()=>t.isFetching(e))}function Vs(e,a){let t=le(a),[r]=W(()=>new dt(t,e));E(()=>{r.setOptions(e)},[r,e]);let o=pe(Y(s=>r.subscribe(v.batchCalls(s)),[r]),()=>r.getCurrentResult()),u=Y((...s)=>{r.mutate(s[0],s[1]).catch(_)},[r]);if(o.error&&ve(r.options.throwOnError,[o.error]))throw o.error;return{...o,mutate:u,mutateAsync:o.mutate}}function ht(e,a){return Ta(e,lt,a)}var ye=(...e)=>e.filter((a,t,r)=>!!a&&a.trim()!==""&&r.indexOf(a)===t).join(" ").trim();var lo=e=>e?.replace(/([a-z0-9])([A-Z])/g,"$1-$2").toLowerCase();function no(e,a,t=[]){if(a==null)throw new Error("[lucide]: iconNode is required when icon name is used");return{name:lo(e),size:24,node:a,...t.length>0?{aliases:t}:{}}}var io=e=>{let a="",t=!1;for(let r of e){if(r==="-"||r==="_"||r<=" "){t=a.length>0;continue}a.length===0?a+=r.toLowerCase():a+=t?r.toUpperCase():r,t=!1}return a};var fo=e=>{let a=io(e);return a.charAt(0).toUpperCase()+a.slice(1)};var me={xmlns:"http://www.w3.org/2000/svg",width:24,height:24,viewBox:"0 0 24 24",fill:"none",stroke:"currentColor","stroke-width":2,"stroke-linecap":"round","stroke-linejoin":"round"};function Lt(e){return e!=null}function co(e,a={}){let t=a.attributeNames??{},r=l=>t[l]??l,o=e.size??e.width??me.width,u=e.size??e.height??me.height,s=e.aliases?.filter(l=>typeof l=="string"&&l.trim()!=="").map(l=>`lucide-${l}`)??[],n=[...e.name?[`lucide-${e.name}`]:[],...s],f=a.className?.split(" ").filter(Boolean)??[],d=a.includeDefaultClasses===!1?ye(...f):ye("lucide",...n,...f),i=a.absoluteStrokeWidth?Number(a.strokeWidth??me["stroke-width"])*Number(e.size??e.width??me.width)/Number(a.size??a.width??me.width):a.strokeWidth??me["stroke-width"];return["svg",{...Object.entries(me).reduce((l,[p,C])=>(l[r(p)]=C,l),{}),..."color"in a&&a.color&&{[r("stroke")]:a.color},..."size"in a&&Lt(a.size)&&{[r("width")]:a.size,[r("height")]:a.size},..."width"in a&&Lt(a.width)&&{[r("width")]:a.width},..."height"in a&&Lt(a.height)&&{[r("height")]:a.height},[r("stroke-width")]:i,...d&&{[r("class")]:d},[r("viewBox")]:`0 0 ${o} ${u}`,...a.hasA11yProp===!1?{[r("aria-hidden")]:"true"}:{},..."attributes"in a&&a.attributes},e.node.map(l=>{let[p,C,h]=l,g=a.nonScalingStroke?{[r("vector-effect")]:"non-scaling-stroke",...C}:C;return h?[p,g,h]:[p,g]})]}var po=e=>{for(let a in e)if(a.startsWith("aria-")||a==="role"||a==="title")return!0;return!1};var Gs=X({size:24,color:"currentColor",strokeWidth:2,absoluteStrokeWidth:!1,nonScalingStroke:!1,class:""});var mo=()=>te(Gs);var ho=({color:e,size:a,width:t,height:r,strokeWidth:o,absoluteStrokeWidth:u,nonScalingStroke:s,children:n,iconNode:f=[],icon:d={node:f,aliases:[],size:24},class:i="",...c})=>{let{size:l=24,strokeWidth:p=2,absoluteStrokeWidth:C=!1,nonScalingStroke:h=!1,color:g="currentColor",class:y=""}=mo()??{},[x,k,D=[]]=co(d,{color:e??g,width:t??a??l,height:r??a??l,strokeWidth:o??p,absoluteStrokeWidth:u??C,nonScalingStroke:s??h,className:ye(y,i),hasA11yProp:!!n||po(c),attributes:c});return Ce(x,{...k},[...D.map(([P,F])=>Ce(P,F)),...za(n)])};function I(e,a,t=[]){let r=typeof e=="string"?no(e,a,t):e,o=({class:u="",className:s="",children:n,...f})=>Ce(ho,{...f,icon:r,class:ye(u,s)},n);return r.name&&(o.displayName=fo(r.name)),o}var Lo={name:"arrow-left",size:24,node:[["path",{d:"m12 19-7-7 7-7",key:"1l729n"}],["path",{d:"M19 12H5",key:"x3x0zl"}]]};Lo.node;var je=I(Lo);var xo={name:"check",size:24,node:[["path",{d:"M20 6 9 17l-5-5",key:"1gmf2c"}]]};xo.node;var xt=I(xo);var go={name:"braces",size:24,node:[["path",{d:"M8 3H7a2 2 0 0 0-2 2v5a2 2 0 0 1-2 2 2 2 0 0 1 2 2v5c0 1.1.9 2 2 2h1",key:"ezmyqa"}],["path",{d:"M16 21h1a2 2 0 0 0 2-2v-5c0-1.1.9-2 2-2a2 2 0 0 1-2-2V5a2 2 0 0 0-2-2h-1",key:"e1hn23"}]],aliases:["curly-braces"]};go.node;var he=I(go);var Io={name:"calendar-x",size:24,node:[["path",{d:"M8 2v3",key:"1ioesn"}],["path",{d:"M16 2v3",key:"otl347"}],["rect",{x:"3",y:"3",width:"18",height:"18",rx:"2",key:"h1oib"}],["path",{d:"M3 9h18",key:"1pudct"}],["path",{d:"m14 13-4 4",key:"1gib57"}],["path",{d:"m10 13 4 4",key:"153uiq"}]]};Io.node;var gt=I(Io);var Co={name:"chart-no-axes-gantt",size:24,node:[["path",{d:"M6 5h12",key:"fvfigv"}],["path",{d:"M4 12h10",key:"oujl3d"}],["path",{d:"M12 19h8",key:"baeox8"}]],aliases:["gantt-chart"]};Co.node;var Fe=I(Co);var yo={name:"chevron-right",size:24,node:[["path",{d:"m9 18 6-6-6-6",key:"mthhwq"}]]};yo.node;var It=I(yo);var So={name:"chevron-left",size:24,node:[["path",{d:"m15 18-6-6 6-6",key:"1wnfg3"}]]};So.node;var Ct=I(So);var ko={name:"circle-exclamation-point",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["line",{x1:"12",x2:"12",y1:"8",y2:"12",key:"1pkeuh"}],["line",{x1:"12",x2:"12.01",y1:"16",y2:"16",key:"4dfq90"}]],aliases:["alert-circle","circle-alert"]};ko.node;var ee=I(ko);var wo={name:"crosshair",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["line",{x1:"22",x2:"18",y1:"12",y2:"12",key:"l9bcsi"}],["line",{x1:"6",x2:"2",y1:"12",y2:"12",key:"13hhkx"}],["line",{x1:"12",x2:"12",y1:"6",y2:"2",key:"10w3f3"}],["line",{x1:"12",x2:"12",y1:"22",y2:"18",key:"15g9kq"}]]};wo.node;var yt=I(wo);var bo={name:"database",size:24,node:[["ellipse",{cx:"12",cy:"5",rx:"9",ry:"3",key:"msslwz"}],["path",{d:"M3 5V19A9 3 0 0 0 21 19V5",key:"1wlel7"}],["path",{d:"M3 12A9 3 0 0 0 21 12",key:"mv7ke4"}]]};bo.node;var St=I(bo);var Ao={name:"expand",size:24,node:[["path",{d:"m15 15 6 6",key:"1s409w"}],["path",{d:"m15 9 6-6",key:"ko1vev"}],["path",{d:"M21 16v5h-5",key:"1ck2sf"}],["path",{d:"M21 8V3h-5",key:"1qoq8a"}],["path",{d:"M3 16v5h5",key:"1t08am"}],["path",{d:"m3 21 6-6",key:"wwnumi"}],["path",{d:"M3 8V3h5",key:"1ln10m"}],["path",{d:"M9 9 3 3",key:"v551iv"}]]};Ao.node;var kt=I(Ao);var Po={name:"git-compare-arrows",size:24,node:[["circle",{cx:"5",cy:"6",r:"3",key:"1qnov2"}],["path",{d:"M12 6h5a2 2 0 0 1 2 2v7",key:"1yj91y"}],["path",{d:"m15 9-3-3 3-3",key:"1lwv8l"}],["circle",{cx:"19",cy:"18",r:"3",key:"1qljk2"}],["path",{d:"M12 18H7a2 2 0 0 1-2-2V9",key:"16sdep"}],["path",{d:"m9 15 3 3-3 3",key:"1m3kbl"}]]};Po.node;var wt=I(Po);var vo={name:"list-filter",size:24,node:[["path",{d:"M2 5h20",key:"1fs1ex"}],["path",{d:"M6 12h12",key:"8npq4p"}],["path",{d:"M9 19h6",key:"456am0"}]]};vo.node;var bt=I(vo);var Do={name:"list",size:24,node:[["path",{d:"M3 5h.01",key:"18ugdj"}],["path",{d:"M3 12h.01",key:"nlz23k"}],["path",{d:"M3 19h.01",key:"noohij"}],["path",{d:"M8 5h13",key:"1pao27"}],["path",{d:"M8 12h13",key:"1za7za"}],["path",{d:"M8 19h13",key:"m83p4d"}]]};Do.node;var At=I(Do);var Mo={name:"maximize",size:24,node:[["path",{d:"M8 3H5a2 2 0 0 0-2 2v3",key:"1dcmit"}],["path",{d:"M21 8V5a2 2 0 0 0-2-2h-3",key:"1e4gt3"}],["path",{d:"M3 16v3a2 2 0 0 0 2 2h3",key:"wsl5sc"}],["path",{d:"M16 21h3a2 2 0 0 0 2-2v-3",key:"18trek"}]]};Mo.node;var Pt=I(Mo);var Ro={name:"merge",size:24,node:[["path",{d:"m8 6 4-4 4 4",key:"ybng9g"}],["path",{d:"M12 2v10.3a4 4 0 0 1-1.172 2.872L4 22",key:"1hyw0i"}],["path",{d:"m20 22-5-5",key:"1m27yz"}]]};Ro.node;var vt=I(Ro);var Fo={name:"minus",size:24,node:[["path",{d:"M5 12h14",key:"1ays0h"}]]};Fo.node;var Dt=I(Fo);var To={name:"moon",size:24,node:[["path",{d:"M20.985 12.486a9 9 0 1 1-9.473-9.472c.405-.022.617.46.402.803a6 6 0 0 0 8.268 8.268c.344-.215.825-.004.803.401",key:"kfwtm"}]]};To.node;var Mt=I(To);var Bo={name:"pencil",size:24,node:[["path",{d:"M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z",key:"1a8usu"}],["path",{d:"m15 5 4 4",key:"1mk7zo"}]]};Bo.node;var Rt=I(Bo);var qo={name:"play",size:24,node:[["path",{d:"M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z",key:"10ikf1"}]]};qo.node;var Ft=I(qo);var _o={name:"plus",size:24,node:[["path",{d:"M5 12h14",key:"1ays0h"}],["path",{d:"M12 5v14",key:"s699le"}]]};_o.node;var Tt=I(_o);var Oo={name:"rotate-ccw-clock",size:24,node:[["path",{d:"M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8",key:"1357e3"}],["path",{d:"M3 3v5h5",key:"1xhq8a"}],["path",{d:"M12 7v5l4 2",key:"1fdv2h"}]],aliases:["history"]};Oo.node;var Te=I(Oo);var Eo={name:"route",size:24,node:[["path",{d:"M9 5h8.5a1 1 0 010 7h-11a1 1 0 000 7H15",key:"1r1aam"}],["circle",{cx:"18",cy:"19",r:"3",key:"1xt0gg"}],["circle",{cx:"6",cy:"5",r:"3",key:"151irh"}]]};Eo.node;var Bt=I(Eo);var Uo={name:"search",size:24,node:[["path",{d:"m21 21-4.34-4.34",key:"14j7rj"}],["circle",{cx:"11",cy:"11",r:"8",key:"4ej97u"}]]};Uo.node;var qt=I(Uo);var Ho={name:"square",size:24,node:[["rect",{width:"18",height:"18",x:"3",y:"3",rx:"2",key:"afitv7"}]]};Ho.node;var _t=I(Ho);var No={name:"sun",size:24,node:[["circle",{cx:"12",cy:"12",r:"4",key:"4exip2"}],["path",{d:"M12 2v2",key:"tus03m"}],["path",{d:"M12 20v2",key:"1lh1kg"}],["path",{d:"m4.93 4.93 1.41 1.41",key:"149t6j"}],["path",{d:"m17.66 17.66 1.41 1.41",key:"ptbguv"}],["path",{d:"M2 12h2",key:"1t8f8n"}],["path",{d:"M20 12h2",key:"1q8mjw"}],["path",{d:"m6.34 17.66-1.41 1.41",key:"1m8zz5"}],["path",{d:"m19.07 4.93-1.41 1.41",key:"1shlcs"}]]};No.node;var Ot=I(No);var Vo={name:"trash",size:24,node:[["path",{d:"M10 11v6",key:"nco0om"}],["path",{d:"M14 11v6",key:"outv1u"}],["path",{d:"M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6",key:"miytrc"}],["path",{d:"M3 6h18",key:"d0wm0j"}],["path",{d:"M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2",key:"e791ji"}]],aliases:["trash-2"]};Vo.node;var Be=I(Vo);var Go={name:"undo-2",size:24,node:[["path",{d:"M9 14 4 9l5-5",key:"102s5s"}],["path",{d:"M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5a5.5 5.5 0 0 1-5.5 5.5H11",key:"f3b9sd"}]]};Go.node;var Et=I(Go);var Qo={name:"upload",size:24,node:[["path",{d:"M12 3v12",key:"1x0j5s"}],["path",{d:"m17 8-5-5-5 5",key:"7q97r8"}],["path",{d:"M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4",key:"ih7n3h"}]]};Qo.node;var Ut=I(Qo);var Wo={name:"x",size:24,node:[["path",{d:"M18 6 6 18",key:"1bl5f8"}],["path",{d:"m6 6 12 12",key:"d8bk6v"}]]};Wo.node;var Xe=I(Wo);var Jf={name:"Workspace",text:`query Workspace {
  head
  entities(first: 1) {
    totalCount
  }
  predicates {
    key
    timeless
    valueType
  }
  changes(newestFirst: true, first: 40, kinds: [ASSERTED, ENDED, CORRECTED]) {
    nodes {
      after {
        subject {
          key
        }
        object {
          key
        }
      }
    }
  }
}`},Yf={name:"WholeGraph",text:`query WholeGraph($at: WorldTime, $asOf: RecordTime) {
  entities(first: 80, at: $at, asOf: $asOf) {
    nodes {
      ...Named
    }
    pageInfo {
      hasNextPage
    }
  }
  facts(first: 300, at: $at, asOf: $asOf) {
    nodes {
      ...Statement
    }
    pageInfo {
      hasNextPage
    }
  }
}

fragment Named on Entity {
  key
  name
  type
}

fragment Statement on Fact {
  key
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  value
  qualifiers
  confidence
  validFrom
  validUntil
  holdsFrom
  holdsUntil
  endKind
  recordedAt
}`},ec={name:"Neighbours",text:`query Neighbours($key: String!, $predicate: String, $first: Int!, $at: WorldTime, $asOf: RecordTime) {
  entity(key: $key, at: $at, asOf: $asOf) {
    ...Named
    related(predicate: $predicate, direction: BOTH, first: $first) {
      totalCount
      pageInfo {
        hasNextPage
      }
      edges {
        facts(first: 30) {
          nodes {
            ...Statement
          }
        }
      }
    }
  }
}

fragment Named on Entity {
  key
  name
  type
}

fragment Statement on Fact {
  key
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  value
  qualifiers
  confidence
  validFrom
  validUntil
  holdsFrom
  holdsUntil
  endKind
  recordedAt
}`},ac={name:"Paths",text:`query Paths($from: String!, $to: String!, $predicates: [String!], $at: WorldTime, $asOf: RecordTime) {
  paths(from: $from, to: $to, predicates: $predicates, at: $at, asOf: $asOf) {
    truncated
    nodes {
      validFrom
      validUntil
      entities {
        ...Named
      }
      facts {
        ...Statement
      }
    }
  }
}

fragment Named on Entity {
  key
  name
  type
}

fragment Statement on Fact {
  key
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  value
  qualifiers
  confidence
  validFrom
  validUntil
  holdsFrom
  holdsUntil
  endKind
  recordedAt
}`},tc={name:"Diff",text:`query Diff($from: ViewInput!, $at: WorldTime, $asOf: RecordTime, $after: String) {
  diff(from: $from, at: $at, asOf: $asOf, first: 50, after: $after) {
    totalCount
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      reason
      before {
        ...Statement
      }
      after {
        ...Statement
      }
    }
  }
}

fragment Named on Entity {
  key
  name
  type
}

fragment Statement on Fact {
  key
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  value
  qualifiers
  confidence
  validFrom
  validUntil
  holdsFrom
  holdsUntil
  endKind
  recordedAt
}`},rc={name:"Search",text:`query Search($text: String!, $kinds: [SearchKind!], $at: WorldTime, $asOf: RecordTime) {
  search(text: $text, kinds: $kinds, first: 12, at: $at, asOf: $asOf) {
    nodes {
      snippet
      occurredAt
      entity {
        ...Named
      }
      source {
        key
        title
      }
      fact {
        ...Statement
      }
    }
  }
}

fragment Named on Entity {
  key
  name
  type
}

fragment Statement on Fact {
  key
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  value
  qualifiers
  confidence
  validFrom
  validUntil
  holdsFrom
  holdsUntil
  endKind
  recordedAt
}`},oc={name:"EntityName",text:`query EntityName($key: String!, $at: WorldTime, $asOf: RecordTime) {
  entity(key: $key, at: $at, asOf: $asOf) {
    ...Named
    aliases
  }
}

fragment Named on Entity {
  key
  name
  type
}`},sc={name:"EntityFacts",text:`query EntityFacts($key: String!, $at: WorldTime, $asOf: RecordTime, $after: String) {
  entity(key: $key, at: $at, asOf: $asOf) {
    key
    facts(direction: BOTH, first: 150, after: $after) {
      totalCount
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        ...Statement
      }
    }
  }
}

fragment Named on Entity {
  key
  name
  type
}

fragment Statement on Fact {
  key
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  value
  qualifiers
  confidence
  validFrom
  validUntil
  holdsFrom
  holdsUntil
  endKind
  recordedAt
}`},uc={name:"Versions",text:`query Versions($entity: String!, $predicate: String!) {
  changes(entity: $entity, predicate: $predicate, first: 300) {
    pageInfo {
      hasNextPage
    }
    nodes {
      after {
        ...Version
      }
    }
  }
}

fragment Named on Entity {
  key
  name
  type
}

fragment Statement on Fact {
  key
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  value
  qualifiers
  confidence
  validFrom
  validUntil
  holdsFrom
  holdsUntil
  endKind
  recordedAt
}

fragment Version on Fact {
  ...Statement
  invalidatedAt
}`},lc={name:"FactDetail",text:`query FactDetail($key: String!, $asOf: RecordTime) {
  fact(key: $key, asOf: $asOf) {
    ...Version
    succeededBy {
      ...Statement
    }
    evidence(first: 100) {
      totalCount
      nodes {
        kind
        quote
        occurredAt
        recordedAt
        actor
        source {
          key
          title
        }
      }
    }
    history(first: 100) {
      totalCount
      nodes {
        ...Version
      }
    }
  }
}

fragment Named on Entity {
  key
  name
  type
}

fragment Statement on Fact {
  key
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  value
  qualifiers
  confidence
  validFrom
  validUntil
  holdsFrom
  holdsUntil
  endKind
  recordedAt
}

fragment Version on Fact {
  ...Statement
  invalidatedAt
}`},nc={name:"SourceDetail",text:`query SourceDetail($key: String!, $asOf: RecordTime) {
  source(key: $key, asOf: $asOf) {
    key
    title
    uri
    text
    occurredAt
    recordedAt
    facts(first: 50) {
      totalCount
      nodes {
        ...Statement
      }
    }
  }
}

fragment Named on Entity {
  key
  name
  type
}

fragment Statement on Fact {
  key
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  value
  qualifiers
  confidence
  validFrom
  validUntil
  holdsFrom
  holdsUntil
  endKind
  recordedAt
}`},dc={name:"Changes",text:`query Changes($kinds: [ChangeKind!], $since: RecordTime, $until: RecordTime, $first: Int!, $after: String) {
  changes(
    newestFirst: true
    kinds: $kinds
    since: $since
    until: $until
    first: $first
    after: $after
  ) {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      ...Logged
    }
  }
}

fragment Named on Entity {
  key
  name
  type
}

fragment Statement on Fact {
  key
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  value
  qualifiers
  confidence
  validFrom
  validUntil
  holdsFrom
  holdsUntil
  endKind
  recordedAt
}

fragment Logged on Change {
  cursor
  kind
  recordedAt
  justBefore
  summary
  occurredAt
  actor
  acceptedBy
  reason
  backfilled
  cause {
    kind
  }
  before {
    ...Statement
  }
  after {
    ...Statement
  }
  entity {
    ...Named
  }
  source {
    key
    title
  }
}`},ic={name:"Stamps",text:`query Stamps($until: RecordTime, $recordedAfter: RecordTime, $newestFirst: Boolean!, $first: Int!) {
  changes(
    until: $until
    recordedAfter: $recordedAfter
    newestFirst: $newestFirst
    first: $first
  ) {
    pageInfo {
      hasNextPage
    }
    nodes {
      recordedAt
    }
  }
}`},fc={name:"Suggestions",text:`query Suggestions($asOf: RecordTime) {
  suggestions(asOf: $asOf) {
    predicate
    functional
    inverseFunctional
    onePerPair
    wouldEnd
    examples {
      ...Statement
    }
  }
}

fragment Named on Entity {
  key
  name
  type
}

fragment Statement on Fact {
  key
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  value
  qualifiers
  confidence
  validFrom
  validUntil
  holdsFrom
  holdsUntil
  endKind
  recordedAt
}`},cc={name:"Conflicts",text:`query Conflicts($at: WorldTime, $asOf: RecordTime, $after: String) {
  conflicts(at: $at, asOf: $asOf, first: 20, after: $after) {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      predicate
      entity {
        ...Named
      }
      facts(first: 10) {
        nodes {
          ...Statement
        }
      }
    }
  }
}

fragment Named on Entity {
  key
  name
  type
}

fragment Statement on Fact {
  key
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  value
  qualifiers
  confidence
  validFrom
  validUntil
  holdsFrom
  holdsUntil
  endKind
  recordedAt
}`},pc={name:"Rejections",text:`query Rejections($asOf: RecordTime, $after: String) {
  rejections(asOf: $asOf, first: 20, after: $after) {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      recordedAt
      code
      message
      input
    }
  }
}`},mc={name:"Commit",text:`mutation Commit($edits: [Edit!]!, $reason: String, $dryRun: Boolean!, $idempotencyKey: String) {
  commit(
    edits: $edits
    reason: $reason
    dryRun: $dryRun
    idempotencyKey: $idempotencyKey
  ) {
    proposal {
      key
    }
    userErrors {
      code
      message
    }
    commit {
      recordedAt
      changes(first: 50) {
        totalCount
        nodes {
          ...Logged
        }
      }
    }
  }
}

fragment Named on Entity {
  key
  name
  type
}

fragment Statement on Fact {
  key
  subject {
    ...Named
  }
  predicate
  object {
    ...Named
  }
  value
  qualifiers
  confidence
  validFrom
  validUntil
  holdsFrom
  holdsUntil
  endKind
  recordedAt
}

fragment Logged on Change {
  cursor
  kind
  recordedAt
  justBefore
  summary
  occurredAt
  actor
  acceptedBy
  reason
  backfilled
  cause {
    kind
  }
  before {
    ...Statement
  }
  after {
    ...Statement
  }
  entity {
    ...Named
  }
  source {
    key
    title
  }
}`},zo={name:"Live",text:`subscription Live {
  changes {
    recordedAt
  }
}`},hc={name:"Proposals",text:`query Proposals($after: String) {
  proposals(status: PENDING, first: 10, after: $after) {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      key
      proposedBy
      proposedAt
      reason
      occurredAt
      stale
      changes(first: 50) {
        totalCount
        nodes {
          kind
          summary
          quote
          occurredAt
        }
      }
    }
  }
}`},Lc={name:"Accept",text:`mutation Accept($key: String!) {
  proposalAccept(key: $key) {
    userErrors {
      message
    }
  }
}`},xc={name:"Decline",text:`mutation Decline($key: String!, $reason: String) {
  proposalDecline(key: $key, reason: $reason) {
    userErrors {
      message
    }
  }
}`};function qe(e){return Qs.test(e)}var Qs=/^-?[0-9]+$/;function Ze(e){return Ws.test(e)}var Ws=/^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;function Ba(e,a){if(qe(e))return Number.isSafeInteger(Number.parseInt(e,10));let t=Number.parseFloat(e);if(Number.isInteger(t)&&!Number.isSafeInteger(t))return!1;let r=String(t);if(e===r)return!0;let o=$o(e),u=$o(r);return!!(o===u||a?.approx===!0&&u.length>=14&&o.startsWith(u.substring(0,14)))}var Se=(function(e){return e.underflow="underflow",e.overflow="overflow",e.truncate_integer="truncate_integer",e.truncate_float="truncate_float",e})({});function Ht(e){if(Ba(e,{approx:!1}))return;if(qe(e))return Se.truncate_integer;let a=Number.parseFloat(e);return Number.isFinite(a)?a===0?Se.underflow:Se.truncate_float:Se.overflow}function $o(e){let{start:a,end:t}=zs(e),r=e.substring(a,t),o=r.indexOf(".");return o===-1?r:r.substring(0,o)+r.substring(o+1)}function zs(e){let a=0;for(e[0]==="-"&&a++;e[a]==="0"||e[a]===".";)a++;let t=e.lastIndexOf("e");for(t===-1&&(t=e.lastIndexOf("E")),t===-1&&(t=e.length);(e[t-1]==="0"||e[t-1]===".")&&t>a;)t--;return{start:a,end:t}}var Ko=Symbol.for("lossless-json.LosslessNumber"),Le=class{value;isLosslessNumber=!0;get[Ko](){return!0}constructor(a){if(!Ze(a))throw new Error(`Invalid number (value: "${a}")`);this.value=a}valueOf(){let a=Ht(this.value);if(a===void 0||a===Se.truncate_float)return Number.parseFloat(this.value);if(qe(this.value))return BigInt(this.value);throw new Error(`Cannot safely convert to number: the value '${this.value}' would ${a} and become ${Number.parseFloat(this.value)}`)}toString(){return this.value}};function Je(e){return e!==null&&typeof e=="object"&&e[Ko]===!0}function Nt(e){return new Le(e)}function jo(e,a){return Vt({"":e},"",e,a)}function Vt(e,a,t,r){return Array.isArray(t)?r.call(e,a,js(t,r)):t&&typeof t=="object"&&!Je(t)?r.call(e,a,Ks(t,r)):r.call(e,a,t)}function Ks(e,a){for(let t of Object.keys(e)){let r=Vt(e,t,e[t],a);r!==void 0?e[t]=r:delete e[t]}return e}function js(e,a){for(let t=0;t<e.length;t++){let r=Vt(e,String(t),e[t],a);r===void 0?delete e[t]:e[t]=r}return e}function Wt(e,a,t){let r=typeof t=="function"?{parseNumber:t}:t,o=r?.parseNumber??Nt,u=r?.onDuplicateKey??H,s=0,n=i();return y(n),k(),a?jo(n,a):n;function f(){if(e.charCodeAt(s)===au){s++,l();let m={},b=!0;for(;s<e.length&&e.charCodeAt(s)!==Jo;){b?b=!1:(h(),l());let R=s,A=p();if(A===void 0){F();return}l(),g();let Q=i();if(Q===void 0){sa();return}if(Object.prototype.hasOwnProperty.call(m,A)&&!Qt(Q,m[A])){let se=u({key:A,position:R+1,oldValue:m[A],newValue:Q});se!==void 0&&Xo(m,A,se)}else Xo(m,A,Q)}return e.charCodeAt(s)!==Jo&&G(),s++,m}}function d(){if(e.charCodeAt(s)===tu){s++,l();let m=[],b=!0;for(;s<e.length&&e.charCodeAt(s)!==Yo;){b?b=!1:h();let R=i();x(R),m.push(R)}return e.charCodeAt(s)!==Yo&&ae(),s++,m}}function i(){l();let m=p()??C()??f()??d()??c("true",!0)??c("false",!1)??c("null",null);return l(),m}function c(m,b){if(e.slice(s,s+m.length)===m)return s+=m.length,b}function l(){for(;Xs(e.charCodeAt(s));)s++}function p(){if(e.charCodeAt(s)===Gt){s++;let m="";for(;s<e.length&&e.charCodeAt(s)!==Gt;){if(e.charCodeAt(s)===eu){let b=e[s+1],R=Ys[b];R!==void 0?(m+=R,s++):b==="u"?qa(e.charCodeAt(s+2))&&qa(e.charCodeAt(s+3))&&qa(e.charCodeAt(s+4))&&qa(e.charCodeAt(s+5))?(m+=String.fromCharCode(Number.parseInt(e.slice(s+2,s+6),16)),s+=5):ua(s):Z(s)}else Js(e.charCodeAt(s))?m+=e[s]:V(e[s]);s++}return P(),s++,m}}function C(){let m=s;if(e.charCodeAt(s)===es&&(s++,D(m)),e.charCodeAt(s)===zt)s++;else if(Zs(e.charCodeAt(s)))for(s++;_a(e.charCodeAt(s));)s++;else return;if(e.charCodeAt(s)===iu)for(s++,D(m);_a(e.charCodeAt(s));)s++;if(e.charCodeAt(s)===hu||e.charCodeAt(s)===mu)for(s++,(e.charCodeAt(s)===es||e.charCodeAt(s)===lu)&&s++,D(m);_a(e.charCodeAt(s));)s++;if(s>m)return o(e.slice(m,s))}function h(){if(e.charCodeAt(s)!==du)throw new SyntaxError(`Comma ',' expected after value ${S()}`);s++}function g(){if(e.charCodeAt(s)!==fu)throw new SyntaxError(`Colon ':' expected after property name ${S()}`);s++}function y(m){if(m===void 0)throw new SyntaxError(`JSON value expected ${S()}`)}function x(m){if(m===void 0)throw new SyntaxError(`Array item expected ${S()}`)}function k(){if(s<e.length)throw new SyntaxError(`Expected end of input ${S()}`)}function D(m){if(!_a(e.charCodeAt(s))){let b=e.slice(m,s);throw new SyntaxError(`Invalid number '${b}', expecting a digit ${S()}`)}}function P(){if(e.charCodeAt(s)!==Gt)throw new SyntaxError(`End of string '"' expected ${S()}`)}function F(){throw new SyntaxError(`Quoted object key expected ${S()}`)}function H({key:m,position:b}){throw new SyntaxError(`Duplicate key '${m}' encountered at position ${b}`)}function G(){throw new SyntaxError(`Quoted object key or end of object '}' expected ${S()}`)}function ae(){throw new SyntaxError(`Array item or end of array ']' expected ${S()}`)}function V(m){throw new SyntaxError(`Invalid character '${m}' ${w()}`)}function Z(m){let b=e.slice(m,m+2);throw new SyntaxError(`Invalid escape character '${b}' ${w()}`)}function sa(){throw new SyntaxError(`Object value expected after ':' ${w()}`)}function ua(m){let b=e.slice(m,m+6);throw new SyntaxError(`Invalid unicode character '${b}' ${w()}`)}function w(){return`at position ${s}`}function T(){return s<e.length?`but got '${e[s]}'`:"but reached end of input"}function S(){return`${T()} ${w()}`}}function Xo(e,a,t){a==="__proto__"?Object.defineProperty(e,a,{value:t,writable:!0,enumerable:!0,configurable:!0}):e[a]=t}function Xs(e){return e===ru||e===ou||e===su||e===uu}function qa(e){return e>=zt&&e<=$t||e>=cu&&e<=Lu||e>=pu&&e<=xu}function _a(e){return e>=zt&&e<=$t}function Zs(e){return e>=nu&&e<=$t}function Js(e){return e>=32&&e<=1114111}function Qt(e,a){return e===a?!0:Array.isArray(e)&&Array.isArray(a)?e.length===a.length&&e.every((t,r)=>Qt(t,a[r])):Zo(e)&&Zo(a)?[...new Set([...Object.keys(e),...Object.keys(a)])].every(r=>Qt(e[r],a[r])):!1}function Zo(e){return typeof e=="object"&&e!==null}var Ys={'"':'"',"\\":"\\","/":"/",b:"\b",f:"\f",n:`
`,r:"\r",t:"	"},eu=92,au=123,Jo=125,tu=91,Yo=93,ru=32,ou=10,su=9,uu=13,Gt=34,lu=43,es=45,zt=48,nu=49,$t=57,du=44,iu=46,fu=58,cu=65,pu=97,mu=69,hu=101,Lu=70,xu=102;function Kt(e,a,t,r){let o=gu(t),u=typeof a=="function"?a.call({"":e},"",e):e;return s(u,"");function s(i,c){if(Array.isArray(r)){let l=r.find(p=>p.test(i));if(l){let p=l.stringify(i);if(typeof p!="string"||!Ze(p))throw new Error(`Invalid JSON number: output of a number stringifier must be a string containing a JSON number (output: ${p})`);return p}}if(typeof i=="boolean"||typeof i=="number"||typeof i=="string"||i===null||i instanceof Date||i instanceof Boolean||i instanceof Number||i instanceof String)return JSON.stringify(i);if(Je(i)||typeof i=="bigint")return i.toString();if(Array.isArray(i))return n(i,c);if(i&&typeof i=="object")return f(i,c)}function n(i,c){if(i.length===0)return"[]";let l=o?c+o:void 0,p=o?`[
`:"[";for(let C=0;C<i.length;C++){let h=typeof a=="function"?a.call(i,String(C),i[C]):i[C];if(o&&(p+=l),typeof h<"u"&&typeof h!="function"){let g=s(h,l);p+=g===void 0?"null":g}else p+="null";C<i.length-1&&(p+=o?`,
`:",")}return p+=o?`
${c}]`:"]",p}function f(i,c){if(typeof i.toJSON=="function")return s(i.toJSON(),c);let l=Array.isArray(a)?[...new Set(a.map(String))]:Object.keys(i);if(l.length===0)return"{}";let p=o?c+o:void 0,C=!0,h=o?`{
`:"{";for(let g of l){let y=typeof a=="function"?a.call(i,g,i[g]):i[g];if(d(g,y)){let x=s(y,p);if(x===void 0)continue;C?C=!1:h+=o?`,
`:",";let k=JSON.stringify(g);h+=o?`${p+k}: `:`${k}:`,h+=x}}return h+=o?`
${c}}`:"}",h}function d(i,c){return typeof c<"u"&&typeof c!="function"&&typeof c!="symbol"}}var as=10;function gu(e){if(typeof e=="number"){let a=Math.min(Math.trunc(e),as);return a>=1?" ".repeat(a):void 0}if(typeof e=="string"&&e!=="")return e.slice(0,as)}function ts(e){return Wt(e,null,a=>Ba(a)?Number(a):new Le(a))}function Oa(e,a){return Kt(e,null,a)??"null"}var rs=e=>typeof e=="number"||e instanceof Le,jt=e=>typeof e=="string"?e:Oa(e);function $(e){return e===null?"null":Array.isArray(e)?"array":typeof e}function xe(e){return $(e)==="object"}function Iu(e){return Array.isArray(e)&&e.length>0&&e.every(a=>"message"in a)}function Xt(e,a){return e.length<124?e:a}var os="graphql-transport-ws";var K=(e=>(e[e.InternalServerError=4500]="InternalServerError",e[e.InternalClientError=4005]="InternalClientError",e[e.BadRequest=4400]="BadRequest",e[e.BadResponse=4004]="BadResponse",e[e.Unauthorized=4401]="Unauthorized",e[e.Forbidden=4403]="Forbidden",e[e.SubprotocolNotAcceptable=4406]="SubprotocolNotAcceptable",e[e.ConnectionInitialisationTimeout=4408]="ConnectionInitialisationTimeout",e[e.ConnectionAcknowledgementTimeout=4504]="ConnectionAcknowledgementTimeout",e[e.SubscriberAlreadyExists=4409]="SubscriberAlreadyExists",e[e.TooManyInitialisationRequests=4429]="TooManyInitialisationRequests",e))(K||{}),j=(e=>(e.ConnectionInit="connection_init",e.ConnectionAck="connection_ack",e.Ping="ping",e.Pong="pong",e.Subscribe="subscribe",e.Next="next",e.Error="error",e.Complete="complete",e))(j||{});function ss(e){if(!xe(e))throw new Error(`Message is expected to be an object, but got ${$(e)}`);if(!e.type)throw new Error("Message is missing the 'type' property");if(typeof e.type!="string")throw new Error(`Message is expects the 'type' property to be a string, but got ${$(e.type)}`);switch(e.type){case"connection_init":case"connection_ack":case"ping":case"pong":{if(e.payload!=null&&!xe(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object or nullish or missing, but got "${e.payload}"`);break}case"subscribe":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${$(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!xe(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${$(e.payload)}`);if(typeof e.payload.query!="string")throw new Error(`"${e.type}" message payload expects the 'query' property to be a string, but got ${$(e.payload.query)}`);if(e.payload.variables!=null&&!xe(e.payload.variables))throw new Error(`"${e.type}" message payload expects the 'variables' property to be a an object or nullish or missing, but got ${$(e.payload.variables)}`);if(e.payload.operationName!=null&&$(e.payload.operationName)!=="string")throw new Error(`"${e.type}" message payload expects the 'operationName' property to be a string or nullish or missing, but got ${$(e.payload.operationName)}`);if(e.payload.extensions!=null&&!xe(e.payload.extensions))throw new Error(`"${e.type}" message payload expects the 'extensions' property to be a an object or nullish or missing, but got ${$(e.payload.extensions)}`);break}case"next":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${$(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!xe(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${$(e.payload)}`);break}case"error":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${$(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!Iu(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an array of GraphQL errors, but got ${JSON.stringify(e.payload)}`);break}case"complete":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${$(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);break}default:throw new Error(`Invalid message 'type' property "${e.type}"`)}return e}function us(e,a){return ss(typeof e=="string"?JSON.parse(e,a):e)}function _e(e,a){return ss(e),JSON.stringify(e,a)}function Jt(e){let{url:a,connectionParams:t,lazy:r=!0,onNonLazyError:o=console.error,lazyCloseTimeout:u=0,keepAlive:s=0,disablePong:n,connectionAckWaitTimeout:f=0,retryAttempts:d=5,retryWait:i=async function(T){let S=Math.pow(2,T);await new Promise(m=>setTimeout(m,S*1e3+Math.floor(Math.random()*2700+300)))},shouldRetry:c=Zt,on:l,webSocketImpl:p,generateID:C=function(){return"xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g,T=>{let S=Math.random()*16|0;return(T=="x"?S:S&3|8).toString(16)})},jsonMessageReplacer:h,jsonMessageReviver:g}=e,y;if(p){if(!yu(p))throw new Error("Invalid WebSocket implementation provided");y=p}else typeof WebSocket<"u"?y=WebSocket:typeof global<"u"?y=global.WebSocket||global.MozWebSocket:typeof window<"u"&&(y=window.WebSocket||window.MozWebSocket);if(!y)throw new Error("WebSocket implementation missing; on Node you can `import WebSocket from 'ws';` and pass `webSocketImpl: WebSocket` to `createClient`");let x=y,k=(()=>{let w=(()=>{let S={};return{on(m,b){return S[m]=b,()=>{delete S[m]}},emit(m){"id"in m&&S[m.id]?.(m)}}})(),T={connecting:l?.connecting?[l.connecting]:[],opened:l?.opened?[l.opened]:[],connected:l?.connected?[l.connected]:[],ping:l?.ping?[l.ping]:[],pong:l?.pong?[l.pong]:[],message:l?.message?[w.emit,l.message]:[w.emit],closed:l?.closed?[l.closed]:[],error:l?.error?[l.error]:[]};return{onMessage:w.on,on(S,m){let b=T[S];return b.push(m),()=>{let R=b.indexOf(m);R>-1&&b.splice(R,1)}},emit(S,...m){for(let b of[...T[S]])b(...m)}}})();function D(w){let T=[k.on("error",S=>{T.forEach(m=>m()),w(S)}),k.on("closed",S=>{T.forEach(m=>m()),w(S)})];return()=>T.forEach(S=>S())}let P,F=0,H,G=!1,ae=0,V=!1;async function Z(){clearTimeout(H);let[w,T]=await(P??(P=new Promise((b,R)=>(async()=>{if(G){if(await i(ae),!F)return P=void 0,R({code:1e3,reason:"All Subscriptions Gone"});ae++}k.emit("connecting",G);let A=new x(typeof a=="function"?await a():a,os),Q,se;function la(){isFinite(s)&&s>0&&(clearTimeout(se),se=setTimeout(()=>{A.readyState===x.OPEN&&(A.send(_e({type:j.Ping})),k.emit("ping",!1,void 0))},s))}D(N=>{P=void 0,clearTimeout(Q),clearTimeout(se),R(N),N instanceof Ye&&(A.close(4499,"Terminated"),A.onerror=null,A.onclose=null)}),A.onerror=N=>k.emit("error",N),A.onclose=N=>k.emit("closed",N),A.onopen=async()=>{try{k.emit("opened",A);let N=typeof t=="function"?await t():t;if(A.readyState!==x.OPEN)return;A.send(_e(N?{type:j.ConnectionInit,payload:N}:{type:j.ConnectionInit},h)),isFinite(f)&&f>0&&(Q=setTimeout(()=>{A.close(K.ConnectionAcknowledgementTimeout,"Connection acknowledgement timeout")},f)),la()}catch(N){k.emit("error",N),A.close(K.InternalClientError,Xt(N instanceof Error?N.message:String(N),"Internal client error"))}};let we=!1;A.onmessage=({data:N})=>{try{let U=us(N,g);if(k.emit("message",U),U.type==="ping"||U.type==="pong"){k.emit(U.type,!0,U.payload),U.type==="pong"?la():n||(A.send(_e(U.payload?{type:j.Pong,payload:U.payload}:{type:j.Pong},h)),k.emit("pong",!1,U.payload));return}if(we)return;if(U.type!==j.ConnectionAck)throw new Error(`First message cannot be of type ${U.type}`);clearTimeout(Q),we=!0,k.emit("connected",A,U.payload,G),G=!1,ae=0;let fr=new Promise((Eu,gs)=>D(gs));fr.catch(()=>{}),b([A,fr])}catch(U){A.onmessage=null,k.emit("error",U),A.close(K.BadResponse,Xt(U instanceof Error?U.message:String(U),"Bad response"))}}})())));w.readyState===x.CLOSING&&await T;let S=()=>{},m=new Promise(b=>S=b);return[w,S,new Promise((b,R)=>{let A=D(R);w.readyState!==x.OPEN&&T.catch(R),m.then(()=>{if(A(),!F){let Q=()=>w.close(1e3,"Normal Closure");isFinite(u)&&u>0?(clearTimeout(H),H=setTimeout(()=>{!F&&w.readyState===x.OPEN&&Q()},u)):Q()}b()})})]}function sa(w){if(Zt(w)&&(Cu(w.code)||[K.InternalServerError,K.InternalClientError,K.BadRequest,K.BadResponse,K.Unauthorized,K.SubprotocolNotAcceptable,K.SubscriberAlreadyExists,K.TooManyInitialisationRequests].includes(w.code)))throw w;if(V)return!1;if(Zt(w)&&w.code===1e3)return F>0;if(!d||ae>=d||!c(w))throw w;return G=!0}r||(async()=>{for(F++;;)try{let[,,w]=await Z();await w}catch(w){try{if(!sa(w))return}catch(T){return o?.(T)}}})();function ua(w,T){let S=C(w),m=!1,b=!1,R=()=>{F--,m=!0};return(async()=>{for(F++;;)try{let[A,Q,se]=await Z();if(m)return se.catch(()=>{}),Q();let la=k.onMessage(S,we=>{switch(we.type){case j.Next:{T.next(we.payload);return}case j.Error:{b=!0,m=!0,T.error(we.payload),R();return}case j.Complete:{m=!0,R();return}}});A.send(_e({id:S,type:j.Subscribe,payload:w},h)),R=()=>{!m&&A.readyState===x.OPEN&&A.send(_e({id:S,type:j.Complete},h)),F--,m=!0,Q()},await se.finally(la);return}catch(A){if(!sa(A))return}})().then(()=>{b||T.complete()}).catch(A=>{T.error(A)}),()=>{m||R()}}return{on:k.on,subscribe:ua,iterate(w){let T=[],S={done:!1,error:null,resolve:()=>{}},m=ua(w,{next(R){T.push(R),S.resolve()},error(R){S.done=!0,S.error=R,S.resolve()},complete(){S.done=!0,S.resolve()}}),b=(async function*(){for(;;){for(T.length||await new Promise(A=>S.resolve=A);T.length;)yield T.shift();if(S.error)throw S.error;if(S.done)return}})();return b.throw=async R=>(S.done||(S.done=!0,S.error=R,S.resolve()),{done:!0,value:void 0}),b.return=async()=>(m(),{done:!0,value:void 0}),b},async dispose(){if(V=!0,clearTimeout(H),P){let[w]=await P;w.close(1e3,"Normal Closure")}},terminate(){P&&k.emit("closed",new Ye)}}}var Ye=class extends Error{name="TerminatedCloseEvent";message="4499: Terminated";code=4499;reason="Terminated";wasClean=!1};function Zt(e){return xe(e)&&"code"in e&&"reason"in e}function Cu(e){return[1e3,1001,1006,1005,1012,1013,1014].includes(e)?!1:e>=1e3&&e<=1999}function yu(e){return typeof e=="function"&&"constructor"in e&&"CLOSED"in e&&"CLOSING"in e&&"CONNECTING"in e&&"OPEN"in e}var ge=class extends Error{status;constructor(a,t){super(a),this.status=t}},Yt=location.pathname.match(/^\/w\/([^/]+)\//)?.[1],er=Yt?`/w/${Yt}`:"",lp=Yt??"default",np=e=>e==="default"?"/":`/w/${e}/`,Ea="erstwhile.token",dp=()=>sessionStorage.getItem(Ea)!==null;function ip(e){e?sessionStorage.setItem(Ea,e):sessionStorage.removeItem(Ea),location.reload()}function ar(e=sessionStorage.getItem(Ea)){return e?{Authorization:`Bearer ${e}`}:{}}async function ls(e,a){let t,r;try{let o=await fetch(e,{...a,headers:{Accept:"application/json",...a.headers}});t=o.status,r=await o.text()}catch{throw new ge("The server did not answer. Is it still running?",0)}try{return{status:t,body:ts(r)}}catch{throw new ge(r.startsWith("<")||!r?`The server answered with status ${t}.`:r,t)}}function ns({status:e,body:a}){return new ge(a.errors?.[0]?.message??`The server answered with status ${e}.`,e)}function Su(e,a,t){return ls(er+e,{method:"POST",body:a,headers:{"Content-Type":t,...ar()}})}async function fp(e){let a=await ls("/whoami",{headers:ar(e)});if(a.status!==200)throw ns(a);return a.body}async function tr(e,a){let t=Oa({query:e.text,variables:a}),r=await Su("/graphql",t,"application/json");if(!r.body.data||r.body.errors)throw ns(r);return r.body.data}function ds(e,a){let t=()=>new Promise(n=>setTimeout(n,2e3)),r=Jt({url:`${location.origin.replace(/^http/,"ws")}${er}/graphql`,connectionParams:()=>ar(),retryAttempts:0,on:{connected:()=>a.connection(!0)}}),o=!1,u=()=>{a.connection(!1),t().then(s)},s=()=>{o||r.subscribe({query:e.text},{next:a.event,error:u,complete:u})};return s(),()=>{o=!0,r.dispose()}}function is(e,a){return`${er}/graphql?${new URLSearchParams({query:e.text,variables:Oa(a,2)})}`}var Ua=new ft({queryCache:new $e({onError(e,{queryKey:a}){e instanceof ge&&[401,404].includes(e.status)&&a[0]!=="whoami"&&Ua.invalidateQueries({queryKey:["whoami"]})}}),defaultOptions:{queries:{staleTime:6e4,gcTime:6e4,networkMode:"always",retry:(e,a)=>e<2&&a instanceof ge&&[0,429,503].includes(a.status),refetchOnReconnect:!0,placeholderData:at},mutations:{networkMode:"always"}}}),fs=({data:e,error:a,isPlaceholderData:t,isFetching:r})=>({data:e,error:r?null:a,outdated:t||r&&a!==null});function ku(e,a){return{...fs(e),data:e.data?.pages.flatMap(a),more:e.hasNextPage?()=>e.fetchNextPage({cancelRefetch:!1}):void 0,fetchingMore:e.isFetchingNextPage}}function gp(...e){return{data:e.every(a=>a.data!==void 0)?e.map(a=>a.data):void 0,error:e.find(a=>a.error)?.error??null,outdated:e.some(a=>a.outdated)}}var Ip=e=>e.data!==void 0&&!e.outdated;function Cp(e,a,t=!0){return fs(pt({queryKey:[e.name,a],queryFn:()=>tr(e,a),enabled:t}))}function yp(e,a,t,r=!0,o){let u=ht({refetchInterval:o,queryKey:[e.name,"pages",a],queryFn:async({pageParam:s})=>t(await tr(e,{...a,after:s}))??null,initialPageParam:null,getNextPageParam:s=>s?.pageInfo.hasNextPage?s.pageInfo.endCursor:null,enabled:r});return{...ku(u,s=>s?.nodes??[]),total:u.data?.pages[0]?.totalCount}}var wu=()=>Ua.invalidateQueries(),cs=()=>Ua.refetchQueries({type:"active",predicate:({state:e})=>e.error!==null}),Sp=X(void 0);function kp(){let[e,a]=W();return E(()=>{let t=!1,r=!1,o=Promise.resolve(),u=()=>{r||(r=!0,o=o.then(async()=>{await new Promise(s=>setTimeout(s,300)),r=!1,await wu()}))};return ds(zo,{event:u,connection(s){a(s),s&&t&&u(),!s&&!t&&Ua.invalidateQueries({queryKey:["whoami"]}),t=!s}})},[]),e}var bu=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"],Au=/^(-?\d{4})(?:-(\d\d)(?:-(\d\d)(?:T(\d\d:\d\d:\d\d(?:\.\d+)?)(Z|[+-]\d\d:\d\d))?)?)?$/i,ea=(e,a=0,t=1)=>new Date(0).setUTCFullYear(e,a,t);function ke(e){if(e==="now")return{start:Date.now(),end:Date.now()+1,precision:"instant"};let a=Au.exec(e??"");if(!a)return null;let[t,r,o]=[Number(a[1]),Number(a[2]??1)-1,Number(a[3]??1)],u=ea(t,r,o);if(new Date(u).getUTCMonth()!==r)return null;if(!a[2])return{start:u,end:ea(t+1),precision:"year"};if(!a[3])return{start:u,end:ea(t,r+1),precision:"month"};if(!a[4])return{start:u,end:u+864e5,precision:"day"};let s=u+Date.parse(`1970-01-01T${a[4]}${a[5]}`.toUpperCase());return Number.isNaN(s)?null:{start:s,end:s+1,precision:"instant"}}var rr=e=>ke(e)?.start,bp=e=>e==="now"?Number.POSITIVE_INFINITY:(ke(e)?.end??Number.POSITIVE_INFINITY)-1,aa=e=>new Date(e).toISOString().replace(/^-00/,"-"),Pu=e=>aa(e).replace(/T.*/,""),Ap=e=>e%864e5?aa(e):Pu(e),Pp=e=>aa(Date.parse(e)-1);function Oe(e){let a=ke(e);if(!a)return e;let t=new Date(a.start),r=String(t.getUTCFullYear()).replace("-","\u2212");if(a.precision==="year")return r;let o=`${bu[t.getUTCMonth()]} ${r}`;return a.precision==="month"?o:`${t.getUTCDate()} ${o}`}function or(e){let a=ke(e);if(a?.precision!=="instant")return Oe(e);let t=aa(a.start).replace(/.*T|(\.000)?Z/g,"");return`${Oe(e)}, ${t} UTC`}function vp(e){let a=e.trim().replace(" ","T"),t=[a,`${a}Z`,`${a}:00Z`].map(ke).find(Boolean);return t&&["day","instant"].includes(t.precision)?aa(t.start):null}function Dp(e){let a=e.reduce((o,u)=>Math.min(o,u),e[0]??Date.now()),t=e.reduce((o,u)=>Math.max(o,u),a),r=Math.max((t-a)*.05,t-a<864e5?180*864e5:2*864e5);return[Math.max(Math.floor((a-r)/864e5)*864e5,ea(-9999)),Math.min(Math.ceil((t+r)/864e5)*864e5,ea(9999,11,31))]}var Mp=([e,a],t)=>Math.min(100,Math.max(0,(t-e)/(a-e)*100));var ta=e=>e?.name??e?.key??"",ra=e=>(e??"").replaceAll("_"," "),Bp=(e,a,t=`${a}s`)=>`${e.toLocaleString("en")} ${e===1?a:t}`;function ps(e){let a=ra(e).toLowerCase();return a.charAt(0).toUpperCase()+a.slice(1)}function sr(e){if(e.object)return ta(e.object);let a=jt(e.value);return rs(e.value)?a.replace(/^-?\d{5,}/,t=>t.replace(/\B(?=(\d{3})+$)/g,",")):a}function ur(e){return Object.entries(e.qualifiers??{}).map(([t,r])=>`${ra(t)} ${jt(r)}`).join(", ")}var qp=e=>`${ta(e.subject)} ${ra(e.predicate)} ${sr(e)}`,vu=e=>!e.holdsFrom&&!e.holdsUntil;function ms(e){if(vu(e))return"always";let a=e.validFrom&&Oe(e.validFrom);return e.endKind==="OPEN"?a?`since ${a}`:"start unknown":!a&&e.validUntil?`until ${Oe(e.validUntil)}`:`${a??"?"} \u2013 ${e.validUntil?Oe(e.validUntil):"?"}`}function _p(e){let a=e.flatMap(t=>[rr(t.holdsFrom)??[],rr(t.holdsUntil)??[]].flat());return[...new Set(a)].sort((t,r)=>t-r)}var Op=e=>["year","month"].includes(ke(e)?.precision??""),Ep=(e,a=t=>t)=>[...new Map(e.map(t=>[a(t),t])).values()];function Up(e,a){let t=new Map;for(let r of e){let o=t.get(a(r));o?o.push(r):t.set(a(r),[r])}return[...t]}var Du=["graph","changes","compare","review","plot"],lr={page:"graph",at:"now",asOf:"now",entity:"",fact:"",source:"",open:[],only:[],list:"",pathFrom:"",pathTo:"",fromAt:"",fromAsOf:"",plot:"",show:""},Np={entity:"",fact:"",source:""};function nr(e){let a=new URLSearchParams(e),t=Object.fromEntries(Object.entries(lr).map(([r,o])=>[r,Array.isArray(o)?a.getAll(r):a.get(r)||o]));return dr(t)}function dr(e){let a=e.page==="plot"&&!(e.entity&&e.plot);return Du.includes(e.page)&&!a?e:{...e,page:lr.page}}function Ee(e){let a=Object.entries(e).flatMap(([r,o])=>o===lr[r]?[]:[o].flat().map(u=>[r,u])),t=new URLSearchParams(a).toString().replaceAll("%3A",":");return location.pathname+(t&&`?${t}`)}var hs=X(null),ir=()=>te(hs);function $p({children:e}){let[a,t]=W(()=>nr(location.search)),[r,o]=W({at:a.at,asOf:a.asOf}),u=Ae(a),s=Ae(0),n=Y(c=>{clearTimeout(s.current),u.current=c,t(c)},[]);E(()=>{let c=()=>n(nr(location.search));return addEventListener("popstate",c),()=>removeEventListener("popstate",c)},[n]);let f=mt({predicate:c=>c.queryKey[0]!=="commits"})>0;E(()=>{!f&&(r.at!==a.at||r.asOf!==a.asOf)&&o({at:a.at,asOf:a.asOf})},[f,r,a.at,a.asOf]);let d=()=>history.replaceState(null,"",Ee(u.current)),i={route:a,view:r,go(c){d();let l=dr({...u.current,...c});Ee(l)!==Ee(u.current)&&history.pushState(null,"",Ee(l)),n(l),o({at:l.at,asOf:l.asOf})},slide(c){n({...u.current,...c}),s.current=window.setTimeout(d,150)}};return L(hs.Provider,{value:i,children:e})}function oa({to:e,...a}){let{route:t,go:r}=ir(),o=u=>{u.ctrlKey||u.metaKey||u.shiftKey||(u.preventDefault(),r(e))};return L("a",{href:Ee({...t,...e}),onClick:o,...a})}var Ls=e=>({entity:e,fact:"",source:""}),xs=e=>({fact:e,source:""});function tm(e){let a="Open in GraphiQL",t=is(e.operation,e.variables);return L("a",{class:e.compact?"button quiet icon":"button",href:t,target:"_blank",title:a,rel:"noopener",children:[L(he,{size:15}),L("span",{class:e.compact?"unseen":"wide-only",children:a})]})}var rm=({entity:e})=>e&&L(oa,{to:Ls(e.key),children:ta(e)});function Mu({fact:e}){return L(J,{children:[L("b",{children:ta(e.subject)})," ",L("span",{class:"predicate",children:ra(e.predicate)})," ",L("b",{children:sr(e)}),ur(e)&&L("span",{class:"predicate",children:[" (",ur(e),")"]})]})}function om({facts:e}){return L("ul",{class:"rows",children:e.map(a=>L("li",{children:[L(oa,{class:"plain",to:xs(a.key),children:L(Mu,{fact:a})}),L("div",{class:"note",children:ms(a)})]},a.key))})}var Ru={ASSERTED:"green",BEGAN:"green",ENDED:"slate",SUCCESSION:"slate",LEARNED:"blue",END_LEARNED:"violet",CORRECTED:"amber",RETRACTED:"red",SOURCE_RETRACTED:"red",ERASED:"red",MERGED:"violet",UNMERGED:"violet"},Fu=e=>Ru[e]??"plain",sm=({kind:e})=>L("span",{class:`badge ${Fu(e)}`,children:ps(e)}),um=({time:e})=>L("time",{class:"stamp",dateTime:e,children:e});function lm({at:e,asOf:a}){let t=e.includes("T")?"at":/^-?\d+-\d+-\d+$/.test(e)?"on":"in",r={any:"at any time",now:"today"}[e]??`${t} ${or(e)}`;return L(J,{children:["The world ",L("b",{class:"world",children:r}),", as we ",a==="now"?"know":"knew"," it"," ",L("b",{class:"record",children:a==="now"?"now":`${/^\d+(-\d+)?$/.test(a)?"at the end of":"on"} ${or(a)}`})]})}function nm(e){let a=Ae(null);return E(()=>{document.activeElement?.matches("input")||a.current?.focus({preventScroll:!0}),a.current?.scrollIntoView({block:"nearest"})},[]),L("header",{class:"panel-head",children:[L("div",{class:"line",children:[e.back&&L(oa,{class:"button quiet icon",to:e.back,"aria-label":"Back",children:L(je,{size:16})}),L("span",{class:"eyebrow grow",children:e.kind}),e.children,L(oa,{class:"button quiet icon",to:e.close,"aria-label":"Close",children:L(Xe,{size:16})})]}),L("h2",{ref:a,tabIndex:-1,children:e.title})]})}function dm({rows:e}){return L("dl",{class:"details",children:Object.entries(e).map(([a,t])=>t&&L("div",{children:[L("dt",{children:a}),L("dd",{children:t})]},a))})}function Tu(){return L("div",{class:"skeleton",role:"status","aria-label":"Loading",children:[L("i",{}),L("i",{}),L("i",{})]})}function hm({title:e,children:a}){return L("div",{class:"empty",children:[L("strong",{children:e}),a&&L("p",{children:a})]})}function Bu({children:e}){return L("div",{class:"problem",role:"alert",children:[L(ee,{size:16}),L("div",{children:e})]})}function qu({error:e,retry:a=cs}){let{route:t,go:r}=ir();return L(Bu,{children:[L("p",{children:e.message}),L("div",{class:"actions",children:[L("button",{type:"button",onClick:()=>a(),children:"Try again"}),(t.at!=="now"||t.asOf!=="now")&&L("button",{type:"button",onClick:()=>r({at:"now",asOf:"now"}),children:"Back to now"})]})]})}var _u=()=>L("i",{class:"outdated",hidden:!0});function Lm({read:e,children:a}){return e.error?L(qu,{error:e.error}):e.data===void 0?L(Tu,{}):L(J,{children:[e.outdated&&L(_u,{}),a(e.data),L(Ou,{read:e})]})}function Ou({read:e}){return e.more?L("button",{type:"button",class:"more","aria-disabled":e.fetchingMore,onClick:e.more,children:e.fetchingMore?"Loading\u2026":"Show more"}):null}function xm({connected:e}){return L("div",{class:"waiting",role:"status",children:[L("p",{class:"for-answer",children:"Loading. The dimmed answer is the previous one."}),e===!1&&L("p",{children:"Not connected to the server. This may be out of date."})]})}export{J as a,Uu as b,X as c,W as d,E as e,_r as f,Ae as g,Ve as h,te as i,Wu as j,L as k,Ms as l,Ns as m,pt as n,Vs as o,ht as p,je as q,gt as r,Fe as s,xt as t,It as u,Ct as v,yt as w,St as x,kt as y,wt as z,bt as A,At as B,Pt as C,vt as D,Dt as E,Mt as F,Rt as G,Ft as H,Tt as I,Te as J,Bt as K,qt as L,_t as M,Ot as N,Be as O,Et as P,Ut as Q,Xe as R,Jf as S,Yf as T,ec as U,ac as V,tc as W,rc as X,oc as Y,sc as Z,uc as _,lc as $,nc as aa,dc as ba,ic as ca,fc as da,cc as ea,pc as fa,mc as ga,hc as ha,Lc as ia,xc as ja,ts as ka,Oa as la,rs as ma,jt as na,ge as oa,lp as pa,np as qa,dp as ra,ip as sa,ns as ta,Su as ua,fp as va,tr as wa,Ua as xa,fs as ya,ku as za,gp as Aa,Ip as Ba,Cp as Ca,yp as Da,wu as Ea,Sp as Fa,kp as Ga,ke as Ha,rr as Ia,bp as Ja,aa as Ka,Pu as La,Ap as Ma,Pp as Na,Oe as Oa,or as Pa,vp as Qa,Dp as Ra,Mp as Sa,ta as Ta,ra as Ua,Bp as Va,ps as Wa,sr as Xa,ur as Ya,qp as Za,vu as _a,ms as $a,_p as ab,Op as bb,Ep as cb,Up as db,lr as eb,Np as fb,ir as gb,$p as hb,oa as ib,Ls as jb,xs as kb,tm as lb,rm as mb,Mu as nb,om as ob,Fu as pb,sm as qb,um as rb,lm as sb,nm as tb,dm as ub,Tu as vb,hm as wb,Bu as xb,qu as yb,_u as zb,Lm as Ab,xm as Bb};
