var xa,R,br,Os,ce,Sr,Ar,Pr,za,ca,Ue,vr,Xa,$a,Ka,Dr,ha={},La=[],Us=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,Ne=Array.isArray;function ne(e,a){for(var t in a)e[t]=a[t];return e}function Za(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function ke(e,a,t){var r,o,u,s={};for(u in a)u=="key"?r=a[u]:u=="ref"?o=a[u]:s[u]=a[u];if(arguments.length>2&&(s.children=arguments.length>3?xa.call(arguments,2):t),typeof e=="function"&&e.defaultProps!=null)for(u in e.defaultProps)s[u]===void 0&&(s[u]=e.defaultProps[u]);return pa(e,s,r,o,null)}function pa(e,a,t,r,o){var u={type:e,props:a,key:t,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:o??++br,__i:-1,__u:0};return o==null&&R.vnode!=null&&R.vnode(u),u}function J(e){return e.children}function ma(e,a){this.props=e,this.context=a}function Se(e,a){if(a==null)return e.__?Se(e.__,e.__i+1):null;for(var t;a<e.__k.length;a++)if((t=e.__k[a])!=null&&t.__e!=null)return t.__e;return typeof e.type=="function"?Se(e):null}function Ns(e){if(e.__P&&e.__d){var a=e.__v,t=a.__e,r=[],o=[],u=ne({},a);u.__v=a.__v+1,R.vnode&&R.vnode(u),Ya(e.__P,u,a,e.__n,e.__P.namespaceURI,32&a.__u?[t]:null,r,t??Se(a),!!(32&a.__u),o),u.__v=a.__v,u.__.__k[u.__i]=u,Er(r,u,o),a.__e=a.__=null,u.__e!=t&&Rr(u)}}function Rr(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(a){if(a!=null&&a.__e!=null)return e.__e=e.__c.base=a.__e}),Rr(e)}function ja(e){(!e.__d&&(e.__d=!0)&&ce.push(e)&&!ga.__r++||Sr!=R.debounceRendering)&&((Sr=R.debounceRendering)||Ar)(ga)}function ga(){try{for(var e,a=1;ce.length;)ce.length>a&&ce.sort(Pr),e=ce.shift(),a=ce.length,Ns(e)}finally{ce.length=ga.__r=0}}function Mr(e,a,t,r,o,u,s,l,f,d,i){var p,n,c,C,m,L,y=r&&r.__k||La,g=a.length;for(f=Hs(t,a,y,f,g),p=0;p<g;p++)(c=t.__k[p])!=null&&(n=c.__i!=-1&&y[c.__i]||ha,c.__i=p,L=Ya(e,c,n,o,u,s,l,f,d,i),C=c.__e,c.ref&&n.ref!=c.ref&&(n.ref&&et(n.ref,null,c),i.push(c.ref,c.__c||C,c)),m==null&&C!=null&&(m=C),4&c.__u?(f=Fr(c,f,e),n.__e&&(n.__e=null)):typeof c.type=="function"&&L!==void 0?f=L:C&&(f=C.nextSibling),c.__u&=-7);return t.__e=m,f}function Hs(e,a,t,r,o){var u,s,l,f,d,i=t.length,p=i,n=0;for(e.__k=new Array(o),u=0;u<o;u++)(s=a[u])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s=="string"||typeof s=="number"||typeof s=="bigint"||s.constructor==String?s=e.__k[u]=pa(null,s,null,null,null):Ne(s)?s=e.__k[u]=pa(J,{children:s},null,null,null):s.constructor===void 0&&s.__b>0?s=e.__k[u]=pa(s.type,s.props,s.key,s.ref?s.ref:null,s.__v):e.__k[u]=s,f=u+n,s.__=e,s.__b=e.__b+1,l=null,(d=s.__i=Vs(s,t,f,p))!=-1&&(p--,(l=t[d])&&(l.__u|=2)),l==null||l.__v==null?(d==-1&&(o>i?n--:o<i&&n++),typeof s.type!="function"&&(s.__u|=4)):d!=f&&(d==f-1?n--:d==f+1?n++:(d>f?n--:n++,s.__u|=4))):e.__k[u]=null;if(p)for(u=0;u<i;u++)(l=t[u])!=null&&(2&l.__u)==0&&(l.__e==r&&(r=Se(l)),Br(l,l));return r}function Fr(e,a,t){var r,o;if(typeof e.type=="function"){for(r=e.__k,o=0;r&&o<r.length;o++)r[o]&&(r[o].__=e,a=Fr(r[o],a,t));return a}e.__e!=a&&(a&&e.type&&!a.parentNode&&(a=Se(e)),a=t.insertBefore(e.__e,a||null));do a=a&&a.nextSibling;while(a!=null&&a.nodeType==8);return a}function Ja(e,a){return a=a||[],e==null||typeof e=="boolean"||(Ne(e)?e.some(function(t){Ja(t,a)}):a.push(e)),a}function Vs(e,a,t,r){var o,u,s,l=e.key,f=e.type,d=a[t],i=d!=null&&(2&d.__u)==0;if(d===null&&l==null||i&&l==d.key&&f==d.type)return t;if(r>(i?1:0)){for(o=t-1,u=t+1;o>=0||u<a.length;)if((d=a[s=o>=0?o--:u++])!=null&&(2&d.__u)==0&&l==d.key&&f==d.type)return s}return-1}function kr(e,a,t){a[0]=="-"?e.setProperty(a,t??""):e[a]=t==null?"":typeof t!="number"||Us.test(a)?t:t+"px"}function fa(e,a,t,r,o){var u,s;e:if(a=="style")if(typeof t=="string")e.style.cssText=t;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(a in r)t&&a in t||kr(e.style,a,"");if(t)for(a in t)r&&t[a]==r[a]||kr(e.style,a,t[a])}else if(a[0]=="o"&&a[1]=="n")u=a!=(a=a.replace(vr,"$1")),s=a.toLowerCase(),a=s in e||a=="onFocusOut"||a=="onFocusIn"?s.slice(2):a.slice(2),e.l||(e.l={}),e.l[a+u]=t,t?r?t[Ue]=r[Ue]:(t[Ue]=Xa,e.addEventListener(a,u?Ka:$a,u)):e.removeEventListener(a,u?Ka:$a,u);else{if(o=="http://www.w3.org/2000/svg")a=a.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(a!="width"&&a!="height"&&a!="href"&&a!="list"&&a!="form"&&a!="tabIndex"&&a!="download"&&a!="rowSpan"&&a!="colSpan"&&a!="role"&&a!="popover"&&a in e)try{e[a]=t??"";break e}catch{}typeof t=="function"||(t==null||t===!1&&a[4]!="-"?e.removeAttribute(a):e.setAttribute(a,a=="popover"&&t==1?"":t))}}function wr(e){return function(a){if(this.l){var t=this.l[a.type+e];if(a[ca]==null)a[ca]=Xa++;else if(a[ca]<t[Ue])return;return t(R.event?R.event(a):a)}}}function Ya(e,a,t,r,o,u,s,l,f,d){var i,p,n,c,C,m,L,y,g,k,D,P,F,N,G,ae,V=a.type;if(a.constructor!==void 0)return null;128&t.__u&&(f=!!(32&t.__u),u=[l=a.__e=t.__e]),(i=R.__b)&&i(a);e:if(typeof V=="function"){p=s.length;try{if(g=a.props,k=V.prototype&&V.prototype.render,D=(i=V.contextType)&&r[i.__c],P=i?D?D.props.value:i.__:r,t.__c?y=(n=a.__c=t.__c).__=n.__E:(k?a.__c=n=new V(g,P):(a.__c=n=new ma(g,P),n.constructor=V,n.render=Qs),D&&D.sub(n),n.state||(n.state={}),n.__n=r,c=n.__d=!0,n.__h=[],n._sb=[]),k&&n.__s==null&&(n.__s=n.state),k&&V.getDerivedStateFromProps!=null&&(n.__s==n.state&&(n.__s=ne({},n.__s)),ne(n.__s,V.getDerivedStateFromProps(g,n.__s))),C=n.props,m=n.state,n.__v=a,c)k&&V.getDerivedStateFromProps==null&&n.componentWillMount!=null&&n.componentWillMount(),k&&n.componentDidMount!=null&&n.__h.push(n.componentDidMount);else{if(k&&V.getDerivedStateFromProps==null&&g!==C&&n.componentWillReceiveProps!=null&&n.componentWillReceiveProps(g,P),a.__v==t.__v||!n.__e&&n.shouldComponentUpdate!=null&&n.shouldComponentUpdate(g,n.__s,P)===!1){a.__v!=t.__v&&(n.props=g,n.state=n.__s,n.__d=!1),a.__e=t.__e,a.__k=t.__k,a.__k.some(function(Z){Z&&(Z.__=a)}),La.push.apply(n.__h,n._sb),n._sb=[],n.__h.length&&s.push(n),l=Se(t);break e}n.componentWillUpdate!=null&&n.componentWillUpdate(g,n.__s,P),k&&n.componentDidUpdate!=null&&n.__h.push(function(){n.componentDidUpdate(C,m,L)})}if(n.context=P,n.props=g,n.__P=e,n.__e=!1,F=R.__r,N=0,k)n.state=n.__s,n.__d=!1,F&&F(a),i=n.render(n.props,n.state,n.context),La.push.apply(n.__h,n._sb),n._sb=[];else do n.__d=!1,F&&F(a),i=n.render(n.props,n.state,n.context),n.state=n.__s;while(n.__d&&++N<25);n.state=n.__s,n.getChildContext!=null&&(r=ne(ne({},r),n.getChildContext())),k&&!c&&n.getSnapshotBeforeUpdate!=null&&(L=n.getSnapshotBeforeUpdate(C,m)),G=i!=null&&i.type===J&&i.key==null?qr(i.props.children):i,l=Mr(e,Ne(G)?G:[G],a,t,r,o,u,s,l,f,d),n.base=a.__e,a.__u&=-161,n.__h.length&&s.push(n),y&&(n.__E=n.__=null)}catch(Z){if(s.length=p,a.__v=null,f||u!=null){if(Z.then){for(a.__u|=f?160:128;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;u!=null&&(u[u.indexOf(l)]=null),a.__e=l}else if(u!=null)for(ae=u.length;ae--;)Za(u[ae])}else a.__e=t.__e;a.__k==null&&(a.__k=t.__k||[]),Z.then||Tr(a),R.__e(Z,a,t)}}else u==null&&a.__v==t.__v?(a.__k=t.__k,a.__e=t.__e):l=a.__e=Gs(t.__e,a,t,r,o,u,s,f,d);return(i=R.diffed)&&i(a),128&a.__u?void 0:l}function Tr(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(Tr))}function Er(e,a,t){for(var r=0;r<t.length;r++)et(t[r],t[++r],t[++r]);R.__c&&R.__c(a,e),e.some(function(o){try{e=o.__h,o.__h=[],e.some(function(u){u.call(o)})}catch(u){R.__e(u,o.__v)}})}function qr(e){return typeof e!="object"||e==null||e.__b>0?e:Ne(e)?e.map(qr):e.constructor!==void 0?null:ne({},e)}function Gs(e,a,t,r,o,u,s,l,f){var d,i,p,n,c,C,m,L=t.props||ha,y=a.props,g=a.type;if(g=="svg"?o="http://www.w3.org/2000/svg":g=="math"?o="http://www.w3.org/1998/Math/MathML":o||(o="http://www.w3.org/1999/xhtml"),u!=null){for(d=0;d<u.length;d++)if((c=u[d])&&"setAttribute"in c==!!g&&(g?c.localName==g:c.nodeType==3)){e=c,u[d]=null;break}}if(e==null){if(g==null)return document.createTextNode(y);e=document.createElementNS(o,g,y.is&&y),l&&(R.__m&&R.__m(a,u),l=!1),u=null}if(g==null)L===y||l&&e.data==y||(e.data=y);else{if(u=g=="textarea"&&y.defaultValue!=null?null:u&&xa.call(e.childNodes),!l&&u!=null)for(L={},d=0;d<e.attributes.length;d++)L[(c=e.attributes[d]).name]=c.value;for(d in L)c=L[d],d=="dangerouslySetInnerHTML"?p=c:d=="children"||d in y||d=="value"&&"defaultValue"in y||d=="checked"&&"defaultChecked"in y||fa(e,d,null,c,o);for(d in y)c=y[d],d=="children"?n=c:d=="dangerouslySetInnerHTML"?i=c:d=="value"?C=c:d=="checked"?m=c:l&&typeof c!="function"||L[d]===c||fa(e,d,c,L[d],o);if(i)l||p&&(i.__html==p.__html||i.__html==e.innerHTML)||(e.innerHTML=i.__html),a.__k=[];else if(p&&(e.innerHTML=""),Mr(a.type=="template"?e.content:e,Ne(n)?n:[n],a,t,r,g=="foreignObject"?"http://www.w3.org/1999/xhtml":o,u,s,u?u[0]:t.__k&&Se(t,0),l,f),u!=null)for(d=u.length;d--;)Za(u[d]);l&&g!="textarea"||(d="value",g=="progress"&&C==null?e.removeAttribute("value"):C!=null&&(C!==e[d]||g=="progress"&&!C||g=="option"&&C!=L[d])&&fa(e,d,C,L[d],o),d="checked",m!=null&&m!=e[d]&&fa(e,d,m,L[d],o))}return e}function et(e,a,t){try{if(typeof e=="function"){var r=typeof e.__u=="function";r&&e.__u(),r&&a==null||(e.__u=e(a))}else e.current=a}catch(o){R.__e(o,t)}}function Br(e,a,t){var r,o;if(R.unmount&&R.unmount(e),(r=e.ref)&&(r.current&&r.current!=e.__e||et(r,null,a)),(r=e.__c)!=null){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(u){R.__e(u,a)}r.base=r.__P=r.__n=null}if(r=e.__k)for(o=0;o<r.length;o++)r[o]&&Br(r[o],a,t||typeof e.type!="function");t||Za(e.__e),e.__c=e.__=e.__e=void 0}function Qs(e,a,t){return this.constructor(e,t)}function dn(e,a,t){var r,o,u,s;a==document&&(a=document.documentElement),R.__&&R.__(e,a),o=(r=typeof t=="function")?null:t&&t.__k||a.__k,u=[],s=[],Ya(a,e=(!r&&t||a).__k=ke(J,null,[e]),o||ha,ha,a.namespaceURI,!r&&t?[t]:o?null:a.firstChild?xa.call(a.childNodes):null,u,!r&&t?t:o?o.__e:a.firstChild,r,s),Er(u,e,s),e.props.children=null}function X(e){function a(t){var r,o;return this.getChildContext||(r=new Set,(o={})[a.__c]=this,this.getChildContext=function(){return o},this.componentWillUnmount=function(){r=null},this.shouldComponentUpdate=function(u){this.props.value!=u.value&&r.forEach(function(s){s.__e=!0,ja(s)})},this.sub=function(u){r.add(u);var s=u.componentWillUnmount;u.componentWillUnmount=function(){r&&r.delete(u),s&&s.call(u)}}),t.children}return a.__c="__cC"+Dr++,a.__=e,a.Provider=a.__l=(a.Consumer=function(t,r){return t.children(r)}).contextType=a,a}xa=La.slice,R={__e:function(e,a,t,r){for(var o,u,s;a=a.__;)if((o=a.__c)&&!o.__)try{if((u=o.constructor)&&u.getDerivedStateFromError!=null&&(o.setState(u.getDerivedStateFromError(e)),s=o.__d),o.componentDidCatch!=null&&(o.componentDidCatch(e,r||{}),s=o.__d),s)return o.__E=o}catch(l){e=l}throw e}},br=0,Os=function(e){return e!=null&&e.constructor===void 0},ma.prototype.setState=function(e,a){var t;t=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=ne({},this.state),typeof e=="function"&&(e=e(ne({},t),this.props)),e&&ne(t,e),e!=null&&this.__v&&(a&&this._sb.push(a),ja(this))},ma.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),ja(this))},ma.prototype.render=J,ce=[],Ar=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,Pr=function(e,a){return e.__v.__b-a.__v.__b},ga.__r=0,za=Math.random().toString(8),ca="__d"+za,Ue="__a"+za,vr=/(PointerCapture)$|Capture$/i,Xa=0,$a=wr(!1),Ka=wr(!0),Dr=0;var Ws=0;function x(e,a,t,r,o,u){a||(a={});var s,l,f=a;if("ref"in f)for(l in f={},a)l=="ref"?s=a[l]:f[l]=a[l];var d={type:e,props:f,key:t,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--Ws,__i:-1,__u:0,__source:o,__self:u};if(typeof e=="function"&&(s=e.defaultProps))for(l in s)f[l]===void 0&&(f[l]=s[l]);return R.vnode&&R.vnode(d),d}var pe,q,at,_r,He=0,Wr=[],_=R,Or=_.__b,Ur=_.__r,Nr=_.diffed,Hr=_.__c,Vr=_.unmount,Gr=_.__;function ve(e,a){_.__h&&_.__h(q,e,He||a),He=0;var t=q.__H||(q.__H={__:[],__h:[]});return e>=t.__.length&&t.__.push({}),t.__[e]}function W(e){return He=1,zs($r,e)}function zs(e,a,t){var r=ve(pe++,2);if(r.t=e,!r.__c&&(r.__=[t?t(a):$r(void 0,a),function(l){var f=r.__N?r.__N[0]:r.__[0],d=r.t(f,l);f!==d&&(r.__N=[d,r.__[1]],r.__c.setState({}))}],r.__c=q,!q.__f)){var o=function(l,f,d){if(!r.__c.__H)return!0;var i=!1,p=r.__c.props!==l;if(r.__c.__H.__.some(function(c){if(c.__N){i=!0;var C=c.__[0];c.__=c.__N,c.__N=void 0,C!==c.__[0]&&(p=!0)}}),u){var n=u.call(this,l,f,d);return i?n||p:n}return!i||p};q.__f=!0;var u=q.shouldComponentUpdate,s=q.componentWillUpdate;q.componentWillUpdate=function(l,f,d){if(this.__e){var i=u;u=void 0,o(l,f,d),u=i}s&&s.call(this,l,f,d)},q.shouldComponentUpdate=o}return r.__N||r.__}function O(e,a){var t=ve(pe++,3);!_.__s&&rt(t.__H,a)&&(t.__=e,t.u=a,q.__H.__h.push(t))}function zr(e,a){var t=ve(pe++,4);!_.__s&&rt(t.__H,a)&&(t.__=e,t.u=a,q.__h.push(t))}function te(e){return He=5,Ve(function(){return{current:e}},[])}function Ve(e,a){var t=ve(pe++,7);return rt(t.__H,a)&&(t.__=e(),t.__H=a,t.__h=e),t.__}function Y(e,a){return He=8,Ve(function(){return e},a)}function re(e){var a=q.context[e.__c],t=ve(pe++,9);return t.c=e,a?(t.__==null&&(t.__=!0,a.sub(q)),a.props.value):e.__}function Ln(){var e=ve(pe++,11);if(!e.__){for(var a=q.__v;a!==null&&!a.__m&&a.__!==null;)a=a.__;var t=a.__m||(a.__m=[0,0]);e.__="P"+t[0]+"-"+t[1]++}return e.__}function $s(){for(var e;e=Wr.shift();){var a=e.__H;if(e.__P&&a)try{a.__h.some(Ia),a.__h.some(tt),a.__h=[]}catch(t){a.__h=[],_.__e(t,e.__v)}}}_.__b=function(e){q=null,Or&&Or(e)},_.__=function(e,a){e&&a.__k&&a.__k.__m&&(e.__m=a.__k.__m),Gr&&Gr(e,a)},_.__r=function(e){Ur&&Ur(e),pe=0;var a=(q=e.__c).__H;a&&(at===q?(a.__h=[],q.__h=[],a.__.some(function(t){t.__N&&(t.__=t.__N),t.u=t.__N=void 0})):(a.__h.some(Ia),a.__h.some(tt),a.__h=[],pe=0)),at=q},_.diffed=function(e){Nr&&Nr(e);var a=e.__c;a&&a.__H&&(a.__H.__h.length&&(Wr.push(a)!==1&&_r===_.requestAnimationFrame||((_r=_.requestAnimationFrame)||Ks)($s)),a.__H.__.some(function(t){t.u&&(t.__H=t.u,t.u=void 0)})),at=q=null},_.__c=function(e,a){a.some(function(t){try{t.__h.some(Ia),t.__h=t.__h.filter(function(r){return!r.__||tt(r)})}catch(r){a.some(function(o){o.__h&&(o.__h=[])}),a=[],_.__e(r,t.__v)}}),Hr&&Hr(e,a)},_.unmount=function(e){Vr&&Vr(e);var a,t=e.__c;t&&t.__H&&(t.__H.__.some(function(r){try{Ia(r)}catch(o){a=o}}),t.__H=void 0,a&&_.__e(a,t.__v))};var Qr=typeof requestAnimationFrame=="function";function Ks(e){var a,t=function(){clearTimeout(r),Qr&&cancelAnimationFrame(a),setTimeout(e)},r=setTimeout(t,35);Qr&&(a=requestAnimationFrame(t))}function Ia(e){var a=q,t=e.__c;typeof t=="function"&&(e.__c=void 0,t()),q=a}function tt(e){var a=q;e.__c=e.__(),q=a}function rt(e,a){return!e||e.length!==a.length||a.some(function(t,r){return t!==e[r]})}function $r(e,a){return typeof a=="function"?a(e):a}var ot=X(void 0),le=e=>{let a=re(ot);if(e)return e;if(!a)throw new Error("No QueryClient set, use QueryClientProvider to set one");return a},js=({client:e,children:a})=>(O(()=>(e.mount(),()=>{e.unmount()}),[e]),x(ot.Provider,{value:e,children:a}));var Xs={setTimeout:(e,a)=>setTimeout(e,a),clearTimeout:e=>clearTimeout(e),setInterval:(e,a)=>setInterval(e,a),clearInterval:e=>clearInterval(e)},Zs=class{#a=Xs;#e=!1;setTimeoutProvider(e){this.#a=e}setTimeout(e,a){return this.#a.setTimeout(e,a)}clearTimeout(e){this.#a.clearTimeout(e)}setInterval(e,a){return this.#a.setInterval(e,a)}clearInterval(e){this.#a.clearInterval(e)}},oe=new Zs;function Kr(e){setTimeout(e,0)}var ut=typeof window>"u"||"Deno"in globalThis;function B(){}function Zr(e,a){return typeof e=="function"?e(a):e}function Ca(e){return typeof e=="number"&&e>=0&&e!==1/0}function ya(e,a){return Math.max(e+(a||0)-Date.now(),0)}function E(e,a){return typeof e=="function"?e(a):e}function Sa(e,a){let{type:t="all",exact:r,fetchStatus:o,predicate:u,queryKey:s,stale:l}=e;if(s){if(r){if(a.queryHash!==Ge(s,a.options))return!1}else if(!me(a.queryKey,s))return!1}if(t!=="all"){let f=a.isActive();if(t==="active"&&!f||t==="inactive"&&f)return!1}return!(typeof l=="boolean"&&a.isStale()!==l||o&&o!==a.state.fetchStatus||u&&!u(a))}function ka(e,a){let{exact:t,status:r,predicate:o,mutationKey:u}=e;if(u){if(!a.options.mutationKey)return!1;if(t){if(se(a.options.mutationKey)!==se(u))return!1}else if(!me(a.options.mutationKey,u))return!1}return!(r&&a.state.status!==r||o&&!o(a))}function Ge(e,a){return(a?.queryKeyHashFn||se)(e)}function se(e){return JSON.stringify(e,(a,t)=>st(t)?Object.keys(t).sort().reduce((r,o)=>(r[o]=t[o],r),{}):t)}function me(e,a){if(e===a)return!0;if(typeof e!=typeof a)return!1;if(e&&a&&typeof e=="object"&&typeof a=="object"){if(Array.isArray(e)&&Array.isArray(a)){if(a.length>e.length)return!1;for(let r=0;r<a.length;r++)if(!me(e[r],a[r]))return!1;return!0}let t=Object.keys(a);for(let r of t)if(!me(e[r],a[r]))return!1;return!0}return!1}var Jr=Object.prototype.hasOwnProperty;function Qe(e,a,t=0){if(e===a)return e;if(t>500)return a;let r=jr(e)&&jr(a);if(!r&&!(st(e)&&st(a)))return a;let o=(r?e:Object.keys(e)).length,u=r?a:Object.keys(a),s=u.length,l=r?new Array(s):{},f=0;for(let d=0;d<s;d++){let i=r?d:u[d],p=e[i],n=a[i];if(p===n){l[i]=p,(r?d<o:Jr.call(e,i))&&f++;continue}if(p===null||n===null||typeof p!="object"||typeof n!="object"){l[i]=n;continue}let c=Qe(p,n,t+1);l[i]=c,c===p&&f++}return o===s&&f===o?e:l}function he(e,a){if(!a||Object.keys(e).length!==Object.keys(a).length)return!1;for(let t of Object.keys(e))if(!Jr.call(a,t)||e[t]!==a[t])return!1;return!0}function jr(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function st(e){if(!Xr(e))return!1;let a=Object.getPrototypeOf(e),t=a?.constructor;if(t===void 0)return!0;if(typeof t!="function")return!1;let r=t.prototype;return!(!Xr(r)||!r.hasOwnProperty("isPrototypeOf")||a!==Object.prototype)}function Xr(e){return Object.prototype.toString.call(e)==="[object Object]"}function Yr(e){return new Promise(a=>{oe.setTimeout(a,e)})}function We(e,a,t){return typeof t.structuralSharing=="function"?t.structuralSharing(e,a):t.structuralSharing!==!1?Qe(e,a):a}function nt(e){return e}function eo(e,a,t=0){let r=[...e,a];return t&&r.length>t?r.slice(-t):r}function ao(e,a,t=0){let r=[a,...e];return t&&r.length>t?r.slice(0,t):r}var De=Symbol();function wa(e,a){return!e.queryFn&&a?.initialPromise?()=>a.initialPromise:!e.queryFn||e.queryFn===De?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}function Re(e,a){return typeof e=="function"?e(...a):!!e}var ze=Symbol();function to(e,a,t,r){let o=!1,u;return Object.defineProperties(e,{[ze]:{value:r},signal:{enumerable:!0,get:()=>(u??=a(),o||(o=!0,u.aborted?t():u.addEventListener("abort",t,{once:!0})),u)}}),e}var Js=()=>ut,Me=()=>Js();var z=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var Ys=class extends z{#a;#e;#t;constructor(){super(),this.#t=e=>{if(typeof window<"u"&&window.addEventListener){let a=()=>e();return window.addEventListener("visibilitychange",a,!1),()=>{window.removeEventListener("visibilitychange",a)}}}}onSubscribe(){this.#e||this.setEventListener(this.#t)}onUnsubscribe(){this.hasListeners()||(this.#e?.(),this.#e=void 0)}setEventListener(e){this.#t=e,this.#e?.(),this.#e=e(a=>{typeof a=="boolean"?this.setFocused(a):this.onFocus()})}setFocused(e){this.#a!==e&&(this.#a=e,this.onFocus())}onFocus(){let e=this.isFocused();this.listeners.forEach(a=>{a(e)})}isFocused(){return typeof this.#a=="boolean"?this.#a:globalThis.document?.visibilityState!=="hidden"}},Fe=new Ys;var ro=Kr;function eu(){let e=[],a=0,t=l=>{l()},r=l=>{l()},o=ro,u=l=>{a?e.push(l):o(()=>{t(l)})},s=()=>{let l=e;e=[],l.length&&o(()=>{r(()=>{l.forEach(f=>{t(f)})})})};return{batch:l=>{let f;a++;try{f=l()}finally{a--,a||s()}return f},batchCalls:l=>(...f)=>{u(()=>{l(...f)})},schedule:u,setNotifyFunction:l=>{t=l},setBatchNotifyFunction:l=>{r=l},setScheduler:l=>{o=l}}}var v=eu();var au=class extends z{#a=!0;#e;#t;constructor(){super(),this.#t=e=>{if(typeof window<"u"&&window.addEventListener){let a=()=>e(!0),t=()=>e(!1);return window.addEventListener("online",a,!1),window.addEventListener("offline",t,!1),()=>{window.removeEventListener("online",a),window.removeEventListener("offline",t)}}}}onSubscribe(){this.#e||this.setEventListener(this.#t)}onUnsubscribe(){this.hasListeners()||(this.#e?.(),this.#e=void 0)}setEventListener(e){this.#t=e,this.#e?.(),this.#e=e(this.setOnline.bind(this))}setOnline(e){this.#a!==e&&(this.#a=e,this.listeners.forEach(a=>{a(e)}))}isOnline(){return this.#a}},Te=new au;function tu(e){return Math.min(1e3*2**e,3e4)}function lt(e){return(e??"online")==="online"?Te.isOnline():!0}var ba=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=e?.silent}};function Aa(e){let a=!1,t=0,r,o="pending",u,s,l=new Promise((g,k)=>{u=g,s=k});l.catch(B);let f=()=>o!=="pending",d=g=>{if(!f()){let k=new ba(g);m(k),e.onCancel?.(k)}},i=()=>{a=!0},p=()=>{a=!1},n=()=>Fe.isFocused()&&(e.networkMode==="always"||Te.isOnline())&&e.canRun(),c=()=>lt(e.networkMode)&&e.canRun(),C=g=>{f()||(r?.(),o="resolved",u(g))},m=g=>{f()||(r?.(),o="rejected",s(g))},L=g=>new Promise(k=>{r=D=>{(f()||g())&&k(D)},e.onPause?.()}).then(()=>{r=void 0,f()||e.onContinue?.()}),y=()=>{if(f())return;let g,k=t===0?e.initialPromise:void 0;try{g=k??e.fn()}catch(D){g=Promise.reject(D)}Promise.resolve(g).then(C).catch(D=>{if(f())return;let P=e.retry??(Me()?0:3),F=e.retryDelay??tu,N=typeof F=="function"?F(t,D):F,G=P===!0||typeof P=="number"&&t<P||typeof P=="function"&&P(t,D);if(a||!G){m(D);return}t++,e.onFail?.(t,D),Yr(N).then(()=>f()||n()?void 0:L(n)).then(()=>{a?m(D):y()})})};return{promise:l,status:()=>o,cancel:d,continue:()=>(r?.(),l),cancelRetry:i,continueRetry:p,canStart:c,start:()=>(c()?y():L(c).then(y),l)}}var Pa=class{#a;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),Ca(this.gcTime)&&(this.#a=oe.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(this.gcTime||0,e??(Me()?1/0:3e5))}clearGcTimeout(){this.#a!==void 0&&(oe.clearTimeout(this.#a),this.#a=void 0)}};function oo(e){return{onFetch:(a,t)=>{let r=a.options,o=a.fetchOptions?.meta?.fetchMore?.direction,u=a.state.data?.pages||[],s=a.state.data?.pageParams||[],l={pages:[],pageParams:[]},f=0,d=async()=>{let i=!1,p=a,n=m=>{to(m,()=>a.signal,()=>i=!0,p[ze])},c=wa(a.options,a.fetchOptions),C=async(m,L,y)=>{if(i)return Promise.reject(a.signal.reason);if(L==null&&m.pages.length)return Promise.resolve(m);let k=(()=>{let N={client:a.client,queryKey:a.queryKey,pageParam:L,direction:y?"backward":"forward",meta:a.options.meta};return n(N),N})(),D=await c(k),{maxPages:P}=a.options,F=y?ao:eo;return{pages:F(m.pages,D,P),pageParams:F(m.pageParams,L,P)}};if(o&&u.length){let m=o==="backward",L=m?so:dt,y={pages:u,pageParams:s};l=await C(y,L(r,y),m)}else{let m=e??u.length;do{let L=f===0?s[0]===void 0?r.initialPageParam:s[0]:dt(r,l);if(f>0&&L==null)break;l=await C(l,L),f++}while(f<m)}return l};a.options.persister?a.fetchFn=()=>a.options.persister?.(d,{client:a.client,queryKey:a.queryKey,meta:a.options.meta,signal:a.signal},t):a.fetchFn=d}}}function dt(e,{pages:a,pageParams:t}){let r=a.length-1;return a.length>0?e.getNextPageParam(a[r],a,t[r],t):void 0}function so(e,{pages:a,pageParams:t}){return a.length>0?e.getPreviousPageParam?.(a[0],a,t[0],t):void 0}function uo(e,a){return a?dt(e,a)!=null:!1}function no(e,a){return!a||!e.getPreviousPageParam?!1:so(e,a)!=null}var fo=class extends Pa{#a;#e;#t;#r;#o;#s;#u;#l;#d;constructor(e){super(),this.#d=!1,this.#l=e.defaultOptions,this.setOptions(e.options),this.observers=[],this.#o=e.client,this.#r=this.#o.getQueryCache(),this.queryKey=e.queryKey,this.queryHash=e.queryHash,this.#e=io(this.options),this.state=e.state??this.#e,this.scheduleGc()}get meta(){return this.options.meta}get queryType(){return this.#a}get promise(){return this.#s?.promise}setOptions(e){if(this.options={...this.#l,...e},e?._type&&(this.#a=e._type),this.updateGcTime(this.options.gcTime),this.state&&this.state.data===void 0){let a=io(this.options);a.data!==void 0&&(this.setState(lo(a.data,a.dataUpdatedAt)),this.#e=a)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idle"&&this.#r.remove(this)}setData(e,a){let t=We(this.state.data,e,this.options);return this.#n({data:t,type:"success",dataUpdatedAt:a?.updatedAt,manual:a?.manual}),t}setState(e){this.#n({type:"setState",state:e})}cancel(e){let a=this.#s?.promise;return this.#s?.cancel(e),a?a.then(B).catch(B):Promise.resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return this.#e}reset(){this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>E(e.options.enabled,this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===De||!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>E(e.options.staleTime,this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!ya(this.state.dataUpdatedAt,e)}onFocus(){this.observers.find(e=>e.shouldFetchOnWindowFocus())?.refetch({cancelRefetch:!1}),this.#s?.continue()}onOnline(){this.observers.find(e=>e.shouldFetchOnReconnect())?.refetch({cancelRefetch:!1}),this.#s?.continue()}addObserver(e){this.observers.includes(e)||(this.observers.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",query:this,observer:e}))}removeObserver(e){let a=this.observers.indexOf(e);a!==-1&&(this.observers.splice(a,1),this.observers.length||(this.#s&&(this.#d||this.state.fetchStatus==="paused"&&this.state.status==="pending"?this.#s.cancel({revert:!0}):this.#s.cancelRetry()),this.scheduleGc()),this.#r.notify({type:"observerRemoved",query:this,observer:e}))}getObserversCount(){return this.observers.length}invalidate(){this.state.isInvalidated||this.#n({type:"invalidate"})}async fetch(e,a){if(this.state.fetchStatus!=="idle"&&this.#s?.status()!=="rejected"){if(this.state.data!==void 0&&a?.cancelRefetch)this.cancel({silent:!0});else if(this.#s&&this.#u)return this.#s.continueRetry(),this.#u}if(e&&this.setOptions(e),!this.options.queryFn){let d=this.observers.find(i=>i.options.queryFn);d&&this.setOptions(d.options)}let t=new AbortController,r=d=>{Object.defineProperties(d,{[ze]:{value:t.signal,enumerable:!0},signal:{enumerable:!0,get:()=>(this.#d=!0,t.signal)}})},o=()=>{let d=wa(this.options,a),p=(()=>{let n={client:this.#o,queryKey:this.queryKey,meta:this.meta};return r(n),n})();return this.#d=!1,this.options.persister?this.options.persister(d,p,this):d(p)},s=(()=>{let d={fetchOptions:a,options:this.options,queryKey:this.queryKey,client:this.#o,state:this.state,fetchFn:o};return r(d),d})();(this.#a==="infinite"?oo(this.options.pages):this.options.behavior)?.onFetch(s,this),this.#t=this.state,(this.state.fetchStatus==="idle"||this.state.fetchMeta!==s.fetchOptions?.meta)&&this.#n({type:"fetch",meta:s.fetchOptions?.meta});let l=this.#s=Aa({initialPromise:a?.initialPromise,fn:s.fetchFn,onCancel:d=>{d instanceof ba&&d.revert&&this.setState({...this.#t,fetchStatus:"idle"}),t.abort()},onFail:(d,i)=>{this.#n({type:"failed",failureCount:d,error:i})},onPause:()=>{this.#n({type:"pause"})},onContinue:()=>{this.#n({type:"continue"})},retry:s.options.retry,retryDelay:s.options.retryDelay,networkMode:s.options.networkMode,canRun:()=>!0}),f=(async()=>{try{let d=await l.promise;if(d===void 0)throw new Error(`${this.queryHash} data is undefined`);return this.setData(d),this.#r.config.onSuccess?.(d,this),this.#r.config.onSettled?.(d,this.state.error,this),d}catch(d){if(d instanceof ba){if(d.silent){if(this.#s!==l&&this.#u)return this.#u;throw d}else if(d.revert){if(this.state.data===void 0)throw d;return this.state.data}}throw this.#n({type:"error",error:d}),this.#r.config.onError?.(d,this),this.#r.config.onSettled?.(this.state.data,d,this),d}finally{this.#s===l&&(this.#s=void 0,this.#u=void 0),this.scheduleGc()}})();return this.#u=f,l.start(),f}#n(e){let a=t=>{switch(e.type){case"failed":return{...t,fetchFailureCount:e.failureCount,fetchFailureReason:e.error};case"pause":return{...t,fetchStatus:"paused"};case"continue":return{...t,fetchStatus:"fetching"};case"fetch":return{...t,...it(t.data,this.options),fetchMeta:e.meta??null};case"success":let r={...t,...lo(e.data,e.dataUpdatedAt),dataUpdateCount:t.dataUpdateCount+1,...!e.manual&&{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#t=e.manual?r:void 0,r;case"error":let o=e.error;return{...t,error:o,errorUpdateCount:t.errorUpdateCount+1,errorUpdatedAt:Date.now(),fetchFailureCount:t.fetchFailureCount+1,fetchFailureReason:o,fetchStatus:"idle",status:"error",isInvalidated:!0};case"invalidate":return{...t,isInvalidated:!0};case"setState":return{...t,...e.state}}};this.state=a(this.state),v.batch(()=>{this.observers.slice().forEach(t=>{t.onQueryUpdate()}),this.#r.notify({query:this,type:"updated",action:e})})}};function it(e,a){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:lt(a.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function lo(e,a){return{data:e,dataUpdatedAt:a??Date.now(),error:null,isInvalidated:!1,status:"success"}}function io(e){let a=typeof e.initialData=="function"?e.initialData():e.initialData,t=a!==void 0,r=t?typeof e.initialDataUpdatedAt=="function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:a,dataUpdateCount:0,dataUpdatedAt:t?r??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,fetchMeta:null,isInvalidated:!1,status:t?"success":"pending",fetchStatus:"idle"}}var de=class extends z{#a;#e=void 0;#t=void 0;#r=void 0;#o;#s;#u;#l;#d;#n;#i;#f;#c;#m=new Set;constructor(e,a){super(),this.options=a,this.#a=e,this.#u=null,this.bindMethods(),this.setOptions(a)}bindMethods(){this.refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#e.addObserver(this),co(this.#e,this.options)?this.#p():this.updateResult(),this.#I())}onUnsubscribe(){this.hasListeners()||this.destroy()}shouldFetchOnReconnect(){return ft(this.#e,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){return ft(this.#e,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#C(),this.#y(),this.#e.removeObserver(this)}setOptions(e){let a=this.options,t=this.#e;if(this.options=this.#a.defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.options.enabled!="function"&&typeof E(this.options.enabled,this.#e)!="boolean")throw new Error("Expected enabled to be a boolean or a callback that returns a boolean");this.#S(),this.#e.setOptions(this.options),a._defaulted&&!he(this.options,a)&&this.#a.getQueryCache().notify({type:"observerOptionsUpdated",query:this.#e,observer:this});let r=this.hasListeners();r&&po(this.#e,t,this.options,a)&&this.#p(),this.updateResult(),r&&(this.#e!==t||E(this.options.enabled,this.#e)!==E(a.enabled,this.#e)||E(this.options.staleTime,this.#e)!==E(a.staleTime,this.#e))&&this.#L();let o=this.#g();r&&(this.#e!==t||E(this.options.enabled,this.#e)!==E(a.enabled,this.#e)||o!==this.#c)&&this.#x(o)}getOptimisticResult(e){let a=this.#a.getQueryCache().build(this.#a,e),t=this.createResult(a,e);return he(this.getCurrentResult(),t)||(this.#r=t,this.#s=this.options,this.#o=this.#e.state),t}getCurrentResult(){return this.#r}trackResult(e,a){return new Proxy(e,{get:(t,r)=>(this.trackProp(r),a?.(r),Reflect.get(t,r))})}trackProp(e){this.#m.add(e)}getCurrentQuery(){return this.#e}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let a=this.#a.defaultQueryOptions(e),t=this.#a.getQueryCache().build(this.#a,a),r=()=>{},o,u=new Promise(s=>{o=s,r=this.#a.getQueryCache().subscribe(l=>{l.type==="updated"&&l.query.queryHash===t.queryHash&&t.state.data!==void 0&&(r(),s(this.createResult(t,a)))})});return Promise.race([t.fetch(a).then(()=>{let s=this.createResult(t,a);return o?.(s),s}).finally(()=>{r()}),u])}fetch(e){return this.#p({...e,cancelRefetch:e.cancelRefetch??!0}).then(()=>(this.updateResult(),this.#r))}#p(e){this.#S();let a=this.#e.fetch(this.options,e);return e?.throwOnError||(a=a.catch(B)),a}#h(e){return!Me()&&E(this.options.enabled,this.#e)!==!1&&Ca(e)}#L(){this.#C();let e=E(this.options.staleTime,this.#e);if(this.#r.isStale||!this.#h(e))return;let a=ya(this.#r.dataUpdatedAt,e)+1;this.#i=oe.setTimeout(()=>{this.#r.isStale||this.updateResult()},a)}#g(){return E(this.options.refetchInterval,this.#e)??!1}#x(e){this.#y(),this.#c=e,!(this.#c===0||!this.#h(this.#c))&&(this.#f=oe.setInterval(()=>{(this.options.refetchIntervalInBackground||Fe.isFocused())&&this.#p()},this.#c))}#I(){this.#L(),this.#x(this.#g())}#C(){this.#i!==void 0&&(oe.clearTimeout(this.#i),this.#i=void 0)}#y(){this.#f!==void 0&&(oe.clearInterval(this.#f),this.#f=void 0)}createResult(e,a){let t=this.#e,r=this.options,o=this.#r,u=this.#o,s=this.#s,l=e!==t?e.state:this.#t,{state:f}=e,d={...f},i=!1,p;if(a._optimisticResults){let P=this.hasListeners(),F=!P&&co(e,a),N=P&&po(e,t,a,r);(F||N)&&(d={...d,...it(f.data,e.options)}),a._optimisticResults==="isRestoring"&&(d.fetchStatus="idle")}let{error:n,errorUpdatedAt:c,status:C}=d;p=d.data;let m=!1;if(a.placeholderData!==void 0&&p===void 0&&C==="pending"){let P;o?.isPlaceholderData&&a.placeholderData===s?.placeholderData?(P=o.data,m=!0):P=typeof a.placeholderData=="function"?a.placeholderData(this.#n?.state.data,this.#n):a.placeholderData,P!==void 0&&(C="success",p=We(o?.data,P,a),i=!0)}if(a.select&&p!==void 0&&!m)if(o&&p===u?.data&&a.select===this.#l)p=this.#d;else try{this.#l=a.select,p=a.select(p),p=We(o?.data,p,a),this.#d=p,this.#u=null}catch(P){this.#u=P}else p===void 0&&(this.#u=null);this.#u&&(n=this.#u,p=this.#d,c=o?.error===n?o.errorUpdatedAt:Date.now(),C="error",i=!1);let L=d.fetchStatus==="fetching",y=C==="pending",g=C==="error",k=y&&L,D=p!==void 0;return{status:C,fetchStatus:d.fetchStatus,isPending:y,isSuccess:C==="success",isError:g,isInitialLoading:k,isLoading:k,data:p,dataUpdatedAt:d.dataUpdatedAt,error:n,errorUpdatedAt:c,failureCount:d.fetchFailureCount,failureReason:d.fetchFailureReason,errorUpdateCount:d.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:d.dataUpdateCount>l.dataUpdateCount||d.errorUpdateCount>l.errorUpdateCount,isFetching:L,isRefetching:L&&!y,isLoadingError:g&&!D,isPaused:d.fetchStatus==="paused",isPlaceholderData:i,isRefetchError:g&&D,isStale:ct(e,a),refetch:this.refetch,isEnabled:E(a.enabled,e)!==!1}}updateResult(){let e=this.#r,a=this.createResult(this.#e,this.options);if(this.#o=this.#e.state,this.#s=this.options,this.#o.data!==void 0&&(this.#n=this.#e),he(a,e))return;this.#r=a;let r=(()=>{if(!e)return!0;let{notifyOnChangeProps:o}=this.options,u=typeof o=="function"?o():o;if(u==="all"||!u&&!this.#m.size||this.options.throwOnError&&this.#r.error!==e.error)return!0;for(let s of u??this.#m)if(this.#r[s]!==e[s])return!0;return!1})();v.batch(()=>{r&&this.listeners.forEach(o=>{o(this.#r)}),this.#a.getQueryCache().notify({query:this.#e,type:"observerResultsUpdated"})})}#S(){let e=this.#a.getQueryCache().build(this.#a,this.options);if(e===this.#e)return;let a=this.#e;this.#e=e,this.#t=e.state,this.hasListeners()&&(a?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){this.updateResult(),this.hasListeners()&&this.#I()}};function ru(e,a){return E(a.enabled,e)!==!1&&e.state.data===void 0&&!(e.state.status==="error"&&E(a.retryOnMount,e)===!1)}function co(e,a){return ru(e,a)||e.state.data!==void 0&&ft(e,a,a.refetchOnMount)}function ft(e,a,t){if(E(a.enabled,e)!==!1&&E(a.staleTime,e)!=="static"){let r=E(t,e);return r==="always"||r!==!1&&ct(e,a)}return!1}function po(e,a,t,r){return(e!==a||E(r.enabled,e)===!1)&&(!t.suspense||e.state.status!=="error")&&ct(e,t)}function ct(e,a){return E(a.enabled,e)!==!1&&e.isStaleByTime(E(a.staleTime,e))}var pt=class extends de{constructor(e,a){super(e,a)}bindMethods(){super.bindMethods(),this.fetchNextPage=this.fetchNextPage.bind(this),this.fetchPreviousPage=this.fetchPreviousPage.bind(this)}setOptions(e){e._type="infinite",super.setOptions(e)}getOptimisticResult(e){return e._type="infinite",super.getOptimisticResult(e)}fetchNextPage(e){return this.fetch({...e,meta:{fetchMore:{direction:"forward"}}})}fetchPreviousPage(e){return this.fetch({...e,meta:{fetchMore:{direction:"backward"}}})}createResult(e,a){let{state:t}=e,r=super.createResult(e,a),{isFetching:o,isRefetching:u,isError:s,isRefetchError:l}=r,f=t.fetchMeta?.fetchMore?.direction,d=s&&f==="forward",i=o&&f==="forward",p=s&&f==="backward",n=o&&f==="backward";return{...r,fetchNextPage:this.fetchNextPage,fetchPreviousPage:this.fetchPreviousPage,hasNextPage:uo(a,t.data),hasPreviousPage:no(a,t.data),isFetchNextPageError:d,isFetchingNextPage:i,isFetchPreviousPageError:p,isFetchingPreviousPage:n,isRefetchError:l&&!d&&!p,isRefetching:u&&!i&&!n}}};var mo=class extends Pa{#a;#e;#t;#r;constructor(e){super(),this.#a=e.client,this.mutationId=e.mutationId,this.#t=e.mutationCache,this.#e=[],this.state=e.state||mt(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){this.#e.includes(e)||(this.#e.push(e),this.clearGcTimeout(),this.#t.notify({type:"observerAdded",mutation:this,observer:e}))}removeObserver(e){this.#e=this.#e.filter(a=>a!==e),this.scheduleGc(),this.#t.notify({type:"observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#e.length||(this.state.status==="pending"?this.scheduleGc():this.#t.remove(this))}continue(){return this.#r?.continue()??(this.state.status==="pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let a=()=>{this.#o({type:"continue"})},t={client:this.#a,meta:this.options.meta,mutationKey:this.options.mutationKey},r=this.#r=Aa({fn:()=>this.options.mutationFn?this.options.mutationFn(e,t):Promise.reject(new Error("No mutationFn found")),onFail:(s,l)=>{this.#o({type:"failed",failureCount:s,error:l})},onPause:()=>{this.#o({type:"pause"})},onContinue:a,retry:this.options.retry??0,retryDelay:this.options.retryDelay,networkMode:this.options.networkMode,canRun:()=>this.#t.canRun(this)}),o=this.state.status==="pending",u=!r.canStart();try{if(o)a();else{this.#o({type:"pending",variables:e,isPaused:u}),this.#t.config.onMutate&&await this.#t.config.onMutate(e,this,t);let l=await this.options.onMutate?.(e,t);l!==this.state.context&&this.#o({type:"pending",context:l,variables:e,isPaused:u})}this.state.isPaused&&r.canStart()&&a();let s=await r.start();return await this.#t.config.onSuccess?.(s,e,this.state.context,this,t),await this.options.onSuccess?.(s,e,this.state.context,t),await this.#t.config.onSettled?.(s,null,this.state.variables,this.state.context,this,t),await this.options.onSettled?.(s,null,e,this.state.context,t),this.#o({type:"success",data:s}),s}catch(s){try{await this.#t.config.onError?.(s,e,this.state.context,this,t)}catch(l){Promise.reject(l)}try{await this.options.onError?.(s,e,this.state.context,t)}catch(l){Promise.reject(l)}try{await this.#t.config.onSettled?.(void 0,s,this.state.variables,this.state.context,this,t)}catch(l){Promise.reject(l)}try{await this.options.onSettled?.(void 0,s,e,this.state.context,t)}catch(l){Promise.reject(l)}throw this.#o({type:"error",error:s}),s}finally{this.#r===r&&(this.#r=void 0),this.#t.runNext(this)}}#o(e){let a=t=>{switch(e.type){case"failed":return{...t,failureCount:e.failureCount,failureReason:e.error};case"pause":return{...t,isPaused:!0};case"continue":return{...t,isPaused:!1};case"pending":return{...t,context:e.context,data:void 0,failureCount:0,failureReason:null,error:null,isPaused:e.isPaused,status:"pending",variables:e.variables,submittedAt:Date.now()};case"success":return{...t,data:e.data,failureCount:0,failureReason:null,error:null,status:"success",isPaused:!1};case"error":return{...t,data:void 0,error:e.error,failureCount:t.failureCount+1,failureReason:e.error,isPaused:!1,status:"error"}}};this.state=a(this.state),v.batch(()=>{this.#e.forEach(t=>{t.onMutationUpdate(e)}),this.#t.notify({mutation:this,type:"updated",action:e})})}};function mt(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,status:"idle",variables:void 0,submittedAt:0}}var ho=class extends z{#a;#e;#t;constructor(e={}){super(),this.config=e,this.#a=new Set,this.#e=new Map,this.#t=0}build(e,a,t){let r=new mo({client:e,mutationCache:this,mutationId:++this.#t,options:e.defaultMutationOptions(a),state:t});return this.add(r),r}add(e){this.#a.add(e);let a=va(e);if(typeof a=="string"){let t=this.#e.get(a);t?t.push(e):this.#e.set(a,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#a.delete(e)){let a=va(e);if(typeof a=="string"){let t=this.#e.get(a);if(t)if(t.length>1){let r=t.indexOf(e);r!==-1&&t.splice(r,1)}else t[0]===e&&this.#e.delete(a)}}this.notify({type:"removed",mutation:e})}canRun(e){let a=va(e);if(typeof a=="string"){let t=this.#e.get(a)?.find(r=>r.state.status==="pending");return!t||t===e}else return!0}runNext(e){let a=va(e);return typeof a=="string"?this.#e.get(a)?.find(t=>t!==e&&t.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){v.batch(()=>{let e=this.getAll();this.#a.clear(),this.#e.clear(),e.forEach(a=>{this.notify({type:"removed",mutation:a})})})}getAll(){return Array.from(this.#a)}find(e){let a={exact:!0,...e};return this.getAll().find(t=>ka(a,t))}findAll(e={}){return this.getAll().filter(a=>ka(e,a))}notify(e){v.batch(()=>{this.listeners.forEach(a=>{a(e)})})}resumePausedMutations(){let e=this.getAll().filter(a=>a.state.isPaused);return v.batch(()=>Promise.all(e.map(a=>a.continue().catch(B))))}};function va(e){return e.options.scope?.id}var ht=class extends z{#a;#e=void 0;#t;#r;constructor(e,a){super(),this.#a=e,this.setOptions(a),this.bindMethods(),this.#o()}bindMethods(){this.mutate=this.mutate.bind(this),this.reset=this.reset.bind(this)}setOptions(e){let a=this.options;this.options=this.#a.defaultMutationOptions(e),he(this.options,a)||this.#a.getMutationCache().notify({type:"observerOptionsUpdated",mutation:this.#t,observer:this}),a?.mutationKey&&this.options.mutationKey&&se(a.mutationKey)!==se(this.options.mutationKey)?this.reset():this.#t?.state.status==="pending"&&this.#t.setOptions(this.options)}onSubscribe(){this.listeners.size===1&&this.#t&&(this.#t.addObserver(this),this.#o())}onUnsubscribe(){this.hasListeners()||this.#t?.removeObserver(this)}onMutationUpdate(e){this.#o(),this.#s(e)}getCurrentResult(){return this.#e}reset(){this.#t?.removeObserver(this),this.#t=void 0,this.#o(),this.#s()}mutate(e,a){return this.#r=a,this.#t?.removeObserver(this),this.#t=this.#a.getMutationCache().build(this.#a,this.options),this.#t.addObserver(this),this.#t.execute(e)}#o(){let e=this.#t?.state??mt();this.#e={...e,isPending:e.status==="pending",isSuccess:e.status==="success",isError:e.status==="error",isIdle:e.status==="idle",mutate:this.mutate,reset:this.reset}}#s(e){v.batch(()=>{let a=this.#r;if(a&&this.hasListeners()){let t=this.#e.variables,r=this.#e.context,o={client:this.#a,meta:this.options.meta,mutationKey:this.options.mutationKey};if(e?.type==="success"){try{a.onSuccess?.(e.data,t,r,o)}catch(u){Promise.reject(u)}try{a.onSettled?.(e.data,null,t,r,o)}catch(u){Promise.reject(u)}}else if(e?.type==="error"){try{a.onError?.(e.error,t,r,o)}catch(u){Promise.reject(u)}try{a.onSettled?.(void 0,e.error,t,r,o)}catch(u){Promise.reject(u)}}}this.listeners.forEach(t=>{t(this.#e)})})}};function Lo(e,a){let t=new Set(a);return e.filter(r=>!t.has(r))}var Lt=class extends z{#a;#e;#t;#r;#o;#s;#u;#l;#d;#n=[];constructor(e,a,t){super(),this.#a=e,this.#r=t,this.#t=[],this.#o=[],this.#e=[],this.setQueries(a)}onSubscribe(){this.listeners.size===1&&this.#o.forEach(e=>{e.subscribe(a=>{this.#p(e,a)})})}onUnsubscribe(){this.listeners.size||this.destroy()}destroy(){this.listeners=new Set,this.#o.forEach(e=>{e.destroy()})}setQueries(e,a){this.#t=e,this.#r=a,v.batch(()=>{let t=this.#o,r=this.#m(this.#t);r.forEach(i=>i.observer.setOptions(i.defaultedQueryOptions));let o=r.map(i=>i.observer),u=o.map(i=>i.getCurrentResult()),s=t.length!==o.length,l=o.some((i,p)=>i!==t[p]),f=s||l,d=f?!0:u.some((i,p)=>{let n=this.#e[p];return!n||!he(i,n)});!f&&!d||(f&&(this.#n=r,this.#o=o),this.#e=u,this.hasListeners()&&(f&&(Lo(t,o).forEach(i=>{i.destroy()}),Lo(o,t).forEach(i=>{i.subscribe(p=>{this.#p(i,p)})})),this.#h()))})}getCurrentResult(){return this.#e}getQueries(){return this.#o.map(e=>e.getCurrentQuery())}getObservers(){return this.#o}getOptimisticResult(e,a){let t=this.#m(e),r=t.map(u=>u.observer.getOptimisticResult(u.defaultedQueryOptions)),o=t.map(u=>u.defaultedQueryOptions.queryHash);return[r,u=>this.#f(u??r,a,o),()=>this.#i(r,t)]}#i(e,a){let t=new Set;return a.map((r,o)=>{let u=e[o];return r.defaultedQueryOptions.notifyOnChangeProps?u:r.observer.trackResult(u,s=>{t.has(s)||(t.add(s),a.forEach(l=>{l.observer.trackProp(s)}))})})}#f(e,a,t){if(a){let r=this.#d,o=t!==void 0&&r!==void 0&&(r.length!==t.length||t.some((u,s)=>u!==r[s]));return(this.#e!==this.#l||o||a!==this.#u)&&(this.#u=a,this.#l=this.#e,t!==void 0&&(this.#d=t),this.#s=Qe(this.#s,a(e))),this.#s}return e}#c(){return!this.#r?.combine||this.#o.some((e,a)=>e.options.suspense&&this.#e[a]?.data===void 0)}#m(e){let a=new Map;this.#o.forEach(r=>{let o=r.options.queryHash;if(!o)return;let u=a.get(o);u?u.push(r):a.set(o,[r])});let t=[];return e.forEach(r=>{let o=this.#a.defaultQueryOptions(r),u=a.get(o.queryHash)?.shift()??new de(this.#a,o);t.push({defaultedQueryOptions:o,observer:u})}),t}#p(e,a){let t=this.#o.indexOf(e);t!==-1&&(this.#e=this.#e.slice(),this.#e[t]=a,this.#h())}#h(){if(this.hasListeners()){let e=this.#c(),a=this.#s,t=e?a:this.#f(this.#i(this.#e,this.#n),this.#r?.combine);(e||a!==t)&&v.batch(()=>{this.listeners.forEach(r=>{r(this.#e)})})}}};var $e=class extends z{#a;constructor(e={}){super(),this.config=e,this.#a=new Map}build(e,a,t){let r=a.queryKey,o=a.queryHash??Ge(r,a),u=this.get(o);return u||(u=new fo({client:e,queryKey:r,queryHash:o,options:e.defaultQueryOptions(a),state:t,defaultOptions:e.getQueryDefaults(r)}),this.add(u)),u}add(e){this.#a.has(e.queryHash)||(this.#a.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#a.get(e.queryHash)===e&&(e.destroy(),this.#a.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){v.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#a.get(e)}getAll(){return[...this.#a.values()]}find(e){let a={exact:!0,...e};return this.getAll().find(t=>Sa(a,t))}findAll(e={}){let a=this.getAll();return Object.keys(e).length>0?a.filter(t=>Sa(e,t)):a}notify(e){v.batch(()=>{this.listeners.forEach(a=>{a(e)})})}onFocus(){v.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){v.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var gt=class{#a;#e;#t;#r;#o;#s;#u;#l;constructor(e={}){this.#a=e.queryCache||new $e,this.#e=e.mutationCache||new ho,this.#t=e.defaultOptions||{},this.#r=new Map,this.#o=new Map,this.#s=0}mount(){this.#s++,this.#s===1&&(this.#u=Fe.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#a.onFocus())}),this.#l=Te.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#a.onOnline())}))}unmount(){this.#s--,this.#s===0&&(this.#u?.(),this.#u=void 0,this.#l?.(),this.#l=void 0)}isFetching(e){return this.#a.findAll({...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#e.findAll({...e,status:"pending"}).length}getQueryData(e){let a=this.defaultQueryOptions({queryKey:e});return this.#a.get(a.queryHash)?.state.data}ensureQueryData(e){let a=this.defaultQueryOptions(e),t=this.#a.build(this,a),r=t.state.data;return r===void 0?this.fetchQuery(e):(e.revalidateIfStale&&t.isStaleByTime(E(a.staleTime,t))&&this.prefetchQuery(a),Promise.resolve(r))}getQueriesData(e){return this.#a.findAll(e).map(({queryKey:a,state:t})=>[a,t.data])}setQueryData(e,a,t){let r=this.defaultQueryOptions({queryKey:e}),o=this.#a.get(r.queryHash)?.state.data,u=Zr(a,o);if(u!==void 0)return this.#a.build(this,r).setData(u,{...t,manual:!0})}setQueriesData(e,a,t){return v.batch(()=>this.#a.findAll(e).map(({queryKey:r})=>[r,this.setQueryData(r,a,t)]))}getQueryState(e){let a=this.defaultQueryOptions({queryKey:e});return this.#a.get(a.queryHash)?.state}removeQueries(e){let a=this.#a;v.batch(()=>{a.findAll(e).forEach(t=>{a.remove(t)})})}resetQueries(e,a){let t=this.#a;return v.batch(()=>{let r=t.findAll(e),o=new Set(r);return r.forEach(u=>{u.reset()}),this.refetchQueries({type:"active",predicate:u=>o.has(u)},a)})}cancelQueries(e,a={}){let t={revert:!0,...a},r=v.batch(()=>this.#a.findAll(e).map(o=>o.cancel(t)));return Promise.all(r).then(B).catch(B)}invalidateQueries(e,a={}){return v.batch(()=>(this.#a.findAll(e).forEach(t=>{t.invalidate()}),e?.refetchType==="none"?Promise.resolve():this.refetchQueries({...e,type:e?.refetchType??e?.type??"active"},a)))}refetchQueries(e,a={}){let t={...a,cancelRefetch:a.cancelRefetch??!0},r=v.batch(()=>this.#a.findAll(e).filter(o=>!o.isDisabled()&&!o.isStatic()).map(o=>{let u=o.fetch(void 0,t),s=o.state.fetchStatus==="paused";return(!t.throwOnError||s)&&(u=u.catch(B)),s?Promise.resolve():u}));return Promise.all(r).then(B)}async query(e){let a=this.defaultQueryOptions(e);a.retry===void 0&&(a.retry=!1);let t=this.#a.build(this,a),r=t.isStaleByTime(E(a.staleTime,t))?await t.fetch(a):t.state.data,o=a.select;return o?o(r):r}fetchQuery(e){let a=this.defaultQueryOptions(e);a.retry===void 0&&(a.retry=!1);let t=this.#a.build(this,a);return t.isStaleByTime(E(a.staleTime,t))?t.fetch(a):Promise.resolve(t.state.data)}prefetchQuery(e){return this.fetchQuery(e).then(B).catch(B)}infiniteQuery(e){return e._type="infinite",this.query(e)}fetchInfiniteQuery(e){return e._type="infinite",this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(B).catch(B)}ensureInfiniteQueryData(e){return e._type="infinite",this.ensureQueryData(e)}resumePausedMutations(){return Te.isOnline()?this.#e.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#a}getMutationCache(){return this.#e}getDefaultOptions(){return this.#t}setDefaultOptions(e){this.#t=e}setQueryDefaults(e,a){this.#r.set(se(e),{queryKey:e,defaultOptions:a})}getQueryDefaults(e){let a=[...this.#r.values()],t={};return a.forEach(r=>{me(e,r.queryKey)&&Object.assign(t,r.defaultOptions)}),t}setMutationDefaults(e,a){this.#o.set(se(e),{mutationKey:e,defaultOptions:a})}getMutationDefaults(e){let a=[...this.#o.values()],t={};return a.forEach(r=>{me(e,r.mutationKey)&&Object.assign(t,r.defaultOptions)}),t}defaultQueryOptions(e){if(e._defaulted)return e;let a={...this.#t.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};return a.queryHash||(a.queryHash=Ge(a.queryKey,a)),a.refetchOnReconnect===void 0&&(a.refetchOnReconnect=a.networkMode!=="always"),a.throwOnError===void 0&&(a.throwOnError=!!a.suspense),!a.networkMode&&a.persister&&(a.networkMode="offlineFirst"),a.queryFn===De&&(a.enabled=!1),a}defaultMutationOptions(e){return e?._defaulted?e:{...this.#t.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){this.#a.clear(),this.#e.clear()}};var go=X(!1),Da=()=>re(go),fd=go.Provider;function ou(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var su=X(ou()),Ra=()=>re(su);var Ma=(e,a,t)=>{let r=t?.state.status==="error"&&typeof e.throwOnError=="function"?Re(e.throwOnError,[t.state.error,t]):e.throwOnError;(e.suspense||r)&&(a.isReset()||(e.retryOnMount=!1))},Fa=e=>{O(()=>{e.clearReset()},[e])},Ta=({result:e,errorResetBoundary:a,throwOnError:t,query:r,suspense:o})=>e.isError&&!a.isReset()&&!e.isFetching&&r&&(o&&e.data===void 0||Re(t,[e.error,r]));var Ea=e=>{if(e.suspense){let t=o=>o==="static"?o:Math.max(o??1e3,1e3),r=e.staleTime;e.staleTime=typeof r=="function"?(...o)=>t(r(...o)):t(r),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},Ke=(e,a)=>e?.suspense&&a.isPending,qa=(e,a,t)=>a.fetchOptimistic(e).catch(()=>{t.clearReset()});function Le(e,a){let t=a(),[{_instance:r},o]=W({_instance:{_value:t,_getSnapshot:a}});return zr(()=>{r._value=t,r._getSnapshot=a,xt(r)&&o({_instance:r})},[e,t,a]),O(()=>(xt(r)&&o({_instance:r}),e(()=>{xt(r)&&o({_instance:r})})),[e]),t}function xt(e){let a=e._getSnapshot,t=e._value;try{let r=a();return!Object.is(t,r)}catch{return!0}}function It({queries:e,...a},t){let r=le(t),o=Da(),u=Ra(),s=a.subscribed!==!1,l=Ve(()=>e.map(m=>{let L=r.defaultQueryOptions(m);return L._optimisticResults=o?"isRestoring":s?"optimistic":void 0,L}),[e,r,o,s]);l.forEach(m=>{Ea(m);let L=r.getQueryCache().get(m.queryHash);Ma(m,u,L)}),Fa(u);let[f]=W(()=>new Lt(r,l,a)),[d,i,p]=f.getOptimisticResult(l,a.combine);O(()=>{f.setQueries(l,a)},[l,a,f]);let n=!o&&s;Le(Y(m=>n?f.subscribe(v.batchCalls(m)):B,[f,n]),()=>f.getCurrentResult());let c=d.some((m,L)=>Ke(l[L],m))?d.flatMap((m,L)=>{let y=l[L];if(y&&Ke(y,m)){let g=new de(r,y);return qa(y,g,u)}return[]}):[];if(c.length>0)throw Promise.all(c);let C=d.find((m,L)=>{let y=l[L];return y&&Ta({result:m,errorResetBoundary:u,throwOnError:y.throwOnError,query:r.getQueryCache().get(y.queryHash),suspense:y.suspense})});if(C)throw C.error;return i(p())}function Ba(e,a,t){let r=Da(),o=Ra(),u=le(t),s=u.defaultQueryOptions(e),l=u.getQueryCache().get(s.queryHash),f=e.subscribed!==!1;s._optimisticResults=r?"isRestoring":f?"optimistic":void 0,Ea(s),Ma(s,o,l),Fa(o);let[d]=W(()=>new a(u,s)),i=d.getOptimisticResult(s);O(()=>{d.setOptions(s)},[s,d]);let p=!r&&f;if(Le(Y(n=>{let c=p?d.subscribe(v.batchCalls(n)):B;return d.updateResult(),c},[d,p]),()=>d.getCurrentResult()),Ke(s,i))throw qa(s,d,o);if(Ta({result:i,errorResetBoundary:o,throwOnError:s.throwOnError,query:l,suspense:s.suspense}))throw i.error;return s.notifyOnChangeProps?i:d.trackResult(i)}function Ct(e,a){return Ba(e,de,a)}function yt(e,a){let t=le(a),r=t.getQueryCache();return Le(Y(o=>r.subscribe(v.batchCalls(o)),[r]),()=>t.isFetching(e))}function uu(e,a){let t=le(a),[r]=W(()=>new ht(t,e));O(()=>{r.setOptions(e)},[r,e]);let o=Le(Y(s=>r.subscribe(v.batchCalls(s)),[r]),()=>r.getCurrentResult()),u=Y((...s)=>{r.mutate(s[0],s[1]).catch(B)},[r]);if(o.error&&Re(r.options.throwOnError,[o.error]))throw o.error;return{...o,mutate:u,mutateAsync:o.mutate}}function St(e,a){return Ba(e,pt,a)}var we=(...e)=>e.filter((a,t,r)=>!!a&&a.trim()!==""&&r.indexOf(a)===t).join(" ").trim();var xo=e=>e?.replace(/([a-z0-9])([A-Z])/g,"$1-$2").toLowerCase();function Io(e,a,t=[]){if(a==null)throw new Error("[lucide]: iconNode is required when icon name is used");return{name:xo(e),size:24,node:a,...t.length>0?{aliases:t}:{}}}var Co=e=>{let a="",t=!1;for(let r of e){if(r==="-"||r==="_"||r<=" "){t=a.length>0;continue}a.length===0?a+=r.toLowerCase():a+=t?r.toUpperCase():r,t=!1}return a};var yo=e=>{let a=Co(e);return a.charAt(0).toUpperCase()+a.slice(1)};var ge={xmlns:"http://www.w3.org/2000/svg",width:24,height:24,viewBox:"0 0 24 24",fill:"none",stroke:"currentColor","stroke-width":2,"stroke-linecap":"round","stroke-linejoin":"round"};function kt(e){return e!=null}function So(e,a={}){let t=a.attributeNames??{},r=n=>t[n]??n,o=e.size??e.width??ge.width,u=e.size??e.height??ge.height,s=e.aliases?.filter(n=>typeof n=="string"&&n.trim()!=="").map(n=>`lucide-${n}`)??[],l=[...e.name?[`lucide-${e.name}`]:[],...s],f=a.className?.split(" ").filter(Boolean)??[],d=a.includeDefaultClasses===!1?we(...f):we("lucide",...l,...f),i=a.absoluteStrokeWidth?Number(a.strokeWidth??ge["stroke-width"])*Number(e.size??e.width??ge.width)/Number(a.size??a.width??ge.width):a.strokeWidth??ge["stroke-width"];return["svg",{...Object.entries(ge).reduce((n,[c,C])=>(n[r(c)]=C,n),{}),..."color"in a&&a.color&&{[r("stroke")]:a.color},..."size"in a&&kt(a.size)&&{[r("width")]:a.size,[r("height")]:a.size},..."width"in a&&kt(a.width)&&{[r("width")]:a.width},..."height"in a&&kt(a.height)&&{[r("height")]:a.height},[r("stroke-width")]:i,...d&&{[r("class")]:d},[r("viewBox")]:`0 0 ${o} ${u}`,...a.hasA11yProp===!1?{[r("aria-hidden")]:"true"}:{},..."attributes"in a&&a.attributes},e.node.map(n=>{let[c,C,m]=n,L=a.nonScalingStroke?{[r("vector-effect")]:"non-scaling-stroke",...C}:C;return m?[c,L,m]:[c,L]})]}var ko=e=>{for(let a in e)if(a.startsWith("aria-")||a==="role"||a==="title")return!0;return!1};var nu=X({size:24,color:"currentColor",strokeWidth:2,absoluteStrokeWidth:!1,nonScalingStroke:!1,class:""});var wo=()=>re(nu);var bo=({color:e,size:a,width:t,height:r,strokeWidth:o,absoluteStrokeWidth:u,nonScalingStroke:s,children:l,iconNode:f=[],icon:d={node:f,aliases:[],size:24},class:i="",...p})=>{let{size:n=24,strokeWidth:c=2,absoluteStrokeWidth:C=!1,nonScalingStroke:m=!1,color:L="currentColor",class:y=""}=wo()??{},[g,k,D=[]]=So(d,{color:e??L,width:t??a??n,height:r??a??n,strokeWidth:o??c,absoluteStrokeWidth:u??C,nonScalingStroke:s??m,className:we(y,i),hasA11yProp:!!l||ko(p),attributes:p});return ke(g,{...k},[...D.map(([P,F])=>ke(P,F)),...Ja(l)])};function I(e,a,t=[]){let r=typeof e=="string"?Io(e,a,t):e,o=({class:u="",className:s="",children:l,...f})=>ke(bo,{...f,icon:r,class:we(u,s)},l);return r.name&&(o.displayName=yo(r.name)),o}var Ao={name:"arrow-left",size:24,node:[["path",{d:"m12 19-7-7 7-7",key:"1l729n"}],["path",{d:"M19 12H5",key:"x3x0zl"}]]};Ao.node;var je=I(Ao);var Po={name:"check",size:24,node:[["path",{d:"M20 6 9 17l-5-5",key:"1gmf2c"}]]};Po.node;var wt=I(Po);var vo={name:"braces",size:24,node:[["path",{d:"M8 3H7a2 2 0 0 0-2 2v5a2 2 0 0 1-2 2 2 2 0 0 1 2 2v5c0 1.1.9 2 2 2h1",key:"ezmyqa"}],["path",{d:"M16 21h1a2 2 0 0 0 2-2v-5c0-1.1.9-2 2-2a2 2 0 0 1-2-2V5a2 2 0 0 0-2-2h-1",key:"e1hn23"}]],aliases:["curly-braces"]};vo.node;var xe=I(vo);var Do={name:"calendar-x",size:24,node:[["path",{d:"M8 2v3",key:"1ioesn"}],["path",{d:"M16 2v3",key:"otl347"}],["rect",{x:"3",y:"3",width:"18",height:"18",rx:"2",key:"h1oib"}],["path",{d:"M3 9h18",key:"1pudct"}],["path",{d:"m14 13-4 4",key:"1gib57"}],["path",{d:"m10 13 4 4",key:"153uiq"}]]};Do.node;var bt=I(Do);var Ro={name:"chart-no-axes-gantt",size:24,node:[["path",{d:"M6 5h12",key:"fvfigv"}],["path",{d:"M4 12h10",key:"oujl3d"}],["path",{d:"M12 19h8",key:"baeox8"}]],aliases:["gantt-chart"]};Ro.node;var Ee=I(Ro);var Mo={name:"chevron-right",size:24,node:[["path",{d:"m9 18 6-6-6-6",key:"mthhwq"}]]};Mo.node;var At=I(Mo);var Fo={name:"chevron-left",size:24,node:[["path",{d:"m15 18-6-6 6-6",key:"1wnfg3"}]]};Fo.node;var Pt=I(Fo);var To={name:"circle-exclamation-point",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["line",{x1:"12",x2:"12",y1:"8",y2:"12",key:"1pkeuh"}],["line",{x1:"12",x2:"12.01",y1:"16",y2:"16",key:"4dfq90"}]],aliases:["alert-circle","circle-alert"]};To.node;var ee=I(To);var Eo={name:"crosshair",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["line",{x1:"22",x2:"18",y1:"12",y2:"12",key:"l9bcsi"}],["line",{x1:"6",x2:"2",y1:"12",y2:"12",key:"13hhkx"}],["line",{x1:"12",x2:"12",y1:"6",y2:"2",key:"10w3f3"}],["line",{x1:"12",x2:"12",y1:"22",y2:"18",key:"15g9kq"}]]};Eo.node;var vt=I(Eo);var qo={name:"database",size:24,node:[["ellipse",{cx:"12",cy:"5",rx:"9",ry:"3",key:"msslwz"}],["path",{d:"M3 5V19A9 3 0 0 0 21 19V5",key:"1wlel7"}],["path",{d:"M3 12A9 3 0 0 0 21 12",key:"mv7ke4"}]]};qo.node;var Dt=I(qo);var Bo={name:"expand",size:24,node:[["path",{d:"m15 15 6 6",key:"1s409w"}],["path",{d:"m15 9 6-6",key:"ko1vev"}],["path",{d:"M21 16v5h-5",key:"1ck2sf"}],["path",{d:"M21 8V3h-5",key:"1qoq8a"}],["path",{d:"M3 16v5h5",key:"1t08am"}],["path",{d:"m3 21 6-6",key:"wwnumi"}],["path",{d:"M3 8V3h5",key:"1ln10m"}],["path",{d:"M9 9 3 3",key:"v551iv"}]]};Bo.node;var Rt=I(Bo);var _o={name:"file-plus",size:24,node:[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z",key:"1oefj6"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5",key:"wfsgrz"}],["path",{d:"M9 15h6",key:"cctwl0"}],["path",{d:"M12 18v-6",key:"17g6i2"}]]};_o.node;var Mt=I(_o);var Oo={name:"git-compare-arrows",size:24,node:[["circle",{cx:"5",cy:"6",r:"3",key:"1qnov2"}],["path",{d:"M12 6h5a2 2 0 0 1 2 2v7",key:"1yj91y"}],["path",{d:"m15 9-3-3 3-3",key:"1lwv8l"}],["circle",{cx:"19",cy:"18",r:"3",key:"1qljk2"}],["path",{d:"M12 18H7a2 2 0 0 1-2-2V9",key:"16sdep"}],["path",{d:"m9 15 3 3-3 3",key:"1m3kbl"}]]};Oo.node;var Ft=I(Oo);var Uo={name:"list-filter",size:24,node:[["path",{d:"M2 5h20",key:"1fs1ex"}],["path",{d:"M6 12h12",key:"8npq4p"}],["path",{d:"M9 19h6",key:"456am0"}]]};Uo.node;var Tt=I(Uo);var No={name:"list",size:24,node:[["path",{d:"M3 5h.01",key:"18ugdj"}],["path",{d:"M3 12h.01",key:"nlz23k"}],["path",{d:"M3 19h.01",key:"noohij"}],["path",{d:"M8 5h13",key:"1pao27"}],["path",{d:"M8 12h13",key:"1za7za"}],["path",{d:"M8 19h13",key:"m83p4d"}]]};No.node;var Et=I(No);var Ho={name:"maximize",size:24,node:[["path",{d:"M8 3H5a2 2 0 0 0-2 2v3",key:"1dcmit"}],["path",{d:"M21 8V5a2 2 0 0 0-2-2h-3",key:"1e4gt3"}],["path",{d:"M3 16v3a2 2 0 0 0 2 2h3",key:"wsl5sc"}],["path",{d:"M16 21h3a2 2 0 0 0 2-2v-3",key:"18trek"}]]};Ho.node;var qt=I(Ho);var Vo={name:"merge",size:24,node:[["path",{d:"m8 6 4-4 4 4",key:"ybng9g"}],["path",{d:"M12 2v10.3a4 4 0 0 1-1.172 2.872L4 22",key:"1hyw0i"}],["path",{d:"m20 22-5-5",key:"1m27yz"}]]};Vo.node;var Bt=I(Vo);var Go={name:"minus",size:24,node:[["path",{d:"M5 12h14",key:"1ays0h"}]]};Go.node;var _t=I(Go);var Qo={name:"moon",size:24,node:[["path",{d:"M20.985 12.486a9 9 0 1 1-9.473-9.472c.405-.022.617.46.402.803a6 6 0 0 0 8.268 8.268c.344-.215.825-.004.803.401",key:"kfwtm"}]]};Qo.node;var Ot=I(Qo);var Wo={name:"pencil",size:24,node:[["path",{d:"M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z",key:"1a8usu"}],["path",{d:"m15 5 4 4",key:"1mk7zo"}]]};Wo.node;var Ut=I(Wo);var zo={name:"play",size:24,node:[["path",{d:"M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z",key:"10ikf1"}]]};zo.node;var Nt=I(zo);var $o={name:"plus",size:24,node:[["path",{d:"M5 12h14",key:"1ays0h"}],["path",{d:"M12 5v14",key:"s699le"}]]};$o.node;var Ht=I($o);var Ko={name:"rotate-ccw-clock",size:24,node:[["path",{d:"M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8",key:"1357e3"}],["path",{d:"M3 3v5h5",key:"1xhq8a"}],["path",{d:"M12 7v5l4 2",key:"1fdv2h"}]],aliases:["history"]};Ko.node;var qe=I(Ko);var jo={name:"route",size:24,node:[["path",{d:"M9 5h8.5a1 1 0 010 7h-11a1 1 0 000 7H15",key:"1r1aam"}],["circle",{cx:"18",cy:"19",r:"3",key:"1xt0gg"}],["circle",{cx:"6",cy:"5",r:"3",key:"151irh"}]]};jo.node;var Vt=I(jo);var Xo={name:"search",size:24,node:[["path",{d:"m21 21-4.34-4.34",key:"14j7rj"}],["circle",{cx:"11",cy:"11",r:"8",key:"4ej97u"}]]};Xo.node;var Gt=I(Xo);var Zo={name:"square",size:24,node:[["rect",{width:"18",height:"18",x:"3",y:"3",rx:"2",key:"afitv7"}]]};Zo.node;var Qt=I(Zo);var Jo={name:"sun",size:24,node:[["circle",{cx:"12",cy:"12",r:"4",key:"4exip2"}],["path",{d:"M12 2v2",key:"tus03m"}],["path",{d:"M12 20v2",key:"1lh1kg"}],["path",{d:"m4.93 4.93 1.41 1.41",key:"149t6j"}],["path",{d:"m17.66 17.66 1.41 1.41",key:"ptbguv"}],["path",{d:"M2 12h2",key:"1t8f8n"}],["path",{d:"M20 12h2",key:"1q8mjw"}],["path",{d:"m6.34 17.66-1.41 1.41",key:"1m8zz5"}],["path",{d:"m19.07 4.93-1.41 1.41",key:"1shlcs"}]]};Jo.node;var Wt=I(Jo);var Yo={name:"trash",size:24,node:[["path",{d:"M10 11v6",key:"nco0om"}],["path",{d:"M14 11v6",key:"outv1u"}],["path",{d:"M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6",key:"miytrc"}],["path",{d:"M3 6h18",key:"d0wm0j"}],["path",{d:"M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2",key:"e791ji"}]],aliases:["trash-2"]};Yo.node;var Be=I(Yo);var es={name:"undo-2",size:24,node:[["path",{d:"M9 14 4 9l5-5",key:"102s5s"}],["path",{d:"M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5a5.5 5.5 0 0 1-5.5 5.5H11",key:"f3b9sd"}]]};es.node;var zt=I(es);var as={name:"upload",size:24,node:[["path",{d:"M12 3v12",key:"1x0j5s"}],["path",{d:"m17 8-5-5-5 5",key:"7q97r8"}],["path",{d:"M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4",key:"ih7n3h"}]]};as.node;var $t=I(as);var ts={name:"x",size:24,node:[["path",{d:"M18 6 6 18",key:"1bl5f8"}],["path",{d:"m6 6 12 12",key:"d8bk6v"}]]};ts.node;var Xe=I(ts);var rs={name:"Workspace",text:`query Workspace {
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
}`},Kt={name:"WholeGraph",text:`query WholeGraph($at: WorldTime, $asOf: RecordTime) {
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
}`},jt={name:"Neighbours",text:`query Neighbours($key: String!, $predicate: String, $first: Int!, $at: WorldTime, $asOf: RecordTime) {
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
}`},bc={name:"Paths",text:`query Paths($from: String!, $to: String!, $predicates: [String!], $at: WorldTime, $asOf: RecordTime) {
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
}`},Ac={name:"Diff",text:`query Diff($from: ViewInput!, $predicate: String, $at: WorldTime, $asOf: RecordTime, $after: String) {
  diff(
    from: $from
    predicate: $predicate
    at: $at
    asOf: $asOf
    first: 50
    after: $after
  ) {
    totalCount
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      reason
      before {
        key
      }
      after {
        key
      }
      recordedBefore {
        ...Statement
      }
      recordedAfter {
        ...Statement
      }
      withdrawal {
        kind
        cause {
          kind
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
}`},Pc={name:"Search",text:`query Search($text: String!, $kinds: [SearchKind!], $number: JSON, $isNumber: Boolean!, $at: WorldTime, $asOf: RecordTime) {
  facts(value: $number, first: 12, at: $at, asOf: $asOf) @include(if: $isNumber) {
    nodes {
      ...Statement
    }
  }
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
}`},vc={name:"EntitiesNamed",text:`query EntitiesNamed($text: String!) {
  entity(key: $text) {
    ...Named
  }
  search(text: $text, kinds: [ENTITY], first: 100) {
    nodes {
      entity {
        ...Named
        aliases
        formerNames {
          name
        }
      }
    }
  }
}

fragment Named on Entity {
  key
  name
  type
}`},Dc={name:"SourcesNamed",text:`query SourcesNamed($text: String!) {
  source(key: $text) {
    key
    title
  }
  search(text: $text, kinds: [SOURCE], first: 100) {
    nodes {
      source {
        key
        title
      }
    }
  }
}`},Rc={name:"EntityArrival",text:`query EntityArrival($key: String!) {
  changes(entity: $key, kinds: [ENTITY_CREATED], first: 1) {
    nodes {
      recordedAt
    }
  }
}`},Mc={name:"EntityWithdrawals",text:`query EntityWithdrawals($key: String!, $asOf: RecordTime, $after: String) {
  changes(
    entity: $key
    kinds: [RETRACTED]
    newestFirst: true
    first: 20
    asOf: $asOf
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
  details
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
}`},Fc={name:"Declarations",text:`query Declarations($asOf: RecordTime) {
  predicates(asOf: $asOf) {
    key
    functional
    inverseFunctional
    onePerPair
    timeless
    valueType
  }
}`},Tc={name:"EntityName",text:`query EntityName($key: String!, $at: WorldTime, $asOf: RecordTime) {
  entity(key: $key, at: $at, asOf: $asOf) {
    ...Named
    aliases
  }
}

fragment Named on Entity {
  key
  name
  type
}`},Ec={name:"EntityFacts",text:`query EntityFacts($key: String!, $predicate: String, $at: WorldTime, $asOf: RecordTime, $after: String) {
  entity(key: $key, at: $at, asOf: $asOf) {
    key
    facts(predicate: $predicate, direction: BOTH, first: 400, after: $after) {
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
}`},qc={name:"Versions",text:`query Versions($entity: String!, $predicate: String!) {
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
}`},Bc={name:"FactDetail",text:`query FactDetail($key: String!, $asOf: RecordTime) {
  fact(key: $key, asOf: $asOf) {
    ...Story
  }
  withdrawal(key: $key, asOf: $asOf) {
    ...Logged
    before {
      ...Story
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
}

fragment Logged on Change {
  cursor
  kind
  recordedAt
  justBefore
  summary
  details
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
}

fragment Story on Fact {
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
}`},_c={name:"SourceWithdrawals",text:`query SourceWithdrawals($after: String) {
  changes(kinds: [SOURCE_RETRACTED], newestFirst: true, first: 200, after: $after) {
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
  details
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
}`},Oc={name:"SourceDetail",text:`query SourceDetail($key: String!, $asOf: RecordTime) {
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
}`},Uc={name:"Changes",text:`query Changes($kinds: [ChangeKind!], $since: RecordTime, $until: RecordTime, $first: Int!, $after: String) {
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
  details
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
}`},Nc={name:"Stamps",text:`query Stamps($until: RecordTime, $recordedAfter: RecordTime, $newestFirst: Boolean!, $first: Int!) {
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
}`},Hc={name:"Suggestions",text:`query Suggestions($asOf: RecordTime) {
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
}`},Vc={name:"Conflicts",text:`query Conflicts($at: WorldTime, $asOf: RecordTime, $after: String) {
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
}`},Gc={name:"Rejections",text:`query Rejections($asOf: RecordTime, $after: String) {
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
}`},Qc={name:"Commit",text:`mutation Commit($edits: [Edit!]!, $reason: String, $dryRun: Boolean!, $idempotencyKey: String, $ifDigest: String) {
  commit(
    edits: $edits
    reason: $reason
    dryRun: $dryRun
    idempotencyKey: $idempotencyKey
    ifDigest: $ifDigest
  ) {
    digest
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
  details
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
}`},os={name:"Live",text:`subscription Live {
  changes {
    recordedAt
  }
}`},Wc={name:"Proposals",text:`query Proposals($after: String) {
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
}`},zc={name:"Accept",text:`mutation Accept($key: String!) {
  proposalAccept(key: $key) {
    userErrors {
      message
    }
  }
}`},$c={name:"Decline",text:`mutation Decline($key: String!, $reason: String) {
  proposalDecline(key: $key, reason: $reason) {
    userErrors {
      message
    }
  }
}`};function _e(e){return lu.test(e)}var lu=/^-?[0-9]+$/;function Ze(e){return du.test(e)}var du=/^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;function _a(e,a){if(_e(e))return Number.isSafeInteger(Number.parseInt(e,10));let t=Number.parseFloat(e);if(Number.isInteger(t)&&!Number.isSafeInteger(t))return!1;let r=String(t);if(e===r)return!0;let o=ss(e),u=ss(r);return!!(o===u||a?.approx===!0&&u.length>=14&&o.startsWith(u.substring(0,14)))}var be=(function(e){return e.underflow="underflow",e.overflow="overflow",e.truncate_integer="truncate_integer",e.truncate_float="truncate_float",e})({});function Xt(e){if(_a(e,{approx:!1}))return;if(_e(e))return be.truncate_integer;let a=Number.parseFloat(e);return Number.isFinite(a)?a===0?be.underflow:be.truncate_float:be.overflow}function ss(e){let{start:a,end:t}=iu(e),r=e.substring(a,t),o=r.indexOf(".");return o===-1?r:r.substring(0,o)+r.substring(o+1)}function iu(e){let a=0;for(e[0]==="-"&&a++;e[a]==="0"||e[a]===".";)a++;let t=e.lastIndexOf("e");for(t===-1&&(t=e.lastIndexOf("E")),t===-1&&(t=e.length);(e[t-1]==="0"||e[t-1]===".")&&t>a;)t--;return{start:a,end:t}}var us=Symbol.for("lossless-json.LosslessNumber"),Ie=class{value;isLosslessNumber=!0;get[us](){return!0}constructor(a){if(!Ze(a))throw new Error(`Invalid number (value: "${a}")`);this.value=a}valueOf(){let a=Xt(this.value);if(a===void 0||a===be.truncate_float)return Number.parseFloat(this.value);if(_e(this.value))return BigInt(this.value);throw new Error(`Cannot safely convert to number: the value '${this.value}' would ${a} and become ${Number.parseFloat(this.value)}`)}toString(){return this.value}};function Je(e){return e!==null&&typeof e=="object"&&e[us]===!0}function Zt(e){return new Ie(e)}function ns(e,a){return Jt({"":e},"",e,a)}function Jt(e,a,t,r){return Array.isArray(t)?r.call(e,a,pu(t,r)):t&&typeof t=="object"&&!Je(t)?r.call(e,a,cu(t,r)):r.call(e,a,t)}function cu(e,a){for(let t of Object.keys(e)){let r=Jt(e,t,e[t],a);r!==void 0?e[t]=r:delete e[t]}return e}function pu(e,a){for(let t=0;t<e.length;t++){let r=Jt(e,String(t),e[t],a);r===void 0?delete e[t]:e[t]=r}return e}function ar(e,a,t){let r=typeof t=="function"?{parseNumber:t}:t,o=r?.parseNumber??Zt,u=r?.onDuplicateKey??N,s=0,l=i();return y(l),k(),a?ns(l,a):l;function f(){if(e.charCodeAt(s)===Iu){s++,n();let h={},b=!0;for(;s<e.length&&e.charCodeAt(s)!==is;){b?b=!1:(m(),n());let M=s,A=c();if(A===void 0){F();return}n(),L();let Q=i();if(Q===void 0){la();return}if(Object.prototype.hasOwnProperty.call(h,A)&&!er(Q,h[A])){let ue=u({key:A,position:M+1,oldValue:h[A],newValue:Q});ue!==void 0&&ls(h,A,ue)}else ls(h,A,Q)}return e.charCodeAt(s)!==is&&G(),s++,h}}function d(){if(e.charCodeAt(s)===Cu){s++,n();let h=[],b=!0;for(;s<e.length&&e.charCodeAt(s)!==fs;){b?b=!1:m();let M=i();g(M),h.push(M)}return e.charCodeAt(s)!==fs&&ae(),s++,h}}function i(){n();let h=c()??C()??f()??d()??p("true",!0)??p("false",!1)??p("null",null);return n(),h}function p(h,b){if(e.slice(s,s+h.length)===h)return s+=h.length,b}function n(){for(;mu(e.charCodeAt(s));)s++}function c(){if(e.charCodeAt(s)===Yt){s++;let h="";for(;s<e.length&&e.charCodeAt(s)!==Yt;){if(e.charCodeAt(s)===xu){let b=e[s+1],M=gu[b];M!==void 0?(h+=M,s++):b==="u"?Oa(e.charCodeAt(s+2))&&Oa(e.charCodeAt(s+3))&&Oa(e.charCodeAt(s+4))&&Oa(e.charCodeAt(s+5))?(h+=String.fromCharCode(Number.parseInt(e.slice(s+2,s+6),16)),s+=5):da(s):Z(s)}else Lu(e.charCodeAt(s))?h+=e[s]:V(e[s]);s++}return P(),s++,h}}function C(){let h=s;if(e.charCodeAt(s)===cs&&(s++,D(h)),e.charCodeAt(s)===tr)s++;else if(hu(e.charCodeAt(s)))for(s++;Ua(e.charCodeAt(s));)s++;else return;if(e.charCodeAt(s)===vu)for(s++,D(h);Ua(e.charCodeAt(s));)s++;if(e.charCodeAt(s)===Tu||e.charCodeAt(s)===Fu)for(s++,(e.charCodeAt(s)===cs||e.charCodeAt(s)===bu)&&s++,D(h);Ua(e.charCodeAt(s));)s++;if(s>h)return o(e.slice(h,s))}function m(){if(e.charCodeAt(s)!==Pu)throw new SyntaxError(`Comma ',' expected after value ${S()}`);s++}function L(){if(e.charCodeAt(s)!==Du)throw new SyntaxError(`Colon ':' expected after property name ${S()}`);s++}function y(h){if(h===void 0)throw new SyntaxError(`JSON value expected ${S()}`)}function g(h){if(h===void 0)throw new SyntaxError(`Array item expected ${S()}`)}function k(){if(s<e.length)throw new SyntaxError(`Expected end of input ${S()}`)}function D(h){if(!Ua(e.charCodeAt(s))){let b=e.slice(h,s);throw new SyntaxError(`Invalid number '${b}', expecting a digit ${S()}`)}}function P(){if(e.charCodeAt(s)!==Yt)throw new SyntaxError(`End of string '"' expected ${S()}`)}function F(){throw new SyntaxError(`Quoted object key expected ${S()}`)}function N({key:h,position:b}){throw new SyntaxError(`Duplicate key '${h}' encountered at position ${b}`)}function G(){throw new SyntaxError(`Quoted object key or end of object '}' expected ${S()}`)}function ae(){throw new SyntaxError(`Array item or end of array ']' expected ${S()}`)}function V(h){throw new SyntaxError(`Invalid character '${h}' ${w()}`)}function Z(h){let b=e.slice(h,h+2);throw new SyntaxError(`Invalid escape character '${b}' ${w()}`)}function la(){throw new SyntaxError(`Object value expected after ':' ${w()}`)}function da(h){let b=e.slice(h,h+6);throw new SyntaxError(`Invalid unicode character '${b}' ${w()}`)}function w(){return`at position ${s}`}function T(){return s<e.length?`but got '${e[s]}'`:"but reached end of input"}function S(){return`${T()} ${w()}`}}function ls(e,a,t){a==="__proto__"?Object.defineProperty(e,a,{value:t,writable:!0,enumerable:!0,configurable:!0}):e[a]=t}function mu(e){return e===yu||e===Su||e===ku||e===wu}function Oa(e){return e>=tr&&e<=rr||e>=Ru&&e<=Eu||e>=Mu&&e<=qu}function Ua(e){return e>=tr&&e<=rr}function hu(e){return e>=Au&&e<=rr}function Lu(e){return e>=32&&e<=1114111}function er(e,a){return e===a?!0:Array.isArray(e)&&Array.isArray(a)?e.length===a.length&&e.every((t,r)=>er(t,a[r])):ds(e)&&ds(a)?[...new Set([...Object.keys(e),...Object.keys(a)])].every(r=>er(e[r],a[r])):!1}function ds(e){return typeof e=="object"&&e!==null}var gu={'"':'"',"\\":"\\","/":"/",b:"\b",f:"\f",n:`
`,r:"\r",t:"	"},xu=92,Iu=123,is=125,Cu=91,fs=93,yu=32,Su=10,ku=9,wu=13,Yt=34,bu=43,cs=45,tr=48,Au=49,rr=57,Pu=44,vu=46,Du=58,Ru=65,Mu=97,Fu=69,Tu=101,Eu=70,qu=102;function or(e,a,t,r){let o=Bu(t),u=typeof a=="function"?a.call({"":e},"",e):e;return s(u,"");function s(i,p){if(Array.isArray(r)){let n=r.find(c=>c.test(i));if(n){let c=n.stringify(i);if(typeof c!="string"||!Ze(c))throw new Error(`Invalid JSON number: output of a number stringifier must be a string containing a JSON number (output: ${c})`);return c}}if(typeof i=="boolean"||typeof i=="number"||typeof i=="string"||i===null||i instanceof Date||i instanceof Boolean||i instanceof Number||i instanceof String)return JSON.stringify(i);if(Je(i)||typeof i=="bigint")return i.toString();if(Array.isArray(i))return l(i,p);if(i&&typeof i=="object")return f(i,p)}function l(i,p){if(i.length===0)return"[]";let n=o?p+o:void 0,c=o?`[
`:"[";for(let C=0;C<i.length;C++){let m=typeof a=="function"?a.call(i,String(C),i[C]):i[C];if(o&&(c+=n),typeof m<"u"&&typeof m!="function"){let L=s(m,n);c+=L===void 0?"null":L}else c+="null";C<i.length-1&&(c+=o?`,
`:",")}return c+=o?`
${p}]`:"]",c}function f(i,p){if(typeof i.toJSON=="function")return s(i.toJSON(),p);let n=Array.isArray(a)?[...new Set(a.map(String))]:Object.keys(i);if(n.length===0)return"{}";let c=o?p+o:void 0,C=!0,m=o?`{
`:"{";for(let L of n){let y=typeof a=="function"?a.call(i,L,i[L]):i[L];if(d(L,y)){let g=s(y,c);if(g===void 0)continue;C?C=!1:m+=o?`,
`:",";let k=JSON.stringify(L);m+=o?`${c+k}: `:`${k}:`,m+=g}}return m+=o?`
${p}}`:"}",m}function d(i,p){return typeof p<"u"&&typeof p!="function"&&typeof p!="symbol"}}var ps=10;function Bu(e){if(typeof e=="number"){let a=Math.min(Math.trunc(e),ps);return a>=1?" ".repeat(a):void 0}if(typeof e=="string"&&e!=="")return e.slice(0,ps)}function ms(e){return ar(e,null,a=>_a(a)?Number(a):new Ie(a))}function Na(e,a){return or(e,null,a)??"null"}var hs=e=>typeof e=="number"||e instanceof Ie,sr=e=>typeof e=="string"?e:Na(e);function $(e){return e===null?"null":Array.isArray(e)?"array":typeof e}function Ce(e){return $(e)==="object"}function _u(e){return Array.isArray(e)&&e.length>0&&e.every(a=>"message"in a)}function ur(e,a){return e.length<124?e:a}var Ls="graphql-transport-ws";var K=(e=>(e[e.InternalServerError=4500]="InternalServerError",e[e.InternalClientError=4005]="InternalClientError",e[e.BadRequest=4400]="BadRequest",e[e.BadResponse=4004]="BadResponse",e[e.Unauthorized=4401]="Unauthorized",e[e.Forbidden=4403]="Forbidden",e[e.SubprotocolNotAcceptable=4406]="SubprotocolNotAcceptable",e[e.ConnectionInitialisationTimeout=4408]="ConnectionInitialisationTimeout",e[e.ConnectionAcknowledgementTimeout=4504]="ConnectionAcknowledgementTimeout",e[e.SubscriberAlreadyExists=4409]="SubscriberAlreadyExists",e[e.TooManyInitialisationRequests=4429]="TooManyInitialisationRequests",e))(K||{}),j=(e=>(e.ConnectionInit="connection_init",e.ConnectionAck="connection_ack",e.Ping="ping",e.Pong="pong",e.Subscribe="subscribe",e.Next="next",e.Error="error",e.Complete="complete",e))(j||{});function gs(e){if(!Ce(e))throw new Error(`Message is expected to be an object, but got ${$(e)}`);if(!e.type)throw new Error("Message is missing the 'type' property");if(typeof e.type!="string")throw new Error(`Message is expects the 'type' property to be a string, but got ${$(e.type)}`);switch(e.type){case"connection_init":case"connection_ack":case"ping":case"pong":{if(e.payload!=null&&!Ce(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object or nullish or missing, but got "${e.payload}"`);break}case"subscribe":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${$(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!Ce(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${$(e.payload)}`);if(typeof e.payload.query!="string")throw new Error(`"${e.type}" message payload expects the 'query' property to be a string, but got ${$(e.payload.query)}`);if(e.payload.variables!=null&&!Ce(e.payload.variables))throw new Error(`"${e.type}" message payload expects the 'variables' property to be a an object or nullish or missing, but got ${$(e.payload.variables)}`);if(e.payload.operationName!=null&&$(e.payload.operationName)!=="string")throw new Error(`"${e.type}" message payload expects the 'operationName' property to be a string or nullish or missing, but got ${$(e.payload.operationName)}`);if(e.payload.extensions!=null&&!Ce(e.payload.extensions))throw new Error(`"${e.type}" message payload expects the 'extensions' property to be a an object or nullish or missing, but got ${$(e.payload.extensions)}`);break}case"next":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${$(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!Ce(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${$(e.payload)}`);break}case"error":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${$(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!_u(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an array of GraphQL errors, but got ${JSON.stringify(e.payload)}`);break}case"complete":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${$(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);break}default:throw new Error(`Invalid message 'type' property "${e.type}"`)}return e}function xs(e,a){return gs(typeof e=="string"?JSON.parse(e,a):e)}function Oe(e,a){return gs(e),JSON.stringify(e,a)}function lr(e){let{url:a,connectionParams:t,lazy:r=!0,onNonLazyError:o=console.error,lazyCloseTimeout:u=0,keepAlive:s=0,disablePong:l,connectionAckWaitTimeout:f=0,retryAttempts:d=5,retryWait:i=async function(T){let S=Math.pow(2,T);await new Promise(h=>setTimeout(h,S*1e3+Math.floor(Math.random()*2700+300)))},shouldRetry:p=nr,on:n,webSocketImpl:c,generateID:C=function(){return"xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g,T=>{let S=Math.random()*16|0;return(T=="x"?S:S&3|8).toString(16)})},jsonMessageReplacer:m,jsonMessageReviver:L}=e,y;if(c){if(!Uu(c))throw new Error("Invalid WebSocket implementation provided");y=c}else typeof WebSocket<"u"?y=WebSocket:typeof global<"u"?y=global.WebSocket||global.MozWebSocket:typeof window<"u"&&(y=window.WebSocket||window.MozWebSocket);if(!y)throw new Error("WebSocket implementation missing; on Node you can `import WebSocket from 'ws';` and pass `webSocketImpl: WebSocket` to `createClient`");let g=y,k=(()=>{let w=(()=>{let S={};return{on(h,b){return S[h]=b,()=>{delete S[h]}},emit(h){"id"in h&&S[h.id]?.(h)}}})(),T={connecting:n?.connecting?[n.connecting]:[],opened:n?.opened?[n.opened]:[],connected:n?.connected?[n.connected]:[],ping:n?.ping?[n.ping]:[],pong:n?.pong?[n.pong]:[],message:n?.message?[w.emit,n.message]:[w.emit],closed:n?.closed?[n.closed]:[],error:n?.error?[n.error]:[]};return{onMessage:w.on,on(S,h){let b=T[S];return b.push(h),()=>{let M=b.indexOf(h);M>-1&&b.splice(M,1)}},emit(S,...h){for(let b of[...T[S]])b(...h)}}})();function D(w){let T=[k.on("error",S=>{T.forEach(h=>h()),w(S)}),k.on("closed",S=>{T.forEach(h=>h()),w(S)})];return()=>T.forEach(S=>S())}let P,F=0,N,G=!1,ae=0,V=!1;async function Z(){clearTimeout(N);let[w,T]=await(P??(P=new Promise((b,M)=>(async()=>{if(G){if(await i(ae),!F)return P=void 0,M({code:1e3,reason:"All Subscriptions Gone"});ae++}k.emit("connecting",G);let A=new g(typeof a=="function"?await a():a,Ls),Q,ue;function ia(){isFinite(s)&&s>0&&(clearTimeout(ue),ue=setTimeout(()=>{A.readyState===g.OPEN&&(A.send(Oe({type:j.Ping})),k.emit("ping",!1,void 0))},s))}D(H=>{P=void 0,clearTimeout(Q),clearTimeout(ue),M(H),H instanceof Ye&&(A.close(4499,"Terminated"),A.onerror=null,A.onclose=null)}),A.onerror=H=>k.emit("error",H),A.onclose=H=>k.emit("closed",H),A.onopen=async()=>{try{k.emit("opened",A);let H=typeof t=="function"?await t():t;if(A.readyState!==g.OPEN)return;A.send(Oe(H?{type:j.ConnectionInit,payload:H}:{type:j.ConnectionInit},m)),isFinite(f)&&f>0&&(Q=setTimeout(()=>{A.close(K.ConnectionAcknowledgementTimeout,"Connection acknowledgement timeout")},f)),ia()}catch(H){k.emit("error",H),A.close(K.InternalClientError,ur(H instanceof Error?H.message:String(H),"Internal client error"))}};let Pe=!1;A.onmessage=({data:H})=>{try{let U=xs(H,L);if(k.emit("message",U),U.type==="ping"||U.type==="pong"){k.emit(U.type,!0,U.payload),U.type==="pong"?ia():l||(A.send(Oe(U.payload?{type:j.Pong,payload:U.payload}:{type:j.Pong},m)),k.emit("pong",!1,U.payload));return}if(Pe)return;if(U.type!==j.ConnectionAck)throw new Error(`First message cannot be of type ${U.type}`);clearTimeout(Q),Pe=!0,k.emit("connected",A,U.payload,G),G=!1,ae=0;let yr=new Promise((ln,_s)=>D(_s));yr.catch(()=>{}),b([A,yr])}catch(U){A.onmessage=null,k.emit("error",U),A.close(K.BadResponse,ur(U instanceof Error?U.message:String(U),"Bad response"))}}})())));w.readyState===g.CLOSING&&await T;let S=()=>{},h=new Promise(b=>S=b);return[w,S,new Promise((b,M)=>{let A=D(M);w.readyState!==g.OPEN&&T.catch(M),h.then(()=>{if(A(),!F){let Q=()=>w.close(1e3,"Normal Closure");isFinite(u)&&u>0?(clearTimeout(N),N=setTimeout(()=>{!F&&w.readyState===g.OPEN&&Q()},u)):Q()}b()})})]}function la(w){if(nr(w)&&(Ou(w.code)||[K.InternalServerError,K.InternalClientError,K.BadRequest,K.BadResponse,K.Unauthorized,K.SubprotocolNotAcceptable,K.SubscriberAlreadyExists,K.TooManyInitialisationRequests].includes(w.code)))throw w;if(V)return!1;if(nr(w)&&w.code===1e3)return F>0;if(!d||ae>=d||!p(w))throw w;return G=!0}r||(async()=>{for(F++;;)try{let[,,w]=await Z();await w}catch(w){try{if(!la(w))return}catch(T){return o?.(T)}}})();function da(w,T){let S=C(w),h=!1,b=!1,M=()=>{F--,h=!0};return(async()=>{for(F++;;)try{let[A,Q,ue]=await Z();if(h)return ue.catch(()=>{}),Q();let ia=k.onMessage(S,Pe=>{switch(Pe.type){case j.Next:{T.next(Pe.payload);return}case j.Error:{b=!0,h=!0,T.error(Pe.payload),M();return}case j.Complete:{h=!0,M();return}}});A.send(Oe({id:S,type:j.Subscribe,payload:w},m)),M=()=>{!h&&A.readyState===g.OPEN&&A.send(Oe({id:S,type:j.Complete},m)),F--,h=!0,Q()},await ue.finally(ia);return}catch(A){if(!la(A))return}})().then(()=>{b||T.complete()}).catch(A=>{T.error(A)}),()=>{h||M()}}return{on:k.on,subscribe:da,iterate(w){let T=[],S={done:!1,error:null,resolve:()=>{}},h=da(w,{next(M){T.push(M),S.resolve()},error(M){S.done=!0,S.error=M,S.resolve()},complete(){S.done=!0,S.resolve()}}),b=(async function*(){for(;;){for(T.length||await new Promise(A=>S.resolve=A);T.length;)yield T.shift();if(S.error)throw S.error;if(S.done)return}})();return b.throw=async M=>(S.done||(S.done=!0,S.error=M,S.resolve()),{done:!0,value:void 0}),b.return=async()=>(h(),{done:!0,value:void 0}),b},async dispose(){if(V=!0,clearTimeout(N),P){let[w]=await P;w.close(1e3,"Normal Closure")}},terminate(){P&&k.emit("closed",new Ye)}}}var Ye=class extends Error{name="TerminatedCloseEvent";message="4499: Terminated";code=4499;reason="Terminated";wasClean=!1};function nr(e){return Ce(e)&&"code"in e&&"reason"in e}function Ou(e){return[1e3,1001,1006,1005,1012,1013,1014].includes(e)?!1:e>=1e3&&e<=1999}function Uu(e){return typeof e=="function"&&"constructor"in e&&"CLOSED"in e&&"CLOSING"in e&&"CONNECTING"in e&&"OPEN"in e}var ye=class extends Error{status;constructor(a,t){super(a),this.status=t}},dr=location.pathname.match(/^\/w\/([^/]+)\//)?.[1],ir=dr?`/w/${dr}`:"",_p=dr??"default",Op=e=>e==="default"?"/":`/w/${e}/`,Ha="erstwhile.token",Up=()=>sessionStorage.getItem(Ha)!==null;function Np(e){e?sessionStorage.setItem(Ha,e):sessionStorage.removeItem(Ha),location.reload()}function fr(e=sessionStorage.getItem(Ha)){return e?{Authorization:`Bearer ${e}`}:{}}async function Is(e,a){let t,r;try{let o=await fetch(e,{...a,headers:{Accept:"application/json",...a.headers}});t=o.status,r=await o.text()}catch{throw new ye("The server did not answer. Is it still running?",0)}try{return{status:t,body:ms(r)}}catch{throw new ye(r.startsWith("<")||!r?`The server answered with status ${t}.`:r,t)}}function Cs({status:e,body:a}){return new ye(a.errors?.[0]?.message??`The server answered with status ${e}.`,e)}function Nu(e,a,t){return Is(ir+e,{method:"POST",body:a,headers:{"Content-Type":t,...fr()}})}async function Hp(e){let a=await Is("/whoami",{headers:fr(e)});if(a.status!==200)throw Cs(a);return a.body}async function ea(e,a){let t=Na({query:e.text,variables:a}),r=await Nu("/graphql",t,"application/json");if(!r.body.data||r.body.errors)throw Cs(r);return r.body.data}function ys(e,a){let t=()=>new Promise(l=>setTimeout(l,2e3)),r=lr({url:`${location.origin.replace(/^http/,"ws")}${ir}/graphql`,connectionParams:()=>fr(),retryAttempts:0,on:{connected:()=>a.connection(!0)}}),o=!1,u=()=>{a.connection(!1),t().then(s)},s=()=>{o||r.subscribe({query:e.text},{next:a.event,error:u,complete:u})};return s(),()=>{o=!0,r.dispose()}}function Ss(e,a){return`${ir}/graphql?${new URLSearchParams({query:e.text,variables:Na(a,2)})}`}var Va=new gt({queryCache:new $e({onError(e,{queryKey:a}){e instanceof ye&&[401,404].includes(e.status)&&a[0]!=="whoami"&&Va.invalidateQueries({queryKey:["whoami"]})}}),defaultOptions:{queries:{staleTime:6e4,gcTime:6e4,networkMode:"always",retry:(e,a)=>e<2&&a instanceof ye&&[0,429,503].includes(a.status),refetchOnReconnect:!0,placeholderData:nt},mutations:{networkMode:"always"}}}),Ga=({data:e,error:a,isPlaceholderData:t,isFetching:r})=>({data:e,error:r?null:a,outdated:t||r&&a!==null});function Hu(e,a){return{...Ga(e),data:e.data?.pages.flatMap(a),more:e.hasNextPage?()=>e.fetchNextPage({cancelRefetch:!1}):void 0,fetchingMore:e.isFetchingNextPage}}function ks(...e){return{data:e.every(a=>a.data!==void 0)?e.map(a=>a.data):void 0,error:e.find(a=>a.error)?.error??null,outdated:e.some(a=>a.outdated)}}var ws=e=>e.data!==void 0&&!e.outdated;function Qa(e,a,t=!0){return Ga(Ct({queryKey:[e.name,a],queryFn:()=>ea(e,a),enabled:t}))}function Vu(e,a,t,r=!0,o){let u=St({refetchInterval:o,queryKey:[e.name,"pages",a],queryFn:({pageParam:f})=>Promise.all(f.map(async d=>({variables:d,found:t(await ea(e,d))}))),initialPageParam:a,getNextPageParam(f){let d=f.flatMap(({variables:i,found:p})=>p?.pageInfo.hasNextPage?[{...i,after:p.pageInfo.endCursor}]:[]);return d.length?d:null},enabled:r}),l=u.data?.pages[0]?.map(({found:f})=>f?f.totalCount??Number.NaN:0)?.reduce((f,d)=>f+d,0);return{...Hu(u,f=>f.flatMap(({found:d})=>d?.nodes??[])),total:Number.isNaN(l)?void 0:l}}var Kp=(e,a,t,r=!0,o)=>Vu(e,[a],t,r,o),Gu=()=>Va.invalidateQueries(),bs=()=>Va.refetchQueries({type:"active",predicate:({state:e})=>e.error!==null}),jp=X(void 0);function Xp(){let[e,a]=W();return O(()=>{let t=!1,r=!1,o=Promise.resolve(),u=()=>{r||(r=!0,o=o.then(async()=>{await new Promise(s=>setTimeout(s,300)),r=!1,await Gu()}))};return ys(os,{event:u,connection(s){a(s),s&&t&&u(),!s&&!t&&Va.invalidateQueries({queryKey:["whoami"]}),t=!s}})},[]),e}var Ps=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"],Qu=/^(-?\d{4})(?:-(\d\d)(?:-(\d\d)(?:T(\d\d:\d\d:\d\d(?:\.\d+)?)(Z|[+-]\d\d:\d\d))?)?)?$/i,Ae=(e,a=0,t=1)=>new Date(0).setUTCFullYear(e,a,t);function ie(e){if(e==="now")return{start:Date.now(),end:Date.now()+1,precision:"instant"};let a=Qu.exec(e??"");if(!a)return null;let[t,r,o]=[Number(a[1]),Number(a[2]??1)-1,Number(a[3]??1)],u=Ae(t,r,o);if(new Date(u).getUTCMonth()!==r)return null;if(!a[2])return{start:u,end:Ae(t+1),precision:"year"};if(!a[3])return{start:u,end:Ae(t,r+1),precision:"month"};if(!a[4])return{start:u,end:u+864e5,precision:"day"};let s=u+Date.parse(`1970-01-01T${a[4]}${a[5]}`.toUpperCase());return Number.isNaN(s)?null:{start:s,end:s+1,precision:"instant"}}var Wu=/^(?:(\d\d?) )?([a-z]{3,9})\.?,? (\d{4})$/i,zu=new Intl.DateTimeFormat("en",{month:"long",timeZone:"UTC"});function $u(e){let a=e.trim().replace(/\s+/g," ").replace(/^now$/i,"now"),[,t,r,o]=Wu.exec(a)??[];if(!r)return ie(a)&&a;let u=Ps.findIndex((l,f)=>zu.format(Ae(2e3,f)).toLowerCase().startsWith(r.toLowerCase())),s=[o,u+1,t].flatMap(l=>l===void 0?[]:String(l).padStart(2,"0")).join("-");return ie(s)&&s}var Jp="Write a year, month, day or instant: 2024, 2024-03, 2024-03-05 or 2024-03-05T09:30:00Z.",ta=e=>ie(e)?.start,Yp=e=>e==="now"?Number.POSITIVE_INFINITY:(ie(e)?.end??Number.POSITIVE_INFINITY)-1,ra=e=>new Date(e).toISOString().replace(/^-00/,"-"),cr=e=>ra(e).replace(/T.*/,""),em=e=>e%864e5?ra(e):cr(e),am=e=>ra(Date.parse(e)-1);function tm(e){return(e==="now"?cr(Date.now()):e).replace(/^-?\d{4}/,t=>cr(Ae(Number(t)-1)).slice(0,-6)).replace("-02-29","-02-28")}function aa(e){let a=ie(e);if(!a)return e;let t=new Date(a.start),r=String(t.getUTCFullYear()).replace("-","\u2212");if(a.precision==="year")return r;let o=`${Ps[t.getUTCMonth()]} ${r}`;return a.precision==="month"?o:`${t.getUTCDate()} ${o}`}function pr(e){let a=ie(e);if(a?.precision!=="instant")return aa(e);let t=ra(a.start).replace(/.*T|(\.000)?Z/g,"");return`${aa(e)}, ${t} UTC`}function rm(e){let a=$u(e)??e.trim().replace(" ","T"),t=[a,`${a}Z`,`${a}:00Z`].map(ie).find(Boolean);return t&&["day","instant"].includes(t.precision)?ra(t.start):null}function As(e){let a=e.reduce((o,u)=>Math.min(o,u),e[0]??Date.now()),t=e.reduce((o,u)=>Math.max(o,u),a),r=Math.max((t-a)*.05,t-a<864e5?180*864e5:2*864e5);return[Math.max(Math.floor((a-r)/864e5)*864e5,Ae(-9999)),Math.min(Math.ceil((t+r)/864e5)*864e5,Ae(9999,11,31))]}function om(e,a){let[t,r]=As(e);return a===void 0||t<=a&&a<=r?[t,r]:As([...e,a])}var sm=([e,a],t)=>Math.min(100,Math.max(0,(t-e)/(a-e)*100));var oa=e=>e?.name??e?.key??"",sa=e=>(e??"").replaceAll("_"," "),dm=(e,a,t=`${a}s`)=>`${e.toLocaleString("en")} ${e===1?a:t}`;function vs(e){let a=sa(e).toLowerCase();return a.charAt(0).toUpperCase()+a.slice(1)}function mr(e){if(e.object)return oa(e.object);let a=sr(e.value);return hs(e.value)?a.replace(/^-?\d{5,}/,t=>t.replace(/\B(?=(\d{3})+$)/g,",")):a}function hr(e){return Object.entries(e.qualifiers??{}).map(([t,r])=>`${sa(t)} ${sr(r)}`).join(", ")}var im=e=>`${oa(e.subject)} ${sa(e.predicate)} ${mr(e)}`,Ku=e=>!e.holdsFrom&&!e.holdsUntil;function Ds(e){if(Ku(e))return"always";let{validFrom:a,validUntil:t,holdsFrom:r,holdsUntil:o}=e,u=(d,i)=>d?aa(d):i&&`${aa(i)} or earlier`,[s,l]=[u(a,r),u(t,o)];if(e.endKind==="OPEN")return`since ${s}`;let f=(ta(r)??Number.NaN)<(ta(o)??Number.NaN);return a||f?`${s} \u2013 ${l}`:`until ${l}`}var fm=e=>e.kind==="RETRACTED"&&e.cause?.kind==="MERGED";function cm(e){return[e.functional&&"one object or value for each subject",e.inverseFunctional&&"one subject for each object",e.onePerPair&&"one fact for each pair",e.timeless&&"timeless",e.valueType&&`takes only the type ${e.valueType.toLowerCase()}`].flatMap(a=>a||[])}function pm(e){let a=e.flatMap(t=>[ta(t.holdsFrom)??[],ta(t.holdsUntil)??[]].flat());return[...new Set(a)].sort((t,r)=>t-r)}var mm=e=>["year","month"].includes(ie(e)?.precision??""),Wa=(e,a=t=>t)=>[...new Map(e.map(t=>[a(t),t])).values()];function Lr(e,a){let t=new Map;for(let r of e){let o=t.get(a(r));o?o.push(r):t.set(a(r),[r])}return[...t]}var ju=["graph","changes","compare","review","plot"],gr={page:"graph",at:"now",asOf:"now",entity:"",fact:"",source:"",open:[],only:[],list:"",pathFrom:"",pathTo:"",fromAt:"",fromAsOf:"",plot:"",show:""},Lm={entity:"",fact:"",source:""},gm={pathFrom:"",pathTo:""};function xr(e){let a=new URLSearchParams(e),t=Object.fromEntries(Object.entries(gr).map(([r,o])=>[r,Array.isArray(o)?a.getAll(r):a.get(r)||o]));return Ir(t)}function Ir(e){let a=e.page==="plot"&&!(e.entity&&e.plot);return ju.includes(e.page)&&!a?e:{...e,page:gr.page}}function fe(e){let a=Object.entries(e).flatMap(([r,o])=>o===gr[r]?[]:[o].flat().map(u=>[r,u])),t=new URLSearchParams(a).toString().replaceAll("%3A",":");return location.pathname+(t&&`?${t}`)}var Xu=1500,Rs=X(null),ua=()=>re(Rs);function km({children:e}){let[a,t]=W(()=>xr(location.search)),[r,o]=W({at:a.at,asOf:a.asOf}),u=te(a),s=te(0),l=te(0),f=Y(n=>{clearTimeout(s.current),l.current=0,u.current=n,t(n)},[]);O(()=>{let n=()=>f(xr(location.search));return addEventListener("popstate",n),()=>removeEventListener("popstate",n)},[f]);let d=yt({predicate:n=>n.queryKey[0]!=="commits"})>0;O(()=>{!d&&(r.at!==a.at||r.asOf!==a.asOf)&&o({at:a.at,asOf:a.asOf})},[d,r,a.at,a.asOf]);let i=()=>history.replaceState(null,"",fe(u.current)),p={route:a,view:r,go(n){i();let c=Ir({...u.current,...n});fe(c)!==fe(u.current)&&history.pushState(null,"",fe(c)),f(c),o({at:c.at,asOf:c.asOf})},slide(n){let c={...u.current,...n};fe(c)!==fe(u.current)&&(Date.now()-l.current>Xu&&history.pushState(null,"",fe(c)),f(c),l.current=Date.now(),s.current=window.setTimeout(i,150))}};return x(Rs.Provider,{value:p,children:e})}function na({to:e,...a}){let{route:t,go:r}=ua(),o=u=>{u.ctrlKey||u.metaKey||u.shiftKey||(u.preventDefault(),r(e))};return x("a",{href:fe({...t,...e}),onClick:o,...a})}var Ms=e=>({entity:e,fact:"",source:"",open:[]}),Fs=e=>({fact:e,source:""});var Es=12,qs=120,Ts=5,Zu={at:"any",asOf:"now"};function Ju({changes:e}){let a=e.nodes.flatMap(s=>s.after??[]),t=a.filter(s=>s.object),r=s=>Wa(s.flatMap(l=>l.subject?.key??[])),o=r(t.length?t:a).slice(0,Ts),u=Lr(t,s=>s.object?.key??"").filter(([,s])=>r(s).length===1&&o.includes(s[0].subject?.key??"")).map(([s])=>s);return Wa([...o,...u.slice(0,Ts)])}var Cr=[];function Bs(){let{open:e,only:a,entity:t,pathFrom:r}=ua().route,o=Qa(rs,{}).data,u=Qa(Kt,Zu).data,s=!!(u&&!u.entities.pageInfo.hasNextPage&&!u.facts.pageInfo.hasNextPage);o&&u&&!s&&!Cr.length&&(Cr=Ju(o));let l=t||r,f=s||!u?[]:l?[l]:Cr;return{small:s,only:a,open:e.length?e:f,ready:!!u}}function Yu({open:e,only:a},t){return Lr(e,r=>r).flatMap(([r,o])=>(a.length?a:[null]).map(u=>({key:r,predicate:u,first:Math.min(o.length*Es,qs),...t})))}var Tm=(e,a)=>e.filter(t=>t===a).length*Es<qs;function Em(e,a){let t=Qa(Kt,a,e.ready&&!e.open.length),r=Yu(e,a),o=It({queries:r.map(n=>({queryKey:[jt.name,n],queryFn:()=>ea(jt,n)}))}),u=e.open.length?o.map(n=>Ga(n)):[t],s=e.ready&&u.every(ws),l=te(void 0),f=te([]),d=[String(e.only),...u.map(n=>n.data)];s&&(d.length!==f.current.length||d.some((n,c)=>n!==f.current[c]))&&(f.current=d,l.current=e.open.length?p():i());function i(){let n=t.data?.facts.nodes??[];return e.only.length?{entities:[],facts:n.filter(c=>e.only.includes(c.predicate??"")),hubs:[]}:{entities:t.data?.entities.nodes??[],facts:n,hubs:[]}}function p(){let n=o.map(m=>m.data?.entity),c=n.flatMap(m=>m?.related.edges.flatMap(L=>L.facts.nodes)??[]),C=n.flatMap((m,L)=>{if(!m?.related.pageInfo.hasNextPage)return[];let{totalCount:y,edges:g}=m.related,k=y===null?null:y-g.length;return{key:m.key,predicate:r[L]?.predicate??null,hidden:k}});return{entities:n.flatMap(m=>m??[]),facts:Wa(c,m=>m.key),hubs:C}}return{data:l.current,error:ks(...u).error,outdated:!s}}function Gm(e){let a="Open in GraphiQL",t=Ss(e.operation,e.variables);return x("a",{class:e.compact?"button quiet icon":"button",href:t,target:"_blank",title:a,rel:"noopener opener",children:[x(xe,{size:15}),x("span",{class:e.compact?"unseen":"wide-only",children:a})]})}var Qm=({entity:e})=>e&&x(na,{to:Ms(e.key),children:oa(e)});function en({fact:e}){return x(J,{children:[x("b",{children:oa(e.subject)})," ",x("span",{class:"predicate",children:sa(e.predicate)})," ",x("b",{children:mr(e)}),hr(e)&&x("span",{class:"predicate",children:[" (",hr(e),")"]})]})}function Wm({facts:e}){return x("ul",{class:"rows",children:e.map(a=>x("li",{children:[x(na,{class:"plain",to:Fs(a.key),children:x(en,{fact:a})}),x("div",{class:"note",children:Ds(a)})]},a.key))})}var an={ASSERTED:"green",BEGAN:"green",FIRST_SAID:"green",OTHER_TIME:"slate",JOINED:"violet",ENDED:"slate",SUCCESSION:"slate",LEARNED:"blue",END_LEARNED:"violet",CORRECTED:"amber",RETRACTED:"red",SOURCE_RETRACTED:"red",ERASED:"red",MERGED:"violet",UNMERGED:"violet"},tn=e=>an[e]??"plain",zm=({kind:e})=>x("span",{class:`badge ${tn(e)}`,children:vs(e)}),$m=({time:e})=>x("time",{class:"stamp",dateTime:e,children:e});function Km({at:e,asOf:a}){let t=e.includes("T")?"at":/^-?\d+-\d+-\d+$/.test(e)?"on":"in",r={any:"at any time",now:"today"}[e]??`${t} ${pr(e)}`;return x(J,{children:["The world ",x("b",{class:"world",children:r}),", as we ",a==="now"?"know":"knew"," it"," ",x("b",{class:"record",children:a==="now"?"now":`${/^\d+(-\d+)?$/.test(a)?"at the end of":"on"} ${pr(a)}`})]})}function jm(e){let{open:a}=Bs(),t=te(null);return O(()=>{document.activeElement?.matches("input")||t.current?.focus({preventScroll:!0}),t.current?.scrollIntoView({block:"nearest"})},[]),x("header",{class:"panel-head",children:[x("div",{class:"line",children:[e.back&&x(na,{class:"button quiet icon",to:e.back,"aria-label":"Back",children:x(je,{size:16})}),x("span",{class:"eyebrow grow",children:e.kind}),e.children,x(na,{class:"button quiet icon",to:{...e.close,open:a},"aria-label":"Close",children:x(Xe,{size:16})})]}),x("h2",{ref:t,tabIndex:-1,children:e.title})]})}function Xm({rows:e}){return x("dl",{class:"details",children:Object.entries(e).map(([a,t])=>t&&x("div",{children:[x("dt",{children:a}),x("dd",{children:t})]},a))})}function rn(){return x("div",{class:"skeleton",role:"status","aria-label":"Loading",children:[x("i",{}),x("i",{}),x("i",{})]})}function th({title:e,children:a}){return x("div",{class:"empty",children:[x("strong",{children:e}),a&&x("p",{children:a})]})}function on({children:e}){return x("div",{class:"problem",role:"alert",children:[x(ee,{size:16}),x("div",{children:e})]})}function sn({error:e,retry:a=bs}){let{route:t,go:r}=ua();return x(on,{children:[x("p",{children:e.message}),x("div",{class:"actions",children:[x("button",{type:"button",onClick:()=>a(),children:"Try again"}),(t.at!=="now"||t.asOf!=="now")&&x("button",{type:"button",onClick:()=>r({at:"now",asOf:"now"}),children:"Back to now"})]})]})}var un=()=>x("i",{class:"outdated",hidden:!0});function rh({read:e,children:a}){return e.error?x(sn,{error:e.error}):e.data===void 0?x(rn,{}):x(J,{children:[e.outdated&&x(un,{}),a(e.data),x(nn,{read:e})]})}function nn({read:e}){return e.more?x("button",{type:"button",class:"more","aria-disabled":e.fetchingMore,onClick:e.more,children:e.fetchingMore?"Loading\u2026":"Show more"}):null}function oh({connected:e}){return x("div",{class:"waiting",role:"status",children:[x("p",{class:"for-answer",children:"Loading. The dimmed answer is the previous one."}),e===!1&&x("p",{children:"Not connected to the server. This may be out of date."})]})}export{J as a,dn as b,X as c,W as d,O as e,zr as f,te as g,Ve as h,re as i,Ln as j,x as k,js as l,Ct as m,uu as n,St as o,je as p,bt as q,Ee as r,wt as s,At as t,Pt as u,vt as v,Dt as w,Rt as x,Mt as y,Ft as z,Tt as A,Et as B,qt as C,Bt as D,_t as E,Ot as F,Ut as G,Nt as H,Ht as I,qe as J,Vt as K,Gt as L,Qt as M,Wt as N,Be as O,zt as P,$t as Q,Xe as R,rs as S,Kt as T,jt as U,bc as V,Ac as W,Pc as X,vc as Y,Dc as Z,Rc as _,Mc as $,Fc as aa,Tc as ba,Ec as ca,qc as da,Bc as ea,_c as fa,Oc as ga,Uc as ha,Nc as ia,Hc as ja,Vc as ka,Gc as la,Qc as ma,Wc as na,zc as oa,$c as pa,ms as qa,Na as ra,hs as sa,sr as ta,ye as ua,_p as va,Op as wa,Up as xa,Np as ya,Cs as za,Nu as Aa,Hp as Ba,ea as Ca,Va as Da,Ga as Ea,Hu as Fa,ks as Ga,ws as Ha,Qa as Ia,Vu as Ja,Kp as Ka,Gu as La,bs as Ma,jp as Na,Xp as Oa,ie as Pa,$u as Qa,Jp as Ra,ta as Sa,Yp as Ta,ra as Ua,cr as Va,em as Wa,am as Xa,tm as Ya,aa as Za,pr as _a,rm as $a,As as ab,om as bb,sm as cb,oa as db,sa as eb,dm as fb,vs as gb,mr as hb,hr as ib,im as jb,Ku as kb,Ds as lb,fm as mb,cm as nb,pm as ob,mm as pb,Wa as qb,Lr as rb,gr as sb,Lm as tb,gm as ub,ua as vb,km as wb,na as xb,Ms as yb,Fs as zb,Zu as Ab,Bs as Bb,Yu as Cb,Tm as Db,Em as Eb,Gm as Fb,Qm as Gb,en as Hb,Wm as Ib,tn as Jb,zm as Kb,$m as Lb,Km as Mb,jm as Nb,Xm as Ob,rn as Pb,th as Qb,on as Rb,sn as Sb,un as Tb,rh as Ub,oh as Vb};
