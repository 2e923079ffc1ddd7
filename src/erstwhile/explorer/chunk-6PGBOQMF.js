var Ia,F,Fr,$s,pe,Pr,Rr,Mr,Xa,pa,Ne,Er,et,Za,Ja,Tr,ga={},La=[],zs=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,He=Array.isArray;function ue(e,a){for(var t in a)e[t]=a[t];return e}function at(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function we(e,a,t){var r,o,n,s={};for(n in a)n=="key"?r=a[n]:n=="ref"?o=a[n]:s[n]=a[n];if(arguments.length>2&&(s.children=arguments.length>3?Ia.call(arguments,2):t),typeof e=="function"&&e.defaultProps!=null)for(n in e.defaultProps)s[n]===void 0&&(s[n]=e.defaultProps[n]);return ma(e,s,r,o,null)}function ma(e,a,t,r,o){var n={type:e,props:a,key:t,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:o??++Fr,__i:-1,__u:0};return o==null&&F.vnode!=null&&F.vnode(n),n}function J(e){return e.children}function ha(e,a){this.props=e,this.context=a}function ke(e,a){if(a==null)return e.__?ke(e.__,e.__i+1):null;for(var t;a<e.__k.length;a++)if((t=e.__k[a])!=null&&t.__e!=null)return t.__e;return typeof e.type=="function"?ke(e):null}function js(e){if(e.__P&&e.__d){var a=e.__v,t=a.__e,r=[],o=[],n=ue({},a);n.__v=a.__v+1,F.vnode&&F.vnode(n),rt(e.__P,n,a,e.__n,e.__P.namespaceURI,32&a.__u?[t]:null,r,t??ke(a),!!(32&a.__u),o),n.__v=a.__v,n.__.__k[n.__i]=n,Ur(r,n,o),a.__e=a.__=null,n.__e!=t&&qr(n)}}function qr(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(a){if(a!=null&&a.__e!=null)return e.__e=e.__c.base=a.__e}),qr(e)}function Ya(e){(!e.__d&&(e.__d=!0)&&pe.push(e)&&!xa.__r++||Pr!=F.debounceRendering)&&((Pr=F.debounceRendering)||Rr)(xa)}function xa(){try{for(var e,a=1;pe.length;)pe.length>a&&pe.sort(Mr),e=pe.shift(),a=pe.length,js(e)}finally{pe.length=xa.__r=0}}function Br(e,a,t,r,o,n,s,l,f,d,i){var p,u,c,y,m,L,C=r&&r.__k||La,x=a.length;for(f=Ks(t,a,C,f,x),p=0;p<x;p++)(c=t.__k[p])!=null&&(u=c.__i!=-1&&C[c.__i]||ga,c.__i=p,L=rt(e,c,u,o,n,s,l,f,d,i),y=c.__e,c.ref&&u.ref!=c.ref&&(u.ref&&ot(u.ref,null,c),i.push(c.ref,c.__c||y,c)),m==null&&y!=null&&(m=y),4&c.__u?(f=Or(c,f,e),u.__e&&(u.__e=null)):typeof c.type=="function"&&L!==void 0?f=L:y&&(f=y.nextSibling),c.__u&=-7);return t.__e=m,f}function Ks(e,a,t,r,o){var n,s,l,f,d,i=t.length,p=i,u=0;for(e.__k=new Array(o),n=0;n<o;n++)(s=a[n])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s=="string"||typeof s=="number"||typeof s=="bigint"||s.constructor==String?s=e.__k[n]=ma(null,s,null,null,null):He(s)?s=e.__k[n]=ma(J,{children:s},null,null,null):s.constructor===void 0&&s.__b>0?s=e.__k[n]=ma(s.type,s.props,s.key,s.ref?s.ref:null,s.__v):e.__k[n]=s,f=n+u,s.__=e,s.__b=e.__b+1,l=null,(d=s.__i=Xs(s,t,f,p))!=-1&&(p--,(l=t[d])&&(l.__u|=2)),l==null||l.__v==null?(d==-1&&(o>i?u--:o<i&&u++),typeof s.type!="function"&&(s.__u|=4)):d!=f&&(d==f-1?u--:d==f+1?u++:(d>f?u--:u++,s.__u|=4))):e.__k[n]=null;if(p)for(n=0;n<i;n++)(l=t[n])!=null&&(2&l.__u)==0&&(l.__e==r&&(r=ke(l)),Hr(l,l));return r}function Or(e,a,t){var r,o;if(typeof e.type=="function"){for(r=e.__k,o=0;r&&o<r.length;o++)r[o]&&(r[o].__=e,a=Or(r[o],a,t));return a}e.__e!=a&&(a&&e.type&&!a.parentNode&&(a=ke(e)),a=t.insertBefore(e.__e,a||null));do a=a&&a.nextSibling;while(a!=null&&a.nodeType==8);return a}function tt(e,a){return a=a||[],e==null||typeof e=="boolean"||(He(e)?e.some(function(t){tt(t,a)}):a.push(e)),a}function Xs(e,a,t,r){var o,n,s,l=e.key,f=e.type,d=a[t],i=d!=null&&(2&d.__u)==0;if(d===null&&l==null||i&&l==d.key&&f==d.type)return t;if(r>(i?1:0)){for(o=t-1,n=t+1;o>=0||n<a.length;)if((d=a[s=o>=0?o--:n++])!=null&&(2&d.__u)==0&&l==d.key&&f==d.type)return s}return-1}function vr(e,a,t){a[0]=="-"?e.setProperty(a,t??""):e[a]=t==null?"":typeof t!="number"||zs.test(a)?t:t+"px"}function ca(e,a,t,r,o){var n,s;e:if(a=="style")if(typeof t=="string")e.style.cssText=t;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(a in r)t&&a in t||vr(e.style,a,"");if(t)for(a in t)r&&t[a]==r[a]||vr(e.style,a,t[a])}else if(a[0]=="o"&&a[1]=="n")n=a!=(a=a.replace(Er,"$1")),s=a.toLowerCase(),a=s in e||a=="onFocusOut"||a=="onFocusIn"?s.slice(2):a.slice(2),e.l||(e.l={}),e.l[a+n]=t,t?r?t[Ne]=r[Ne]:(t[Ne]=et,e.addEventListener(a,n?Ja:Za,n)):e.removeEventListener(a,n?Ja:Za,n);else{if(o=="http://www.w3.org/2000/svg")a=a.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(a!="width"&&a!="height"&&a!="href"&&a!="list"&&a!="form"&&a!="tabIndex"&&a!="download"&&a!="rowSpan"&&a!="colSpan"&&a!="role"&&a!="popover"&&a in e)try{e[a]=t??"";break e}catch{}typeof t=="function"||(t==null||t===!1&&a[4]!="-"?e.removeAttribute(a):e.setAttribute(a,a=="popover"&&t==1?"":t))}}function Dr(e){return function(a){if(this.l){var t=this.l[a.type+e];if(a[pa]==null)a[pa]=et++;else if(a[pa]<t[Ne])return;return t(F.event?F.event(a):a)}}}function rt(e,a,t,r,o,n,s,l,f,d){var i,p,u,c,y,m,L,C,x,k,D,P,M,N,Q,ae,V=a.type;if(a.constructor!==void 0)return null;128&t.__u&&(f=!!(32&t.__u),n=[l=a.__e=t.__e]),(i=F.__b)&&i(a);e:if(typeof V=="function"){p=s.length;try{if(x=a.props,k=V.prototype&&V.prototype.render,D=(i=V.contextType)&&r[i.__c],P=i?D?D.props.value:i.__:r,t.__c?C=(u=a.__c=t.__c).__=u.__E:(k?a.__c=u=new V(x,P):(a.__c=u=new ha(x,P),u.constructor=V,u.render=Js),D&&D.sub(u),u.state||(u.state={}),u.__n=r,c=u.__d=!0,u.__h=[],u._sb=[]),k&&u.__s==null&&(u.__s=u.state),k&&V.getDerivedStateFromProps!=null&&(u.__s==u.state&&(u.__s=ue({},u.__s)),ue(u.__s,V.getDerivedStateFromProps(x,u.__s))),y=u.props,m=u.state,u.__v=a,c)k&&V.getDerivedStateFromProps==null&&u.componentWillMount!=null&&u.componentWillMount(),k&&u.componentDidMount!=null&&u.__h.push(u.componentDidMount);else{if(k&&V.getDerivedStateFromProps==null&&x!==y&&u.componentWillReceiveProps!=null&&u.componentWillReceiveProps(x,P),a.__v==t.__v||!u.__e&&u.shouldComponentUpdate!=null&&u.shouldComponentUpdate(x,u.__s,P)===!1){a.__v!=t.__v&&(u.props=x,u.state=u.__s,u.__d=!1),a.__e=t.__e,a.__k=t.__k,a.__k.some(function(Z){Z&&(Z.__=a)}),La.push.apply(u.__h,u._sb),u._sb=[],u.__h.length&&s.push(u),l=ke(t);break e}u.componentWillUpdate!=null&&u.componentWillUpdate(x,u.__s,P),k&&u.componentDidUpdate!=null&&u.__h.push(function(){u.componentDidUpdate(y,m,L)})}if(u.context=P,u.props=x,u.__P=e,u.__e=!1,M=F.__r,N=0,k)u.state=u.__s,u.__d=!1,M&&M(a),i=u.render(u.props,u.state,u.context),La.push.apply(u.__h,u._sb),u._sb=[];else do u.__d=!1,M&&M(a),i=u.render(u.props,u.state,u.context),u.state=u.__s;while(u.__d&&++N<25);u.state=u.__s,u.getChildContext!=null&&(r=ue(ue({},r),u.getChildContext())),k&&!c&&u.getSnapshotBeforeUpdate!=null&&(L=u.getSnapshotBeforeUpdate(y,m)),Q=i!=null&&i.type===J&&i.key==null?Nr(i.props.children):i,l=Br(e,He(Q)?Q:[Q],a,t,r,o,n,s,l,f,d),u.base=a.__e,a.__u&=-161,u.__h.length&&s.push(u),C&&(u.__E=u.__=null)}catch(Z){if(s.length=p,a.__v=null,f||n!=null){if(Z.then){for(a.__u|=f?160:128;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;n!=null&&(n[n.indexOf(l)]=null),a.__e=l}else if(n!=null)for(ae=n.length;ae--;)at(n[ae])}else a.__e=t.__e;a.__k==null&&(a.__k=t.__k||[]),Z.then||_r(a),F.__e(Z,a,t)}}else n==null&&a.__v==t.__v?(a.__k=t.__k,a.__e=t.__e):l=a.__e=Zs(t.__e,a,t,r,o,n,s,f,d);return(i=F.diffed)&&i(a),128&a.__u?void 0:l}function _r(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(_r))}function Ur(e,a,t){for(var r=0;r<t.length;r++)ot(t[r],t[++r],t[++r]);F.__c&&F.__c(a,e),e.some(function(o){try{e=o.__h,o.__h=[],e.some(function(n){n.call(o)})}catch(n){F.__e(n,o.__v)}})}function Nr(e){return typeof e!="object"||e==null||e.__b>0?e:He(e)?e.map(Nr):e.constructor!==void 0?null:ue({},e)}function Zs(e,a,t,r,o,n,s,l,f){var d,i,p,u,c,y,m,L=t.props||ga,C=a.props,x=a.type;if(x=="svg"?o="http://www.w3.org/2000/svg":x=="math"?o="http://www.w3.org/1998/Math/MathML":o||(o="http://www.w3.org/1999/xhtml"),n!=null){for(d=0;d<n.length;d++)if((c=n[d])&&"setAttribute"in c==!!x&&(x?c.localName==x:c.nodeType==3)){e=c,n[d]=null;break}}if(e==null){if(x==null)return document.createTextNode(C);e=document.createElementNS(o,x,C.is&&C),l&&(F.__m&&F.__m(a,n),l=!1),n=null}if(x==null)L===C||l&&e.data==C||(e.data=C);else{if(n=x=="textarea"&&C.defaultValue!=null?null:n&&Ia.call(e.childNodes),!l&&n!=null)for(L={},d=0;d<e.attributes.length;d++)L[(c=e.attributes[d]).name]=c.value;for(d in L)c=L[d],d=="dangerouslySetInnerHTML"?p=c:d=="children"||d in C||d=="value"&&"defaultValue"in C||d=="checked"&&"defaultChecked"in C||ca(e,d,null,c,o);for(d in C)c=C[d],d=="children"?u=c:d=="dangerouslySetInnerHTML"?i=c:d=="value"?y=c:d=="checked"?m=c:l&&typeof c!="function"||L[d]===c||ca(e,d,c,L[d],o);if(i)l||p&&(i.__html==p.__html||i.__html==e.innerHTML)||(e.innerHTML=i.__html),a.__k=[];else if(p&&(e.innerHTML=""),Br(a.type=="template"?e.content:e,He(u)?u:[u],a,t,r,x=="foreignObject"?"http://www.w3.org/1999/xhtml":o,n,s,n?n[0]:t.__k&&ke(t,0),l,f),n!=null)for(d=n.length;d--;)at(n[d]);l&&x!="textarea"||(d="value",x=="progress"&&y==null?e.removeAttribute("value"):y!=null&&(y!==e[d]||x=="progress"&&!y||x=="option"&&y!=L[d])&&ca(e,d,y,L[d],o),d="checked",m!=null&&m!=e[d]&&ca(e,d,m,L[d],o))}return e}function ot(e,a,t){try{if(typeof e=="function"){var r=typeof e.__u=="function";r&&e.__u(),r&&a==null||(e.__u=e(a))}else e.current=a}catch(o){F.__e(o,t)}}function Hr(e,a,t){var r,o;if(F.unmount&&F.unmount(e),(r=e.ref)&&(r.current&&r.current!=e.__e||ot(r,null,a)),(r=e.__c)!=null){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(n){F.__e(n,a)}r.base=r.__P=r.__n=null}if(r=e.__k)for(o=0;o<r.length;o++)r[o]&&Hr(r[o],a,t||typeof e.type!="function");t||at(e.__e),e.__c=e.__=e.__e=void 0}function Js(e,a,t){return this.constructor(e,t)}function yu(e,a,t){var r,o,n,s;a==document&&(a=document.documentElement),F.__&&F.__(e,a),o=(r=typeof t=="function")?null:t&&t.__k||a.__k,n=[],s=[],rt(a,e=(!r&&t||a).__k=we(J,null,[e]),o||ga,ga,a.namespaceURI,!r&&t?[t]:o?null:a.firstChild?Ia.call(a.childNodes):null,n,!r&&t?t:o?o.__e:a.firstChild,r,s),Ur(n,e,s),e.props.children=null}function X(e){function a(t){var r,o;return this.getChildContext||(r=new Set,(o={})[a.__c]=this,this.getChildContext=function(){return o},this.componentWillUnmount=function(){r=null},this.shouldComponentUpdate=function(n){this.props.value!=n.value&&r.forEach(function(s){s.__e=!0,Ya(s)})},this.sub=function(n){r.add(n);var s=n.componentWillUnmount;n.componentWillUnmount=function(){r&&r.delete(n),s&&s.call(n)}}),t.children}return a.__c="__cC"+Tr++,a.__=e,a.Provider=a.__l=(a.Consumer=function(t,r){return t.children(r)}).contextType=a,a}Ia=La.slice,F={__e:function(e,a,t,r){for(var o,n,s;a=a.__;)if((o=a.__c)&&!o.__)try{if((n=o.constructor)&&n.getDerivedStateFromError!=null&&(o.setState(n.getDerivedStateFromError(e)),s=o.__d),o.componentDidCatch!=null&&(o.componentDidCatch(e,r||{}),s=o.__d),s)return o.__E=o}catch(l){e=l}throw e}},Fr=0,$s=function(e){return e!=null&&e.constructor===void 0},ha.prototype.setState=function(e,a){var t;t=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=ue({},this.state),typeof e=="function"&&(e=e(ue({},t),this.props)),e&&ue(t,e),e!=null&&this.__v&&(a&&this._sb.push(a),Ya(this))},ha.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),Ya(this))},ha.prototype.render=J,pe=[],Rr=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,Mr=function(e,a){return e.__v.__b-a.__v.__b},xa.__r=0,Xa=Math.random().toString(8),pa="__d"+Xa,Ne="__a"+Xa,Er=/(PointerCapture)$|Capture$/i,et=0,Za=Dr(!1),Ja=Dr(!0),Tr=0;var me,q,st,Vr,Ve=0,Xr=[],O=F,Qr=O.__b,Gr=O.__r,Wr=O.diffed,$r=O.__c,zr=O.unmount,jr=O.__;function De(e,a){O.__h&&O.__h(q,e,Ve||a),Ve=0;var t=q.__H||(q.__H={__:[],__h:[]});return e>=t.__.length&&t.__.push({}),t.__[e]}function W(e){return Ve=1,Ys(Jr,e)}function Ys(e,a,t){var r=De(me++,2);if(r.t=e,!r.__c&&(r.__=[t?t(a):Jr(void 0,a),function(l){var f=r.__N?r.__N[0]:r.__[0],d=r.t(f,l);f!==d&&(r.__N=[d,r.__[1]],r.__c.setState({}))}],r.__c=q,!q.__f)){var o=function(l,f,d){if(!r.__c.__H)return!0;var i=!1,p=r.__c.props!==l;if(r.__c.__H.__.some(function(c){if(c.__N){i=!0;var y=c.__[0];c.__=c.__N,c.__N=void 0,y!==c.__[0]&&(p=!0)}}),n){var u=n.call(this,l,f,d);return i?u||p:u}return!i||p};q.__f=!0;var n=q.shouldComponentUpdate,s=q.componentWillUpdate;q.componentWillUpdate=function(l,f,d){if(this.__e){var i=n;n=void 0,o(l,f,d),n=i}s&&s.call(this,l,f,d)},q.shouldComponentUpdate=o}return r.__N||r.__}function _(e,a){var t=De(me++,3);!O.__s&&ut(t.__H,a)&&(t.__=e,t.u=a,q.__H.__h.push(t))}function Zr(e,a){var t=De(me++,4);!O.__s&&ut(t.__H,a)&&(t.__=e,t.u=a,q.__h.push(t))}function te(e){return Ve=5,Qe(function(){return{current:e}},[])}function Qe(e,a){var t=De(me++,7);return ut(t.__H,a)&&(t.__=e(),t.__H=a,t.__h=e),t.__}function Y(e,a){return Ve=8,Qe(function(){return e},a)}function re(e){var a=q.context[e.__c],t=De(me++,9);return t.c=e,a?(t.__==null&&(t.__=!0,a.sub(q)),a.props.value):e.__}function ku(){var e=De(me++,11);if(!e.__){for(var a=q.__v;a!==null&&!a.__m&&a.__!==null;)a=a.__;var t=a.__m||(a.__m=[0,0]);e.__="P"+t[0]+"-"+t[1]++}return e.__}function en(){for(var e;e=Xr.shift();){var a=e.__H;if(e.__P&&a)try{a.__h.some(ya),a.__h.some(nt),a.__h=[]}catch(t){a.__h=[],O.__e(t,e.__v)}}}O.__b=function(e){q=null,Qr&&Qr(e)},O.__=function(e,a){e&&a.__k&&a.__k.__m&&(e.__m=a.__k.__m),jr&&jr(e,a)},O.__r=function(e){Gr&&Gr(e),me=0;var a=(q=e.__c).__H;a&&(st===q?(a.__h=[],q.__h=[],a.__.some(function(t){t.__N&&(t.__=t.__N),t.u=t.__N=void 0})):(a.__h.some(ya),a.__h.some(nt),a.__h=[],me=0)),st=q},O.diffed=function(e){Wr&&Wr(e);var a=e.__c;a&&a.__H&&(a.__H.__h.length&&(Xr.push(a)!==1&&Vr===O.requestAnimationFrame||((Vr=O.requestAnimationFrame)||an)(en)),a.__H.__.some(function(t){t.u&&(t.__H=t.u,t.u=void 0)})),st=q=null},O.__c=function(e,a){a.some(function(t){try{t.__h.some(ya),t.__h=t.__h.filter(function(r){return!r.__||nt(r)})}catch(r){a.some(function(o){o.__h&&(o.__h=[])}),a=[],O.__e(r,t.__v)}}),$r&&$r(e,a)},O.unmount=function(e){zr&&zr(e);var a,t=e.__c;t&&t.__H&&(t.__H.__.some(function(r){try{ya(r)}catch(o){a=o}}),t.__H=void 0,a&&O.__e(a,t.__v))};var Kr=typeof requestAnimationFrame=="function";function an(e){var a,t=function(){clearTimeout(r),Kr&&cancelAnimationFrame(a),setTimeout(e)},r=setTimeout(t,35);Kr&&(a=requestAnimationFrame(t))}function ya(e){var a=q,t=e.__c;typeof t=="function"&&(e.__c=void 0,t()),q=a}function nt(e){var a=q;e.__c=e.__(),q=a}function ut(e,a){return!e||e.length!==a.length||a.some(function(t,r){return t!==e[r]})}function Jr(e,a){return typeof a=="function"?a(e):a}var tn=0;function I(e,a,t,r,o,n){a||(a={});var s,l,f=a;if("ref"in f)for(l in f={},a)l=="ref"?s=a[l]:f[l]=a[l];var d={type:e,props:f,key:t,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--tn,__i:-1,__u:0,__source:o,__self:n};if(typeof e=="function"&&(s=e.defaultProps))for(l in s)f[l]===void 0&&(f[l]=s[l]);return F.vnode&&F.vnode(d),d}var lt=X(void 0),le=e=>{let a=re(lt);if(e)return e;if(!a)throw new Error("No QueryClient set, use QueryClientProvider to set one");return a},rn=({client:e,children:a})=>(_(()=>(e.mount(),()=>{e.unmount()}),[e]),I(lt.Provider,{value:e,children:a}));var on={setTimeout:(e,a)=>setTimeout(e,a),clearTimeout:e=>clearTimeout(e),setInterval:(e,a)=>setInterval(e,a),clearInterval:e=>clearInterval(e)},sn=class{#a=on;#e=!1;setTimeoutProvider(e){this.#a=e}setTimeout(e,a){return this.#a.setTimeout(e,a)}clearTimeout(e){this.#a.clearTimeout(e)}setInterval(e,a){return this.#a.setInterval(e,a)}clearInterval(e){this.#a.clearInterval(e)}},oe=new sn;function Yr(e){setTimeout(e,0)}var it=typeof window>"u"||"Deno"in globalThis;function B(){}function to(e,a){return typeof e=="function"?e(a):e}function Ca(e){return typeof e=="number"&&e>=0&&e!==1/0}function Sa(e,a){return Math.max(e+(a||0)-Date.now(),0)}function T(e,a){return typeof e=="function"?e(a):e}function ka(e,a){let{type:t="all",exact:r,fetchStatus:o,predicate:n,queryKey:s,stale:l}=e;if(s){if(r){if(a.queryHash!==Ge(s,a.options))return!1}else if(!he(a.queryKey,s))return!1}if(t!=="all"){let f=a.isActive();if(t==="active"&&!f||t==="inactive"&&f)return!1}return!(typeof l=="boolean"&&a.isStale()!==l||o&&o!==a.state.fetchStatus||n&&!n(a))}function wa(e,a){let{exact:t,status:r,predicate:o,mutationKey:n}=e;if(n){if(!a.options.mutationKey)return!1;if(t){if(se(a.options.mutationKey)!==se(n))return!1}else if(!he(a.options.mutationKey,n))return!1}return!(r&&a.state.status!==r||o&&!o(a))}function Ge(e,a){return(a?.queryKeyHashFn||se)(e)}function se(e){return JSON.stringify(e,(a,t)=>dt(t)?Object.keys(t).sort().reduce((r,o)=>(r[o]=t[o],r),{}):t)}function he(e,a){if(e===a)return!0;if(typeof e!=typeof a)return!1;if(e&&a&&typeof e=="object"&&typeof a=="object"){if(Array.isArray(e)&&Array.isArray(a)){if(a.length>e.length)return!1;for(let r=0;r<a.length;r++)if(!he(e[r],a[r]))return!1;return!0}let t=Object.keys(a);for(let r of t)if(!he(e[r],a[r]))return!1;return!0}return!1}var ro=Object.prototype.hasOwnProperty;function We(e,a,t=0){if(e===a)return e;if(t>500)return a;let r=eo(e)&&eo(a);if(!r&&!(dt(e)&&dt(a)))return a;let o=(r?e:Object.keys(e)).length,n=r?a:Object.keys(a),s=n.length,l=r?new Array(s):{},f=0;for(let d=0;d<s;d++){let i=r?d:n[d],p=e[i],u=a[i];if(p===u){l[i]=p,(r?d<o:ro.call(e,i))&&f++;continue}if(p===null||u===null||typeof p!="object"||typeof u!="object"){l[i]=u;continue}let c=We(p,u,t+1);l[i]=c,c===p&&f++}return o===s&&f===o?e:l}function ge(e,a){if(!a||Object.keys(e).length!==Object.keys(a).length)return!1;for(let t of Object.keys(e))if(!ro.call(a,t)||e[t]!==a[t])return!1;return!0}function eo(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function dt(e){if(!ao(e))return!1;let a=Object.getPrototypeOf(e),t=a?.constructor;if(t===void 0)return!0;if(typeof t!="function")return!1;let r=t.prototype;return!(!ao(r)||!r.hasOwnProperty("isPrototypeOf")||a!==Object.prototype)}function ao(e){return Object.prototype.toString.call(e)==="[object Object]"}function oo(e){return new Promise(a=>{oe.setTimeout(a,e)})}function $e(e,a,t){return typeof t.structuralSharing=="function"?t.structuralSharing(e,a):t.structuralSharing!==!1?We(e,a):a}function ft(e){return e}function so(e,a,t=0){let r=[...e,a];return t&&r.length>t?r.slice(-t):r}function no(e,a,t=0){let r=[a,...e];return t&&r.length>t?r.slice(0,t):r}var Fe=Symbol();function ba(e,a){return!e.queryFn&&a?.initialPromise?()=>a.initialPromise:!e.queryFn||e.queryFn===Fe?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}function Re(e,a){return typeof e=="function"?e(...a):!!e}var ze=Symbol();function uo(e,a,t,r){let o=!1,n;return Object.defineProperties(e,{[ze]:{value:r},signal:{enumerable:!0,get:()=>(n??=a(),o||(o=!0,n.aborted?t():n.addEventListener("abort",t,{once:!0})),n)}}),e}var nn=()=>it,Me=()=>nn();var $=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var un=class extends ${#a;#e;#t;constructor(){super(),this.#t=e=>{if(typeof window<"u"&&window.addEventListener){let a=()=>e();return window.addEventListener("visibilitychange",a,!1),()=>{window.removeEventListener("visibilitychange",a)}}}}onSubscribe(){this.#e||this.setEventListener(this.#t)}onUnsubscribe(){this.hasListeners()||(this.#e?.(),this.#e=void 0)}setEventListener(e){this.#t=e,this.#e?.(),this.#e=e(a=>{typeof a=="boolean"?this.setFocused(a):this.onFocus()})}setFocused(e){this.#a!==e&&(this.#a=e,this.onFocus())}onFocus(){let e=this.isFocused();this.listeners.forEach(a=>{a(e)})}isFocused(){return typeof this.#a=="boolean"?this.#a:globalThis.document?.visibilityState!=="hidden"}},Ee=new un;var lo=Yr;function ln(){let e=[],a=0,t=l=>{l()},r=l=>{l()},o=lo,n=l=>{a?e.push(l):o(()=>{t(l)})},s=()=>{let l=e;e=[],l.length&&o(()=>{r(()=>{l.forEach(f=>{t(f)})})})};return{batch:l=>{let f;a++;try{f=l()}finally{a--,a||s()}return f},batchCalls:l=>(...f)=>{n(()=>{l(...f)})},schedule:n,setNotifyFunction:l=>{t=l},setBatchNotifyFunction:l=>{r=l},setScheduler:l=>{o=l}}}var v=ln();var dn=class extends ${#a=!0;#e;#t;constructor(){super(),this.#t=e=>{if(typeof window<"u"&&window.addEventListener){let a=()=>e(!0),t=()=>e(!1);return window.addEventListener("online",a,!1),window.addEventListener("offline",t,!1),()=>{window.removeEventListener("online",a),window.removeEventListener("offline",t)}}}}onSubscribe(){this.#e||this.setEventListener(this.#t)}onUnsubscribe(){this.hasListeners()||(this.#e?.(),this.#e=void 0)}setEventListener(e){this.#t=e,this.#e?.(),this.#e=e(this.setOnline.bind(this))}setOnline(e){this.#a!==e&&(this.#a=e,this.listeners.forEach(a=>{a(e)}))}isOnline(){return this.#a}},Te=new dn;function fn(e){return Math.min(1e3*2**e,3e4)}function ct(e){return(e??"online")==="online"?Te.isOnline():!0}var Aa=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=e?.silent}};function Pa(e){let a=!1,t=0,r,o="pending",n,s,l=new Promise((x,k)=>{n=x,s=k});l.catch(B);let f=()=>o!=="pending",d=x=>{if(!f()){let k=new Aa(x);m(k),e.onCancel?.(k)}},i=()=>{a=!0},p=()=>{a=!1},u=()=>Ee.isFocused()&&(e.networkMode==="always"||Te.isOnline())&&e.canRun(),c=()=>ct(e.networkMode)&&e.canRun(),y=x=>{f()||(r?.(),o="resolved",n(x))},m=x=>{f()||(r?.(),o="rejected",s(x))},L=x=>new Promise(k=>{r=D=>{(f()||x())&&k(D)},e.onPause?.()}).then(()=>{r=void 0,f()||e.onContinue?.()}),C=()=>{if(f())return;let x,k=t===0?e.initialPromise:void 0;try{x=k??e.fn()}catch(D){x=Promise.reject(D)}Promise.resolve(x).then(y).catch(D=>{if(f())return;let P=e.retry??(Me()?0:3),M=e.retryDelay??fn,N=typeof M=="function"?M(t,D):M,Q=P===!0||typeof P=="number"&&t<P||typeof P=="function"&&P(t,D);if(a||!Q){m(D);return}t++,e.onFail?.(t,D),oo(N).then(()=>f()||u()?void 0:L(u)).then(()=>{a?m(D):C()})})};return{promise:l,status:()=>o,cancel:d,continue:()=>(r?.(),l),cancelRetry:i,continueRetry:p,canStart:c,start:()=>(c()?C():L(c).then(C),l)}}var va=class{#a;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),Ca(this.gcTime)&&(this.#a=oe.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(this.gcTime||0,e??(Me()?1/0:3e5))}clearGcTimeout(){this.#a!==void 0&&(oe.clearTimeout(this.#a),this.#a=void 0)}};function io(e){return{onFetch:(a,t)=>{let r=a.options,o=a.fetchOptions?.meta?.fetchMore?.direction,n=a.state.data?.pages||[],s=a.state.data?.pageParams||[],l={pages:[],pageParams:[]},f=0,d=async()=>{let i=!1,p=a,u=m=>{uo(m,()=>a.signal,()=>i=!0,p[ze])},c=ba(a.options,a.fetchOptions),y=async(m,L,C)=>{if(i)return Promise.reject(a.signal.reason);if(L==null&&m.pages.length)return Promise.resolve(m);let k=(()=>{let N={client:a.client,queryKey:a.queryKey,pageParam:L,direction:C?"backward":"forward",meta:a.options.meta};return u(N),N})(),D=await c(k),{maxPages:P}=a.options,M=C?no:so;return{pages:M(m.pages,D,P),pageParams:M(m.pageParams,L,P)}};if(o&&n.length){let m=o==="backward",L=m?fo:pt,C={pages:n,pageParams:s};l=await y(C,L(r,C),m)}else{let m=e??n.length;do{let L=f===0?s[0]===void 0?r.initialPageParam:s[0]:pt(r,l);if(f>0&&L==null)break;l=await y(l,L),f++}while(f<m)}return l};a.options.persister?a.fetchFn=()=>a.options.persister?.(d,{client:a.client,queryKey:a.queryKey,meta:a.options.meta,signal:a.signal},t):a.fetchFn=d}}}function pt(e,{pages:a,pageParams:t}){let r=a.length-1;return a.length>0?e.getNextPageParam(a[r],a,t[r],t):void 0}function fo(e,{pages:a,pageParams:t}){return a.length>0?e.getPreviousPageParam?.(a[0],a,t[0],t):void 0}function co(e,a){return a?pt(e,a)!=null:!1}function po(e,a){return!a||!e.getPreviousPageParam?!1:fo(e,a)!=null}var go=class extends va{#a;#e;#t;#r;#o;#s;#n;#l;#d;constructor(e){super(),this.#d=!1,this.#l=e.defaultOptions,this.setOptions(e.options),this.observers=[],this.#o=e.client,this.#r=this.#o.getQueryCache(),this.queryKey=e.queryKey,this.queryHash=e.queryHash,this.#e=ho(this.options),this.state=e.state??this.#e,this.scheduleGc()}get meta(){return this.options.meta}get queryType(){return this.#a}get promise(){return this.#s?.promise}setOptions(e){if(this.options={...this.#l,...e},e?._type&&(this.#a=e._type),this.updateGcTime(this.options.gcTime),this.state&&this.state.data===void 0){let a=ho(this.options);a.data!==void 0&&(this.setState(mo(a.data,a.dataUpdatedAt)),this.#e=a)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idle"&&this.#r.remove(this)}setData(e,a){let t=$e(this.state.data,e,this.options);return this.#u({data:t,type:"success",dataUpdatedAt:a?.updatedAt,manual:a?.manual}),t}setState(e){this.#u({type:"setState",state:e})}cancel(e){let a=this.#s?.promise;return this.#s?.cancel(e),a?a.then(B).catch(B):Promise.resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return this.#e}reset(){this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>T(e.options.enabled,this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===Fe||!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>T(e.options.staleTime,this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!Sa(this.state.dataUpdatedAt,e)}onFocus(){this.observers.find(e=>e.shouldFetchOnWindowFocus())?.refetch({cancelRefetch:!1}),this.#s?.continue()}onOnline(){this.observers.find(e=>e.shouldFetchOnReconnect())?.refetch({cancelRefetch:!1}),this.#s?.continue()}addObserver(e){this.observers.includes(e)||(this.observers.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",query:this,observer:e}))}removeObserver(e){let a=this.observers.indexOf(e);a!==-1&&(this.observers.splice(a,1),this.observers.length||(this.#s&&(this.#d||this.state.fetchStatus==="paused"&&this.state.status==="pending"?this.#s.cancel({revert:!0}):this.#s.cancelRetry()),this.scheduleGc()),this.#r.notify({type:"observerRemoved",query:this,observer:e}))}getObserversCount(){return this.observers.length}invalidate(){this.state.isInvalidated||this.#u({type:"invalidate"})}async fetch(e,a){if(this.state.fetchStatus!=="idle"&&this.#s?.status()!=="rejected"){if(this.state.data!==void 0&&a?.cancelRefetch)this.cancel({silent:!0});else if(this.#s&&this.#n)return this.#s.continueRetry(),this.#n}if(e&&this.setOptions(e),!this.options.queryFn){let d=this.observers.find(i=>i.options.queryFn);d&&this.setOptions(d.options)}let t=new AbortController,r=d=>{Object.defineProperties(d,{[ze]:{value:t.signal,enumerable:!0},signal:{enumerable:!0,get:()=>(this.#d=!0,t.signal)}})},o=()=>{let d=ba(this.options,a),p=(()=>{let u={client:this.#o,queryKey:this.queryKey,meta:this.meta};return r(u),u})();return this.#d=!1,this.options.persister?this.options.persister(d,p,this):d(p)},s=(()=>{let d={fetchOptions:a,options:this.options,queryKey:this.queryKey,client:this.#o,state:this.state,fetchFn:o};return r(d),d})();(this.#a==="infinite"?io(this.options.pages):this.options.behavior)?.onFetch(s,this),this.#t=this.state,(this.state.fetchStatus==="idle"||this.state.fetchMeta!==s.fetchOptions?.meta)&&this.#u({type:"fetch",meta:s.fetchOptions?.meta});let l=this.#s=Pa({initialPromise:a?.initialPromise,fn:s.fetchFn,onCancel:d=>{d instanceof Aa&&d.revert&&this.setState({...this.#t,fetchStatus:"idle"}),t.abort()},onFail:(d,i)=>{this.#u({type:"failed",failureCount:d,error:i})},onPause:()=>{this.#u({type:"pause"})},onContinue:()=>{this.#u({type:"continue"})},retry:s.options.retry,retryDelay:s.options.retryDelay,networkMode:s.options.networkMode,canRun:()=>!0}),f=(async()=>{try{let d=await l.promise;if(d===void 0)throw new Error(`${this.queryHash} data is undefined`);return this.setData(d),this.#r.config.onSuccess?.(d,this),this.#r.config.onSettled?.(d,this.state.error,this),d}catch(d){if(d instanceof Aa){if(d.silent){if(this.#s!==l&&this.#n)return this.#n;throw d}else if(d.revert){if(this.state.data===void 0)throw d;return this.state.data}}throw this.#u({type:"error",error:d}),this.#r.config.onError?.(d,this),this.#r.config.onSettled?.(this.state.data,d,this),d}finally{this.#s===l&&(this.#s=void 0,this.#n=void 0),this.scheduleGc()}})();return this.#n=f,l.start(),f}#u(e){let a=t=>{switch(e.type){case"failed":return{...t,fetchFailureCount:e.failureCount,fetchFailureReason:e.error};case"pause":return{...t,fetchStatus:"paused"};case"continue":return{...t,fetchStatus:"fetching"};case"fetch":return{...t,...mt(t.data,this.options),fetchMeta:e.meta??null};case"success":let r={...t,...mo(e.data,e.dataUpdatedAt),dataUpdateCount:t.dataUpdateCount+1,...!e.manual&&{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#t=e.manual?r:void 0,r;case"error":let o=e.error;return{...t,error:o,errorUpdateCount:t.errorUpdateCount+1,errorUpdatedAt:Date.now(),fetchFailureCount:t.fetchFailureCount+1,fetchFailureReason:o,fetchStatus:"idle",status:"error",isInvalidated:!0};case"invalidate":return{...t,isInvalidated:!0};case"setState":return{...t,...e.state}}};this.state=a(this.state),v.batch(()=>{this.observers.slice().forEach(t=>{t.onQueryUpdate()}),this.#r.notify({query:this,type:"updated",action:e})})}};function mt(e,a){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:ct(a.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function mo(e,a){return{data:e,dataUpdatedAt:a??Date.now(),error:null,isInvalidated:!1,status:"success"}}function ho(e){let a=typeof e.initialData=="function"?e.initialData():e.initialData,t=a!==void 0,r=t?typeof e.initialDataUpdatedAt=="function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:a,dataUpdateCount:0,dataUpdatedAt:t?r??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,fetchMeta:null,isInvalidated:!1,status:t?"success":"pending",fetchStatus:"idle"}}var de=class extends ${#a;#e=void 0;#t=void 0;#r=void 0;#o;#s;#n;#l;#d;#u;#i;#f;#c;#m=new Set;constructor(e,a){super(),this.options=a,this.#a=e,this.#n=null,this.bindMethods(),this.setOptions(a)}bindMethods(){this.refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#e.addObserver(this),Lo(this.#e,this.options)?this.#p():this.updateResult(),this.#I())}onUnsubscribe(){this.hasListeners()||this.destroy()}shouldFetchOnReconnect(){return ht(this.#e,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){return ht(this.#e,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#y(),this.#C(),this.#e.removeObserver(this)}setOptions(e){let a=this.options,t=this.#e;if(this.options=this.#a.defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.options.enabled!="function"&&typeof T(this.options.enabled,this.#e)!="boolean")throw new Error("Expected enabled to be a boolean or a callback that returns a boolean");this.#S(),this.#e.setOptions(this.options),a._defaulted&&!ge(this.options,a)&&this.#a.getQueryCache().notify({type:"observerOptionsUpdated",query:this.#e,observer:this});let r=this.hasListeners();r&&xo(this.#e,t,this.options,a)&&this.#p(),this.updateResult(),r&&(this.#e!==t||T(this.options.enabled,this.#e)!==T(a.enabled,this.#e)||T(this.options.staleTime,this.#e)!==T(a.staleTime,this.#e))&&this.#g();let o=this.#L();r&&(this.#e!==t||T(this.options.enabled,this.#e)!==T(a.enabled,this.#e)||o!==this.#c)&&this.#x(o)}getOptimisticResult(e){let a=this.#a.getQueryCache().build(this.#a,e),t=this.createResult(a,e);return ge(this.getCurrentResult(),t)||(this.#r=t,this.#s=this.options,this.#o=this.#e.state),t}getCurrentResult(){return this.#r}trackResult(e,a){return new Proxy(e,{get:(t,r)=>(this.trackProp(r),a?.(r),Reflect.get(t,r))})}trackProp(e){this.#m.add(e)}getCurrentQuery(){return this.#e}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let a=this.#a.defaultQueryOptions(e),t=this.#a.getQueryCache().build(this.#a,a),r=()=>{},o,n=new Promise(s=>{o=s,r=this.#a.getQueryCache().subscribe(l=>{l.type==="updated"&&l.query.queryHash===t.queryHash&&t.state.data!==void 0&&(r(),s(this.createResult(t,a)))})});return Promise.race([t.fetch(a).then(()=>{let s=this.createResult(t,a);return o?.(s),s}).finally(()=>{r()}),n])}fetch(e){return this.#p({...e,cancelRefetch:e.cancelRefetch??!0}).then(()=>(this.updateResult(),this.#r))}#p(e){this.#S();let a=this.#e.fetch(this.options,e);return e?.throwOnError||(a=a.catch(B)),a}#h(e){return!Me()&&T(this.options.enabled,this.#e)!==!1&&Ca(e)}#g(){this.#y();let e=T(this.options.staleTime,this.#e);if(this.#r.isStale||!this.#h(e))return;let a=Sa(this.#r.dataUpdatedAt,e)+1;this.#i=oe.setTimeout(()=>{this.#r.isStale||this.updateResult()},a)}#L(){return T(this.options.refetchInterval,this.#e)??!1}#x(e){this.#C(),this.#c=e,!(this.#c===0||!this.#h(this.#c))&&(this.#f=oe.setInterval(()=>{(this.options.refetchIntervalInBackground||Ee.isFocused())&&this.#p()},this.#c))}#I(){this.#g(),this.#x(this.#L())}#y(){this.#i!==void 0&&(oe.clearTimeout(this.#i),this.#i=void 0)}#C(){this.#f!==void 0&&(oe.clearInterval(this.#f),this.#f=void 0)}createResult(e,a){let t=this.#e,r=this.options,o=this.#r,n=this.#o,s=this.#s,l=e!==t?e.state:this.#t,{state:f}=e,d={...f},i=!1,p;if(a._optimisticResults){let P=this.hasListeners(),M=!P&&Lo(e,a),N=P&&xo(e,t,a,r);(M||N)&&(d={...d,...mt(f.data,e.options)}),a._optimisticResults==="isRestoring"&&(d.fetchStatus="idle")}let{error:u,errorUpdatedAt:c,status:y}=d;p=d.data;let m=!1;if(a.placeholderData!==void 0&&p===void 0&&y==="pending"){let P;o?.isPlaceholderData&&a.placeholderData===s?.placeholderData?(P=o.data,m=!0):P=typeof a.placeholderData=="function"?a.placeholderData(this.#u?.state.data,this.#u):a.placeholderData,P!==void 0&&(y="success",p=$e(o?.data,P,a),i=!0)}if(a.select&&p!==void 0&&!m)if(o&&p===n?.data&&a.select===this.#l)p=this.#d;else try{this.#l=a.select,p=a.select(p),p=$e(o?.data,p,a),this.#d=p,this.#n=null}catch(P){this.#n=P}else p===void 0&&(this.#n=null);this.#n&&(u=this.#n,p=this.#d,c=o?.error===u?o.errorUpdatedAt:Date.now(),y="error",i=!1);let L=d.fetchStatus==="fetching",C=y==="pending",x=y==="error",k=C&&L,D=p!==void 0;return{status:y,fetchStatus:d.fetchStatus,isPending:C,isSuccess:y==="success",isError:x,isInitialLoading:k,isLoading:k,data:p,dataUpdatedAt:d.dataUpdatedAt,error:u,errorUpdatedAt:c,failureCount:d.fetchFailureCount,failureReason:d.fetchFailureReason,errorUpdateCount:d.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:d.dataUpdateCount>l.dataUpdateCount||d.errorUpdateCount>l.errorUpdateCount,isFetching:L,isRefetching:L&&!C,isLoadingError:x&&!D,isPaused:d.fetchStatus==="paused",isPlaceholderData:i,isRefetchError:x&&D,isStale:gt(e,a),refetch:this.refetch,isEnabled:T(a.enabled,e)!==!1}}updateResult(){let e=this.#r,a=this.createResult(this.#e,this.options);if(this.#o=this.#e.state,this.#s=this.options,this.#o.data!==void 0&&(this.#u=this.#e),ge(a,e))return;this.#r=a;let r=(()=>{if(!e)return!0;let{notifyOnChangeProps:o}=this.options,n=typeof o=="function"?o():o;if(n==="all"||!n&&!this.#m.size||this.options.throwOnError&&this.#r.error!==e.error)return!0;for(let s of n??this.#m)if(this.#r[s]!==e[s])return!0;return!1})();v.batch(()=>{r&&this.listeners.forEach(o=>{o(this.#r)}),this.#a.getQueryCache().notify({query:this.#e,type:"observerResultsUpdated"})})}#S(){let e=this.#a.getQueryCache().build(this.#a,this.options);if(e===this.#e)return;let a=this.#e;this.#e=e,this.#t=e.state,this.hasListeners()&&(a?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){this.updateResult(),this.hasListeners()&&this.#I()}};function cn(e,a){return T(a.enabled,e)!==!1&&e.state.data===void 0&&!(e.state.status==="error"&&T(a.retryOnMount,e)===!1)}function Lo(e,a){return cn(e,a)||e.state.data!==void 0&&ht(e,a,a.refetchOnMount)}function ht(e,a,t){if(T(a.enabled,e)!==!1&&T(a.staleTime,e)!=="static"){let r=T(t,e);return r==="always"||r!==!1&&gt(e,a)}return!1}function xo(e,a,t,r){return(e!==a||T(r.enabled,e)===!1)&&(!t.suspense||e.state.status!=="error")&&gt(e,t)}function gt(e,a){return T(a.enabled,e)!==!1&&e.isStaleByTime(T(a.staleTime,e))}var Lt=class extends de{constructor(e,a){super(e,a)}bindMethods(){super.bindMethods(),this.fetchNextPage=this.fetchNextPage.bind(this),this.fetchPreviousPage=this.fetchPreviousPage.bind(this)}setOptions(e){e._type="infinite",super.setOptions(e)}getOptimisticResult(e){return e._type="infinite",super.getOptimisticResult(e)}fetchNextPage(e){return this.fetch({...e,meta:{fetchMore:{direction:"forward"}}})}fetchPreviousPage(e){return this.fetch({...e,meta:{fetchMore:{direction:"backward"}}})}createResult(e,a){let{state:t}=e,r=super.createResult(e,a),{isFetching:o,isRefetching:n,isError:s,isRefetchError:l}=r,f=t.fetchMeta?.fetchMore?.direction,d=s&&f==="forward",i=o&&f==="forward",p=s&&f==="backward",u=o&&f==="backward";return{...r,fetchNextPage:this.fetchNextPage,fetchPreviousPage:this.fetchPreviousPage,hasNextPage:co(a,t.data),hasPreviousPage:po(a,t.data),isFetchNextPageError:d,isFetchingNextPage:i,isFetchPreviousPageError:p,isFetchingPreviousPage:u,isRefetchError:l&&!d&&!p,isRefetching:n&&!i&&!u}}};var Io=class extends va{#a;#e;#t;#r;constructor(e){super(),this.#a=e.client,this.mutationId=e.mutationId,this.#t=e.mutationCache,this.#e=[],this.state=e.state||xt(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){this.#e.includes(e)||(this.#e.push(e),this.clearGcTimeout(),this.#t.notify({type:"observerAdded",mutation:this,observer:e}))}removeObserver(e){this.#e=this.#e.filter(a=>a!==e),this.scheduleGc(),this.#t.notify({type:"observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#e.length||(this.state.status==="pending"?this.scheduleGc():this.#t.remove(this))}continue(){return this.#r?.continue()??(this.state.status==="pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let a=()=>{this.#o({type:"continue"})},t={client:this.#a,meta:this.options.meta,mutationKey:this.options.mutationKey},r=this.#r=Pa({fn:()=>this.options.mutationFn?this.options.mutationFn(e,t):Promise.reject(new Error("No mutationFn found")),onFail:(s,l)=>{this.#o({type:"failed",failureCount:s,error:l})},onPause:()=>{this.#o({type:"pause"})},onContinue:a,retry:this.options.retry??0,retryDelay:this.options.retryDelay,networkMode:this.options.networkMode,canRun:()=>this.#t.canRun(this)}),o=this.state.status==="pending",n=!r.canStart();try{if(o)a();else{this.#o({type:"pending",variables:e,isPaused:n}),this.#t.config.onMutate&&await this.#t.config.onMutate(e,this,t);let l=await this.options.onMutate?.(e,t);l!==this.state.context&&this.#o({type:"pending",context:l,variables:e,isPaused:n})}this.state.isPaused&&r.canStart()&&a();let s=await r.start();return await this.#t.config.onSuccess?.(s,e,this.state.context,this,t),await this.options.onSuccess?.(s,e,this.state.context,t),await this.#t.config.onSettled?.(s,null,this.state.variables,this.state.context,this,t),await this.options.onSettled?.(s,null,e,this.state.context,t),this.#o({type:"success",data:s}),s}catch(s){try{await this.#t.config.onError?.(s,e,this.state.context,this,t)}catch(l){Promise.reject(l)}try{await this.options.onError?.(s,e,this.state.context,t)}catch(l){Promise.reject(l)}try{await this.#t.config.onSettled?.(void 0,s,this.state.variables,this.state.context,this,t)}catch(l){Promise.reject(l)}try{await this.options.onSettled?.(void 0,s,e,this.state.context,t)}catch(l){Promise.reject(l)}throw this.#o({type:"error",error:s}),s}finally{this.#r===r&&(this.#r=void 0),this.#t.runNext(this)}}#o(e){let a=t=>{switch(e.type){case"failed":return{...t,failureCount:e.failureCount,failureReason:e.error};case"pause":return{...t,isPaused:!0};case"continue":return{...t,isPaused:!1};case"pending":return{...t,context:e.context,data:void 0,failureCount:0,failureReason:null,error:null,isPaused:e.isPaused,status:"pending",variables:e.variables,submittedAt:Date.now()};case"success":return{...t,data:e.data,failureCount:0,failureReason:null,error:null,status:"success",isPaused:!1};case"error":return{...t,data:void 0,error:e.error,failureCount:t.failureCount+1,failureReason:e.error,isPaused:!1,status:"error"}}};this.state=a(this.state),v.batch(()=>{this.#e.forEach(t=>{t.onMutationUpdate(e)}),this.#t.notify({mutation:this,type:"updated",action:e})})}};function xt(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,status:"idle",variables:void 0,submittedAt:0}}var yo=class extends ${#a;#e;#t;constructor(e={}){super(),this.config=e,this.#a=new Set,this.#e=new Map,this.#t=0}build(e,a,t){let r=new Io({client:e,mutationCache:this,mutationId:++this.#t,options:e.defaultMutationOptions(a),state:t});return this.add(r),r}add(e){this.#a.add(e);let a=Da(e);if(typeof a=="string"){let t=this.#e.get(a);t?t.push(e):this.#e.set(a,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#a.delete(e)){let a=Da(e);if(typeof a=="string"){let t=this.#e.get(a);if(t)if(t.length>1){let r=t.indexOf(e);r!==-1&&t.splice(r,1)}else t[0]===e&&this.#e.delete(a)}}this.notify({type:"removed",mutation:e})}canRun(e){let a=Da(e);if(typeof a=="string"){let t=this.#e.get(a)?.find(r=>r.state.status==="pending");return!t||t===e}else return!0}runNext(e){let a=Da(e);return typeof a=="string"?this.#e.get(a)?.find(t=>t!==e&&t.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){v.batch(()=>{let e=this.getAll();this.#a.clear(),this.#e.clear(),e.forEach(a=>{this.notify({type:"removed",mutation:a})})})}getAll(){return Array.from(this.#a)}find(e){let a={exact:!0,...e};return this.getAll().find(t=>wa(a,t))}findAll(e={}){return this.getAll().filter(a=>wa(e,a))}notify(e){v.batch(()=>{this.listeners.forEach(a=>{a(e)})})}resumePausedMutations(){let e=this.getAll().filter(a=>a.state.isPaused);return v.batch(()=>Promise.all(e.map(a=>a.continue().catch(B))))}};function Da(e){return e.options.scope?.id}var It=class extends ${#a;#e=void 0;#t;#r;constructor(e,a){super(),this.#a=e,this.setOptions(a),this.bindMethods(),this.#o()}bindMethods(){this.mutate=this.mutate.bind(this),this.reset=this.reset.bind(this)}setOptions(e){let a=this.options;this.options=this.#a.defaultMutationOptions(e),ge(this.options,a)||this.#a.getMutationCache().notify({type:"observerOptionsUpdated",mutation:this.#t,observer:this}),a?.mutationKey&&this.options.mutationKey&&se(a.mutationKey)!==se(this.options.mutationKey)?this.reset():this.#t?.state.status==="pending"&&this.#t.setOptions(this.options)}onSubscribe(){this.listeners.size===1&&this.#t&&(this.#t.addObserver(this),this.#o())}onUnsubscribe(){this.hasListeners()||this.#t?.removeObserver(this)}onMutationUpdate(e){this.#o(),this.#s(e)}getCurrentResult(){return this.#e}reset(){this.#t?.removeObserver(this),this.#t=void 0,this.#o(),this.#s()}mutate(e,a){return this.#r=a,this.#t?.removeObserver(this),this.#t=this.#a.getMutationCache().build(this.#a,this.options),this.#t.addObserver(this),this.#t.execute(e)}#o(){let e=this.#t?.state??xt();this.#e={...e,isPending:e.status==="pending",isSuccess:e.status==="success",isError:e.status==="error",isIdle:e.status==="idle",mutate:this.mutate,reset:this.reset}}#s(e){v.batch(()=>{let a=this.#r;if(a&&this.hasListeners()){let t=this.#e.variables,r=this.#e.context,o={client:this.#a,meta:this.options.meta,mutationKey:this.options.mutationKey};if(e?.type==="success"){try{a.onSuccess?.(e.data,t,r,o)}catch(n){Promise.reject(n)}try{a.onSettled?.(e.data,null,t,r,o)}catch(n){Promise.reject(n)}}else if(e?.type==="error"){try{a.onError?.(e.error,t,r,o)}catch(n){Promise.reject(n)}try{a.onSettled?.(void 0,e.error,t,r,o)}catch(n){Promise.reject(n)}}}this.listeners.forEach(t=>{t(this.#e)})})}};function Co(e,a){let t=new Set(a);return e.filter(r=>!t.has(r))}var yt=class extends ${#a;#e;#t;#r;#o;#s;#n;#l;#d;#u=[];constructor(e,a,t){super(),this.#a=e,this.#r=t,this.#t=[],this.#o=[],this.#e=[],this.setQueries(a)}onSubscribe(){this.listeners.size===1&&this.#o.forEach(e=>{e.subscribe(a=>{this.#p(e,a)})})}onUnsubscribe(){this.listeners.size||this.destroy()}destroy(){this.listeners=new Set,this.#o.forEach(e=>{e.destroy()})}setQueries(e,a){this.#t=e,this.#r=a,v.batch(()=>{let t=this.#o,r=this.#m(this.#t);r.forEach(i=>i.observer.setOptions(i.defaultedQueryOptions));let o=r.map(i=>i.observer),n=o.map(i=>i.getCurrentResult()),s=t.length!==o.length,l=o.some((i,p)=>i!==t[p]),f=s||l,d=f?!0:n.some((i,p)=>{let u=this.#e[p];return!u||!ge(i,u)});!f&&!d||(f&&(this.#u=r,this.#o=o),this.#e=n,this.hasListeners()&&(f&&(Co(t,o).forEach(i=>{i.destroy()}),Co(o,t).forEach(i=>{i.subscribe(p=>{this.#p(i,p)})})),this.#h()))})}getCurrentResult(){return this.#e}getQueries(){return this.#o.map(e=>e.getCurrentQuery())}getObservers(){return this.#o}getOptimisticResult(e,a){let t=this.#m(e),r=t.map(n=>n.observer.getOptimisticResult(n.defaultedQueryOptions)),o=t.map(n=>n.defaultedQueryOptions.queryHash);return[r,n=>this.#f(n??r,a,o),()=>this.#i(r,t)]}#i(e,a){let t=new Set;return a.map((r,o)=>{let n=e[o];return r.defaultedQueryOptions.notifyOnChangeProps?n:r.observer.trackResult(n,s=>{t.has(s)||(t.add(s),a.forEach(l=>{l.observer.trackProp(s)}))})})}#f(e,a,t){if(a){let r=this.#d,o=t!==void 0&&r!==void 0&&(r.length!==t.length||t.some((n,s)=>n!==r[s]));return(this.#e!==this.#l||o||a!==this.#n)&&(this.#n=a,this.#l=this.#e,t!==void 0&&(this.#d=t),this.#s=We(this.#s,a(e))),this.#s}return e}#c(){return!this.#r?.combine||this.#o.some((e,a)=>e.options.suspense&&this.#e[a]?.data===void 0)}#m(e){let a=new Map;this.#o.forEach(r=>{let o=r.options.queryHash;if(!o)return;let n=a.get(o);n?n.push(r):a.set(o,[r])});let t=[];return e.forEach(r=>{let o=this.#a.defaultQueryOptions(r),n=a.get(o.queryHash)?.shift()??new de(this.#a,o);t.push({defaultedQueryOptions:o,observer:n})}),t}#p(e,a){let t=this.#o.indexOf(e);t!==-1&&(this.#e=this.#e.slice(),this.#e[t]=a,this.#h())}#h(){if(this.hasListeners()){let e=this.#c(),a=this.#s,t=e?a:this.#f(this.#i(this.#e,this.#u),this.#r?.combine);(e||a!==t)&&v.batch(()=>{this.listeners.forEach(r=>{r(this.#e)})})}}};var je=class extends ${#a;constructor(e={}){super(),this.config=e,this.#a=new Map}build(e,a,t){let r=a.queryKey,o=a.queryHash??Ge(r,a),n=this.get(o);return n||(n=new go({client:e,queryKey:r,queryHash:o,options:e.defaultQueryOptions(a),state:t,defaultOptions:e.getQueryDefaults(r)}),this.add(n)),n}add(e){this.#a.has(e.queryHash)||(this.#a.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#a.get(e.queryHash)===e&&(e.destroy(),this.#a.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){v.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#a.get(e)}getAll(){return[...this.#a.values()]}find(e){let a={exact:!0,...e};return this.getAll().find(t=>ka(a,t))}findAll(e={}){let a=this.getAll();return Object.keys(e).length>0?a.filter(t=>ka(e,t)):a}notify(e){v.batch(()=>{this.listeners.forEach(a=>{a(e)})})}onFocus(){v.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){v.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var Ct=class{#a;#e;#t;#r;#o;#s;#n;#l;constructor(e={}){this.#a=e.queryCache||new je,this.#e=e.mutationCache||new yo,this.#t=e.defaultOptions||{},this.#r=new Map,this.#o=new Map,this.#s=0}mount(){this.#s++,this.#s===1&&(this.#n=Ee.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#a.onFocus())}),this.#l=Te.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#a.onOnline())}))}unmount(){this.#s--,this.#s===0&&(this.#n?.(),this.#n=void 0,this.#l?.(),this.#l=void 0)}isFetching(e){return this.#a.findAll({...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#e.findAll({...e,status:"pending"}).length}getQueryData(e){let a=this.defaultQueryOptions({queryKey:e});return this.#a.get(a.queryHash)?.state.data}ensureQueryData(e){let a=this.defaultQueryOptions(e),t=this.#a.build(this,a),r=t.state.data;return r===void 0?this.fetchQuery(e):(e.revalidateIfStale&&t.isStaleByTime(T(a.staleTime,t))&&this.prefetchQuery(a),Promise.resolve(r))}getQueriesData(e){return this.#a.findAll(e).map(({queryKey:a,state:t})=>[a,t.data])}setQueryData(e,a,t){let r=this.defaultQueryOptions({queryKey:e}),o=this.#a.get(r.queryHash)?.state.data,n=to(a,o);if(n!==void 0)return this.#a.build(this,r).setData(n,{...t,manual:!0})}setQueriesData(e,a,t){return v.batch(()=>this.#a.findAll(e).map(({queryKey:r})=>[r,this.setQueryData(r,a,t)]))}getQueryState(e){let a=this.defaultQueryOptions({queryKey:e});return this.#a.get(a.queryHash)?.state}removeQueries(e){let a=this.#a;v.batch(()=>{a.findAll(e).forEach(t=>{a.remove(t)})})}resetQueries(e,a){let t=this.#a;return v.batch(()=>{let r=t.findAll(e),o=new Set(r);return r.forEach(n=>{n.reset()}),this.refetchQueries({type:"active",predicate:n=>o.has(n)},a)})}cancelQueries(e,a={}){let t={revert:!0,...a},r=v.batch(()=>this.#a.findAll(e).map(o=>o.cancel(t)));return Promise.all(r).then(B).catch(B)}invalidateQueries(e,a={}){return v.batch(()=>(this.#a.findAll(e).forEach(t=>{t.invalidate()}),e?.refetchType==="none"?Promise.resolve():this.refetchQueries({...e,type:e?.refetchType??e?.type??"active"},a)))}refetchQueries(e,a={}){let t={...a,cancelRefetch:a.cancelRefetch??!0},r=v.batch(()=>this.#a.findAll(e).filter(o=>!o.isDisabled()&&!o.isStatic()).map(o=>{let n=o.fetch(void 0,t),s=o.state.fetchStatus==="paused";return(!t.throwOnError||s)&&(n=n.catch(B)),s?Promise.resolve():n}));return Promise.all(r).then(B)}async query(e){let a=this.defaultQueryOptions(e);a.retry===void 0&&(a.retry=!1);let t=this.#a.build(this,a),r=t.isStaleByTime(T(a.staleTime,t))?await t.fetch(a):t.state.data,o=a.select;return o?o(r):r}fetchQuery(e){let a=this.defaultQueryOptions(e);a.retry===void 0&&(a.retry=!1);let t=this.#a.build(this,a);return t.isStaleByTime(T(a.staleTime,t))?t.fetch(a):Promise.resolve(t.state.data)}prefetchQuery(e){return this.fetchQuery(e).then(B).catch(B)}infiniteQuery(e){return e._type="infinite",this.query(e)}fetchInfiniteQuery(e){return e._type="infinite",this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(B).catch(B)}ensureInfiniteQueryData(e){return e._type="infinite",this.ensureQueryData(e)}resumePausedMutations(){return Te.isOnline()?this.#e.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#a}getMutationCache(){return this.#e}getDefaultOptions(){return this.#t}setDefaultOptions(e){this.#t=e}setQueryDefaults(e,a){this.#r.set(se(e),{queryKey:e,defaultOptions:a})}getQueryDefaults(e){let a=[...this.#r.values()],t={};return a.forEach(r=>{he(e,r.queryKey)&&Object.assign(t,r.defaultOptions)}),t}setMutationDefaults(e,a){this.#o.set(se(e),{mutationKey:e,defaultOptions:a})}getMutationDefaults(e){let a=[...this.#o.values()],t={};return a.forEach(r=>{he(e,r.mutationKey)&&Object.assign(t,r.defaultOptions)}),t}defaultQueryOptions(e){if(e._defaulted)return e;let a={...this.#t.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};return a.queryHash||(a.queryHash=Ge(a.queryKey,a)),a.refetchOnReconnect===void 0&&(a.refetchOnReconnect=a.networkMode!=="always"),a.throwOnError===void 0&&(a.throwOnError=!!a.suspense),!a.networkMode&&a.persister&&(a.networkMode="offlineFirst"),a.queryFn===Fe&&(a.enabled=!1),a}defaultMutationOptions(e){return e?._defaulted?e:{...this.#t.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){this.#a.clear(),this.#e.clear()}};var So=X(!1),Fa=()=>re(So),Cd=So.Provider;function pn(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var mn=X(pn()),Ra=()=>re(mn);var Ma=(e,a,t)=>{let r=t?.state.status==="error"&&typeof e.throwOnError=="function"?Re(e.throwOnError,[t.state.error,t]):e.throwOnError;(e.suspense||r)&&(a.isReset()||(e.retryOnMount=!1))},Ea=e=>{_(()=>{e.clearReset()},[e])},Ta=({result:e,errorResetBoundary:a,throwOnError:t,query:r,suspense:o})=>e.isError&&!a.isReset()&&!e.isFetching&&r&&(o&&e.data===void 0||Re(t,[e.error,r]));var qa=e=>{if(e.suspense){let t=o=>o==="static"?o:Math.max(o??1e3,1e3),r=e.staleTime;e.staleTime=typeof r=="function"?(...o)=>t(r(...o)):t(r),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},Ke=(e,a)=>e?.suspense&&a.isPending,Ba=(e,a,t)=>a.fetchOptimistic(e).catch(()=>{t.clearReset()});function Le(e,a){let t=a(),[{_instance:r},o]=W({_instance:{_value:t,_getSnapshot:a}});return Zr(()=>{r._value=t,r._getSnapshot=a,St(r)&&o({_instance:r})},[e,t,a]),_(()=>(St(r)&&o({_instance:r}),e(()=>{St(r)&&o({_instance:r})})),[e]),t}function St(e){let a=e._getSnapshot,t=e._value;try{let r=a();return!Object.is(t,r)}catch{return!0}}function kt({queries:e,...a},t){let r=le(t),o=Fa(),n=Ra(),s=a.subscribed!==!1,l=Qe(()=>e.map(m=>{let L=r.defaultQueryOptions(m);return L._optimisticResults=o?"isRestoring":s?"optimistic":void 0,L}),[e,r,o,s]);l.forEach(m=>{qa(m);let L=r.getQueryCache().get(m.queryHash);Ma(m,n,L)}),Ea(n);let[f]=W(()=>new yt(r,l,a)),[d,i,p]=f.getOptimisticResult(l,a.combine);_(()=>{f.setQueries(l,a)},[l,a,f]);let u=!o&&s;Le(Y(m=>u?f.subscribe(v.batchCalls(m)):B,[f,u]),()=>f.getCurrentResult());let c=d.some((m,L)=>Ke(l[L],m))?d.flatMap((m,L)=>{let C=l[L];if(C&&Ke(C,m)){let x=new de(r,C);return Ba(C,x,n)}return[]}):[];if(c.length>0)throw Promise.all(c);let y=d.find((m,L)=>{let C=l[L];return C&&Ta({result:m,errorResetBoundary:n,throwOnError:C.throwOnError,query:r.getQueryCache().get(C.queryHash),suspense:C.suspense})});if(y)throw y.error;return i(p())}function Oa(e,a,t){let r=Fa(),o=Ra(),n=le(t),s=n.defaultQueryOptions(e),l=n.getQueryCache().get(s.queryHash),f=e.subscribed!==!1;s._optimisticResults=r?"isRestoring":f?"optimistic":void 0,qa(s),Ma(s,o,l),Ea(o);let[d]=W(()=>new a(n,s)),i=d.getOptimisticResult(s);_(()=>{d.setOptions(s)},[s,d]);let p=!r&&f;if(Le(Y(u=>{let c=p?d.subscribe(v.batchCalls(u)):B;return d.updateResult(),c},[d,p]),()=>d.getCurrentResult()),Ke(s,i))throw Ba(s,d,o);if(Ta({result:i,errorResetBoundary:o,throwOnError:s.throwOnError,query:l,suspense:s.suspense}))throw i.error;return s.notifyOnChangeProps?i:d.trackResult(i)}function wt(e,a){return Oa(e,de,a)}function bt(e,a){let t=le(a),r=t.getQueryCache();return Le(Y(o=>r.subscribe(v.batchCalls(o)),[r]),()=>t.isFetching(e))}function hn(e,a){let t=le(a),[r]=W(()=>new It(t,e));_(()=>{r.setOptions(e)},[r,e]);let o=Le(Y(s=>r.subscribe(v.batchCalls(s)),[r]),()=>r.getCurrentResult()),n=Y((...s)=>{r.mutate(s[0],s[1]).catch(B)},[r]);if(o.error&&Re(r.options.throwOnError,[o.error]))throw o.error;return{...o,mutate:n,mutateAsync:o.mutate}}function At(e,a){return Oa(e,Lt,a)}var be=(...e)=>e.filter((a,t,r)=>!!a&&a.trim()!==""&&r.indexOf(a)===t).join(" ").trim();var ko=e=>e?.replace(/([a-z0-9])([A-Z])/g,"$1-$2").toLowerCase();function wo(e,a,t=[]){if(a==null)throw new Error("[lucide]: iconNode is required when icon name is used");return{name:ko(e),size:24,node:a,...t.length>0?{aliases:t}:{}}}var bo=e=>{let a="",t=!1;for(let r of e){if(r==="-"||r==="_"||r<=" "){t=a.length>0;continue}a.length===0?a+=r.toLowerCase():a+=t?r.toUpperCase():r,t=!1}return a};var Ao=e=>{let a=bo(e);return a.charAt(0).toUpperCase()+a.slice(1)};var xe={xmlns:"http://www.w3.org/2000/svg",width:24,height:24,viewBox:"0 0 24 24",fill:"none",stroke:"currentColor","stroke-width":2,"stroke-linecap":"round","stroke-linejoin":"round"};function Pt(e){return e!=null}function Po(e,a={}){let t=a.attributeNames??{},r=u=>t[u]??u,o=e.size??e.width??xe.width,n=e.size??e.height??xe.height,s=e.aliases?.filter(u=>typeof u=="string"&&u.trim()!=="").map(u=>`lucide-${u}`)??[],l=[...e.name?[`lucide-${e.name}`]:[],...s],f=a.className?.split(" ").filter(Boolean)??[],d=a.includeDefaultClasses===!1?be(...f):be("lucide",...l,...f),i=a.absoluteStrokeWidth?Number(a.strokeWidth??xe["stroke-width"])*Number(e.size??e.width??xe.width)/Number(a.size??a.width??xe.width):a.strokeWidth??xe["stroke-width"];return["svg",{...Object.entries(xe).reduce((u,[c,y])=>(u[r(c)]=y,u),{}),..."color"in a&&a.color&&{[r("stroke")]:a.color},..."size"in a&&Pt(a.size)&&{[r("width")]:a.size,[r("height")]:a.size},..."width"in a&&Pt(a.width)&&{[r("width")]:a.width},..."height"in a&&Pt(a.height)&&{[r("height")]:a.height},[r("stroke-width")]:i,...d&&{[r("class")]:d},[r("viewBox")]:`0 0 ${o} ${n}`,...a.hasA11yProp===!1?{[r("aria-hidden")]:"true"}:{},..."attributes"in a&&a.attributes},e.node.map(u=>{let[c,y,m]=u,L=a.nonScalingStroke?{[r("vector-effect")]:"non-scaling-stroke",...y}:y;return m?[c,L,m]:[c,L]})]}var vo=e=>{for(let a in e)if(a.startsWith("aria-")||a==="role"||a==="title")return!0;return!1};var gn=X({size:24,color:"currentColor",strokeWidth:2,absoluteStrokeWidth:!1,nonScalingStroke:!1,class:""});var Do=()=>re(gn);var Fo=({color:e,size:a,width:t,height:r,strokeWidth:o,absoluteStrokeWidth:n,nonScalingStroke:s,children:l,iconNode:f=[],icon:d={node:f,aliases:[],size:24},class:i="",...p})=>{let{size:u=24,strokeWidth:c=2,absoluteStrokeWidth:y=!1,nonScalingStroke:m=!1,color:L="currentColor",class:C=""}=Do()??{},[x,k,D=[]]=Po(d,{color:e??L,width:t??a??u,height:r??a??u,strokeWidth:o??c,absoluteStrokeWidth:n??y,nonScalingStroke:s??m,className:be(C,i),hasA11yProp:!!l||vo(p),attributes:p});return we(x,{...k},[...D.map(([P,M])=>we(P,M)),...tt(l)])};function g(e,a,t=[]){let r=typeof e=="string"?wo(e,a,t):e,o=({class:n="",className:s="",children:l,...f})=>we(Fo,{...f,icon:r,class:be(n,s)},l);return r.name&&(o.displayName=Ao(r.name)),o}var Ro={name:"arrow-left",size:24,node:[["path",{d:"m12 19-7-7 7-7",key:"1l729n"}],["path",{d:"M19 12H5",key:"x3x0zl"}]]};Ro.node;var Xe=g(Ro);var Mo={name:"check",size:24,node:[["path",{d:"M20 6 9 17l-5-5",key:"1gmf2c"}]]};Mo.node;var vt=g(Mo);var Eo={name:"file-plus",size:24,node:[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z",key:"1oefj6"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5",key:"wfsgrz"}],["path",{d:"M9 15h6",key:"cctwl0"}],["path",{d:"M12 18v-6",key:"17g6i2"}]]};Eo.node;var Dt=g(Eo);var To={name:"braces",size:24,node:[["path",{d:"M8 3H7a2 2 0 0 0-2 2v5a2 2 0 0 1-2 2 2 2 0 0 1 2 2v5c0 1.1.9 2 2 2h1",key:"ezmyqa"}],["path",{d:"M16 21h1a2 2 0 0 0 2-2v-5c0-1.1.9-2 2-2a2 2 0 0 1-2-2V5a2 2 0 0 0-2-2h-1",key:"e1hn23"}]],aliases:["curly-braces"]};To.node;var Ie=g(To);var qo={name:"calendar-x",size:24,node:[["path",{d:"M8 2v3",key:"1ioesn"}],["path",{d:"M16 2v3",key:"otl347"}],["rect",{x:"3",y:"3",width:"18",height:"18",rx:"2",key:"h1oib"}],["path",{d:"M3 9h18",key:"1pudct"}],["path",{d:"m14 13-4 4",key:"1gib57"}],["path",{d:"m10 13 4 4",key:"153uiq"}]]};qo.node;var Ft=g(qo);var Bo={name:"chart-no-axes-gantt",size:24,node:[["path",{d:"M6 5h12",key:"fvfigv"}],["path",{d:"M4 12h10",key:"oujl3d"}],["path",{d:"M12 19h8",key:"baeox8"}]],aliases:["gantt-chart"]};Bo.node;var qe=g(Bo);var Oo={name:"chevron-right",size:24,node:[["path",{d:"m9 18 6-6-6-6",key:"mthhwq"}]]};Oo.node;var Rt=g(Oo);var _o={name:"chevron-left",size:24,node:[["path",{d:"m15 18-6-6 6-6",key:"1wnfg3"}]]};_o.node;var Mt=g(_o);var Uo={name:"circle-exclamation-point",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["line",{x1:"12",x2:"12",y1:"8",y2:"12",key:"1pkeuh"}],["line",{x1:"12",x2:"12.01",y1:"16",y2:"16",key:"4dfq90"}]],aliases:["alert-circle","circle-alert"]};Uo.node;var ee=g(Uo);var No={name:"crosshair",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["line",{x1:"22",x2:"18",y1:"12",y2:"12",key:"l9bcsi"}],["line",{x1:"6",x2:"2",y1:"12",y2:"12",key:"13hhkx"}],["line",{x1:"12",x2:"12",y1:"6",y2:"2",key:"10w3f3"}],["line",{x1:"12",x2:"12",y1:"22",y2:"18",key:"15g9kq"}]]};No.node;var Et=g(No);var Ho={name:"database",size:24,node:[["ellipse",{cx:"12",cy:"5",rx:"9",ry:"3",key:"msslwz"}],["path",{d:"M3 5V19A9 3 0 0 0 21 19V5",key:"1wlel7"}],["path",{d:"M3 12A9 3 0 0 0 21 12",key:"mv7ke4"}]]};Ho.node;var Tt=g(Ho);var Vo={name:"expand",size:24,node:[["path",{d:"m15 15 6 6",key:"1s409w"}],["path",{d:"m15 9 6-6",key:"ko1vev"}],["path",{d:"M21 16v5h-5",key:"1ck2sf"}],["path",{d:"M21 8V3h-5",key:"1qoq8a"}],["path",{d:"M3 16v5h5",key:"1t08am"}],["path",{d:"m3 21 6-6",key:"wwnumi"}],["path",{d:"M3 8V3h5",key:"1ln10m"}],["path",{d:"M9 9 3 3",key:"v551iv"}]]};Vo.node;var qt=g(Vo);var Qo={name:"git-compare-arrows",size:24,node:[["circle",{cx:"5",cy:"6",r:"3",key:"1qnov2"}],["path",{d:"M12 6h5a2 2 0 0 1 2 2v7",key:"1yj91y"}],["path",{d:"m15 9-3-3 3-3",key:"1lwv8l"}],["circle",{cx:"19",cy:"18",r:"3",key:"1qljk2"}],["path",{d:"M12 18H7a2 2 0 0 1-2-2V9",key:"16sdep"}],["path",{d:"m9 15 3 3-3 3",key:"1m3kbl"}]]};Qo.node;var Bt=g(Qo);var Go={name:"info",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["path",{d:"M12 16v-4",key:"1dtifu"}],["path",{d:"M12 8h.01",key:"e9boi3"}]]};Go.node;var Ot=g(Go);var Wo={name:"list-checks",size:24,node:[["path",{d:"M13 5h8",key:"a7qcls"}],["path",{d:"M13 12h8",key:"h98zly"}],["path",{d:"M13 19h8",key:"c3s6r1"}],["path",{d:"m3 17 2 2 4-4",key:"1jhpwq"}],["path",{d:"m3 7 2 2 4-4",key:"1obspn"}]]};Wo.node;var _t=g(Wo);var $o={name:"list-filter",size:24,node:[["path",{d:"M2 5h20",key:"1fs1ex"}],["path",{d:"M6 12h12",key:"8npq4p"}],["path",{d:"M9 19h6",key:"456am0"}]]};$o.node;var Ut=g($o);var zo={name:"list",size:24,node:[["path",{d:"M3 5h.01",key:"18ugdj"}],["path",{d:"M3 12h.01",key:"nlz23k"}],["path",{d:"M3 19h.01",key:"noohij"}],["path",{d:"M8 5h13",key:"1pao27"}],["path",{d:"M8 12h13",key:"1za7za"}],["path",{d:"M8 19h13",key:"m83p4d"}]]};zo.node;var Nt=g(zo);var jo={name:"maximize",size:24,node:[["path",{d:"M8 3H5a2 2 0 0 0-2 2v3",key:"1dcmit"}],["path",{d:"M21 8V5a2 2 0 0 0-2-2h-3",key:"1e4gt3"}],["path",{d:"M3 16v3a2 2 0 0 0 2 2h3",key:"wsl5sc"}],["path",{d:"M16 21h3a2 2 0 0 0 2-2v-3",key:"18trek"}]]};jo.node;var Ht=g(jo);var Ko={name:"merge",size:24,node:[["path",{d:"m8 6 4-4 4 4",key:"ybng9g"}],["path",{d:"M12 2v10.3a4 4 0 0 1-1.172 2.872L4 22",key:"1hyw0i"}],["path",{d:"m20 22-5-5",key:"1m27yz"}]]};Ko.node;var Vt=g(Ko);var Xo={name:"minus",size:24,node:[["path",{d:"M5 12h14",key:"1ays0h"}]]};Xo.node;var Qt=g(Xo);var Zo={name:"moon",size:24,node:[["path",{d:"M20.985 12.486a9 9 0 1 1-9.473-9.472c.405-.022.617.46.402.803a6 6 0 0 0 8.268 8.268c.344-.215.825-.004.803.401",key:"kfwtm"}]]};Zo.node;var Gt=g(Zo);var Jo={name:"pencil",size:24,node:[["path",{d:"M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z",key:"1a8usu"}],["path",{d:"m15 5 4 4",key:"1mk7zo"}]]};Jo.node;var Wt=g(Jo);var Yo={name:"play",size:24,node:[["path",{d:"M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z",key:"10ikf1"}]]};Yo.node;var $t=g(Yo);var es={name:"plus",size:24,node:[["path",{d:"M5 12h14",key:"1ays0h"}],["path",{d:"M12 5v14",key:"s699le"}]]};es.node;var zt=g(es);var as={name:"rotate-ccw-clock",size:24,node:[["path",{d:"M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8",key:"1357e3"}],["path",{d:"M3 3v5h5",key:"1xhq8a"}],["path",{d:"M12 7v5l4 2",key:"1fdv2h"}]],aliases:["history"]};as.node;var Be=g(as);var ts={name:"route",size:24,node:[["path",{d:"M9 5h8.5a1 1 0 010 7h-11a1 1 0 000 7H15",key:"1r1aam"}],["circle",{cx:"18",cy:"19",r:"3",key:"1xt0gg"}],["circle",{cx:"6",cy:"5",r:"3",key:"151irh"}]]};ts.node;var jt=g(ts);var rs={name:"search",size:24,node:[["path",{d:"m21 21-4.34-4.34",key:"14j7rj"}],["circle",{cx:"11",cy:"11",r:"8",key:"4ej97u"}]]};rs.node;var Kt=g(rs);var os={name:"square",size:24,node:[["rect",{width:"18",height:"18",x:"3",y:"3",rx:"2",key:"afitv7"}]]};os.node;var Xt=g(os);var ss={name:"sun",size:24,node:[["circle",{cx:"12",cy:"12",r:"4",key:"4exip2"}],["path",{d:"M12 2v2",key:"tus03m"}],["path",{d:"M12 20v2",key:"1lh1kg"}],["path",{d:"m4.93 4.93 1.41 1.41",key:"149t6j"}],["path",{d:"m17.66 17.66 1.41 1.41",key:"ptbguv"}],["path",{d:"M2 12h2",key:"1t8f8n"}],["path",{d:"M20 12h2",key:"1q8mjw"}],["path",{d:"m6.34 17.66-1.41 1.41",key:"1m8zz5"}],["path",{d:"m19.07 4.93-1.41 1.41",key:"1shlcs"}]]};ss.node;var Zt=g(ss);var ns={name:"trash",size:24,node:[["path",{d:"M10 11v6",key:"nco0om"}],["path",{d:"M14 11v6",key:"outv1u"}],["path",{d:"M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6",key:"miytrc"}],["path",{d:"M3 6h18",key:"d0wm0j"}],["path",{d:"M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2",key:"e791ji"}]],aliases:["trash-2"]};ns.node;var Oe=g(ns);var us={name:"triangle-exclamation-point",size:24,node:[["path",{d:"m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3",key:"wmoenq"}],["path",{d:"M12 9v4",key:"juzpu7"}],["path",{d:"M12 17h.01",key:"p32p05"}]],aliases:["alert-triangle","triangle-alert"]};us.node;var ie=g(us);var ls={name:"undo-2",size:24,node:[["path",{d:"M9 14 4 9l5-5",key:"102s5s"}],["path",{d:"M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5a5.5 5.5 0 0 1-5.5 5.5H11",key:"f3b9sd"}]]};ls.node;var Jt=g(ls);var ds={name:"upload",size:24,node:[["path",{d:"M12 3v12",key:"1x0j5s"}],["path",{d:"m17 8-5-5-5 5",key:"7q97r8"}],["path",{d:"M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4",key:"ih7n3h"}]]};ds.node;var Yt=g(ds);var is={name:"x",size:24,node:[["path",{d:"M18 6 6 18",key:"1bl5f8"}],["path",{d:"m6 6 12 12",key:"d8bk6v"}]]};is.node;var Ze=g(is);var fs={name:"Workspace",text:`query Workspace {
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
}`},er={name:"WholeGraph",text:`query WholeGraph($at: WorldTime, $asOf: RecordTime) {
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
}`},ar={name:"Neighbours",text:`query Neighbours($key: String!, $predicate: String, $first: Int!, $at: WorldTime, $asOf: RecordTime) {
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
}`},Gc={name:"Paths",text:`query Paths($from: String!, $to: String!, $predicates: [String!], $at: WorldTime, $asOf: RecordTime) {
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
}`},Wc={name:"Diff",text:`query Diff($from: ViewInput!, $predicate: String, $at: WorldTime, $asOf: RecordTime, $after: String) {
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
}`},$c={name:"Search",text:`query Search($text: String!, $kinds: [SearchKind!], $number: JSON, $isNumber: Boolean!, $at: WorldTime, $asOf: RecordTime) {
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
}`},zc={name:"EntitiesNamed",text:`query EntitiesNamed($text: String!) {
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
}`},jc={name:"SourcesNamed",text:`query SourcesNamed($text: String!) {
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
}`},Kc={name:"EntityArrival",text:`query EntityArrival($key: String!) {
  changes(entity: $key, kinds: [ENTITY_CREATED], first: 1) {
    nodes {
      recordedAt
    }
  }
}`},Xc={name:"EntityWithdrawals",text:`query EntityWithdrawals($key: String!, $asOf: RecordTime, $after: String) {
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
}`},Zc={name:"Declarations",text:`query Declarations($asOf: RecordTime) {
  predicates(asOf: $asOf) {
    key
    functional
    inverseFunctional
    onePerPair
    timeless
    valueType
  }
}`},Jc={name:"EntityName",text:`query EntityName($key: String!, $at: WorldTime, $asOf: RecordTime) {
  entity(key: $key, at: $at, asOf: $asOf) {
    ...Named
    aliases
  }
}

fragment Named on Entity {
  key
  name
  type
}`},Yc={name:"EntityFacts",text:`query EntityFacts($key: String!, $predicate: String, $at: WorldTime, $asOf: RecordTime, $after: String) {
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
}`},ep={name:"Versions",text:`query Versions($entity: String!, $predicate: String!) {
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
}`},ap={name:"FactDetail",text:`query FactDetail($key: String!, $asOf: RecordTime) {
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
}`},tp={name:"SourceWithdrawals",text:`query SourceWithdrawals($after: String) {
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
}`},rp={name:"SourceDetail",text:`query SourceDetail($key: String!, $asOf: RecordTime) {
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
}`},op={name:"Changes",text:`query Changes($kinds: [ChangeKind!], $since: RecordTime, $until: RecordTime, $first: Int!, $after: String) {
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
}`},sp={name:"Stamps",text:`query Stamps($until: RecordTime, $recordedAfter: RecordTime, $newestFirst: Boolean!, $first: Int!) {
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
}`},np={name:"Suggestions",text:`query Suggestions($asOf: RecordTime) {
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
}`},up={name:"Conflicts",text:`query Conflicts($at: WorldTime, $asOf: RecordTime, $after: String) {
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
}`},lp={name:"Rejections",text:`query Rejections($asOf: RecordTime, $after: String) {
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
}`},dp={name:"Commit",text:`mutation Commit($edits: [Edit!]!, $reason: String, $dryRun: Boolean!, $idempotencyKey: String, $ifDigest: String) {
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
}`},cs={name:"Live",text:`subscription Live {
  changes {
    recordedAt
  }
}`},ip={name:"Documents",text:`query Documents($asOf: RecordTime, $after: String) {
  sources(first: 50, after: $after, asOf: $asOf) {
    totalCount
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      key
      title
      occurredAt
    }
  }
}`},fp={name:"DocumentText",text:`query DocumentText($key: String!, $asOf: RecordTime) {
  source(key: $key, asOf: $asOf) {
    key
    title
    text
    occurredAt
    recordedAt
  }
}`},cp={name:"DocumentFacts",text:`query DocumentFacts($key: String!, $at: WorldTime, $asOf: RecordTime, $after: String) {
  source(key: $key, at: $at, asOf: $asOf) {
    facts(first: 100, after: $after) {
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        ...Statement
        evidence(first: 20) {
          nodes {
            kind
            quote
            quoteSpan(inView: true) {
              start
              end
            }
            source {
              key
            }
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
}`},pp={name:"DocumentProposals",text:`query DocumentProposals($key: String!) {
  proposals(status: PENDING, source: $key, first: 10) {
    nodes {
      key
      reason
    }
  }
}`},mp={name:"ImportSources",text:`query ImportSources {
  sources(first: 200) {
    nodes {
      key
      reading
    }
  }
}`},hp={name:"Proposals",text:`query Proposals($status: ProposalStatus!, $newestFirst: Boolean!, $after: String) {
  proposals(status: $status, newestFirst: $newestFirst, first: 10, after: $after) {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      ...Offer
      facts: changes(ofFacts: true, first: 5) {
        totalCount
        nodes {
          ...Proposed
        }
      }
      others: changes(ofFacts: false, first: 3) {
        totalCount
        nodes {
          ...Proposed
        }
      }
    }
  }
}

fragment Proposed on ProposedChange {
  kind
  summary
  subject
  subjectName
  objectName
  source
  quote
  occurredAt
  before
  after
}

fragment Offer on Proposal {
  key
  status
  proposedBy
  proposedAt
  reason
  occurredAt
  stale
  decidedBy
  decidedAt
  decisionReason
}`},gp={name:"ProposalCounts",text:`query ProposalCounts {
  PENDING: proposals(status: PENDING, first: 1) {
    totalCount
  }
  ACCEPTED: proposals(status: ACCEPTED, first: 1) {
    totalCount
  }
  DECLINED: proposals(status: DECLINED, first: 1) {
    totalCount
  }
}`},Lp={name:"ProposalDetail",text:`query ProposalDetail($key: String!) {
  proposal(key: $key) {
    ...Offer
  }
}

fragment Offer on Proposal {
  key
  status
  proposedBy
  proposedAt
  reason
  occurredAt
  stale
  decidedBy
  decidedAt
  decisionReason
}`},xp={name:"ProposedChanges",text:`query ProposedChanges($key: String!, $ofFacts: Boolean!, $after: String) {
  proposal(key: $key) {
    changes(ofFacts: $ofFacts, first: 50, after: $after) {
      totalCount
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        ...Proposed
      }
    }
  }
}

fragment Proposed on ProposedChange {
  kind
  summary
  subject
  subjectName
  objectName
  source
  quote
  occurredAt
  before
  after
}`},Ip={name:"ProposedStatements",text:`query ProposedStatements($key: String!, $after: String) {
  proposal(key: $key) {
    statements(first: 50, after: $after) {
      totalCount
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        ...Claim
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

fragment Claim on ProposedStatement {
  number
  edit
  subjectName
  objectName
  source
  quote
  quoteSpan {
    start
    end
  }
  passage
  passageSpan {
    start
    end
  }
  doubts {
    message
  }
  fact {
    ...Statement
  }
}`},yp={name:"Accept",text:`mutation Accept($key: String!, $only: [Int!]) {
  proposalAccept(key: $key, only: $only) {
    commit {
      changes(first: 1) {
        totalCount
      }
    }
    userErrors {
      message
    }
  }
}`},Cp={name:"Decline",text:`mutation Decline($key: String!, $reason: String) {
  proposalDecline(key: $key, reason: $reason) {
    userErrors {
      message
    }
  }
}`};function _e(e){return Ln.test(e)}var Ln=/^-?[0-9]+$/;function Je(e){return xn.test(e)}var xn=/^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;function _a(e,a){if(_e(e))return Number.isSafeInteger(Number.parseInt(e,10));let t=Number.parseFloat(e);if(Number.isInteger(t)&&!Number.isSafeInteger(t))return!1;let r=String(t);if(e===r)return!0;let o=ps(e),n=ps(r);return!!(o===n||a?.approx===!0&&n.length>=14&&o.startsWith(n.substring(0,14)))}var Ae=(function(e){return e.underflow="underflow",e.overflow="overflow",e.truncate_integer="truncate_integer",e.truncate_float="truncate_float",e})({});function tr(e){if(_a(e,{approx:!1}))return;if(_e(e))return Ae.truncate_integer;let a=Number.parseFloat(e);return Number.isFinite(a)?a===0?Ae.underflow:Ae.truncate_float:Ae.overflow}function ps(e){let{start:a,end:t}=In(e),r=e.substring(a,t),o=r.indexOf(".");return o===-1?r:r.substring(0,o)+r.substring(o+1)}function In(e){let a=0;for(e[0]==="-"&&a++;e[a]==="0"||e[a]===".";)a++;let t=e.lastIndexOf("e");for(t===-1&&(t=e.lastIndexOf("E")),t===-1&&(t=e.length);(e[t-1]==="0"||e[t-1]===".")&&t>a;)t--;return{start:a,end:t}}var ms=Symbol.for("lossless-json.LosslessNumber"),ye=class{value;isLosslessNumber=!0;get[ms](){return!0}constructor(a){if(!Je(a))throw new Error(`Invalid number (value: "${a}")`);this.value=a}valueOf(){let a=tr(this.value);if(a===void 0||a===Ae.truncate_float)return Number.parseFloat(this.value);if(_e(this.value))return BigInt(this.value);throw new Error(`Cannot safely convert to number: the value '${this.value}' would ${a} and become ${Number.parseFloat(this.value)}`)}toString(){return this.value}};function Ye(e){return e!==null&&typeof e=="object"&&e[ms]===!0}function rr(e){return new ye(e)}function hs(e,a){return or({"":e},"",e,a)}function or(e,a,t,r){return Array.isArray(t)?r.call(e,a,Sn(t,r)):t&&typeof t=="object"&&!Ye(t)?r.call(e,a,Cn(t,r)):r.call(e,a,t)}function Cn(e,a){for(let t of Object.keys(e)){let r=or(e,t,e[t],a);r!==void 0?e[t]=r:delete e[t]}return e}function Sn(e,a){for(let t=0;t<e.length;t++){let r=or(e,String(t),e[t],a);r===void 0?delete e[t]:e[t]=r}return e}function ur(e,a,t){let r=typeof t=="function"?{parseNumber:t}:t,o=r?.parseNumber??rr,n=r?.onDuplicateKey??N,s=0,l=i();return C(l),k(),a?hs(l,a):l;function f(){if(e.charCodeAt(s)===vn){s++,u();let h={},b=!0;for(;s<e.length&&e.charCodeAt(s)!==xs;){b?b=!1:(m(),u());let R=s,A=c();if(A===void 0){M();return}u(),L();let G=i();if(G===void 0){da();return}if(Object.prototype.hasOwnProperty.call(h,A)&&!nr(G,h[A])){let ne=n({key:A,position:R+1,oldValue:h[A],newValue:G});ne!==void 0&&gs(h,A,ne)}else gs(h,A,G)}return e.charCodeAt(s)!==xs&&Q(),s++,h}}function d(){if(e.charCodeAt(s)===Dn){s++,u();let h=[],b=!0;for(;s<e.length&&e.charCodeAt(s)!==Is;){b?b=!1:m();let R=i();x(R),h.push(R)}return e.charCodeAt(s)!==Is&&ae(),s++,h}}function i(){u();let h=c()??y()??f()??d()??p("true",!0)??p("false",!1)??p("null",null);return u(),h}function p(h,b){if(e.slice(s,s+h.length)===h)return s+=h.length,b}function u(){for(;kn(e.charCodeAt(s));)s++}function c(){if(e.charCodeAt(s)===sr){s++;let h="";for(;s<e.length&&e.charCodeAt(s)!==sr;){if(e.charCodeAt(s)===Pn){let b=e[s+1],R=An[b];R!==void 0?(h+=R,s++):b==="u"?Ua(e.charCodeAt(s+2))&&Ua(e.charCodeAt(s+3))&&Ua(e.charCodeAt(s+4))&&Ua(e.charCodeAt(s+5))?(h+=String.fromCharCode(Number.parseInt(e.slice(s+2,s+6),16)),s+=5):ia(s):Z(s)}else bn(e.charCodeAt(s))?h+=e[s]:V(e[s]);s++}return P(),s++,h}}function y(){let h=s;if(e.charCodeAt(s)===ys&&(s++,D(h)),e.charCodeAt(s)===lr)s++;else if(wn(e.charCodeAt(s)))for(s++;Na(e.charCodeAt(s));)s++;else return;if(e.charCodeAt(s)===On)for(s++,D(h);Na(e.charCodeAt(s));)s++;if(e.charCodeAt(s)===Vn||e.charCodeAt(s)===Hn)for(s++,(e.charCodeAt(s)===ys||e.charCodeAt(s)===Tn)&&s++,D(h);Na(e.charCodeAt(s));)s++;if(s>h)return o(e.slice(h,s))}function m(){if(e.charCodeAt(s)!==Bn)throw new SyntaxError(`Comma ',' expected after value ${S()}`);s++}function L(){if(e.charCodeAt(s)!==_n)throw new SyntaxError(`Colon ':' expected after property name ${S()}`);s++}function C(h){if(h===void 0)throw new SyntaxError(`JSON value expected ${S()}`)}function x(h){if(h===void 0)throw new SyntaxError(`Array item expected ${S()}`)}function k(){if(s<e.length)throw new SyntaxError(`Expected end of input ${S()}`)}function D(h){if(!Na(e.charCodeAt(s))){let b=e.slice(h,s);throw new SyntaxError(`Invalid number '${b}', expecting a digit ${S()}`)}}function P(){if(e.charCodeAt(s)!==sr)throw new SyntaxError(`End of string '"' expected ${S()}`)}function M(){throw new SyntaxError(`Quoted object key expected ${S()}`)}function N({key:h,position:b}){throw new SyntaxError(`Duplicate key '${h}' encountered at position ${b}`)}function Q(){throw new SyntaxError(`Quoted object key or end of object '}' expected ${S()}`)}function ae(){throw new SyntaxError(`Array item or end of array ']' expected ${S()}`)}function V(h){throw new SyntaxError(`Invalid character '${h}' ${w()}`)}function Z(h){let b=e.slice(h,h+2);throw new SyntaxError(`Invalid escape character '${b}' ${w()}`)}function da(){throw new SyntaxError(`Object value expected after ':' ${w()}`)}function ia(h){let b=e.slice(h,h+6);throw new SyntaxError(`Invalid unicode character '${b}' ${w()}`)}function w(){return`at position ${s}`}function E(){return s<e.length?`but got '${e[s]}'`:"but reached end of input"}function S(){return`${E()} ${w()}`}}function gs(e,a,t){a==="__proto__"?Object.defineProperty(e,a,{value:t,writable:!0,enumerable:!0,configurable:!0}):e[a]=t}function kn(e){return e===Fn||e===Rn||e===Mn||e===En}function Ua(e){return e>=lr&&e<=dr||e>=Un&&e<=Qn||e>=Nn&&e<=Gn}function Na(e){return e>=lr&&e<=dr}function wn(e){return e>=qn&&e<=dr}function bn(e){return e>=32&&e<=1114111}function nr(e,a){return e===a?!0:Array.isArray(e)&&Array.isArray(a)?e.length===a.length&&e.every((t,r)=>nr(t,a[r])):Ls(e)&&Ls(a)?[...new Set([...Object.keys(e),...Object.keys(a)])].every(r=>nr(e[r],a[r])):!1}function Ls(e){return typeof e=="object"&&e!==null}var An={'"':'"',"\\":"\\","/":"/",b:"\b",f:"\f",n:`
`,r:"\r",t:"	"},Pn=92,vn=123,xs=125,Dn=91,Is=93,Fn=32,Rn=10,Mn=9,En=13,sr=34,Tn=43,ys=45,lr=48,qn=49,dr=57,Bn=44,On=46,_n=58,Un=65,Nn=97,Hn=69,Vn=101,Qn=70,Gn=102;function ir(e,a,t,r){let o=Wn(t),n=typeof a=="function"?a.call({"":e},"",e):e;return s(n,"");function s(i,p){if(Array.isArray(r)){let u=r.find(c=>c.test(i));if(u){let c=u.stringify(i);if(typeof c!="string"||!Je(c))throw new Error(`Invalid JSON number: output of a number stringifier must be a string containing a JSON number (output: ${c})`);return c}}if(typeof i=="boolean"||typeof i=="number"||typeof i=="string"||i===null||i instanceof Date||i instanceof Boolean||i instanceof Number||i instanceof String)return JSON.stringify(i);if(Ye(i)||typeof i=="bigint")return i.toString();if(Array.isArray(i))return l(i,p);if(i&&typeof i=="object")return f(i,p)}function l(i,p){if(i.length===0)return"[]";let u=o?p+o:void 0,c=o?`[
`:"[";for(let y=0;y<i.length;y++){let m=typeof a=="function"?a.call(i,String(y),i[y]):i[y];if(o&&(c+=u),typeof m<"u"&&typeof m!="function"){let L=s(m,u);c+=L===void 0?"null":L}else c+="null";y<i.length-1&&(c+=o?`,
`:",")}return c+=o?`
${p}]`:"]",c}function f(i,p){if(typeof i.toJSON=="function")return s(i.toJSON(),p);let u=Array.isArray(a)?[...new Set(a.map(String))]:Object.keys(i);if(u.length===0)return"{}";let c=o?p+o:void 0,y=!0,m=o?`{
`:"{";for(let L of u){let C=typeof a=="function"?a.call(i,L,i[L]):i[L];if(d(L,C)){let x=s(C,c);if(x===void 0)continue;y?y=!1:m+=o?`,
`:",";let k=JSON.stringify(L);m+=o?`${c+k}: `:`${k}:`,m+=x}}return m+=o?`
${p}}`:"}",m}function d(i,p){return typeof p<"u"&&typeof p!="function"&&typeof p!="symbol"}}var Cs=10;function Wn(e){if(typeof e=="number"){let a=Math.min(Math.trunc(e),Cs);return a>=1?" ".repeat(a):void 0}if(typeof e=="string"&&e!=="")return e.slice(0,Cs)}function Ss(e){return ur(e,null,a=>_a(a)?Number(a):new ye(a))}function Ha(e,a){return ir(e,null,a)??"null"}var ks=e=>typeof e=="number"||e instanceof ye,fr=e=>typeof e=="string"?e:Ha(e);function z(e){return e===null?"null":Array.isArray(e)?"array":typeof e}function Ce(e){return z(e)==="object"}function $n(e){return Array.isArray(e)&&e.length>0&&e.every(a=>"message"in a)}function cr(e,a){return e.length<124?e:a}var ws="graphql-transport-ws";var j=(e=>(e[e.InternalServerError=4500]="InternalServerError",e[e.InternalClientError=4005]="InternalClientError",e[e.BadRequest=4400]="BadRequest",e[e.BadResponse=4004]="BadResponse",e[e.Unauthorized=4401]="Unauthorized",e[e.Forbidden=4403]="Forbidden",e[e.SubprotocolNotAcceptable=4406]="SubprotocolNotAcceptable",e[e.ConnectionInitialisationTimeout=4408]="ConnectionInitialisationTimeout",e[e.ConnectionAcknowledgementTimeout=4504]="ConnectionAcknowledgementTimeout",e[e.SubscriberAlreadyExists=4409]="SubscriberAlreadyExists",e[e.TooManyInitialisationRequests=4429]="TooManyInitialisationRequests",e))(j||{}),K=(e=>(e.ConnectionInit="connection_init",e.ConnectionAck="connection_ack",e.Ping="ping",e.Pong="pong",e.Subscribe="subscribe",e.Next="next",e.Error="error",e.Complete="complete",e))(K||{});function bs(e){if(!Ce(e))throw new Error(`Message is expected to be an object, but got ${z(e)}`);if(!e.type)throw new Error("Message is missing the 'type' property");if(typeof e.type!="string")throw new Error(`Message is expects the 'type' property to be a string, but got ${z(e.type)}`);switch(e.type){case"connection_init":case"connection_ack":case"ping":case"pong":{if(e.payload!=null&&!Ce(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object or nullish or missing, but got "${e.payload}"`);break}case"subscribe":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${z(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!Ce(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${z(e.payload)}`);if(typeof e.payload.query!="string")throw new Error(`"${e.type}" message payload expects the 'query' property to be a string, but got ${z(e.payload.query)}`);if(e.payload.variables!=null&&!Ce(e.payload.variables))throw new Error(`"${e.type}" message payload expects the 'variables' property to be a an object or nullish or missing, but got ${z(e.payload.variables)}`);if(e.payload.operationName!=null&&z(e.payload.operationName)!=="string")throw new Error(`"${e.type}" message payload expects the 'operationName' property to be a string or nullish or missing, but got ${z(e.payload.operationName)}`);if(e.payload.extensions!=null&&!Ce(e.payload.extensions))throw new Error(`"${e.type}" message payload expects the 'extensions' property to be a an object or nullish or missing, but got ${z(e.payload.extensions)}`);break}case"next":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${z(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!Ce(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${z(e.payload)}`);break}case"error":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${z(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!$n(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an array of GraphQL errors, but got ${JSON.stringify(e.payload)}`);break}case"complete":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${z(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);break}default:throw new Error(`Invalid message 'type' property "${e.type}"`)}return e}function As(e,a){return bs(typeof e=="string"?JSON.parse(e,a):e)}function Ue(e,a){return bs(e),JSON.stringify(e,a)}function mr(e){let{url:a,connectionParams:t,lazy:r=!0,onNonLazyError:o=console.error,lazyCloseTimeout:n=0,keepAlive:s=0,disablePong:l,connectionAckWaitTimeout:f=0,retryAttempts:d=5,retryWait:i=async function(E){let S=Math.pow(2,E);await new Promise(h=>setTimeout(h,S*1e3+Math.floor(Math.random()*2700+300)))},shouldRetry:p=pr,on:u,webSocketImpl:c,generateID:y=function(){return"xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g,E=>{let S=Math.random()*16|0;return(E=="x"?S:S&3|8).toString(16)})},jsonMessageReplacer:m,jsonMessageReviver:L}=e,C;if(c){if(!jn(c))throw new Error("Invalid WebSocket implementation provided");C=c}else typeof WebSocket<"u"?C=WebSocket:typeof global<"u"?C=global.WebSocket||global.MozWebSocket:typeof window<"u"&&(C=window.WebSocket||window.MozWebSocket);if(!C)throw new Error("WebSocket implementation missing; on Node you can `import WebSocket from 'ws';` and pass `webSocketImpl: WebSocket` to `createClient`");let x=C,k=(()=>{let w=(()=>{let S={};return{on(h,b){return S[h]=b,()=>{delete S[h]}},emit(h){"id"in h&&S[h.id]?.(h)}}})(),E={connecting:u?.connecting?[u.connecting]:[],opened:u?.opened?[u.opened]:[],connected:u?.connected?[u.connected]:[],ping:u?.ping?[u.ping]:[],pong:u?.pong?[u.pong]:[],message:u?.message?[w.emit,u.message]:[w.emit],closed:u?.closed?[u.closed]:[],error:u?.error?[u.error]:[]};return{onMessage:w.on,on(S,h){let b=E[S];return b.push(h),()=>{let R=b.indexOf(h);R>-1&&b.splice(R,1)}},emit(S,...h){for(let b of[...E[S]])b(...h)}}})();function D(w){let E=[k.on("error",S=>{E.forEach(h=>h()),w(S)}),k.on("closed",S=>{E.forEach(h=>h()),w(S)})];return()=>E.forEach(S=>S())}let P,M=0,N,Q=!1,ae=0,V=!1;async function Z(){clearTimeout(N);let[w,E]=await(P??(P=new Promise((b,R)=>(async()=>{if(Q){if(await i(ae),!M)return P=void 0,R({code:1e3,reason:"All Subscriptions Gone"});ae++}k.emit("connecting",Q);let A=new x(typeof a=="function"?await a():a,ws),G,ne;function fa(){isFinite(s)&&s>0&&(clearTimeout(ne),ne=setTimeout(()=>{A.readyState===x.OPEN&&(A.send(Ue({type:K.Ping})),k.emit("ping",!1,void 0))},s))}D(H=>{P=void 0,clearTimeout(G),clearTimeout(ne),R(H),H instanceof ea&&(A.close(4499,"Terminated"),A.onerror=null,A.onclose=null)}),A.onerror=H=>k.emit("error",H),A.onclose=H=>k.emit("closed",H),A.onopen=async()=>{try{k.emit("opened",A);let H=typeof t=="function"?await t():t;if(A.readyState!==x.OPEN)return;A.send(Ue(H?{type:K.ConnectionInit,payload:H}:{type:K.ConnectionInit},m)),isFinite(f)&&f>0&&(G=setTimeout(()=>{A.close(j.ConnectionAcknowledgementTimeout,"Connection acknowledgement timeout")},f)),fa()}catch(H){k.emit("error",H),A.close(j.InternalClientError,cr(H instanceof Error?H.message:String(H),"Internal client error"))}};let ve=!1;A.onmessage=({data:H})=>{try{let U=As(H,L);if(k.emit("message",U),U.type==="ping"||U.type==="pong"){k.emit(U.type,!0,U.payload),U.type==="pong"?fa():l||(A.send(Ue(U.payload?{type:K.Pong,payload:U.payload}:{type:K.Pong},m)),k.emit("pong",!1,U.payload));return}if(ve)return;if(U.type!==K.ConnectionAck)throw new Error(`First message cannot be of type ${U.type}`);clearTimeout(G),ve=!0,k.emit("connected",A,U.payload,Q),Q=!1,ae=0;let Ar=new Promise((Iu,Ws)=>D(Ws));Ar.catch(()=>{}),b([A,Ar])}catch(U){A.onmessage=null,k.emit("error",U),A.close(j.BadResponse,cr(U instanceof Error?U.message:String(U),"Bad response"))}}})())));w.readyState===x.CLOSING&&await E;let S=()=>{},h=new Promise(b=>S=b);return[w,S,new Promise((b,R)=>{let A=D(R);w.readyState!==x.OPEN&&E.catch(R),h.then(()=>{if(A(),!M){let G=()=>w.close(1e3,"Normal Closure");isFinite(n)&&n>0?(clearTimeout(N),N=setTimeout(()=>{!M&&w.readyState===x.OPEN&&G()},n)):G()}b()})})]}function da(w){if(pr(w)&&(zn(w.code)||[j.InternalServerError,j.InternalClientError,j.BadRequest,j.BadResponse,j.Unauthorized,j.SubprotocolNotAcceptable,j.SubscriberAlreadyExists,j.TooManyInitialisationRequests].includes(w.code)))throw w;if(V)return!1;if(pr(w)&&w.code===1e3)return M>0;if(!d||ae>=d||!p(w))throw w;return Q=!0}r||(async()=>{for(M++;;)try{let[,,w]=await Z();await w}catch(w){try{if(!da(w))return}catch(E){return o?.(E)}}})();function ia(w,E){let S=y(w),h=!1,b=!1,R=()=>{M--,h=!0};return(async()=>{for(M++;;)try{let[A,G,ne]=await Z();if(h)return ne.catch(()=>{}),G();let fa=k.onMessage(S,ve=>{switch(ve.type){case K.Next:{E.next(ve.payload);return}case K.Error:{b=!0,h=!0,E.error(ve.payload),R();return}case K.Complete:{h=!0,R();return}}});A.send(Ue({id:S,type:K.Subscribe,payload:w},m)),R=()=>{!h&&A.readyState===x.OPEN&&A.send(Ue({id:S,type:K.Complete},m)),M--,h=!0,G()},await ne.finally(fa);return}catch(A){if(!da(A))return}})().then(()=>{b||E.complete()}).catch(A=>{E.error(A)}),()=>{h||R()}}return{on:k.on,subscribe:ia,iterate(w){let E=[],S={done:!1,error:null,resolve:()=>{}},h=ia(w,{next(R){E.push(R),S.resolve()},error(R){S.done=!0,S.error=R,S.resolve()},complete(){S.done=!0,S.resolve()}}),b=(async function*(){for(;;){for(E.length||await new Promise(A=>S.resolve=A);E.length;)yield E.shift();if(S.error)throw S.error;if(S.done)return}})();return b.throw=async R=>(S.done||(S.done=!0,S.error=R,S.resolve()),{done:!0,value:void 0}),b.return=async()=>(h(),{done:!0,value:void 0}),b},async dispose(){if(V=!0,clearTimeout(N),P){let[w]=await P;w.close(1e3,"Normal Closure")}},terminate(){P&&k.emit("closed",new ea)}}}var ea=class extends Error{name="TerminatedCloseEvent";message="4499: Terminated";code=4499;reason="Terminated";wasClean=!1};function pr(e){return Ce(e)&&"code"in e&&"reason"in e}function zn(e){return[1e3,1001,1006,1005,1012,1013,1014].includes(e)?!1:e>=1e3&&e<=1999}function jn(e){return typeof e=="function"&&"constructor"in e&&"CLOSED"in e&&"CLOSING"in e&&"CONNECTING"in e&&"OPEN"in e}var Se=class extends Error{status;constructor(a,t){super(a),this.status=t}},hr=location.pathname.match(/^\/w\/([^/]+)\//)?.[1],Qa=hr?`/w/${hr}`:"",fm=hr??"default",cm=e=>e==="default"?"/":`/w/${e}/`,Ps="application/x-ndjson",Va="erstwhile.token",pm=()=>sessionStorage.getItem(Va)!==null;function mm(e){e?sessionStorage.setItem(Va,e):sessionStorage.removeItem(Va),location.reload()}function Ga(e=sessionStorage.getItem(Va)){return e?{Authorization:`Bearer ${e}`}:{}}var Kn=e=>e.text();async function gr(e,a,t=Kn){let r,o;try{let n=await fetch(e,{...a,headers:{Accept:"application/json",...a.headers}});r=n.status,o=await t(n)}catch{throw new Se("The server did not answer. Is it still running?",0)}try{return{status:r,body:Ss(o)}}catch{throw new Se(o.startsWith("<")||!o?`The server answered with status ${r}.`:o,r)}}function vs({status:e,body:a}){return new Se(a.errors?.[0]?.message??`The server answered with status ${e}.`,e)}function Xn(e,a,t){return gr(Qa+e,{method:"POST",body:a,headers:{"Content-Type":t,...Ga()}})}function hm(e,a,t,r){let o={"Content-Type":"application/octet-stream",Accept:Ps,...Ga()};return gr(Qa+e,{method:"POST",body:a,headers:o,signal:t},async n=>{if(!n.body||n.headers.get("Content-Type")!==Ps)return n.text();let s=n.body.pipeThrough(new TextDecoderStream).getReader(),[l,f]=["",""];for(let d=await s.read();!d.done;d=await s.read()){let i=(f+d.value).split(`
`);f=i.pop()??"";for(l of i)r(JSON.parse(l))}return l})}async function gm(e){let a=await gr("/whoami",{headers:Ga(e)});if(a.status!==200)throw vs(a);return a.body}async function aa(e,a){let t=Ha({query:e.text,variables:a}),r=await Xn("/graphql",t,"application/json");if(!r.body.data||r.body.errors)throw vs(r);return r.body.data}function Ds(e,a){let t=()=>new Promise(l=>setTimeout(l,2e3)),r=mr({url:`${location.origin.replace(/^http/,"ws")}${Qa}/graphql`,connectionParams:()=>Ga(),retryAttempts:0,on:{connected:()=>a.connection(!0)}}),o=!1,n=()=>{a.connection(!1),t().then(s)},s=()=>{o||r.subscribe({query:e.text},{next:a.event,error:n,complete:n})};return s(),()=>{o=!0,r.dispose()}}function Fs(e,a){return`${Qa}/graphql?${new URLSearchParams({query:e.text,variables:Ha(a,2)})}`}var Wa=new Ct({queryCache:new je({onError(e,{queryKey:a}){e instanceof Se&&[401,404].includes(e.status)&&a[0]!=="whoami"&&Wa.invalidateQueries({queryKey:["whoami"]})}}),defaultOptions:{queries:{staleTime:6e4,gcTime:6e4,networkMode:"always",retry:(e,a)=>e<2&&a instanceof Se&&[0,429,503].includes(a.status),refetchOnReconnect:!0,placeholderData:ft},mutations:{networkMode:"always"}}}),$a=({data:e,error:a,isPlaceholderData:t,isFetching:r})=>({data:e,error:r?null:a,outdated:t||r&&a!==null});function Zn(e,a){return{...$a(e),data:e.data?.pages.flatMap(a),more:e.hasNextPage?()=>e.fetchNextPage({cancelRefetch:!1}):void 0,fetchingMore:e.isFetchingNextPage}}function Rs(...e){return{data:e.every(a=>a.data!==void 0)?e.map(a=>a.data):void 0,error:e.find(a=>a.error)?.error??null,outdated:e.some(a=>a.outdated)}}var Ms=e=>e.data!==void 0&&!e.outdated;function za(e,a,t=!0){return $a(wt({queryKey:[e.name,a],queryFn:()=>aa(e,a),enabled:t}))}function Jn(e,a,t,r=!0,o){let n=At({refetchInterval:o,queryKey:[e.name,"pages",a],queryFn:({pageParam:f})=>Promise.all(f.map(async d=>({variables:d,found:t(await aa(e,d))}))),initialPageParam:a,getNextPageParam(f){let d=f.flatMap(({variables:i,found:p})=>p?.pageInfo.hasNextPage?[{...i,after:p.pageInfo.endCursor}]:[]);return d.length?d:null},enabled:r}),l=n.data?.pages[0]?.map(({found:f})=>f?f.totalCount??Number.NaN:0)?.reduce((f,d)=>f+d,0);return{...Zn(n,f=>f.flatMap(({found:d})=>d?.nodes??[])),total:Number.isNaN(l)?void 0:l}}var km=(e,a,t,r=!0,o)=>Jn(e,[a],t,r,o),Yn=()=>Wa.invalidateQueries(),Es=()=>Wa.refetchQueries({type:"active",predicate:({state:e})=>e.error!==null}),wm=X(void 0);function bm(){let[e,a]=W();return _(()=>{let t=!1,r=!1,o=Promise.resolve(),n=()=>{r||(r=!0,o=o.then(async()=>{await new Promise(s=>setTimeout(s,300)),r=!1,await Yn()}))};return Ds(cs,{event:n,connection(s){a(s),s&&t&&n(),!s&&!t&&Wa.invalidateQueries({queryKey:["whoami"]}),t=!s}})},[]),e}var qs=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"],eu=/^(-?\d{4})(?:-(\d\d)(?:-(\d\d)(?:T(\d\d:\d\d:\d\d(?:\.\d+)?)(Z|[+-]\d\d:\d\d))?)?)?$/i,Pe=(e,a=0,t=1)=>new Date(0).setUTCFullYear(e,a,t);function fe(e){if(e==="now")return{start:Date.now(),end:Date.now()+1,precision:"instant"};let a=eu.exec(e??"");if(!a)return null;let[t,r,o]=[Number(a[1]),Number(a[2]??1)-1,Number(a[3]??1)],n=Pe(t,r,o);if(new Date(n).getUTCMonth()!==r)return null;if(!a[2])return{start:n,end:Pe(t+1),precision:"year"};if(!a[3])return{start:n,end:Pe(t,r+1),precision:"month"};if(!a[4])return{start:n,end:n+864e5,precision:"day"};let s=n+Date.parse(`1970-01-01T${a[4]}${a[5]}`.toUpperCase());return Number.isNaN(s)?null:{start:s,end:s+1,precision:"instant"}}var au=/^(?:(\d\d?) )?([a-z]{3,9})\.?,? (\d{4})$/i,tu=new Intl.DateTimeFormat("en",{month:"long",timeZone:"UTC"});function ru(e){let a=e.trim().replace(/\s+/g," ").replace(/^now$/i,"now"),[,t,r,o]=au.exec(a)??[];if(!r)return fe(a)&&a;let n=qs.findIndex((l,f)=>tu.format(Pe(2e3,f)).toLowerCase().startsWith(r.toLowerCase())),s=[o,n+1,t].flatMap(l=>l===void 0?[]:String(l).padStart(2,"0")).join("-");return fe(s)&&s}var Pm="Write a year, month, day or instant: 2024, 2024-03, 2024-03-05 or 2024-03-05T09:30:00Z.",ra=e=>fe(e)?.start,vm=e=>e==="now"?Number.POSITIVE_INFINITY:(fe(e)?.end??Number.POSITIVE_INFINITY)-1,oa=e=>new Date(e).toISOString().replace(/^-00/,"-"),Lr=e=>oa(e).replace(/T.*/,""),Dm=e=>e%864e5?oa(e):Lr(e),Fm=e=>oa(Date.parse(e)-1);function Rm(e){return(e==="now"?Lr(Date.now()):e).replace(/^-?\d{4}/,t=>Lr(Pe(Number(t)-1)).slice(0,-6)).replace("-02-29","-02-28")}function ta(e){let a=fe(e);if(!a)return e;let t=new Date(a.start),r=String(t.getUTCFullYear()).replace("-","\u2212");if(a.precision==="year")return r;let o=`${qs[t.getUTCMonth()]} ${r}`;return a.precision==="month"?o:`${t.getUTCDate()} ${o}`}function xr(e){let a=fe(e);if(a?.precision!=="instant")return ta(e);let t=oa(a.start).replace(/.*T|(\.000)?Z/g,"");return`${ta(e)}, ${t} UTC`}function Mm(e){let a=ru(e)??e.trim().replace(" ","T"),t=[a,`${a}Z`,`${a}:00Z`].map(fe).find(Boolean);return t&&["day","instant"].includes(t.precision)?oa(t.start):null}function Ts(e){let a=e.reduce((o,n)=>Math.min(o,n),e[0]??Date.now()),t=e.reduce((o,n)=>Math.max(o,n),a),r=Math.max((t-a)*.05,t-a<864e5?180*864e5:2*864e5);return[Math.max(Math.floor((a-r)/864e5)*864e5,Pe(-9999)),Math.min(Math.ceil((t+r)/864e5)*864e5,Pe(9999,11,31))]}function Em(e,a){let[t,r]=Ts(e);return a===void 0||t<=a&&a<=r?[t,r]:Ts([...e,a])}var Tm=([e,a],t)=>Math.min(100,Math.max(0,(t-e)/(a-e)*100));var sa=e=>e?.name??e?.key??"",na=e=>(e??"").replaceAll("_"," "),_m=(e,a,t=`${a}s`)=>`${e.toLocaleString("en")} ${e===1?a:t}`;function Bs(e){let a=na(e).toLowerCase();return a.charAt(0).toUpperCase()+a.slice(1)}function Ir(e){if(e.object)return sa(e.object);let a=fr(e.value);return ks(e.value)?a.replace(/^-?\d{5,}/,t=>t.replace(/\B(?=(\d{3})+$)/g,",")):a}function yr(e){return Object.entries(e.qualifiers??{}).map(([t,r])=>`${na(t)} ${fr(r)}`).join(", ")}var Um=e=>`${sa(e.subject)} ${na(e.predicate)} ${Ir(e)}`,ou=e=>!e.holdsFrom&&!e.holdsUntil;function Os(e){if(ou(e))return"always";let{validFrom:a,validUntil:t,holdsFrom:r,holdsUntil:o}=e,n=(d,i)=>d?ta(d):i&&`${ta(i)} or earlier`,[s,l]=[n(a,r),n(t,o)];if(e.endKind==="OPEN")return`since ${s}`;let f=(ra(r)??Number.NaN)<(ra(o)??Number.NaN);return a||f?`${s} \u2013 ${l}`:`until ${l}`}var Nm=e=>e.kind==="RETRACTED"&&e.cause?.kind==="MERGED";function Hm(e){return[e.functional&&"one object or value for each subject",e.inverseFunctional&&"one subject for each object",e.onePerPair&&"one fact for each pair",e.timeless&&"timeless",e.valueType&&`takes only the type ${e.valueType.toLowerCase()}`].flatMap(a=>a||[])}function Vm(e){let a=e.flatMap(t=>[ra(t.holdsFrom)??[],ra(t.holdsUntil)??[]].flat());return[...new Set(a)].sort((t,r)=>t-r)}var Qm=e=>["year","month"].includes(fe(e)?.precision??""),ja=(e,a=t=>t)=>[...new Map(e.map(t=>[a(t),t])).values()];function Cr(e,a){let t=new Map;for(let r of e){let o=t.get(a(r));o?o.push(r):t.set(a(r),[r])}return[...t]}var su=["graph","changes","compare","documents","review","proposal","plot","import"],Ka={page:"graph",at:"now",asOf:"now",entity:"",fact:"",source:"",open:[],only:[],list:"",pathFrom:"",pathTo:"",fromAt:"",fromAsOf:"",plot:"",document:"",proposal:"",proposals:"waiting",show:"",step:""},Sr={entity:"",fact:"",source:""},Wm={pathFrom:"",pathTo:""};function kr(e){let a=new URLSearchParams(e),t=Object.fromEntries(Object.entries(Ka).map(([r,o])=>[r,Array.isArray(o)?a.getAll(r):a.get(r)||o]));return wr(t)}function wr(e){let a=e.page==="plot"&&!(e.entity&&e.plot),t=su.includes(e.page)&&!a?e.page:Ka.page;return{...e,page:t,step:t==="import"?e.step:Ka.step}}function ce(e){let a=Object.entries(e).flatMap(([r,o])=>o===Ka[r]?[]:[o].flat().map(n=>[r,n])),t=new URLSearchParams(a).toString().replaceAll("%3A",":");return location.pathname+(t&&`?${t}`)}var nu=1500,_s=X(null),ua=()=>re(_s);function Zm({children:e}){let[a,t]=W(()=>kr(location.search)),[r,o]=W({at:a.at,asOf:a.asOf}),n=te(a),s=te(0),l=te(0),f=Y(u=>{clearTimeout(s.current),l.current=0,n.current=u,t(u)},[]);_(()=>{let u=()=>f(kr(location.search));return addEventListener("popstate",u),()=>removeEventListener("popstate",u)},[f]);let d=bt({predicate:u=>u.queryKey[0]!=="commits"})>0;_(()=>{!d&&(r.at!==a.at||r.asOf!==a.asOf)&&o({at:a.at,asOf:a.asOf})},[d,r,a.at,a.asOf]);let i=()=>history.replaceState(null,"",ce(n.current)),p={route:a,view:r,go(u){i();let c=wr({...n.current,...u});ce(c)!==ce(n.current)&&history.pushState(null,"",ce(c)),f(c),o({at:c.at,asOf:c.asOf})},slide(u){let c={...n.current,...u};ce(c)!==ce(n.current)&&(Date.now()-l.current>nu&&history.pushState(null,"",ce(c)),f(c),l.current=Date.now(),s.current=window.setTimeout(i,150))}};return I(_s.Provider,{value:p,children:e})}function la({to:e,...a}){let{route:t,go:r}=ua(),o=n=>{n.ctrlKey||n.metaKey||n.shiftKey||(n.preventDefault(),r(e))};return I("a",{href:ce({...t,...e}),onClick:o,...a})}var Us=e=>({entity:e,fact:"",source:"",open:[]}),uu=e=>({...Sr,page:"documents",document:e,proposal:""}),Jm=e=>({...uu(""),page:"proposal",proposal:e}),Ym={page:"import",step:"",...Sr},Ns=e=>({fact:e,source:""});var Vs=12,Qs=120,Hs=5,lu={at:"any",asOf:"now"};function du({changes:e}){let a=e.nodes.flatMap(s=>s.after??[]),t=a.filter(s=>s.object),r=s=>ja(s.flatMap(l=>l.subject?.key??[])),o=r(t.length?t:a).slice(0,Hs),n=Cr(t,s=>s.object?.key??"").filter(([,s])=>r(s).length===1&&o.includes(s[0].subject?.key??"")).map(([s])=>s);return ja([...o,...n.slice(0,Hs)])}var br=[];function Gs(){let{open:e,only:a,entity:t,pathFrom:r}=ua().route,o=za(fs,{}).data,n=za(er,lu).data,s=!!(n&&!n.entities.pageInfo.hasNextPage&&!n.facts.pageInfo.hasNextPage);o&&n&&!s&&!br.length&&(br=du(o));let l=t||r,f=s||!n?[]:l?[l]:br;return{small:s,only:a,open:e.length?e:f,ready:!!n}}function iu({open:e,only:a},t){return Cr(e,r=>r).flatMap(([r,o])=>(a.length?a:[null]).map(n=>({key:r,predicate:n,first:Math.min(o.length*Vs,Qs),...t})))}var dh=(e,a)=>e.filter(t=>t===a).length*Vs<Qs;function ih(e,a){let t=za(er,a,e.ready&&!e.open.length),r=iu(e,a),o=kt({queries:r.map(u=>({queryKey:[ar.name,u],queryFn:()=>aa(ar,u)}))}),n=e.open.length?o.map(u=>$a(u)):[t],s=e.ready&&n.every(Ms),l=te(void 0),f=te([]),d=[String(e.only),...n.map(u=>u.data)];s&&(d.length!==f.current.length||d.some((u,c)=>u!==f.current[c]))&&(f.current=d,l.current=e.open.length?p():i());function i(){let u=t.data?.facts.nodes??[];return e.only.length?{entities:[],facts:u.filter(c=>e.only.includes(c.predicate??"")),hubs:[]}:{entities:t.data?.entities.nodes??[],facts:u,hubs:[]}}function p(){let u=o.map(m=>m.data?.entity),c=u.flatMap(m=>m?.related.edges.flatMap(L=>L.facts.nodes)??[]),y=u.flatMap((m,L)=>{if(!m?.related.pageInfo.hasNextPage)return[];let{totalCount:C,edges:x}=m.related,k=C===null?null:C-x.length;return{key:m.key,predicate:r[L]?.predicate??null,hidden:k}});return{entities:u.flatMap(m=>m??[]),facts:ja(c,m=>m.key),hubs:y}}return{data:l.current,error:Rs(...n).error,outdated:!s}}function Ih(e){let a="Open in GraphiQL",t=Fs(e.operation,e.variables);return I("a",{class:e.compact?"button quiet icon":"button",href:t,target:"_blank",title:a,rel:"noopener opener",children:[I(Ie,{size:15}),I("span",{class:e.compact?"unseen":"wide-only",children:a})]})}var yh=({entity:e})=>e&&I(la,{to:Us(e.key),children:sa(e)});function fu({fact:e}){return I(J,{children:[I("b",{children:sa(e.subject)})," ",I("span",{class:"predicate",children:na(e.predicate)})," ",I("b",{children:Ir(e)}),yr(e)&&I("span",{class:"predicate",children:[" (",yr(e),")"]})]})}function Ch({facts:e}){return I("ul",{class:"rows",children:e.map(a=>I("li",{children:[I(la,{class:"plain",to:Ns(a.key),children:I(fu,{fact:a})}),I("div",{class:"note",children:Os(a)})]},a.key))})}var cu={ASSERTED:"green",BEGAN:"green",FIRST_SAID:"green",OTHER_TIME:"slate",JOINED:"violet",ENDED:"slate",SUCCESSION:"slate",LEARNED:"blue",END_LEARNED:"violet",CORRECTED:"amber",RETRACTED:"red",SOURCE_RETRACTED:"red",ERASED:"red",MERGED:"violet",UNMERGED:"violet"},pu=e=>cu[e]??"plain",Sh=({kind:e})=>I("span",{class:`badge ${pu(e)}`,children:Bs(e)}),kh=({time:e})=>I("time",{class:"stamp",dateTime:e,children:e});function wh({at:e,asOf:a}){let t=e.includes("T")?"at":/^-?\d+-\d+-\d+$/.test(e)?"on":"in",r={any:"at any time",now:"today"}[e]??`${t} ${xr(e)}`;return I(J,{children:["The world ",I("b",{class:"world",children:r}),", as we ",a==="now"?"know":"knew"," it"," ",I("b",{class:"record",children:a==="now"?"now":`${/^\d+(-\d+)?$/.test(a)?"at the end of":"on"} ${xr(a)}`})]})}function bh(e){let{open:a}=Gs(),t=te(null);return _(()=>{document.activeElement?.matches("input")||t.current?.focus({preventScroll:!0}),t.current?.scrollIntoView({block:"nearest"})},[]),I("header",{class:"panel-head",children:[I("div",{class:"line",children:[e.back&&I(la,{class:"button quiet icon",to:e.back,"aria-label":"Back",children:I(Xe,{size:16})}),I("span",{class:"eyebrow grow",children:e.kind}),e.children,I(la,{class:"button quiet icon",to:{...e.close,open:a},"aria-label":"Close",children:I(Ze,{size:16})})]}),I("h2",{ref:t,tabIndex:-1,children:e.title})]})}function Ah({rows:e}){return I("dl",{class:"details",children:Object.entries(e).map(([a,t])=>t&&I("div",{children:[I("dt",{children:a}),I("dd",{children:t})]},a))})}function mu(){return I("div",{class:"skeleton",role:"status","aria-label":"Loading",children:[I("i",{}),I("i",{}),I("i",{})]})}function Mh({title:e,children:a}){return I("div",{class:"empty",children:[I("strong",{children:e}),a&&I("p",{children:a})]})}function hu({children:e}){return I("div",{class:"problem",role:"alert",children:[I(ee,{size:16}),I("div",{children:e})]})}function gu({error:e,retry:a=Es}){let{route:t,go:r}=ua();return I(hu,{children:[I("p",{children:e.message}),I("div",{class:"actions",children:[I("button",{type:"button",onClick:()=>a(),children:"Try again"}),(t.at!=="now"||t.asOf!=="now")&&I("button",{type:"button",onClick:()=>r({at:"now",asOf:"now"}),children:"Back to now"})]})]})}var Lu=()=>I("i",{class:"outdated",hidden:!0});function Eh({read:e,children:a}){return e.error?I(gu,{error:e.error}):e.data===void 0?I(mu,{}):I(J,{children:[e.outdated&&I(Lu,{}),a(e.data),I(xu,{read:e})]})}function xu({read:e}){return e.more?I("button",{type:"button",class:"more","aria-disabled":e.fetchingMore,onClick:e.more,children:e.fetchingMore?"Loading\u2026":"Show more"}):null}function Th({connected:e}){return I("div",{class:"waiting",role:"status",children:[I("p",{class:"for-answer",children:"Loading. The dimmed answer is the previous one."}),e===!1&&I("p",{children:"Not connected to the server. This may be out of date."})]})}export{J as a,yu as b,X as c,W as d,_ as e,Zr as f,te as g,Qe as h,re as i,ku as j,I as k,rn as l,wt as m,hn as n,At as o,Xe as p,Ft as q,qe as r,vt as s,Rt as t,Mt as u,Et as v,Tt as w,qt as x,Dt as y,Bt as z,Ot as A,_t as B,Ut as C,Nt as D,Ht as E,Vt as F,Qt as G,Gt as H,Wt as I,$t as J,zt as K,Be as L,jt as M,Kt as N,Xt as O,Zt as P,Oe as Q,ie as R,Jt as S,Yt as T,Ze as U,fs as V,er as W,ar as X,Gc as Y,Wc as Z,$c as _,zc as $,jc as aa,Kc as ba,Xc as ca,Zc as da,Jc as ea,Yc as fa,ep as ga,ap as ha,tp as ia,rp as ja,op as ka,sp as la,np as ma,up as na,lp as oa,dp as pa,ip as qa,fp as ra,cp as sa,pp as ta,mp as ua,hp as va,gp as wa,Lp as xa,xp as ya,Ip as za,yp as Aa,Cp as Ba,Ss as Ca,Ha as Da,ks as Ea,fr as Fa,Se as Ga,fm as Ha,cm as Ia,pm as Ja,mm as Ka,vs as La,Xn as Ma,hm as Na,gm as Oa,aa as Pa,Wa as Qa,$a as Ra,Zn as Sa,Rs as Ta,Ms as Ua,za as Va,Jn as Wa,km as Xa,Yn as Ya,Es as Za,wm as _a,bm as $a,fe as ab,ru as bb,Pm as cb,ra as db,vm as eb,oa as fb,Lr as gb,Dm as hb,Fm as ib,Rm as jb,ta as kb,xr as lb,Mm as mb,Ts as nb,Em as ob,Tm as pb,sa as qb,na as rb,_m as sb,Bs as tb,Ir as ub,yr as vb,Um as wb,ou as xb,Os as yb,Nm as zb,Hm as Ab,Vm as Bb,Qm as Cb,ja as Db,Cr as Eb,Ka as Fb,Sr as Gb,Wm as Hb,kr as Ib,ua as Jb,Zm as Kb,la as Lb,Us as Mb,uu as Nb,Jm as Ob,Ym as Pb,Ns as Qb,lu as Rb,Gs as Sb,iu as Tb,dh as Ub,ih as Vb,Ih as Wb,yh as Xb,fu as Yb,Ch as Zb,pu as _b,Sh as $b,kh as ac,wh as bc,bh as cc,Ah as dc,mu as ec,Mh as fc,hu as gc,gu as hc,Lu as ic,Eh as jc,xu as kc,Th as lc};
