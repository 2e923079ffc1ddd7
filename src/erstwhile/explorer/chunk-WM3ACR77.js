var ka,M,Hr,cs,pe,_r,Vr,Qr,at,La,Ve,Gr,nt,tt,rt,Wr,ya={},Ca=[],ps=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,Qe=Array.isArray;function ue(e,a){for(var t in a)e[t]=a[t];return e}function st(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function we(e,a,t){var r,o,s,n={};for(s in a)s=="key"?r=a[s]:s=="ref"?o=a[s]:n[s]=a[s];if(arguments.length>2&&(n.children=arguments.length>3?ka.call(arguments,2):t),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)n[s]===void 0&&(n[s]=e.defaultProps[s]);return xa(e,n,r,o,null)}function xa(e,a,t,r,o){var s={type:e,props:a,key:t,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:o??++Hr,__i:-1,__u:0};return o==null&&M.vnode!=null&&M.vnode(s),s}function X(e){return e.children}function Ia(e,a){this.props=e,this.context=a}function ke(e,a){if(a==null)return e.__?ke(e.__,e.__i+1):null;for(var t;a<e.__k.length;a++)if((t=e.__k[a])!=null&&t.__e!=null)return t.__e;return typeof e.type=="function"?ke(e):null}function ms(e){if(e.__P&&e.__d){var a=e.__v,t=a.__e,r=[],o=[],s=ue({},a);s.__v=a.__v+1,M.vnode&&M.vnode(s),lt(e.__P,s,a,e.__n,e.__P.namespaceURI,32&a.__u?[t]:null,r,t??ke(a),!!(32&a.__u),o),s.__v=a.__v,s.__.__k[s.__i]=s,Xr(r,s,o),a.__e=a.__=null,s.__e!=t&&$r(s)}}function $r(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(a){if(a!=null&&a.__e!=null)return e.__e=e.__c.base=a.__e}),$r(e)}function ot(e){(!e.__d&&(e.__d=!0)&&pe.push(e)&&!Sa.__r++||_r!=M.debounceRendering)&&((_r=M.debounceRendering)||Vr)(Sa)}function Sa(){try{for(var e,a=1;pe.length;)pe.length>a&&pe.sort(Qr),e=pe.shift(),a=pe.length,ms(e)}finally{pe.length=Sa.__r=0}}function zr(e,a,t,r,o,s,n,l,f,d,i){var p,u,c,y,h,x,C=r&&r.__k||Ca,I=a.length;for(f=hs(t,a,C,f,I),p=0;p<I;p++)(c=t.__k[p])!=null&&(u=c.__i!=-1&&C[c.__i]||ya,c.__i=p,x=lt(e,c,u,o,s,n,l,f,d,i),y=c.__e,c.ref&&u.ref!=c.ref&&(u.ref&&dt(u.ref,null,c),i.push(c.ref,c.__c||y,c)),h==null&&y!=null&&(h=y),4&c.__u?(f=jr(c,f,e),u.__e&&(u.__e=null)):typeof c.type=="function"&&x!==void 0?f=x:y&&(f=y.nextSibling),c.__u&=-7);return t.__e=h,f}function hs(e,a,t,r,o){var s,n,l,f,d,i=t.length,p=i,u=0;for(e.__k=new Array(o),s=0;s<o;s++)(n=a[s])!=null&&typeof n!="boolean"&&typeof n!="function"?(typeof n=="string"||typeof n=="number"||typeof n=="bigint"||n.constructor==String?n=e.__k[s]=xa(null,n,null,null,null):Qe(n)?n=e.__k[s]=xa(X,{children:n},null,null,null):n.constructor===void 0&&n.__b>0?n=e.__k[s]=xa(n.type,n.props,n.key,n.ref?n.ref:null,n.__v):e.__k[s]=n,f=s+u,n.__=e,n.__b=e.__b+1,l=null,(d=n.__i=gs(n,t,f,p))!=-1&&(p--,(l=t[d])&&(l.__u|=2)),l==null||l.__v==null?(d==-1&&(o>i?u--:o<i&&u++),typeof n.type!="function"&&(n.__u|=4)):d!=f&&(d==f-1?u--:d==f+1?u++:(d>f?u--:u++,n.__u|=4))):e.__k[s]=null;if(p)for(s=0;s<i;s++)(l=t[s])!=null&&(2&l.__u)==0&&(l.__e==r&&(r=ke(l)),Jr(l,l));return r}function jr(e,a,t){var r,o;if(typeof e.type=="function"){for(r=e.__k,o=0;r&&o<r.length;o++)r[o]&&(r[o].__=e,a=jr(r[o],a,t));return a}e.__e!=a&&(a&&e.type&&!a.parentNode&&(a=ke(e)),a=t.insertBefore(e.__e,a||null));do a=a&&a.nextSibling;while(a!=null&&a.nodeType==8);return a}function ut(e,a){return a=a||[],e==null||typeof e=="boolean"||(Qe(e)?e.some(function(t){ut(t,a)}):a.push(e)),a}function gs(e,a,t,r){var o,s,n,l=e.key,f=e.type,d=a[t],i=d!=null&&(2&d.__u)==0;if(d===null&&l==null||i&&l==d.key&&f==d.type)return t;if(r>(i?1:0)){for(o=t-1,s=t+1;o>=0||s<a.length;)if((d=a[n=o>=0?o--:s++])!=null&&(2&d.__u)==0&&l==d.key&&f==d.type)return n}return-1}function Ur(e,a,t){a[0]=="-"?e.setProperty(a,t??""):e[a]=t==null?"":typeof t!="number"||ps.test(a)?t:t+"px"}function ga(e,a,t,r,o){var s,n;e:if(a=="style")if(typeof t=="string")e.style.cssText=t;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(a in r)t&&a in t||Ur(e.style,a,"");if(t)for(a in t)r&&t[a]==r[a]||Ur(e.style,a,t[a])}else if(a[0]=="o"&&a[1]=="n")s=a!=(a=a.replace(Gr,"$1")),n=a.toLowerCase(),a=n in e||a=="onFocusOut"||a=="onFocusIn"?n.slice(2):a.slice(2),e.l||(e.l={}),e.l[a+s]=t,t?r?t[Ve]=r[Ve]:(t[Ve]=nt,e.addEventListener(a,s?rt:tt,s)):e.removeEventListener(a,s?rt:tt,s);else{if(o=="http://www.w3.org/2000/svg")a=a.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(a!="width"&&a!="height"&&a!="href"&&a!="list"&&a!="form"&&a!="tabIndex"&&a!="download"&&a!="rowSpan"&&a!="colSpan"&&a!="role"&&a!="popover"&&a in e)try{e[a]=t??"";break e}catch{}typeof t=="function"||(t==null||t===!1&&a[4]!="-"?e.removeAttribute(a):e.setAttribute(a,a=="popover"&&t==1?"":t))}}function Nr(e){return function(a){if(this.l){var t=this.l[a.type+e];if(a[La]==null)a[La]=nt++;else if(a[La]<t[Ve])return;return t(M.event?M.event(a):a)}}}function lt(e,a,t,r,o,s,n,l,f,d){var i,p,u,c,y,h,x,C,I,k,D,P,R,N,Q,ae,V=a.type;if(a.constructor!==void 0)return null;128&t.__u&&(f=!!(32&t.__u),s=[l=a.__e=t.__e]),(i=M.__b)&&i(a);e:if(typeof V=="function"){p=n.length;try{if(I=a.props,k=V.prototype&&V.prototype.render,D=(i=V.contextType)&&r[i.__c],P=i?D?D.props.value:i.__:r,t.__c?C=(u=a.__c=t.__c).__=u.__E:(k?a.__c=u=new V(I,P):(a.__c=u=new Ia(I,P),u.constructor=V,u.render=xs),D&&D.sub(u),u.state||(u.state={}),u.__n=r,c=u.__d=!0,u.__h=[],u._sb=[]),k&&u.__s==null&&(u.__s=u.state),k&&V.getDerivedStateFromProps!=null&&(u.__s==u.state&&(u.__s=ue({},u.__s)),ue(u.__s,V.getDerivedStateFromProps(I,u.__s))),y=u.props,h=u.state,u.__v=a,c)k&&V.getDerivedStateFromProps==null&&u.componentWillMount!=null&&u.componentWillMount(),k&&u.componentDidMount!=null&&u.__h.push(u.componentDidMount);else{if(k&&V.getDerivedStateFromProps==null&&I!==y&&u.componentWillReceiveProps!=null&&u.componentWillReceiveProps(I,P),a.__v==t.__v||!u.__e&&u.shouldComponentUpdate!=null&&u.shouldComponentUpdate(I,u.__s,P)===!1){a.__v!=t.__v&&(u.props=I,u.state=u.__s,u.__d=!1),a.__e=t.__e,a.__k=t.__k,a.__k.some(function(J){J&&(J.__=a)}),Ca.push.apply(u.__h,u._sb),u._sb=[],u.__h.length&&n.push(u),l=ke(t);break e}u.componentWillUpdate!=null&&u.componentWillUpdate(I,u.__s,P),k&&u.componentDidUpdate!=null&&u.__h.push(function(){u.componentDidUpdate(y,h,x)})}if(u.context=P,u.props=I,u.__P=e,u.__e=!1,R=M.__r,N=0,k)u.state=u.__s,u.__d=!1,R&&R(a),i=u.render(u.props,u.state,u.context),Ca.push.apply(u.__h,u._sb),u._sb=[];else do u.__d=!1,R&&R(a),i=u.render(u.props,u.state,u.context),u.state=u.__s;while(u.__d&&++N<25);u.state=u.__s,u.getChildContext!=null&&(r=ue(ue({},r),u.getChildContext())),k&&!c&&u.getSnapshotBeforeUpdate!=null&&(x=u.getSnapshotBeforeUpdate(y,h)),Q=i!=null&&i.type===X&&i.key==null?Zr(i.props.children):i,l=zr(e,Qe(Q)?Q:[Q],a,t,r,o,s,n,l,f,d),u.base=a.__e,a.__u&=-161,u.__h.length&&n.push(u),C&&(u.__E=u.__=null)}catch(J){if(n.length=p,a.__v=null,f||s!=null){if(J.then){for(a.__u|=f?160:128;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;s!=null&&(s[s.indexOf(l)]=null),a.__e=l}else if(s!=null)for(ae=s.length;ae--;)st(s[ae])}else a.__e=t.__e;a.__k==null&&(a.__k=t.__k||[]),J.then||Kr(a),M.__e(J,a,t)}}else s==null&&a.__v==t.__v?(a.__k=t.__k,a.__e=t.__e):l=a.__e=Ls(t.__e,a,t,r,o,s,n,f,d);return(i=M.diffed)&&i(a),128&a.__u?void 0:l}function Kr(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(Kr))}function Xr(e,a,t){for(var r=0;r<t.length;r++)dt(t[r],t[++r],t[++r]);M.__c&&M.__c(a,e),e.some(function(o){try{e=o.__h,o.__h=[],e.some(function(s){s.call(o)})}catch(s){M.__e(s,o.__v)}})}function Zr(e){return typeof e!="object"||e==null||e.__b>0?e:Qe(e)?e.map(Zr):e.constructor!==void 0?null:ue({},e)}function Ls(e,a,t,r,o,s,n,l,f){var d,i,p,u,c,y,h,x=t.props||ya,C=a.props,I=a.type;if(I=="svg"?o="http://www.w3.org/2000/svg":I=="math"?o="http://www.w3.org/1998/Math/MathML":o||(o="http://www.w3.org/1999/xhtml"),s!=null){for(d=0;d<s.length;d++)if((c=s[d])&&"setAttribute"in c==!!I&&(I?c.localName==I:c.nodeType==3)){e=c,s[d]=null;break}}if(e==null){if(I==null)return document.createTextNode(C);e=document.createElementNS(o,I,C.is&&C),l&&(M.__m&&M.__m(a,s),l=!1),s=null}if(I==null)x===C||l&&e.data==C||(e.data=C);else{if(s=I=="textarea"&&C.defaultValue!=null?null:s&&ka.call(e.childNodes),!l&&s!=null)for(x={},d=0;d<e.attributes.length;d++)x[(c=e.attributes[d]).name]=c.value;for(d in x)c=x[d],d=="dangerouslySetInnerHTML"?p=c:d=="children"||d in C||d=="value"&&"defaultValue"in C||d=="checked"&&"defaultChecked"in C||ga(e,d,null,c,o);for(d in C)c=C[d],d=="children"?u=c:d=="dangerouslySetInnerHTML"?i=c:d=="value"?y=c:d=="checked"?h=c:l&&typeof c!="function"||x[d]===c||ga(e,d,c,x[d],o);if(i)l||p&&(i.__html==p.__html||i.__html==e.innerHTML)||(e.innerHTML=i.__html),a.__k=[];else if(p&&(e.innerHTML=""),zr(a.type=="template"?e.content:e,Qe(u)?u:[u],a,t,r,I=="foreignObject"?"http://www.w3.org/1999/xhtml":o,s,n,s?s[0]:t.__k&&ke(t,0),l,f),s!=null)for(d=s.length;d--;)st(s[d]);l&&I!="textarea"||(d="value",I=="progress"&&y==null?e.removeAttribute("value"):y!=null&&(y!==e[d]||I=="progress"&&!y||I=="option"&&y!=x[d])&&ga(e,d,y,x[d],o),d="checked",h!=null&&h!=e[d]&&ga(e,d,h,x[d],o))}return e}function dt(e,a,t){try{if(typeof e=="function"){var r=typeof e.__u=="function";r&&e.__u(),r&&a==null||(e.__u=e(a))}else e.current=a}catch(o){M.__e(o,t)}}function Jr(e,a,t){var r,o;if(M.unmount&&M.unmount(e),(r=e.ref)&&(r.current&&r.current!=e.__e||dt(r,null,a)),(r=e.__c)!=null){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(s){M.__e(s,a)}r.base=r.__P=r.__n=null}if(r=e.__k)for(o=0;o<r.length;o++)r[o]&&Jr(r[o],a,t||typeof e.type!="function");t||st(e.__e),e.__c=e.__=e.__e=void 0}function xs(e,a,t){return this.constructor(e,t)}function Qu(e,a,t){var r,o,s,n;a==document&&(a=document.documentElement),M.__&&M.__(e,a),o=(r=typeof t=="function")?null:t&&t.__k||a.__k,s=[],n=[],lt(a,e=(!r&&t||a).__k=we(X,null,[e]),o||ya,ya,a.namespaceURI,!r&&t?[t]:o?null:a.firstChild?ka.call(a.childNodes):null,s,!r&&t?t:o?o.__e:a.firstChild,r,n),Xr(s,e,n),e.props.children=null}function Z(e){function a(t){var r,o;return this.getChildContext||(r=new Set,(o={})[a.__c]=this,this.getChildContext=function(){return o},this.componentWillUnmount=function(){r=null},this.shouldComponentUpdate=function(s){this.props.value!=s.value&&r.forEach(function(n){n.__e=!0,ot(n)})},this.sub=function(s){r.add(s);var n=s.componentWillUnmount;s.componentWillUnmount=function(){r&&r.delete(s),n&&n.call(s)}}),t.children}return a.__c="__cC"+Wr++,a.__=e,a.Provider=a.__l=(a.Consumer=function(t,r){return t.children(r)}).contextType=a,a}ka=Ca.slice,M={__e:function(e,a,t,r){for(var o,s,n;a=a.__;)if((o=a.__c)&&!o.__)try{if((s=o.constructor)&&s.getDerivedStateFromError!=null&&(o.setState(s.getDerivedStateFromError(e)),n=o.__d),o.componentDidCatch!=null&&(o.componentDidCatch(e,r||{}),n=o.__d),n)return o.__E=o}catch(l){e=l}throw e}},Hr=0,cs=function(e){return e!=null&&e.constructor===void 0},Ia.prototype.setState=function(e,a){var t;t=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=ue({},this.state),typeof e=="function"&&(e=e(ue({},t),this.props)),e&&ue(t,e),e!=null&&this.__v&&(a&&this._sb.push(a),ot(this))},Ia.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),ot(this))},Ia.prototype.render=X,pe=[],Vr=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,Qr=function(e,a){return e.__v.__b-a.__v.__b},Sa.__r=0,at=Math.random().toString(8),La="__d"+at,Ve="__a"+at,Gr=/(PointerCapture)$|Capture$/i,nt=0,tt=Nr(!1),rt=Nr(!0),Wr=0;var me,q,it,Yr,Ge=0,uo=[],B=M,eo=B.__b,ao=B.__r,to=B.diffed,ro=B.__c,oo=B.unmount,no=B.__;function De(e,a){B.__h&&B.__h(q,e,Ge||a),Ge=0;var t=q.__H||(q.__H={__:[],__h:[]});return e>=t.__.length&&t.__.push({}),t.__[e]}function W(e){return Ge=1,Is(lo,e)}function Is(e,a,t){var r=De(me++,2);if(r.t=e,!r.__c&&(r.__=[t?t(a):lo(void 0,a),function(l){var f=r.__N?r.__N[0]:r.__[0],d=r.t(f,l);f!==d&&(r.__N=[d,r.__[1]],r.__c.setState({}))}],r.__c=q,!q.__f)){var o=function(l,f,d){if(!r.__c.__H)return!0;var i=!1,p=r.__c.props!==l;if(r.__c.__H.__.some(function(c){if(c.__N){i=!0;var y=c.__[0];c.__=c.__N,c.__N=void 0,y!==c.__[0]&&(p=!0)}}),s){var u=s.call(this,l,f,d);return i?u||p:u}return!i||p};q.__f=!0;var s=q.shouldComponentUpdate,n=q.componentWillUpdate;q.componentWillUpdate=function(l,f,d){if(this.__e){var i=s;s=void 0,o(l,f,d),s=i}n&&n.call(this,l,f,d)},q.shouldComponentUpdate=o}return r.__N||r.__}function U(e,a){var t=De(me++,3);!B.__s&&ct(t.__H,a)&&(t.__=e,t.u=a,q.__H.__h.push(t))}function ba(e,a){var t=De(me++,4);!B.__s&&ct(t.__H,a)&&(t.__=e,t.u=a,q.__h.push(t))}function te(e){return Ge=5,We(function(){return{current:e}},[])}function We(e,a){var t=De(me++,7);return ct(t.__H,a)&&(t.__=e(),t.__H=a,t.__h=e),t.__}function Y(e,a){return Ge=8,We(function(){return e},a)}function re(e){var a=q.context[e.__c],t=De(me++,9);return t.c=e,a?(t.__==null&&(t.__=!0,a.sub(q)),a.props.value):e.__}function $u(){var e=De(me++,11);if(!e.__){for(var a=q.__v;a!==null&&!a.__m&&a.__!==null;)a=a.__;var t=a.__m||(a.__m=[0,0]);e.__="P"+t[0]+"-"+t[1]++}return e.__}function ys(){for(var e;e=uo.shift();){var a=e.__H;if(e.__P&&a)try{a.__h.some(wa),a.__h.some(ft),a.__h=[]}catch(t){a.__h=[],B.__e(t,e.__v)}}}B.__b=function(e){q=null,eo&&eo(e)},B.__=function(e,a){e&&a.__k&&a.__k.__m&&(e.__m=a.__k.__m),no&&no(e,a)},B.__r=function(e){ao&&ao(e),me=0;var a=(q=e.__c).__H;a&&(it===q?(a.__h=[],q.__h=[],a.__.some(function(t){t.__N&&(t.__=t.__N),t.u=t.__N=void 0})):(a.__h.some(wa),a.__h.some(ft),a.__h=[],me=0)),it=q},B.diffed=function(e){to&&to(e);var a=e.__c;a&&a.__H&&(a.__H.__h.length&&(uo.push(a)!==1&&Yr===B.requestAnimationFrame||((Yr=B.requestAnimationFrame)||Cs)(ys)),a.__H.__.some(function(t){t.u&&(t.__H=t.u,t.u=void 0)})),it=q=null},B.__c=function(e,a){a.some(function(t){try{t.__h.some(wa),t.__h=t.__h.filter(function(r){return!r.__||ft(r)})}catch(r){a.some(function(o){o.__h&&(o.__h=[])}),a=[],B.__e(r,t.__v)}}),ro&&ro(e,a)},B.unmount=function(e){oo&&oo(e);var a,t=e.__c;t&&t.__H&&(t.__H.__.some(function(r){try{wa(r)}catch(o){a=o}}),t.__H=void 0,a&&B.__e(a,t.__v))};var so=typeof requestAnimationFrame=="function";function Cs(e){var a,t=function(){clearTimeout(r),so&&cancelAnimationFrame(a),setTimeout(e)},r=setTimeout(t,35);so&&(a=requestAnimationFrame(t))}function wa(e){var a=q,t=e.__c;typeof t=="function"&&(e.__c=void 0,t()),q=a}function ft(e){var a=q;e.__c=e.__(),q=a}function ct(e,a){return!e||e.length!==a.length||a.some(function(t,r){return t!==e[r]})}function lo(e,a){return typeof a=="function"?a(e):a}var Ss=0;function L(e,a,t,r,o,s){a||(a={});var n,l,f=a;if("ref"in f)for(l in f={},a)l=="ref"?n=a[l]:f[l]=a[l];var d={type:e,props:f,key:t,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--Ss,__i:-1,__u:0,__source:o,__self:s};if(typeof e=="function"&&(n=e.defaultProps))for(l in n)f[l]===void 0&&(f[l]=n[l]);return M.vnode&&M.vnode(d),d}var pt=Z(void 0),le=e=>{let a=re(pt);if(e)return e;if(!a)throw new Error("No QueryClient set, use QueryClientProvider to set one");return a},ks=({client:e,children:a})=>(U(()=>(e.mount(),()=>{e.unmount()}),[e]),L(pt.Provider,{value:e,children:a}));var io=Z(!1),Aa=()=>re(io),rl=io.Provider;function ws(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var bs=Z(ws()),Pa=()=>re(bs);var As={setTimeout:(e,a)=>setTimeout(e,a),clearTimeout:e=>clearTimeout(e),setInterval:(e,a)=>setInterval(e,a),clearInterval:e=>clearInterval(e)},Ps=class{#a=As;#e=!1;setTimeoutProvider(e){this.#a=e}setTimeout(e,a){return this.#a.setTimeout(e,a)}clearTimeout(e){this.#a.clearTimeout(e)}setInterval(e,a){return this.#a.setInterval(e,a)}clearInterval(e){this.#a.clearInterval(e)}},oe=new Ps;function fo(e){setTimeout(e,0)}var ht=typeof window>"u"||"Deno"in globalThis;function O(){}function mo(e,a){return typeof e=="function"?e(a):e}function va(e){return typeof e=="number"&&e>=0&&e!==1/0}function Da(e,a){return Math.max(e+(a||0)-Date.now(),0)}function T(e,a){return typeof e=="function"?e(a):e}function Ma(e,a){let{type:t="all",exact:r,fetchStatus:o,predicate:s,queryKey:n,stale:l}=e;if(n){if(r){if(a.queryHash!==$e(n,a.options))return!1}else if(!he(a.queryKey,n))return!1}if(t!=="all"){let f=a.isActive();if(t==="active"&&!f||t==="inactive"&&f)return!1}return!(typeof l=="boolean"&&a.isStale()!==l||o&&o!==a.state.fetchStatus||s&&!s(a))}function Fa(e,a){let{exact:t,status:r,predicate:o,mutationKey:s}=e;if(s){if(!a.options.mutationKey)return!1;if(t){if(ne(a.options.mutationKey)!==ne(s))return!1}else if(!he(a.options.mutationKey,s))return!1}return!(r&&a.state.status!==r||o&&!o(a))}function $e(e,a){return(a?.queryKeyHashFn||ne)(e)}function ne(e){return JSON.stringify(e,(a,t)=>mt(t)?Object.keys(t).sort().reduce((r,o)=>(r[o]=t[o],r),{}):t)}function he(e,a){if(e===a)return!0;if(typeof e!=typeof a)return!1;if(e&&a&&typeof e=="object"&&typeof a=="object"){if(Array.isArray(e)&&Array.isArray(a)){if(a.length>e.length)return!1;for(let r=0;r<a.length;r++)if(!he(e[r],a[r]))return!1;return!0}let t=Object.keys(a);for(let r of t)if(!he(e[r],a[r]))return!1;return!0}return!1}var ho=Object.prototype.hasOwnProperty;function ze(e,a,t=0){if(e===a)return e;if(t>500)return a;let r=co(e)&&co(a);if(!r&&!(mt(e)&&mt(a)))return a;let o=(r?e:Object.keys(e)).length,s=r?a:Object.keys(a),n=s.length,l=r?new Array(n):{},f=0;for(let d=0;d<n;d++){let i=r?d:s[d],p=e[i],u=a[i];if(p===u){l[i]=p,(r?d<o:ho.call(e,i))&&f++;continue}if(p===null||u===null||typeof p!="object"||typeof u!="object"){l[i]=u;continue}let c=ze(p,u,t+1);l[i]=c,c===p&&f++}return o===n&&f===o?e:l}function ge(e,a){if(!a||Object.keys(e).length!==Object.keys(a).length)return!1;for(let t of Object.keys(e))if(!ho.call(a,t)||e[t]!==a[t])return!1;return!0}function co(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function mt(e){if(!po(e))return!1;let a=Object.getPrototypeOf(e),t=a?.constructor;if(t===void 0)return!0;if(typeof t!="function")return!1;let r=t.prototype;return!(!po(r)||!r.hasOwnProperty("isPrototypeOf")||a!==Object.prototype)}function po(e){return Object.prototype.toString.call(e)==="[object Object]"}function go(e){return new Promise(a=>{oe.setTimeout(a,e)})}function je(e,a,t){return typeof t.structuralSharing=="function"?t.structuralSharing(e,a):t.structuralSharing!==!1?ze(e,a):a}function gt(e){return e}function Lo(e,a,t=0){let r=[...e,a];return t&&r.length>t?r.slice(-t):r}function xo(e,a,t=0){let r=[a,...e];return t&&r.length>t?r.slice(0,t):r}var Me=Symbol();function Ra(e,a){return!e.queryFn&&a?.initialPromise?()=>a.initialPromise:!e.queryFn||e.queryFn===Me?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}function Fe(e,a){return typeof e=="function"?e(...a):!!e}var Ke=Symbol();function Io(e,a,t,r){let o=!1,s;return Object.defineProperties(e,{[Ke]:{value:r},signal:{enumerable:!0,get:()=>(s??=a(),o||(o=!0,s.aborted?t():s.addEventListener("abort",t,{once:!0})),s)}}),e}var vs=()=>ht,Re=()=>vs();var $=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var Ds=class extends ${#a;#e;#t;constructor(){super(),this.#t=e=>{if(typeof window<"u"&&window.addEventListener){let a=()=>e();return window.addEventListener("visibilitychange",a,!1),()=>{window.removeEventListener("visibilitychange",a)}}}}onSubscribe(){this.#e||this.setEventListener(this.#t)}onUnsubscribe(){this.hasListeners()||(this.#e?.(),this.#e=void 0)}setEventListener(e){this.#t=e,this.#e?.(),this.#e=e(a=>{typeof a=="boolean"?this.setFocused(a):this.onFocus()})}setFocused(e){this.#a!==e&&(this.#a=e,this.onFocus())}onFocus(){let e=this.isFocused();this.listeners.forEach(a=>{a(e)})}isFocused(){return typeof this.#a=="boolean"?this.#a:globalThis.document?.visibilityState!=="hidden"}},Ee=new Ds;var yo=fo;function Ms(){let e=[],a=0,t=l=>{l()},r=l=>{l()},o=yo,s=l=>{a?e.push(l):o(()=>{t(l)})},n=()=>{let l=e;e=[],l.length&&o(()=>{r(()=>{l.forEach(f=>{t(f)})})})};return{batch:l=>{let f;a++;try{f=l()}finally{a--,a||n()}return f},batchCalls:l=>(...f)=>{s(()=>{l(...f)})},schedule:s,setNotifyFunction:l=>{t=l},setBatchNotifyFunction:l=>{r=l},setScheduler:l=>{o=l}}}var v=Ms();var Fs=class extends ${#a=!0;#e;#t;constructor(){super(),this.#t=e=>{if(typeof window<"u"&&window.addEventListener){let a=()=>e(!0),t=()=>e(!1);return window.addEventListener("online",a,!1),window.addEventListener("offline",t,!1),()=>{window.removeEventListener("online",a),window.removeEventListener("offline",t)}}}}onSubscribe(){this.#e||this.setEventListener(this.#t)}onUnsubscribe(){this.hasListeners()||(this.#e?.(),this.#e=void 0)}setEventListener(e){this.#t=e,this.#e?.(),this.#e=e(this.setOnline.bind(this))}setOnline(e){this.#a!==e&&(this.#a=e,this.listeners.forEach(a=>{a(e)}))}isOnline(){return this.#a}},Te=new Fs;function Rs(e){return Math.min(1e3*2**e,3e4)}function Lt(e){return(e??"online")==="online"?Te.isOnline():!0}var Ea=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=e?.silent}};function Ta(e){let a=!1,t=0,r,o="pending",s,n,l=new Promise((I,k)=>{s=I,n=k});l.catch(O);let f=()=>o!=="pending",d=I=>{if(!f()){let k=new Ea(I);h(k),e.onCancel?.(k)}},i=()=>{a=!0},p=()=>{a=!1},u=()=>Ee.isFocused()&&(e.networkMode==="always"||Te.isOnline())&&e.canRun(),c=()=>Lt(e.networkMode)&&e.canRun(),y=I=>{f()||(r?.(),o="resolved",s(I))},h=I=>{f()||(r?.(),o="rejected",n(I))},x=I=>new Promise(k=>{r=D=>{(f()||I())&&k(D)},e.onPause?.()}).then(()=>{r=void 0,f()||e.onContinue?.()}),C=()=>{if(f())return;let I,k=t===0?e.initialPromise:void 0;try{I=k??e.fn()}catch(D){I=Promise.reject(D)}Promise.resolve(I).then(y).catch(D=>{if(f())return;let P=e.retry??(Re()?0:3),R=e.retryDelay??Rs,N=typeof R=="function"?R(t,D):R,Q=P===!0||typeof P=="number"&&t<P||typeof P=="function"&&P(t,D);if(a||!Q){h(D);return}t++,e.onFail?.(t,D),go(N).then(()=>f()||u()?void 0:x(u)).then(()=>{a?h(D):C()})})};return{promise:l,status:()=>o,cancel:d,continue:()=>(r?.(),l),cancelRetry:i,continueRetry:p,canStart:c,start:()=>(c()?C():x(c).then(C),l)}}var qa=class{#a;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),va(this.gcTime)&&(this.#a=oe.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(this.gcTime||0,e??(Re()?1/0:3e5))}clearGcTimeout(){this.#a!==void 0&&(oe.clearTimeout(this.#a),this.#a=void 0)}};function Co(e){return{onFetch:(a,t)=>{let r=a.options,o=a.fetchOptions?.meta?.fetchMore?.direction,s=a.state.data?.pages||[],n=a.state.data?.pageParams||[],l={pages:[],pageParams:[]},f=0,d=async()=>{let i=!1,p=a,u=h=>{Io(h,()=>a.signal,()=>i=!0,p[Ke])},c=Ra(a.options,a.fetchOptions),y=async(h,x,C)=>{if(i)return Promise.reject(a.signal.reason);if(x==null&&h.pages.length)return Promise.resolve(h);let k=(()=>{let N={client:a.client,queryKey:a.queryKey,pageParam:x,direction:C?"backward":"forward",meta:a.options.meta};return u(N),N})(),D=await c(k),{maxPages:P}=a.options,R=C?xo:Lo;return{pages:R(h.pages,D,P),pageParams:R(h.pageParams,x,P)}};if(o&&s.length){let h=o==="backward",x=h?So:xt,C={pages:s,pageParams:n};l=await y(C,x(r,C),h)}else{let h=e??s.length;do{let x=f===0?n[0]===void 0?r.initialPageParam:n[0]:xt(r,l);if(f>0&&x==null)break;l=await y(l,x),f++}while(f<h)}return l};a.options.persister?a.fetchFn=()=>a.options.persister?.(d,{client:a.client,queryKey:a.queryKey,meta:a.options.meta,signal:a.signal},t):a.fetchFn=d}}}function xt(e,{pages:a,pageParams:t}){let r=a.length-1;return a.length>0?e.getNextPageParam(a[r],a,t[r],t):void 0}function So(e,{pages:a,pageParams:t}){return a.length>0?e.getPreviousPageParam?.(a[0],a,t[0],t):void 0}function ko(e,a){return a?xt(e,a)!=null:!1}function wo(e,a){return!a||!e.getPreviousPageParam?!1:So(e,a)!=null}var Po=class extends qa{#a;#e;#t;#r;#o;#n;#s;#l;#d;constructor(e){super(),this.#d=!1,this.#l=e.defaultOptions,this.setOptions(e.options),this.observers=[],this.#o=e.client,this.#r=this.#o.getQueryCache(),this.queryKey=e.queryKey,this.queryHash=e.queryHash,this.#e=Ao(this.options),this.state=e.state??this.#e,this.scheduleGc()}get meta(){return this.options.meta}get queryType(){return this.#a}get promise(){return this.#n?.promise}setOptions(e){if(this.options={...this.#l,...e},e?._type&&(this.#a=e._type),this.updateGcTime(this.options.gcTime),this.state&&this.state.data===void 0){let a=Ao(this.options);a.data!==void 0&&(this.setState(bo(a.data,a.dataUpdatedAt)),this.#e=a)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idle"&&this.#r.remove(this)}setData(e,a){let t=je(this.state.data,e,this.options);return this.#u({data:t,type:"success",dataUpdatedAt:a?.updatedAt,manual:a?.manual}),t}setState(e){this.#u({type:"setState",state:e})}cancel(e){let a=this.#n?.promise;return this.#n?.cancel(e),a?a.then(O).catch(O):Promise.resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return this.#e}reset(){this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>T(e.options.enabled,this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===Me||!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>T(e.options.staleTime,this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!Da(this.state.dataUpdatedAt,e)}onFocus(){this.observers.find(e=>e.shouldFetchOnWindowFocus())?.refetch({cancelRefetch:!1}),this.#n?.continue()}onOnline(){this.observers.find(e=>e.shouldFetchOnReconnect())?.refetch({cancelRefetch:!1}),this.#n?.continue()}addObserver(e){this.observers.includes(e)||(this.observers.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",query:this,observer:e}))}removeObserver(e){let a=this.observers.indexOf(e);a!==-1&&(this.observers.splice(a,1),this.observers.length||(this.#n&&(this.#d||this.state.fetchStatus==="paused"&&this.state.status==="pending"?this.#n.cancel({revert:!0}):this.#n.cancelRetry()),this.scheduleGc()),this.#r.notify({type:"observerRemoved",query:this,observer:e}))}getObserversCount(){return this.observers.length}invalidate(){this.state.isInvalidated||this.#u({type:"invalidate"})}async fetch(e,a){if(this.state.fetchStatus!=="idle"&&this.#n?.status()!=="rejected"){if(this.state.data!==void 0&&a?.cancelRefetch)this.cancel({silent:!0});else if(this.#n&&this.#s)return this.#n.continueRetry(),this.#s}if(e&&this.setOptions(e),!this.options.queryFn){let d=this.observers.find(i=>i.options.queryFn);d&&this.setOptions(d.options)}let t=new AbortController,r=d=>{Object.defineProperties(d,{[Ke]:{value:t.signal,enumerable:!0},signal:{enumerable:!0,get:()=>(this.#d=!0,t.signal)}})},o=()=>{let d=Ra(this.options,a),p=(()=>{let u={client:this.#o,queryKey:this.queryKey,meta:this.meta};return r(u),u})();return this.#d=!1,this.options.persister?this.options.persister(d,p,this):d(p)},n=(()=>{let d={fetchOptions:a,options:this.options,queryKey:this.queryKey,client:this.#o,state:this.state,fetchFn:o};return r(d),d})();(this.#a==="infinite"?Co(this.options.pages):this.options.behavior)?.onFetch(n,this),this.#t=this.state,(this.state.fetchStatus==="idle"||this.state.fetchMeta!==n.fetchOptions?.meta)&&this.#u({type:"fetch",meta:n.fetchOptions?.meta});let l=this.#n=Ta({initialPromise:a?.initialPromise,fn:n.fetchFn,onCancel:d=>{d instanceof Ea&&d.revert&&this.setState({...this.#t,fetchStatus:"idle"}),t.abort()},onFail:(d,i)=>{this.#u({type:"failed",failureCount:d,error:i})},onPause:()=>{this.#u({type:"pause"})},onContinue:()=>{this.#u({type:"continue"})},retry:n.options.retry,retryDelay:n.options.retryDelay,networkMode:n.options.networkMode,canRun:()=>!0}),f=(async()=>{try{let d=await l.promise;if(d===void 0)throw new Error(`${this.queryHash} data is undefined`);return this.setData(d),this.#r.config.onSuccess?.(d,this),this.#r.config.onSettled?.(d,this.state.error,this),d}catch(d){if(d instanceof Ea){if(d.silent){if(this.#n!==l&&this.#s)return this.#s;throw d}else if(d.revert){if(this.state.data===void 0)throw d;return this.state.data}}throw this.#u({type:"error",error:d}),this.#r.config.onError?.(d,this),this.#r.config.onSettled?.(this.state.data,d,this),d}finally{this.#n===l&&(this.#n=void 0,this.#s=void 0),this.scheduleGc()}})();return this.#s=f,l.start(),f}#u(e){let a=t=>{switch(e.type){case"failed":return{...t,fetchFailureCount:e.failureCount,fetchFailureReason:e.error};case"pause":return{...t,fetchStatus:"paused"};case"continue":return{...t,fetchStatus:"fetching"};case"fetch":return{...t,...It(t.data,this.options),fetchMeta:e.meta??null};case"success":let r={...t,...bo(e.data,e.dataUpdatedAt),dataUpdateCount:t.dataUpdateCount+1,...!e.manual&&{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#t=e.manual?r:void 0,r;case"error":let o=e.error;return{...t,error:o,errorUpdateCount:t.errorUpdateCount+1,errorUpdatedAt:Date.now(),fetchFailureCount:t.fetchFailureCount+1,fetchFailureReason:o,fetchStatus:"idle",status:"error",isInvalidated:!0};case"invalidate":return{...t,isInvalidated:!0};case"setState":return{...t,...e.state}}};this.state=a(this.state),v.batch(()=>{this.observers.slice().forEach(t=>{t.onQueryUpdate()}),this.#r.notify({query:this,type:"updated",action:e})})}};function It(e,a){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:Lt(a.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function bo(e,a){return{data:e,dataUpdatedAt:a??Date.now(),error:null,isInvalidated:!1,status:"success"}}function Ao(e){let a=typeof e.initialData=="function"?e.initialData():e.initialData,t=a!==void 0,r=t?typeof e.initialDataUpdatedAt=="function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:a,dataUpdateCount:0,dataUpdatedAt:t?r??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,fetchMeta:null,isInvalidated:!1,status:t?"success":"pending",fetchStatus:"idle"}}var de=class extends ${#a;#e=void 0;#t=void 0;#r=void 0;#o;#n;#s;#l;#d;#u;#i;#f;#c;#m=new Set;constructor(e,a){super(),this.options=a,this.#a=e,this.#s=null,this.bindMethods(),this.setOptions(a)}bindMethods(){this.refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#e.addObserver(this),vo(this.#e,this.options)?this.#p():this.updateResult(),this.#I())}onUnsubscribe(){this.hasListeners()||this.destroy()}shouldFetchOnReconnect(){return yt(this.#e,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){return yt(this.#e,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#y(),this.#C(),this.#e.removeObserver(this)}setOptions(e){let a=this.options,t=this.#e;if(this.options=this.#a.defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.options.enabled!="function"&&typeof T(this.options.enabled,this.#e)!="boolean")throw new Error("Expected enabled to be a boolean or a callback that returns a boolean");this.#S(),this.#e.setOptions(this.options),a._defaulted&&!ge(this.options,a)&&this.#a.getQueryCache().notify({type:"observerOptionsUpdated",query:this.#e,observer:this});let r=this.hasListeners();r&&Do(this.#e,t,this.options,a)&&this.#p(),this.updateResult(),r&&(this.#e!==t||T(this.options.enabled,this.#e)!==T(a.enabled,this.#e)||T(this.options.staleTime,this.#e)!==T(a.staleTime,this.#e))&&this.#g();let o=this.#L();r&&(this.#e!==t||T(this.options.enabled,this.#e)!==T(a.enabled,this.#e)||o!==this.#c)&&this.#x(o)}getOptimisticResult(e){let a=this.#a.getQueryCache().build(this.#a,e),t=this.createResult(a,e);return ge(this.getCurrentResult(),t)||(this.#r=t,this.#n=this.options,this.#o=this.#e.state),t}getCurrentResult(){return this.#r}trackResult(e,a){return new Proxy(e,{get:(t,r)=>(this.trackProp(r),a?.(r),Reflect.get(t,r))})}trackProp(e){this.#m.add(e)}getCurrentQuery(){return this.#e}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let a=this.#a.defaultQueryOptions(e),t=this.#a.getQueryCache().build(this.#a,a),r=()=>{},o,s=new Promise(n=>{o=n,r=this.#a.getQueryCache().subscribe(l=>{l.type==="updated"&&l.query.queryHash===t.queryHash&&t.state.data!==void 0&&(r(),n(this.createResult(t,a)))})});return Promise.race([t.fetch(a).then(()=>{let n=this.createResult(t,a);return o?.(n),n}).finally(()=>{r()}),s])}fetch(e){return this.#p({...e,cancelRefetch:e.cancelRefetch??!0}).then(()=>(this.updateResult(),this.#r))}#p(e){this.#S();let a=this.#e.fetch(this.options,e);return e?.throwOnError||(a=a.catch(O)),a}#h(e){return!Re()&&T(this.options.enabled,this.#e)!==!1&&va(e)}#g(){this.#y();let e=T(this.options.staleTime,this.#e);if(this.#r.isStale||!this.#h(e))return;let a=Da(this.#r.dataUpdatedAt,e)+1;this.#i=oe.setTimeout(()=>{this.#r.isStale||this.updateResult()},a)}#L(){return T(this.options.refetchInterval,this.#e)??!1}#x(e){this.#C(),this.#c=e,!(this.#c===0||!this.#h(this.#c))&&(this.#f=oe.setInterval(()=>{(this.options.refetchIntervalInBackground||Ee.isFocused())&&this.#p()},this.#c))}#I(){this.#g(),this.#x(this.#L())}#y(){this.#i!==void 0&&(oe.clearTimeout(this.#i),this.#i=void 0)}#C(){this.#f!==void 0&&(oe.clearInterval(this.#f),this.#f=void 0)}createResult(e,a){let t=this.#e,r=this.options,o=this.#r,s=this.#o,n=this.#n,l=e!==t?e.state:this.#t,{state:f}=e,d={...f},i=!1,p;if(a._optimisticResults){let P=this.hasListeners(),R=!P&&vo(e,a),N=P&&Do(e,t,a,r);(R||N)&&(d={...d,...It(f.data,e.options)}),a._optimisticResults==="isRestoring"&&(d.fetchStatus="idle")}let{error:u,errorUpdatedAt:c,status:y}=d;p=d.data;let h=!1;if(a.placeholderData!==void 0&&p===void 0&&y==="pending"){let P;o?.isPlaceholderData&&a.placeholderData===n?.placeholderData?(P=o.data,h=!0):P=typeof a.placeholderData=="function"?a.placeholderData(this.#u?.state.data,this.#u):a.placeholderData,P!==void 0&&(y="success",p=je(o?.data,P,a),i=!0)}if(a.select&&p!==void 0&&!h)if(o&&p===s?.data&&a.select===this.#l)p=this.#d;else try{this.#l=a.select,p=a.select(p),p=je(o?.data,p,a),this.#d=p,this.#s=null}catch(P){this.#s=P}else p===void 0&&(this.#s=null);this.#s&&(u=this.#s,p=this.#d,c=o?.error===u?o.errorUpdatedAt:Date.now(),y="error",i=!1);let x=d.fetchStatus==="fetching",C=y==="pending",I=y==="error",k=C&&x,D=p!==void 0;return{status:y,fetchStatus:d.fetchStatus,isPending:C,isSuccess:y==="success",isError:I,isInitialLoading:k,isLoading:k,data:p,dataUpdatedAt:d.dataUpdatedAt,error:u,errorUpdatedAt:c,failureCount:d.fetchFailureCount,failureReason:d.fetchFailureReason,errorUpdateCount:d.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:d.dataUpdateCount>l.dataUpdateCount||d.errorUpdateCount>l.errorUpdateCount,isFetching:x,isRefetching:x&&!C,isLoadingError:I&&!D,isPaused:d.fetchStatus==="paused",isPlaceholderData:i,isRefetchError:I&&D,isStale:Ct(e,a),refetch:this.refetch,isEnabled:T(a.enabled,e)!==!1}}updateResult(){let e=this.#r,a=this.createResult(this.#e,this.options);if(this.#o=this.#e.state,this.#n=this.options,this.#o.data!==void 0&&(this.#u=this.#e),ge(a,e))return;this.#r=a;let r=(()=>{if(!e)return!0;let{notifyOnChangeProps:o}=this.options,s=typeof o=="function"?o():o;if(s==="all"||!s&&!this.#m.size||this.options.throwOnError&&this.#r.error!==e.error)return!0;for(let n of s??this.#m)if(this.#r[n]!==e[n])return!0;return!1})();v.batch(()=>{r&&this.listeners.forEach(o=>{o(this.#r)}),this.#a.getQueryCache().notify({query:this.#e,type:"observerResultsUpdated"})})}#S(){let e=this.#a.getQueryCache().build(this.#a,this.options);if(e===this.#e)return;let a=this.#e;this.#e=e,this.#t=e.state,this.hasListeners()&&(a?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){this.updateResult(),this.hasListeners()&&this.#I()}};function Es(e,a){return T(a.enabled,e)!==!1&&e.state.data===void 0&&!(e.state.status==="error"&&T(a.retryOnMount,e)===!1)}function vo(e,a){return Es(e,a)||e.state.data!==void 0&&yt(e,a,a.refetchOnMount)}function yt(e,a,t){if(T(a.enabled,e)!==!1&&T(a.staleTime,e)!=="static"){let r=T(t,e);return r==="always"||r!==!1&&Ct(e,a)}return!1}function Do(e,a,t,r){return(e!==a||T(r.enabled,e)===!1)&&(!t.suspense||e.state.status!=="error")&&Ct(e,t)}function Ct(e,a){return T(a.enabled,e)!==!1&&e.isStaleByTime(T(a.staleTime,e))}var St=class extends de{constructor(e,a){super(e,a)}bindMethods(){super.bindMethods(),this.fetchNextPage=this.fetchNextPage.bind(this),this.fetchPreviousPage=this.fetchPreviousPage.bind(this)}setOptions(e){e._type="infinite",super.setOptions(e)}getOptimisticResult(e){return e._type="infinite",super.getOptimisticResult(e)}fetchNextPage(e){return this.fetch({...e,meta:{fetchMore:{direction:"forward"}}})}fetchPreviousPage(e){return this.fetch({...e,meta:{fetchMore:{direction:"backward"}}})}createResult(e,a){let{state:t}=e,r=super.createResult(e,a),{isFetching:o,isRefetching:s,isError:n,isRefetchError:l}=r,f=t.fetchMeta?.fetchMore?.direction,d=n&&f==="forward",i=o&&f==="forward",p=n&&f==="backward",u=o&&f==="backward";return{...r,fetchNextPage:this.fetchNextPage,fetchPreviousPage:this.fetchPreviousPage,hasNextPage:ko(a,t.data),hasPreviousPage:wo(a,t.data),isFetchNextPageError:d,isFetchingNextPage:i,isFetchPreviousPageError:p,isFetchingPreviousPage:u,isRefetchError:l&&!d&&!p,isRefetching:s&&!i&&!u}}};var Mo=class extends qa{#a;#e;#t;#r;constructor(e){super(),this.#a=e.client,this.mutationId=e.mutationId,this.#t=e.mutationCache,this.#e=[],this.state=e.state||kt(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){this.#e.includes(e)||(this.#e.push(e),this.clearGcTimeout(),this.#t.notify({type:"observerAdded",mutation:this,observer:e}))}removeObserver(e){this.#e=this.#e.filter(a=>a!==e),this.scheduleGc(),this.#t.notify({type:"observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#e.length||(this.state.status==="pending"?this.scheduleGc():this.#t.remove(this))}continue(){return this.#r?.continue()??(this.state.status==="pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let a=()=>{this.#o({type:"continue"})},t={client:this.#a,meta:this.options.meta,mutationKey:this.options.mutationKey},r=this.#r=Ta({fn:()=>this.options.mutationFn?this.options.mutationFn(e,t):Promise.reject(new Error("No mutationFn found")),onFail:(n,l)=>{this.#o({type:"failed",failureCount:n,error:l})},onPause:()=>{this.#o({type:"pause"})},onContinue:a,retry:this.options.retry??0,retryDelay:this.options.retryDelay,networkMode:this.options.networkMode,canRun:()=>this.#t.canRun(this)}),o=this.state.status==="pending",s=!r.canStart();try{if(o)a();else{this.#o({type:"pending",variables:e,isPaused:s}),this.#t.config.onMutate&&await this.#t.config.onMutate(e,this,t);let l=await this.options.onMutate?.(e,t);l!==this.state.context&&this.#o({type:"pending",context:l,variables:e,isPaused:s})}this.state.isPaused&&r.canStart()&&a();let n=await r.start();return await this.#t.config.onSuccess?.(n,e,this.state.context,this,t),await this.options.onSuccess?.(n,e,this.state.context,t),await this.#t.config.onSettled?.(n,null,this.state.variables,this.state.context,this,t),await this.options.onSettled?.(n,null,e,this.state.context,t),this.#o({type:"success",data:n}),n}catch(n){try{await this.#t.config.onError?.(n,e,this.state.context,this,t)}catch(l){Promise.reject(l)}try{await this.options.onError?.(n,e,this.state.context,t)}catch(l){Promise.reject(l)}try{await this.#t.config.onSettled?.(void 0,n,this.state.variables,this.state.context,this,t)}catch(l){Promise.reject(l)}try{await this.options.onSettled?.(void 0,n,e,this.state.context,t)}catch(l){Promise.reject(l)}throw this.#o({type:"error",error:n}),n}finally{this.#r===r&&(this.#r=void 0),this.#t.runNext(this)}}#o(e){let a=t=>{switch(e.type){case"failed":return{...t,failureCount:e.failureCount,failureReason:e.error};case"pause":return{...t,isPaused:!0};case"continue":return{...t,isPaused:!1};case"pending":return{...t,context:e.context,data:void 0,failureCount:0,failureReason:null,error:null,isPaused:e.isPaused,status:"pending",variables:e.variables,submittedAt:Date.now()};case"success":return{...t,data:e.data,failureCount:0,failureReason:null,error:null,status:"success",isPaused:!1};case"error":return{...t,data:void 0,error:e.error,failureCount:t.failureCount+1,failureReason:e.error,isPaused:!1,status:"error"}}};this.state=a(this.state),v.batch(()=>{this.#e.forEach(t=>{t.onMutationUpdate(e)}),this.#t.notify({mutation:this,type:"updated",action:e})})}};function kt(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,status:"idle",variables:void 0,submittedAt:0}}var Fo=class extends ${#a;#e;#t;constructor(e={}){super(),this.config=e,this.#a=new Set,this.#e=new Map,this.#t=0}build(e,a,t){let r=new Mo({client:e,mutationCache:this,mutationId:++this.#t,options:e.defaultMutationOptions(a),state:t});return this.add(r),r}add(e){this.#a.add(e);let a=Oa(e);if(typeof a=="string"){let t=this.#e.get(a);t?t.push(e):this.#e.set(a,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#a.delete(e)){let a=Oa(e);if(typeof a=="string"){let t=this.#e.get(a);if(t)if(t.length>1){let r=t.indexOf(e);r!==-1&&t.splice(r,1)}else t[0]===e&&this.#e.delete(a)}}this.notify({type:"removed",mutation:e})}canRun(e){let a=Oa(e);if(typeof a=="string"){let t=this.#e.get(a)?.find(r=>r.state.status==="pending");return!t||t===e}else return!0}runNext(e){let a=Oa(e);return typeof a=="string"?this.#e.get(a)?.find(t=>t!==e&&t.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){v.batch(()=>{let e=this.getAll();this.#a.clear(),this.#e.clear(),e.forEach(a=>{this.notify({type:"removed",mutation:a})})})}getAll(){return Array.from(this.#a)}find(e){let a={exact:!0,...e};return this.getAll().find(t=>Fa(a,t))}findAll(e={}){return this.getAll().filter(a=>Fa(e,a))}notify(e){v.batch(()=>{this.listeners.forEach(a=>{a(e)})})}resumePausedMutations(){let e=this.getAll().filter(a=>a.state.isPaused);return v.batch(()=>Promise.all(e.map(a=>a.continue().catch(O))))}};function Oa(e){return e.options.scope?.id}var wt=class extends ${#a;#e=void 0;#t;#r;constructor(e,a){super(),this.#a=e,this.setOptions(a),this.bindMethods(),this.#o()}bindMethods(){this.mutate=this.mutate.bind(this),this.reset=this.reset.bind(this)}setOptions(e){let a=this.options;this.options=this.#a.defaultMutationOptions(e),ge(this.options,a)||this.#a.getMutationCache().notify({type:"observerOptionsUpdated",mutation:this.#t,observer:this}),a?.mutationKey&&this.options.mutationKey&&ne(a.mutationKey)!==ne(this.options.mutationKey)?this.reset():this.#t?.state.status==="pending"&&this.#t.setOptions(this.options)}onSubscribe(){this.listeners.size===1&&this.#t&&(this.#t.addObserver(this),this.#o())}onUnsubscribe(){this.hasListeners()||this.#t?.removeObserver(this)}onMutationUpdate(e){this.#o(),this.#n(e)}getCurrentResult(){return this.#e}reset(){this.#t?.removeObserver(this),this.#t=void 0,this.#o(),this.#n()}mutate(e,a){return this.#r=a,this.#t?.removeObserver(this),this.#t=this.#a.getMutationCache().build(this.#a,this.options),this.#t.addObserver(this),this.#t.execute(e)}#o(){let e=this.#t?.state??kt();this.#e={...e,isPending:e.status==="pending",isSuccess:e.status==="success",isError:e.status==="error",isIdle:e.status==="idle",mutate:this.mutate,reset:this.reset}}#n(e){v.batch(()=>{let a=this.#r;if(a&&this.hasListeners()){let t=this.#e.variables,r=this.#e.context,o={client:this.#a,meta:this.options.meta,mutationKey:this.options.mutationKey};if(e?.type==="success"){try{a.onSuccess?.(e.data,t,r,o)}catch(s){Promise.reject(s)}try{a.onSettled?.(e.data,null,t,r,o)}catch(s){Promise.reject(s)}}else if(e?.type==="error"){try{a.onError?.(e.error,t,r,o)}catch(s){Promise.reject(s)}try{a.onSettled?.(void 0,e.error,t,r,o)}catch(s){Promise.reject(s)}}}this.listeners.forEach(t=>{t(this.#e)})})}};function Ro(e,a){let t=new Set(a);return e.filter(r=>!t.has(r))}var bt=class extends ${#a;#e;#t;#r;#o;#n;#s;#l;#d;#u=[];constructor(e,a,t){super(),this.#a=e,this.#r=t,this.#t=[],this.#o=[],this.#e=[],this.setQueries(a)}onSubscribe(){this.listeners.size===1&&this.#o.forEach(e=>{e.subscribe(a=>{this.#p(e,a)})})}onUnsubscribe(){this.listeners.size||this.destroy()}destroy(){this.listeners=new Set,this.#o.forEach(e=>{e.destroy()})}setQueries(e,a){this.#t=e,this.#r=a,v.batch(()=>{let t=this.#o,r=this.#m(this.#t);r.forEach(i=>i.observer.setOptions(i.defaultedQueryOptions));let o=r.map(i=>i.observer),s=o.map(i=>i.getCurrentResult()),n=t.length!==o.length,l=o.some((i,p)=>i!==t[p]),f=n||l,d=f?!0:s.some((i,p)=>{let u=this.#e[p];return!u||!ge(i,u)});!f&&!d||(f&&(this.#u=r,this.#o=o),this.#e=s,this.hasListeners()&&(f&&(Ro(t,o).forEach(i=>{i.destroy()}),Ro(o,t).forEach(i=>{i.subscribe(p=>{this.#p(i,p)})})),this.#h()))})}getCurrentResult(){return this.#e}getQueries(){return this.#o.map(e=>e.getCurrentQuery())}getObservers(){return this.#o}getOptimisticResult(e,a){let t=this.#m(e),r=t.map(s=>s.observer.getOptimisticResult(s.defaultedQueryOptions)),o=t.map(s=>s.defaultedQueryOptions.queryHash);return[r,s=>this.#f(s??r,a,o),()=>this.#i(r,t)]}#i(e,a){let t=new Set;return a.map((r,o)=>{let s=e[o];return r.defaultedQueryOptions.notifyOnChangeProps?s:r.observer.trackResult(s,n=>{t.has(n)||(t.add(n),a.forEach(l=>{l.observer.trackProp(n)}))})})}#f(e,a,t){if(a){let r=this.#d,o=t!==void 0&&r!==void 0&&(r.length!==t.length||t.some((s,n)=>s!==r[n]));return(this.#e!==this.#l||o||a!==this.#s)&&(this.#s=a,this.#l=this.#e,t!==void 0&&(this.#d=t),this.#n=ze(this.#n,a(e))),this.#n}return e}#c(){return!this.#r?.combine||this.#o.some((e,a)=>e.options.suspense&&this.#e[a]?.data===void 0)}#m(e){let a=new Map;this.#o.forEach(r=>{let o=r.options.queryHash;if(!o)return;let s=a.get(o);s?s.push(r):a.set(o,[r])});let t=[];return e.forEach(r=>{let o=this.#a.defaultQueryOptions(r),s=a.get(o.queryHash)?.shift()??new de(this.#a,o);t.push({defaultedQueryOptions:o,observer:s})}),t}#p(e,a){let t=this.#o.indexOf(e);t!==-1&&(this.#e=this.#e.slice(),this.#e[t]=a,this.#h())}#h(){if(this.hasListeners()){let e=this.#c(),a=this.#n,t=e?a:this.#f(this.#i(this.#e,this.#u),this.#r?.combine);(e||a!==t)&&v.batch(()=>{this.listeners.forEach(r=>{r(this.#e)})})}}};var Xe=class extends ${#a;constructor(e={}){super(),this.config=e,this.#a=new Map}build(e,a,t){let r=a.queryKey,o=a.queryHash??$e(r,a),s=this.get(o);return s||(s=new Po({client:e,queryKey:r,queryHash:o,options:e.defaultQueryOptions(a),state:t,defaultOptions:e.getQueryDefaults(r)}),this.add(s)),s}add(e){this.#a.has(e.queryHash)||(this.#a.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#a.get(e.queryHash)===e&&(e.destroy(),this.#a.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){v.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#a.get(e)}getAll(){return[...this.#a.values()]}find(e){let a={exact:!0,...e};return this.getAll().find(t=>Ma(a,t))}findAll(e={}){let a=this.getAll();return Object.keys(e).length>0?a.filter(t=>Ma(e,t)):a}notify(e){v.batch(()=>{this.listeners.forEach(a=>{a(e)})})}onFocus(){v.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){v.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var At=class{#a;#e;#t;#r;#o;#n;#s;#l;constructor(e={}){this.#a=e.queryCache||new Xe,this.#e=e.mutationCache||new Fo,this.#t=e.defaultOptions||{},this.#r=new Map,this.#o=new Map,this.#n=0}mount(){this.#n++,this.#n===1&&(this.#s=Ee.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#a.onFocus())}),this.#l=Te.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#a.onOnline())}))}unmount(){this.#n--,this.#n===0&&(this.#s?.(),this.#s=void 0,this.#l?.(),this.#l=void 0)}isFetching(e){return this.#a.findAll({...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#e.findAll({...e,status:"pending"}).length}getQueryData(e){let a=this.defaultQueryOptions({queryKey:e});return this.#a.get(a.queryHash)?.state.data}ensureQueryData(e){let a=this.defaultQueryOptions(e),t=this.#a.build(this,a),r=t.state.data;return r===void 0?this.fetchQuery(e):(e.revalidateIfStale&&t.isStaleByTime(T(a.staleTime,t))&&this.prefetchQuery(a),Promise.resolve(r))}getQueriesData(e){return this.#a.findAll(e).map(({queryKey:a,state:t})=>[a,t.data])}setQueryData(e,a,t){let r=this.defaultQueryOptions({queryKey:e}),o=this.#a.get(r.queryHash)?.state.data,s=mo(a,o);if(s!==void 0)return this.#a.build(this,r).setData(s,{...t,manual:!0})}setQueriesData(e,a,t){return v.batch(()=>this.#a.findAll(e).map(({queryKey:r})=>[r,this.setQueryData(r,a,t)]))}getQueryState(e){let a=this.defaultQueryOptions({queryKey:e});return this.#a.get(a.queryHash)?.state}removeQueries(e){let a=this.#a;v.batch(()=>{a.findAll(e).forEach(t=>{a.remove(t)})})}resetQueries(e,a){let t=this.#a;return v.batch(()=>{let r=t.findAll(e),o=new Set(r);return r.forEach(s=>{s.reset()}),this.refetchQueries({type:"active",predicate:s=>o.has(s)},a)})}cancelQueries(e,a={}){let t={revert:!0,...a},r=v.batch(()=>this.#a.findAll(e).map(o=>o.cancel(t)));return Promise.all(r).then(O).catch(O)}invalidateQueries(e,a={}){return v.batch(()=>(this.#a.findAll(e).forEach(t=>{t.invalidate()}),e?.refetchType==="none"?Promise.resolve():this.refetchQueries({...e,type:e?.refetchType??e?.type??"active"},a)))}refetchQueries(e,a={}){let t={...a,cancelRefetch:a.cancelRefetch??!0},r=v.batch(()=>this.#a.findAll(e).filter(o=>!o.isDisabled()&&!o.isStatic()).map(o=>{let s=o.fetch(void 0,t),n=o.state.fetchStatus==="paused";return(!t.throwOnError||n)&&(s=s.catch(O)),n?Promise.resolve():s}));return Promise.all(r).then(O)}async query(e){let a=this.defaultQueryOptions(e);a.retry===void 0&&(a.retry=!1);let t=this.#a.build(this,a),r=t.isStaleByTime(T(a.staleTime,t))?await t.fetch(a):t.state.data,o=a.select;return o?o(r):r}fetchQuery(e){let a=this.defaultQueryOptions(e);a.retry===void 0&&(a.retry=!1);let t=this.#a.build(this,a);return t.isStaleByTime(T(a.staleTime,t))?t.fetch(a):Promise.resolve(t.state.data)}prefetchQuery(e){return this.fetchQuery(e).then(O).catch(O)}infiniteQuery(e){return e._type="infinite",this.query(e)}fetchInfiniteQuery(e){return e._type="infinite",this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(O).catch(O)}ensureInfiniteQueryData(e){return e._type="infinite",this.ensureQueryData(e)}resumePausedMutations(){return Te.isOnline()?this.#e.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#a}getMutationCache(){return this.#e}getDefaultOptions(){return this.#t}setDefaultOptions(e){this.#t=e}setQueryDefaults(e,a){this.#r.set(ne(e),{queryKey:e,defaultOptions:a})}getQueryDefaults(e){let a=[...this.#r.values()],t={};return a.forEach(r=>{he(e,r.queryKey)&&Object.assign(t,r.defaultOptions)}),t}setMutationDefaults(e,a){this.#o.set(ne(e),{mutationKey:e,defaultOptions:a})}getMutationDefaults(e){let a=[...this.#o.values()],t={};return a.forEach(r=>{he(e,r.mutationKey)&&Object.assign(t,r.defaultOptions)}),t}defaultQueryOptions(e){if(e._defaulted)return e;let a={...this.#t.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};return a.queryHash||(a.queryHash=$e(a.queryKey,a)),a.refetchOnReconnect===void 0&&(a.refetchOnReconnect=a.networkMode!=="always"),a.throwOnError===void 0&&(a.throwOnError=!!a.suspense),!a.networkMode&&a.persister&&(a.networkMode="offlineFirst"),a.queryFn===Me&&(a.enabled=!1),a}defaultMutationOptions(e){return e?._defaulted?e:{...this.#t.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){this.#a.clear(),this.#e.clear()}};var Ba=(e,a,t)=>{let r=t?.state.status==="error"&&typeof e.throwOnError=="function"?Fe(e.throwOnError,[t.state.error,t]):e.throwOnError;(e.suspense||r)&&(a.isReset()||(e.retryOnMount=!1))},_a=e=>{U(()=>{e.clearReset()},[e])},Ua=({result:e,errorResetBoundary:a,throwOnError:t,query:r,suspense:o})=>e.isError&&!a.isReset()&&!e.isFetching&&r&&(o&&e.data===void 0||Fe(t,[e.error,r]));var Na=e=>{if(e.suspense){let t=o=>o==="static"?o:Math.max(o??1e3,1e3),r=e.staleTime;e.staleTime=typeof r=="function"?(...o)=>t(r(...o)):t(r),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},Ze=(e,a)=>e?.suspense&&a.isPending,Ha=(e,a,t)=>a.fetchOptimistic(e).catch(()=>{t.clearReset()});function Le(e,a){let t=a(),[{_instance:r},o]=W({_instance:{_value:t,_getSnapshot:a}});return ba(()=>{r._value=t,r._getSnapshot=a,Pt(r)&&o({_instance:r})},[e,t,a]),U(()=>(Pt(r)&&o({_instance:r}),e(()=>{Pt(r)&&o({_instance:r})})),[e]),t}function Pt(e){let a=e._getSnapshot,t=e._value;try{let r=a();return!Object.is(t,r)}catch{return!0}}function Va(e,a,t){let r=Aa(),o=Pa(),s=le(t),n=s.defaultQueryOptions(e),l=s.getQueryCache().get(n.queryHash),f=e.subscribed!==!1;n._optimisticResults=r?"isRestoring":f?"optimistic":void 0,Na(n),Ba(n,o,l),_a(o);let[d]=W(()=>new a(s,n)),i=d.getOptimisticResult(n);U(()=>{d.setOptions(n)},[n,d]);let p=!r&&f;if(Le(Y(u=>{let c=p?d.subscribe(v.batchCalls(u)):O;return d.updateResult(),c},[d,p]),()=>d.getCurrentResult()),Ze(n,i))throw Ha(n,d,o);if(Ua({result:i,errorResetBoundary:o,throwOnError:n.throwOnError,query:l,suspense:n.suspense}))throw i.error;return n.notifyOnChangeProps?i:d.trackResult(i)}function vt(e,a){return Va(e,de,a)}function Ts(e,a){let t=le(a),[r]=W(()=>new wt(t,e));U(()=>{r.setOptions(e)},[r,e]);let o=Le(Y(n=>r.subscribe(v.batchCalls(n)),[r]),()=>r.getCurrentResult()),s=Y((...n)=>{r.mutate(n[0],n[1]).catch(O)},[r]);if(o.error&&Fe(r.options.throwOnError,[o.error]))throw o.error;return{...o,mutate:s,mutateAsync:o.mutate}}function Dt({queries:e,...a},t){let r=le(t),o=Aa(),s=Pa(),n=a.subscribed!==!1,l=We(()=>e.map(h=>{let x=r.defaultQueryOptions(h);return x._optimisticResults=o?"isRestoring":n?"optimistic":void 0,x}),[e,r,o,n]);l.forEach(h=>{Na(h);let x=r.getQueryCache().get(h.queryHash);Ba(h,s,x)}),_a(s);let[f]=W(()=>new bt(r,l,a)),[d,i,p]=f.getOptimisticResult(l,a.combine);U(()=>{f.setQueries(l,a)},[l,a,f]);let u=!o&&n;Le(Y(h=>u?f.subscribe(v.batchCalls(h)):O,[f,u]),()=>f.getCurrentResult());let c=d.some((h,x)=>Ze(l[x],h))?d.flatMap((h,x)=>{let C=l[x];if(C&&Ze(C,h)){let I=new de(r,C);return Ha(C,I,s)}return[]}):[];if(c.length>0)throw Promise.all(c);let y=d.find((h,x)=>{let C=l[x];return C&&Ua({result:h,errorResetBoundary:s,throwOnError:C.throwOnError,query:r.getQueryCache().get(C.queryHash),suspense:C.suspense})});if(y)throw y.error;return i(p())}function Mt(e,a){let t=le(a),r=t.getQueryCache();return Le(Y(o=>r.subscribe(v.batchCalls(o)),[r]),()=>t.isFetching(e))}function Ft(e,a){return Va(e,St,a)}var be=(...e)=>e.filter((a,t,r)=>!!a&&a.trim()!==""&&r.indexOf(a)===t).join(" ").trim();var Eo=e=>e?.replace(/([a-z0-9])([A-Z])/g,"$1-$2").toLowerCase();function To(e,a,t=[]){if(a==null)throw new Error("[lucide]: iconNode is required when icon name is used");return{name:Eo(e),size:24,node:a,...t.length>0?{aliases:t}:{}}}var qo=e=>{let a="",t=!1;for(let r of e){if(r==="-"||r==="_"||r<=" "){t=a.length>0;continue}a.length===0?a+=r.toLowerCase():a+=t?r.toUpperCase():r,t=!1}return a};var Oo=e=>{let a=qo(e);return a.charAt(0).toUpperCase()+a.slice(1)};var xe={xmlns:"http://www.w3.org/2000/svg",width:24,height:24,viewBox:"0 0 24 24",fill:"none",stroke:"currentColor","stroke-width":2,"stroke-linecap":"round","stroke-linejoin":"round"};function Rt(e){return e!=null}function Bo(e,a={}){let t=a.attributeNames??{},r=u=>t[u]??u,o=e.size??e.width??xe.width,s=e.size??e.height??xe.height,n=e.aliases?.filter(u=>typeof u=="string"&&u.trim()!=="").map(u=>`lucide-${u}`)??[],l=[...e.name?[`lucide-${e.name}`]:[],...n],f=a.className?.split(" ").filter(Boolean)??[],d=a.includeDefaultClasses===!1?be(...f):be("lucide",...l,...f),i=a.absoluteStrokeWidth?Number(a.strokeWidth??xe["stroke-width"])*Number(e.size??e.width??xe.width)/Number(a.size??a.width??xe.width):a.strokeWidth??xe["stroke-width"];return["svg",{...Object.entries(xe).reduce((u,[c,y])=>(u[r(c)]=y,u),{}),..."color"in a&&a.color&&{[r("stroke")]:a.color},..."size"in a&&Rt(a.size)&&{[r("width")]:a.size,[r("height")]:a.size},..."width"in a&&Rt(a.width)&&{[r("width")]:a.width},..."height"in a&&Rt(a.height)&&{[r("height")]:a.height},[r("stroke-width")]:i,...d&&{[r("class")]:d},[r("viewBox")]:`0 0 ${o} ${s}`,...a.hasA11yProp===!1?{[r("aria-hidden")]:"true"}:{},..."attributes"in a&&a.attributes},e.node.map(u=>{let[c,y,h]=u,x=a.nonScalingStroke?{[r("vector-effect")]:"non-scaling-stroke",...y}:y;return h?[c,x,h]:[c,x]})]}var _o=e=>{for(let a in e)if(a.startsWith("aria-")||a==="role"||a==="title")return!0;return!1};var qs=Z({size:24,color:"currentColor",strokeWidth:2,absoluteStrokeWidth:!1,nonScalingStroke:!1,class:""});var Uo=()=>re(qs);var No=({color:e,size:a,width:t,height:r,strokeWidth:o,absoluteStrokeWidth:s,nonScalingStroke:n,children:l,iconNode:f=[],icon:d={node:f,aliases:[],size:24},class:i="",...p})=>{let{size:u=24,strokeWidth:c=2,absoluteStrokeWidth:y=!1,nonScalingStroke:h=!1,color:x="currentColor",class:C=""}=Uo()??{},[I,k,D=[]]=Bo(d,{color:e??x,width:t??a??u,height:r??a??u,strokeWidth:o??c,absoluteStrokeWidth:s??y,nonScalingStroke:n??h,className:be(C,i),hasA11yProp:!!l||_o(p),attributes:p});return we(I,{...k},[...D.map(([P,R])=>we(P,R)),...ut(l)])};function m(e,a,t=[]){let r=typeof e=="string"?To(e,a,t):e,o=({class:s="",className:n="",children:l,...f})=>we(No,{...f,icon:r,class:be(s,n)},l);return r.name&&(o.displayName=Oo(r.name)),o}var Ho={name:"arrow-left",size:24,node:[["path",{d:"m12 19-7-7 7-7",key:"1l729n"}],["path",{d:"M19 12H5",key:"x3x0zl"}]]};Ho.node;var Je=m(Ho);var Vo={name:"chart-line",size:24,node:[["path",{d:"M3 3v16a2 2 0 0 0 2 2h16",key:"c24i48"}],["path",{d:"m19 9-5 5-4-4-3 3",key:"2osh9i"}]],aliases:["line-chart"]};Vo.node;var qe=m(Vo);var Qo={name:"check",size:24,node:[["path",{d:"M20 6 9 17l-5-5",key:"1gmf2c"}]]};Qo.node;var Et=m(Qo);var Go={name:"chevron-right",size:24,node:[["path",{d:"m9 18 6-6-6-6",key:"mthhwq"}]]};Go.node;var Tt=m(Go);var Wo={name:"chevron-left",size:24,node:[["path",{d:"m15 18-6-6 6-6",key:"1wnfg3"}]]};Wo.node;var qt=m(Wo);var $o={name:"columns-3",size:24,node:[["rect",{width:"18",height:"18",x:"3",y:"3",rx:"2",key:"afitv7"}],["path",{d:"M9 3v18",key:"fh3hqa"}],["path",{d:"M15 3v18",key:"14nvp0"}]],aliases:["panels-left-right"]};$o.node;var Oe=m($o);var zo={name:"file-plus",size:24,node:[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z",key:"1oefj6"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5",key:"wfsgrz"}],["path",{d:"M9 15h6",key:"cctwl0"}],["path",{d:"M12 18v-6",key:"17g6i2"}]]};zo.node;var Ot=m(zo);var jo={name:"git-compare-arrows",size:24,node:[["circle",{cx:"5",cy:"6",r:"3",key:"1qnov2"}],["path",{d:"M12 6h5a2 2 0 0 1 2 2v7",key:"1yj91y"}],["path",{d:"m15 9-3-3 3-3",key:"1lwv8l"}],["circle",{cx:"19",cy:"18",r:"3",key:"1qljk2"}],["path",{d:"M12 18H7a2 2 0 0 1-2-2V9",key:"16sdep"}],["path",{d:"m9 15 3 3-3 3",key:"1m3kbl"}]]};jo.node;var Bt=m(jo);var Ko={name:"arrow-down",size:24,node:[["path",{d:"M12 5v14",key:"s699le"}],["path",{d:"m19 12-7 7-7-7",key:"1idqje"}]]};Ko.node;var _t=m(Ko);var Xo={name:"arrow-up",size:24,node:[["path",{d:"m5 12 7-7 7 7",key:"hav0vg"}],["path",{d:"M12 19V5",key:"x0mq9r"}]]};Xo.node;var Ut=m(Xo);var Zo={name:"braces",size:24,node:[["path",{d:"M8 3H7a2 2 0 0 0-2 2v5a2 2 0 0 1-2 2 2 2 0 0 1 2 2v5c0 1.1.9 2 2 2h1",key:"ezmyqa"}],["path",{d:"M16 21h1a2 2 0 0 0 2-2v-5c0-1.1.9-2 2-2a2 2 0 0 1-2-2V5a2 2 0 0 0-2-2h-1",key:"e1hn23"}]],aliases:["curly-braces"]};Zo.node;var Ie=m(Zo);var Jo={name:"calendar-x",size:24,node:[["path",{d:"M8 2v3",key:"1ioesn"}],["path",{d:"M16 2v3",key:"otl347"}],["rect",{x:"3",y:"3",width:"18",height:"18",rx:"2",key:"h1oib"}],["path",{d:"M3 9h18",key:"1pudct"}],["path",{d:"m14 13-4 4",key:"1gib57"}],["path",{d:"m10 13 4 4",key:"153uiq"}]]};Jo.node;var Nt=m(Jo);var Yo={name:"chart-no-axes-gantt",size:24,node:[["path",{d:"M6 5h12",key:"fvfigv"}],["path",{d:"M4 12h10",key:"oujl3d"}],["path",{d:"M12 19h8",key:"baeox8"}]],aliases:["gantt-chart"]};Yo.node;var Be=m(Yo);var en={name:"chevron-down",size:24,node:[["path",{d:"m6 9 6 6 6-6",key:"qrunsl"}]]};en.node;var Ht=m(en);var an={name:"circle-exclamation-point",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["line",{x1:"12",x2:"12",y1:"8",y2:"12",key:"1pkeuh"}],["line",{x1:"12",x2:"12.01",y1:"16",y2:"16",key:"4dfq90"}]],aliases:["alert-circle","circle-alert"]};an.node;var ee=m(an);var tn={name:"crosshair",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["line",{x1:"22",x2:"18",y1:"12",y2:"12",key:"l9bcsi"}],["line",{x1:"6",x2:"2",y1:"12",y2:"12",key:"13hhkx"}],["line",{x1:"12",x2:"12",y1:"6",y2:"2",key:"10w3f3"}],["line",{x1:"12",x2:"12",y1:"22",y2:"18",key:"15g9kq"}]]};tn.node;var Vt=m(tn);var rn={name:"database",size:24,node:[["ellipse",{cx:"12",cy:"5",rx:"9",ry:"3",key:"msslwz"}],["path",{d:"M3 5V19A9 3 0 0 0 21 19V5",key:"1wlel7"}],["path",{d:"M3 12A9 3 0 0 0 21 12",key:"mv7ke4"}]]};rn.node;var Qt=m(rn);var on={name:"download",size:24,node:[["path",{d:"M12 15V3",key:"m9g1x1"}],["path",{d:"M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4",key:"ih7n3h"}],["path",{d:"m7 10 5 5 5-5",key:"brsn70"}]]};on.node;var Gt=m(on);var nn={name:"expand",size:24,node:[["path",{d:"m15 15 6 6",key:"1s409w"}],["path",{d:"m15 9 6-6",key:"ko1vev"}],["path",{d:"M21 16v5h-5",key:"1ck2sf"}],["path",{d:"M21 8V3h-5",key:"1qoq8a"}],["path",{d:"M3 16v5h5",key:"1t08am"}],["path",{d:"m3 21 6-6",key:"wwnumi"}],["path",{d:"M3 8V3h5",key:"1ln10m"}],["path",{d:"M9 9 3 3",key:"v551iv"}]]};nn.node;var Wt=m(nn);var sn={name:"eye-off",size:24,node:[["path",{d:"M10.733 5.076a10.744 10.744 0 0 1 11.205 6.575 1 1 0 0 1 0 .696 10.747 10.747 0 0 1-1.444 2.49",key:"ct8e1f"}],["path",{d:"M14.084 14.158a3 3 0 0 1-4.242-4.242",key:"151rxh"}],["path",{d:"M17.479 17.499a10.75 10.75 0 0 1-15.417-5.151 1 1 0 0 1 0-.696 10.75 10.75 0 0 1 4.446-5.143",key:"13bj9a"}],["path",{d:"m2 2 20 20",key:"1ooewy"}]]};sn.node;var $t=m(sn);var un={name:"info",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["path",{d:"M12 16v-4",key:"1dtifu"}],["path",{d:"M12 8h.01",key:"e9boi3"}]]};un.node;var zt=m(un);var ln={name:"list-checks",size:24,node:[["path",{d:"M13 5h8",key:"a7qcls"}],["path",{d:"M13 12h8",key:"h98zly"}],["path",{d:"M13 19h8",key:"c3s6r1"}],["path",{d:"m3 17 2 2 4-4",key:"1jhpwq"}],["path",{d:"m3 7 2 2 4-4",key:"1obspn"}]]};ln.node;var jt=m(ln);var dn={name:"list-filter",size:24,node:[["path",{d:"M2 5h20",key:"1fs1ex"}],["path",{d:"M6 12h12",key:"8npq4p"}],["path",{d:"M9 19h6",key:"456am0"}]]};dn.node;var Kt=m(dn);var fn={name:"list",size:24,node:[["path",{d:"M3 5h.01",key:"18ugdj"}],["path",{d:"M3 12h.01",key:"nlz23k"}],["path",{d:"M3 19h.01",key:"noohij"}],["path",{d:"M8 5h13",key:"1pao27"}],["path",{d:"M8 12h13",key:"1za7za"}],["path",{d:"M8 19h13",key:"m83p4d"}]]};fn.node;var Xt=m(fn);var cn={name:"maximize",size:24,node:[["path",{d:"M8 3H5a2 2 0 0 0-2 2v3",key:"1dcmit"}],["path",{d:"M21 8V5a2 2 0 0 0-2-2h-3",key:"1e4gt3"}],["path",{d:"M3 16v3a2 2 0 0 0 2 2h3",key:"wsl5sc"}],["path",{d:"M16 21h3a2 2 0 0 0 2-2v-3",key:"18trek"}]]};cn.node;var Zt=m(cn);var pn={name:"merge",size:24,node:[["path",{d:"m8 6 4-4 4 4",key:"ybng9g"}],["path",{d:"M12 2v10.3a4 4 0 0 1-1.172 2.872L4 22",key:"1hyw0i"}],["path",{d:"m20 22-5-5",key:"1m27yz"}]]};pn.node;var Jt=m(pn);var mn={name:"minus",size:24,node:[["path",{d:"M5 12h14",key:"1ays0h"}]]};mn.node;var Yt=m(mn);var hn={name:"moon",size:24,node:[["path",{d:"M20.985 12.486a9 9 0 1 1-9.473-9.472c.405-.022.617.46.402.803a6 6 0 0 0 8.268 8.268c.344-.215.825-.004.803.401",key:"kfwtm"}]]};hn.node;var er=m(hn);var gn={name:"pencil",size:24,node:[["path",{d:"M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z",key:"1a8usu"}],["path",{d:"m15 5 4 4",key:"1mk7zo"}]]};gn.node;var ar=m(gn);var Ln={name:"play",size:24,node:[["path",{d:"M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z",key:"10ikf1"}]]};Ln.node;var tr=m(Ln);var xn={name:"plus",size:24,node:[["path",{d:"M5 12h14",key:"1ays0h"}],["path",{d:"M12 5v14",key:"s699le"}]]};xn.node;var rr=m(xn);var In={name:"rotate-ccw-clock",size:24,node:[["path",{d:"M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8",key:"1357e3"}],["path",{d:"M3 3v5h5",key:"1xhq8a"}],["path",{d:"M12 7v5l4 2",key:"1fdv2h"}]],aliases:["history"]};In.node;var _e=m(In);var yn={name:"route",size:24,node:[["path",{d:"M9 5h8.5a1 1 0 010 7h-11a1 1 0 000 7H15",key:"1r1aam"}],["circle",{cx:"18",cy:"19",r:"3",key:"1xt0gg"}],["circle",{cx:"6",cy:"5",r:"3",key:"151irh"}]]};yn.node;var or=m(yn);var Cn={name:"search",size:24,node:[["path",{d:"m21 21-4.34-4.34",key:"14j7rj"}],["circle",{cx:"11",cy:"11",r:"8",key:"4ej97u"}]]};Cn.node;var nr=m(Cn);var Sn={name:"shapes",size:24,node:[["path",{d:"M8.3 10a.7.7 0 0 1-.626-1.079L11.4 3a.7.7 0 0 1 1.198-.043L16.3 8.9a.7.7 0 0 1-.572 1.1Z",key:"1bo67w"}],["rect",{x:"3",y:"14",width:"7",height:"7",rx:"1",key:"1bkyp8"}],["circle",{cx:"17.5",cy:"17.5",r:"3.5",key:"w3z12y"}]]};Sn.node;var sr=m(Sn);var kn={name:"square",size:24,node:[["rect",{width:"18",height:"18",x:"3",y:"3",rx:"2",key:"afitv7"}]]};kn.node;var ur=m(kn);var wn={name:"sun",size:24,node:[["circle",{cx:"12",cy:"12",r:"4",key:"4exip2"}],["path",{d:"M12 2v2",key:"tus03m"}],["path",{d:"M12 20v2",key:"1lh1kg"}],["path",{d:"m4.93 4.93 1.41 1.41",key:"149t6j"}],["path",{d:"m17.66 17.66 1.41 1.41",key:"ptbguv"}],["path",{d:"M2 12h2",key:"1t8f8n"}],["path",{d:"M20 12h2",key:"1q8mjw"}],["path",{d:"m6.34 17.66-1.41 1.41",key:"1m8zz5"}],["path",{d:"m19.07 4.93-1.41 1.41",key:"1shlcs"}]]};wn.node;var lr=m(wn);var bn={name:"table-2",size:24,node:[["path",{d:"M3 9h18",key:"1pudct"}],["path",{d:"M9 3v18",key:"fh3hqa"}],["rect",{x:"3",y:"3",width:"18",height:"18",rx:"2",key:"h1oib"}]]};bn.node;var dr=m(bn);var An={name:"trash",size:24,node:[["path",{d:"M10 11v6",key:"nco0om"}],["path",{d:"M14 11v6",key:"outv1u"}],["path",{d:"M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6",key:"miytrc"}],["path",{d:"M3 6h18",key:"d0wm0j"}],["path",{d:"M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2",key:"e791ji"}]],aliases:["trash-2"]};An.node;var Ue=m(An);var Pn={name:"triangle-exclamation-point",size:24,node:[["path",{d:"m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3",key:"wmoenq"}],["path",{d:"M12 9v4",key:"juzpu7"}],["path",{d:"M12 17h.01",key:"p32p05"}]],aliases:["alert-triangle","triangle-alert"]};Pn.node;var ie=m(Pn);var vn={name:"undo-2",size:24,node:[["path",{d:"M9 14 4 9l5-5",key:"102s5s"}],["path",{d:"M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5a5.5 5.5 0 0 1-5.5 5.5H11",key:"f3b9sd"}]]};vn.node;var ir=m(vn);var Dn={name:"upload",size:24,node:[["path",{d:"M12 3v12",key:"1x0j5s"}],["path",{d:"m17 8-5-5-5 5",key:"7q97r8"}],["path",{d:"M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4",key:"ih7n3h"}]]};Dn.node;var fr=m(Dn);var Mn={name:"x",size:24,node:[["path",{d:"M18 6 6 18",key:"1bl5f8"}],["path",{d:"m6 6 12 12",key:"d8bk6v"}]]};Mn.node;var Ye=m(Mn);var Fn={name:"Workspace",text:`query Workspace {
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
}`},cr={name:"WholeGraph",text:`query WholeGraph($at: WorldTime, $asOf: RecordTime) {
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
}`},pr={name:"Neighbours",text:`query Neighbours($key: String!, $predicate: String, $first: Int!, $at: WorldTime, $asOf: RecordTime) {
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
}`},Np={name:"Paths",text:`query Paths($from: String!, $to: String!, $predicates: [String!], $at: WorldTime, $asOf: RecordTime) {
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
}`},Hp={name:"Diff",text:`query Diff($from: ViewInput!, $predicate: String, $at: WorldTime, $asOf: RecordTime, $after: String) {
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
}`},Vp={name:"Search",text:`query Search($text: String!, $kinds: [SearchKind!], $number: JSON, $isNumber: Boolean!, $at: WorldTime, $asOf: RecordTime) {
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
}`},Qp={name:"EntitiesNamed",text:`query EntitiesNamed($text: String!) {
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
}`},Gp={name:"SourcesNamed",text:`query SourcesNamed($text: String!) {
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
}`},Wp={name:"EntityArrival",text:`query EntityArrival($key: String!) {
  changes(entity: $key, kinds: [ENTITY_CREATED], first: 1) {
    nodes {
      recordedAt
    }
  }
}`},$p={name:"EntityWithdrawals",text:`query EntityWithdrawals($key: String!, $asOf: RecordTime, $after: String) {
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
}`},zp={name:"Declarations",text:`query Declarations($asOf: RecordTime) {
  predicates(asOf: $asOf) {
    key
    functional
    inverseFunctional
    onePerPair
    timeless
    valueType
  }
}`},jp={name:"EntityName",text:`query EntityName($key: String!, $at: WorldTime, $asOf: RecordTime) {
  entity(key: $key, at: $at, asOf: $asOf) {
    ...Named
    aliases
  }
}

fragment Named on Entity {
  key
  name
  type
}`},Kp={name:"EntityFacts",text:`query EntityFacts($key: String!, $predicate: String, $at: WorldTime, $asOf: RecordTime, $after: String) {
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
}`},Xp={name:"Versions",text:`query Versions($entity: String!, $predicate: String!) {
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
}`},Zp={name:"FactDetail",text:`query FactDetail($key: String!, $asOf: RecordTime) {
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
}`},Jp={name:"SourceWithdrawals",text:`query SourceWithdrawals($after: String) {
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
}`},Yp={name:"SourceDetail",text:`query SourceDetail($key: String!, $asOf: RecordTime) {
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
}`},em={name:"Changes",text:`query Changes($kinds: [ChangeKind!], $since: RecordTime, $until: RecordTime, $first: Int!, $after: String) {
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
}`},am={name:"Stamps",text:`query Stamps($until: RecordTime, $recordedAfter: RecordTime, $newestFirst: Boolean!, $first: Int!) {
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
}`},tm={name:"Suggestions",text:`query Suggestions($asOf: RecordTime) {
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
}`},rm={name:"Conflicts",text:`query Conflicts($at: WorldTime, $asOf: RecordTime, $after: String) {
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
}`},om={name:"Rejections",text:`query Rejections($asOf: RecordTime, $after: String) {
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
}`},nm={name:"Commit",text:`mutation Commit($edits: [Edit!]!, $reason: String, $dryRun: Boolean!, $idempotencyKey: String, $ifDigest: String) {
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
}`},Rn={name:"Live",text:`subscription Live {
  changes {
    recordedAt
  }
}`},sm={name:"Documents",text:`query Documents($asOf: RecordTime, $after: String) {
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
}`},um={name:"DocumentText",text:`query DocumentText($key: String!, $asOf: RecordTime) {
  source(key: $key, asOf: $asOf) {
    key
    title
    text
    occurredAt
    recordedAt
  }
}`},lm={name:"DocumentFacts",text:`query DocumentFacts($key: String!, $at: WorldTime, $asOf: RecordTime, $after: String) {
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
}`},dm={name:"DocumentProposals",text:`query DocumentProposals($key: String!) {
  proposals(status: PENDING, source: $key, first: 10) {
    nodes {
      key
      reason
    }
  }
}`},im={name:"ImportSources",text:`query ImportSources {
  sources(first: 200) {
    nodes {
      key
      reading
    }
  }
}`},fm={name:"AppliedModel",text:`query AppliedModel {
  model {
    sdl
    recordedAt
    types {
      ...Typed
    }
  }
}

fragment Typed on ModelType {
  name
  plural
  isInterface
  fields {
    name
    constant
    predicate
    holds
    choices
    isLink
    isList
    isInverse
    isHidden
    description
  }
}`},cm={name:"SuggestedModel",text:`query SuggestedModel {
  modelSuggestion {
    sdl
    draft
    types {
      ...Typed
    }
  }
}

fragment Typed on ModelType {
  name
  plural
  isInterface
  fields {
    name
    constant
    predicate
    holds
    choices
    isLink
    isList
    isInverse
    isHidden
    description
  }
}`},pm={name:"CreateWorkspace",text:`mutation CreateWorkspace($name: String!) {
  workspaceCreate(name: $name) {
    name
    userErrors {
      message
    }
  }
}`},mm={name:"Proposals",text:`query Proposals($status: ProposalStatus!, $newestFirst: Boolean!, $after: String) {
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
}`},hm={name:"ProposalCounts",text:`query ProposalCounts {
  PENDING: proposals(status: PENDING, first: 1) {
    totalCount
  }
  ACCEPTED: proposals(status: ACCEPTED, first: 1) {
    totalCount
  }
  DECLINED: proposals(status: DECLINED, first: 1) {
    totalCount
  }
}`},gm={name:"ProposalDetail",text:`query ProposalDetail($key: String!) {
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
}`},Lm={name:"ProposedChanges",text:`query ProposedChanges($key: String!, $ofFacts: Boolean!, $after: String) {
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
}`},xm={name:"ProposedStatements",text:`query ProposedStatements($key: String!, $after: String) {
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
}`},Im={name:"Accept",text:`mutation Accept($key: String!, $only: [Int!]) {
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
}`},ym={name:"Decline",text:`mutation Decline($key: String!, $reason: String) {
  proposalDecline(key: $key, reason: $reason) {
    userErrors {
      message
    }
  }
}`},Cm={name:"CellFacts",text:`query CellFacts($key: String!, $predicate: String!, $direction: Direction!, $at: WorldTime, $asOf: RecordTime, $after: String) {
  entity(key: $key, at: $at, asOf: $asOf) {
    facts(predicate: $predicate, direction: $direction, first: 50, after: $after) {
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        ...Statement
        evidence(first: 3) {
          totalCount
          nodes {
            quote
            source {
              key
              title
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
}`};function Ne(e){return Os.test(e)}var Os=/^-?[0-9]+$/;function ea(e){return Bs.test(e)}var Bs=/^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;function Qa(e,a){if(Ne(e))return Number.isSafeInteger(Number.parseInt(e,10));let t=Number.parseFloat(e);if(Number.isInteger(t)&&!Number.isSafeInteger(t))return!1;let r=String(t);if(e===r)return!0;let o=En(e),s=En(r);return!!(o===s||a?.approx===!0&&s.length>=14&&o.startsWith(s.substring(0,14)))}var Ae=(function(e){return e.underflow="underflow",e.overflow="overflow",e.truncate_integer="truncate_integer",e.truncate_float="truncate_float",e})({});function mr(e){if(Qa(e,{approx:!1}))return;if(Ne(e))return Ae.truncate_integer;let a=Number.parseFloat(e);return Number.isFinite(a)?a===0?Ae.underflow:Ae.truncate_float:Ae.overflow}function En(e){let{start:a,end:t}=_s(e),r=e.substring(a,t),o=r.indexOf(".");return o===-1?r:r.substring(0,o)+r.substring(o+1)}function _s(e){let a=0;for(e[0]==="-"&&a++;e[a]==="0"||e[a]===".";)a++;let t=e.lastIndexOf("e");for(t===-1&&(t=e.lastIndexOf("E")),t===-1&&(t=e.length);(e[t-1]==="0"||e[t-1]===".")&&t>a;)t--;return{start:a,end:t}}var Tn=Symbol.for("lossless-json.LosslessNumber"),ye=class{value;isLosslessNumber=!0;get[Tn](){return!0}constructor(a){if(!ea(a))throw new Error(`Invalid number (value: "${a}")`);this.value=a}valueOf(){let a=mr(this.value);if(a===void 0||a===Ae.truncate_float)return Number.parseFloat(this.value);if(Ne(this.value))return BigInt(this.value);throw new Error(`Cannot safely convert to number: the value '${this.value}' would ${a} and become ${Number.parseFloat(this.value)}`)}toString(){return this.value}};function aa(e){return e!==null&&typeof e=="object"&&e[Tn]===!0}function hr(e){return new ye(e)}function qn(e,a){return gr({"":e},"",e,a)}function gr(e,a,t,r){return Array.isArray(t)?r.call(e,a,Hs(t,r)):t&&typeof t=="object"&&!aa(t)?r.call(e,a,Ns(t,r)):r.call(e,a,t)}function Ns(e,a){for(let t of Object.keys(e)){let r=gr(e,t,e[t],a);r!==void 0?e[t]=r:delete e[t]}return e}function Hs(e,a){for(let t=0;t<e.length;t++){let r=gr(e,String(t),e[t],a);r===void 0?delete e[t]:e[t]=r}return e}function Ir(e,a,t){let r=typeof t=="function"?{parseNumber:t}:t,o=r?.parseNumber??hr,s=r?.onDuplicateKey??N,n=0,l=i();return C(l),k(),a?qn(l,a):l;function f(){if(e.charCodeAt(n)===zs){n++,u();let g={},b=!0;for(;n<e.length&&e.charCodeAt(n)!==_n;){b?b=!1:(h(),u());let F=n,A=c();if(A===void 0){R();return}u(),x();let G=i();if(G===void 0){pa();return}if(Object.prototype.hasOwnProperty.call(g,A)&&!xr(G,g[A])){let se=s({key:A,position:F+1,oldValue:g[A],newValue:G});se!==void 0&&On(g,A,se)}else On(g,A,G)}return e.charCodeAt(n)!==_n&&Q(),n++,g}}function d(){if(e.charCodeAt(n)===js){n++,u();let g=[],b=!0;for(;n<e.length&&e.charCodeAt(n)!==Un;){b?b=!1:h();let F=i();I(F),g.push(F)}return e.charCodeAt(n)!==Un&&ae(),n++,g}}function i(){u();let g=c()??y()??f()??d()??p("true",!0)??p("false",!1)??p("null",null);return u(),g}function p(g,b){if(e.slice(n,n+g.length)===g)return n+=g.length,b}function u(){for(;Vs(e.charCodeAt(n));)n++}function c(){if(e.charCodeAt(n)===Lr){n++;let g="";for(;n<e.length&&e.charCodeAt(n)!==Lr;){if(e.charCodeAt(n)===$s){let b=e[n+1],F=Ws[b];F!==void 0?(g+=F,n++):b==="u"?Ga(e.charCodeAt(n+2))&&Ga(e.charCodeAt(n+3))&&Ga(e.charCodeAt(n+4))&&Ga(e.charCodeAt(n+5))?(g+=String.fromCharCode(Number.parseInt(e.slice(n+2,n+6),16)),n+=5):ma(n):J(n)}else Gs(e.charCodeAt(n))?g+=e[n]:V(e[n]);n++}return P(),n++,g}}function y(){let g=n;if(e.charCodeAt(n)===Nn&&(n++,D(g)),e.charCodeAt(n)===yr)n++;else if(Qs(e.charCodeAt(n)))for(n++;Wa(e.charCodeAt(n));)n++;else return;if(e.charCodeAt(n)===tu)for(n++,D(g);Wa(e.charCodeAt(n));)n++;if(e.charCodeAt(n)===uu||e.charCodeAt(n)===su)for(n++,(e.charCodeAt(n)===Nn||e.charCodeAt(n)===Ys)&&n++,D(g);Wa(e.charCodeAt(n));)n++;if(n>g)return o(e.slice(g,n))}function h(){if(e.charCodeAt(n)!==au)throw new SyntaxError(`Comma ',' expected after value ${S()}`);n++}function x(){if(e.charCodeAt(n)!==ru)throw new SyntaxError(`Colon ':' expected after property name ${S()}`);n++}function C(g){if(g===void 0)throw new SyntaxError(`JSON value expected ${S()}`)}function I(g){if(g===void 0)throw new SyntaxError(`Array item expected ${S()}`)}function k(){if(n<e.length)throw new SyntaxError(`Expected end of input ${S()}`)}function D(g){if(!Wa(e.charCodeAt(n))){let b=e.slice(g,n);throw new SyntaxError(`Invalid number '${b}', expecting a digit ${S()}`)}}function P(){if(e.charCodeAt(n)!==Lr)throw new SyntaxError(`End of string '"' expected ${S()}`)}function R(){throw new SyntaxError(`Quoted object key expected ${S()}`)}function N({key:g,position:b}){throw new SyntaxError(`Duplicate key '${g}' encountered at position ${b}`)}function Q(){throw new SyntaxError(`Quoted object key or end of object '}' expected ${S()}`)}function ae(){throw new SyntaxError(`Array item or end of array ']' expected ${S()}`)}function V(g){throw new SyntaxError(`Invalid character '${g}' ${w()}`)}function J(g){let b=e.slice(g,g+2);throw new SyntaxError(`Invalid escape character '${b}' ${w()}`)}function pa(){throw new SyntaxError(`Object value expected after ':' ${w()}`)}function ma(g){let b=e.slice(g,g+6);throw new SyntaxError(`Invalid unicode character '${b}' ${w()}`)}function w(){return`at position ${n}`}function E(){return n<e.length?`but got '${e[n]}'`:"but reached end of input"}function S(){return`${E()} ${w()}`}}function On(e,a,t){a==="__proto__"?Object.defineProperty(e,a,{value:t,writable:!0,enumerable:!0,configurable:!0}):e[a]=t}function Vs(e){return e===Ks||e===Xs||e===Zs||e===Js}function Ga(e){return e>=yr&&e<=Cr||e>=ou&&e<=lu||e>=nu&&e<=du}function Wa(e){return e>=yr&&e<=Cr}function Qs(e){return e>=eu&&e<=Cr}function Gs(e){return e>=32&&e<=1114111}function xr(e,a){return e===a?!0:Array.isArray(e)&&Array.isArray(a)?e.length===a.length&&e.every((t,r)=>xr(t,a[r])):Bn(e)&&Bn(a)?[...new Set([...Object.keys(e),...Object.keys(a)])].every(r=>xr(e[r],a[r])):!1}function Bn(e){return typeof e=="object"&&e!==null}var Ws={'"':'"',"\\":"\\","/":"/",b:"\b",f:"\f",n:`
`,r:"\r",t:"	"},$s=92,zs=123,_n=125,js=91,Un=93,Ks=32,Xs=10,Zs=9,Js=13,Lr=34,Ys=43,Nn=45,yr=48,eu=49,Cr=57,au=44,tu=46,ru=58,ou=65,nu=97,su=69,uu=101,lu=70,du=102;function Sr(e,a,t,r){let o=iu(t),s=typeof a=="function"?a.call({"":e},"",e):e;return n(s,"");function n(i,p){if(Array.isArray(r)){let u=r.find(c=>c.test(i));if(u){let c=u.stringify(i);if(typeof c!="string"||!ea(c))throw new Error(`Invalid JSON number: output of a number stringifier must be a string containing a JSON number (output: ${c})`);return c}}if(typeof i=="boolean"||typeof i=="number"||typeof i=="string"||i===null||i instanceof Date||i instanceof Boolean||i instanceof Number||i instanceof String)return JSON.stringify(i);if(aa(i)||typeof i=="bigint")return i.toString();if(Array.isArray(i))return l(i,p);if(i&&typeof i=="object")return f(i,p)}function l(i,p){if(i.length===0)return"[]";let u=o?p+o:void 0,c=o?`[
`:"[";for(let y=0;y<i.length;y++){let h=typeof a=="function"?a.call(i,String(y),i[y]):i[y];if(o&&(c+=u),typeof h<"u"&&typeof h!="function"){let x=n(h,u);c+=x===void 0?"null":x}else c+="null";y<i.length-1&&(c+=o?`,
`:",")}return c+=o?`
${p}]`:"]",c}function f(i,p){if(typeof i.toJSON=="function")return n(i.toJSON(),p);let u=Array.isArray(a)?[...new Set(a.map(String))]:Object.keys(i);if(u.length===0)return"{}";let c=o?p+o:void 0,y=!0,h=o?`{
`:"{";for(let x of u){let C=typeof a=="function"?a.call(i,x,i[x]):i[x];if(d(x,C)){let I=n(C,c);if(I===void 0)continue;y?y=!1:h+=o?`,
`:",";let k=JSON.stringify(x);h+=o?`${c+k}: `:`${k}:`,h+=I}}return h+=o?`
${p}}`:"}",h}function d(i,p){return typeof p<"u"&&typeof p!="function"&&typeof p!="symbol"}}var Hn=10;function iu(e){if(typeof e=="number"){let a=Math.min(Math.trunc(e),Hn);return a>=1?" ".repeat(a):void 0}if(typeof e=="string"&&e!=="")return e.slice(0,Hn)}function Vn(e){return Ir(e,null,a=>Qa(a)?Number(a):new ye(a))}function $a(e,a){return Sr(e,null,a)??"null"}var Qn=e=>typeof e=="number"||e instanceof ye,kr=e=>typeof e=="string"?e:$a(e);function z(e){return e===null?"null":Array.isArray(e)?"array":typeof e}function Ce(e){return z(e)==="object"}function fu(e){return Array.isArray(e)&&e.length>0&&e.every(a=>"message"in a)}function wr(e,a){return e.length<124?e:a}var Gn="graphql-transport-ws";var j=(e=>(e[e.InternalServerError=4500]="InternalServerError",e[e.InternalClientError=4005]="InternalClientError",e[e.BadRequest=4400]="BadRequest",e[e.BadResponse=4004]="BadResponse",e[e.Unauthorized=4401]="Unauthorized",e[e.Forbidden=4403]="Forbidden",e[e.SubprotocolNotAcceptable=4406]="SubprotocolNotAcceptable",e[e.ConnectionInitialisationTimeout=4408]="ConnectionInitialisationTimeout",e[e.ConnectionAcknowledgementTimeout=4504]="ConnectionAcknowledgementTimeout",e[e.SubscriberAlreadyExists=4409]="SubscriberAlreadyExists",e[e.TooManyInitialisationRequests=4429]="TooManyInitialisationRequests",e))(j||{}),K=(e=>(e.ConnectionInit="connection_init",e.ConnectionAck="connection_ack",e.Ping="ping",e.Pong="pong",e.Subscribe="subscribe",e.Next="next",e.Error="error",e.Complete="complete",e))(K||{});function Wn(e){if(!Ce(e))throw new Error(`Message is expected to be an object, but got ${z(e)}`);if(!e.type)throw new Error("Message is missing the 'type' property");if(typeof e.type!="string")throw new Error(`Message is expects the 'type' property to be a string, but got ${z(e.type)}`);switch(e.type){case"connection_init":case"connection_ack":case"ping":case"pong":{if(e.payload!=null&&!Ce(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object or nullish or missing, but got "${e.payload}"`);break}case"subscribe":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${z(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!Ce(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${z(e.payload)}`);if(typeof e.payload.query!="string")throw new Error(`"${e.type}" message payload expects the 'query' property to be a string, but got ${z(e.payload.query)}`);if(e.payload.variables!=null&&!Ce(e.payload.variables))throw new Error(`"${e.type}" message payload expects the 'variables' property to be a an object or nullish or missing, but got ${z(e.payload.variables)}`);if(e.payload.operationName!=null&&z(e.payload.operationName)!=="string")throw new Error(`"${e.type}" message payload expects the 'operationName' property to be a string or nullish or missing, but got ${z(e.payload.operationName)}`);if(e.payload.extensions!=null&&!Ce(e.payload.extensions))throw new Error(`"${e.type}" message payload expects the 'extensions' property to be a an object or nullish or missing, but got ${z(e.payload.extensions)}`);break}case"next":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${z(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!Ce(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${z(e.payload)}`);break}case"error":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${z(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!fu(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an array of GraphQL errors, but got ${JSON.stringify(e.payload)}`);break}case"complete":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${z(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);break}default:throw new Error(`Invalid message 'type' property "${e.type}"`)}return e}function $n(e,a){return Wn(typeof e=="string"?JSON.parse(e,a):e)}function He(e,a){return Wn(e),JSON.stringify(e,a)}function Ar(e){let{url:a,connectionParams:t,lazy:r=!0,onNonLazyError:o=console.error,lazyCloseTimeout:s=0,keepAlive:n=0,disablePong:l,connectionAckWaitTimeout:f=0,retryAttempts:d=5,retryWait:i=async function(E){let S=Math.pow(2,E);await new Promise(g=>setTimeout(g,S*1e3+Math.floor(Math.random()*2700+300)))},shouldRetry:p=br,on:u,webSocketImpl:c,generateID:y=function(){return"xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g,E=>{let S=Math.random()*16|0;return(E=="x"?S:S&3|8).toString(16)})},jsonMessageReplacer:h,jsonMessageReviver:x}=e,C;if(c){if(!pu(c))throw new Error("Invalid WebSocket implementation provided");C=c}else typeof WebSocket<"u"?C=WebSocket:typeof global<"u"?C=global.WebSocket||global.MozWebSocket:typeof window<"u"&&(C=window.WebSocket||window.MozWebSocket);if(!C)throw new Error("WebSocket implementation missing; on Node you can `import WebSocket from 'ws';` and pass `webSocketImpl: WebSocket` to `createClient`");let I=C,k=(()=>{let w=(()=>{let S={};return{on(g,b){return S[g]=b,()=>{delete S[g]}},emit(g){"id"in g&&S[g.id]?.(g)}}})(),E={connecting:u?.connecting?[u.connecting]:[],opened:u?.opened?[u.opened]:[],connected:u?.connected?[u.connected]:[],ping:u?.ping?[u.ping]:[],pong:u?.pong?[u.pong]:[],message:u?.message?[w.emit,u.message]:[w.emit],closed:u?.closed?[u.closed]:[],error:u?.error?[u.error]:[]};return{onMessage:w.on,on(S,g){let b=E[S];return b.push(g),()=>{let F=b.indexOf(g);F>-1&&b.splice(F,1)}},emit(S,...g){for(let b of[...E[S]])b(...g)}}})();function D(w){let E=[k.on("error",S=>{E.forEach(g=>g()),w(S)}),k.on("closed",S=>{E.forEach(g=>g()),w(S)})];return()=>E.forEach(S=>S())}let P,R=0,N,Q=!1,ae=0,V=!1;async function J(){clearTimeout(N);let[w,E]=await(P??(P=new Promise((b,F)=>(async()=>{if(Q){if(await i(ae),!R)return P=void 0,F({code:1e3,reason:"All Subscriptions Gone"});ae++}k.emit("connecting",Q);let A=new I(typeof a=="function"?await a():a,Gn),G,se;function ha(){isFinite(n)&&n>0&&(clearTimeout(se),se=setTimeout(()=>{A.readyState===I.OPEN&&(A.send(He({type:K.Ping})),k.emit("ping",!1,void 0))},n))}D(H=>{P=void 0,clearTimeout(G),clearTimeout(se),F(H),H instanceof ta&&(A.close(4499,"Terminated"),A.onerror=null,A.onclose=null)}),A.onerror=H=>k.emit("error",H),A.onclose=H=>k.emit("closed",H),A.onopen=async()=>{try{k.emit("opened",A);let H=typeof t=="function"?await t():t;if(A.readyState!==I.OPEN)return;A.send(He(H?{type:K.ConnectionInit,payload:H}:{type:K.ConnectionInit},h)),isFinite(f)&&f>0&&(G=setTimeout(()=>{A.close(j.ConnectionAcknowledgementTimeout,"Connection acknowledgement timeout")},f)),ha()}catch(H){k.emit("error",H),A.close(j.InternalClientError,wr(H instanceof Error?H.message:String(H),"Internal client error"))}};let ve=!1;A.onmessage=({data:H})=>{try{let _=$n(H,x);if(k.emit("message",_),_.type==="ping"||_.type==="pong"){k.emit(_.type,!0,_.payload),_.type==="pong"?ha():l||(A.send(He(_.payload?{type:K.Pong,payload:_.payload}:{type:K.Pong},h)),k.emit("pong",!1,_.payload));return}if(ve)return;if(_.type!==K.ConnectionAck)throw new Error(`First message cannot be of type ${_.type}`);clearTimeout(G),ve=!0,k.emit("connected",A,_.payload,Q),Q=!1,ae=0;let Br=new Promise((Vu,fs)=>D(fs));Br.catch(()=>{}),b([A,Br])}catch(_){A.onmessage=null,k.emit("error",_),A.close(j.BadResponse,wr(_ instanceof Error?_.message:String(_),"Bad response"))}}})())));w.readyState===I.CLOSING&&await E;let S=()=>{},g=new Promise(b=>S=b);return[w,S,new Promise((b,F)=>{let A=D(F);w.readyState!==I.OPEN&&E.catch(F),g.then(()=>{if(A(),!R){let G=()=>w.close(1e3,"Normal Closure");isFinite(s)&&s>0?(clearTimeout(N),N=setTimeout(()=>{!R&&w.readyState===I.OPEN&&G()},s)):G()}b()})})]}function pa(w){if(br(w)&&(cu(w.code)||[j.InternalServerError,j.InternalClientError,j.BadRequest,j.BadResponse,j.Unauthorized,j.SubprotocolNotAcceptable,j.SubscriberAlreadyExists,j.TooManyInitialisationRequests].includes(w.code)))throw w;if(V)return!1;if(br(w)&&w.code===1e3)return R>0;if(!d||ae>=d||!p(w))throw w;return Q=!0}r||(async()=>{for(R++;;)try{let[,,w]=await J();await w}catch(w){try{if(!pa(w))return}catch(E){return o?.(E)}}})();function ma(w,E){let S=y(w),g=!1,b=!1,F=()=>{R--,g=!0};return(async()=>{for(R++;;)try{let[A,G,se]=await J();if(g)return se.catch(()=>{}),G();let ha=k.onMessage(S,ve=>{switch(ve.type){case K.Next:{E.next(ve.payload);return}case K.Error:{b=!0,g=!0,E.error(ve.payload),F();return}case K.Complete:{g=!0,F();return}}});A.send(He({id:S,type:K.Subscribe,payload:w},h)),F=()=>{!g&&A.readyState===I.OPEN&&A.send(He({id:S,type:K.Complete},h)),R--,g=!0,G()},await se.finally(ha);return}catch(A){if(!pa(A))return}})().then(()=>{b||E.complete()}).catch(A=>{E.error(A)}),()=>{g||F()}}return{on:k.on,subscribe:ma,iterate(w){let E=[],S={done:!1,error:null,resolve:()=>{}},g=ma(w,{next(F){E.push(F),S.resolve()},error(F){S.done=!0,S.error=F,S.resolve()},complete(){S.done=!0,S.resolve()}}),b=(async function*(){for(;;){for(E.length||await new Promise(A=>S.resolve=A);E.length;)yield E.shift();if(S.error)throw S.error;if(S.done)return}})();return b.throw=async F=>(S.done||(S.done=!0,S.error=F,S.resolve()),{done:!0,value:void 0}),b.return=async()=>(g(),{done:!0,value:void 0}),b},async dispose(){if(V=!0,clearTimeout(N),P){let[w]=await P;w.close(1e3,"Normal Closure")}},terminate(){P&&k.emit("closed",new ta)}}}var ta=class extends Error{name="TerminatedCloseEvent";message="4499: Terminated";code=4499;reason="Terminated";wasClean=!1};function br(e){return Ce(e)&&"code"in e&&"reason"in e}function cu(e){return[1e3,1001,1006,1005,1012,1013,1014].includes(e)?!1:e>=1e3&&e<=1999}function pu(e){return typeof e=="function"&&"constructor"in e&&"CLOSED"in e&&"CLOSING"in e&&"CONNECTING"in e&&"OPEN"in e}var Se=class extends Error{status;constructor(a,t){super(a),this.status=t}},Pr=location.pathname.match(/^\/w\/([^/]+)\//)?.[1],ja=Pr?`/w/${Pr}`:"",fh=Pr??"default",ch=e=>e==="default"?"/":`/w/${e}/`,zn="application/x-ndjson",za="erstwhile.token",ph=()=>sessionStorage.getItem(za)!==null;function mh(e){e?sessionStorage.setItem(za,e):sessionStorage.removeItem(za),location.reload()}function Ka(e=sessionStorage.getItem(za)){return e?{Authorization:`Bearer ${e}`}:{}}var mu=e=>e.text();async function vr(e,a,t=mu){let r,o;try{let s=await fetch(e,{...a,headers:{Accept:"application/json",...a.headers}});r=s.status,o=await t(s)}catch{throw new Se("The server did not answer. Is it still running?",0)}try{return{status:r,body:Vn(o)}}catch{throw new Se(o.startsWith("<")||!o?`The server answered with status ${r}.`:o,r)}}function jn({status:e,body:a}){return new Se(a.errors?.[0]?.message??`The server answered with status ${e}.`,e)}function hu(e,a,t){return vr(ja+e,{method:"POST",body:a,headers:{"Content-Type":t,...Ka()}})}function hh(e,a,t,r){let o={"Content-Type":"application/octet-stream",Accept:zn,...Ka()};return vr(ja+e,{method:"POST",body:a,headers:o,signal:t},async s=>{if(!s.body||s.headers.get("Content-Type")!==zn)return s.text();let n=s.body.pipeThrough(new TextDecoderStream).getReader(),[l,f]=["",""];for(let d=await n.read();!d.done;d=await n.read()){let i=(f+d.value).split(`
`);f=i.pop()??"";for(l of i)r(JSON.parse(l))}return l})}async function gh(e){let a=await vr("/whoami",{headers:Ka(e)});if(a.status!==200)throw jn(a);return a.body}async function ra(e,a){let t=$a({query:e.text,variables:a}),r=await hu(e.path??"/graphql",t,"application/json");if(!r.body.data||r.body.errors)throw jn(r);return r.body.data}function Kn(e,a){let t=()=>new Promise(l=>setTimeout(l,2e3)),r=Ar({url:`${location.origin.replace(/^http/,"ws")}${ja}/graphql`,connectionParams:()=>Ka(),retryAttempts:0,on:{connected:()=>a.connection(!0)}}),o=!1,s=()=>{a.connection(!1),t().then(n)},n=()=>{o||r.subscribe({query:e.text},{next:a.event,error:s,complete:s})};return n(),()=>{o=!0,r.dispose()}}function Xn(e,a){let t=e.path?`${e.path}&`:"/graphql?";return`${ja}${t}${new URLSearchParams({query:e.text,variables:$a(a,2)})}`}var oa=new At({queryCache:new Xe({onError(e,{queryKey:a}){e instanceof Se&&[401,404].includes(e.status)&&a[0]!=="whoami"&&oa.invalidateQueries({queryKey:["whoami"]})}}),defaultOptions:{queries:{staleTime:6e4,gcTime:6e4,networkMode:"always",retry:(e,a)=>e<2&&a instanceof Se&&[0,429,503].includes(a.status),refetchOnReconnect:!0,placeholderData:gt},mutations:{networkMode:"always"}}}),Za=({data:e,error:a,isPlaceholderData:t,isFetching:r})=>({data:e,error:r?null:a,outdated:t||r&&a!==null});function gu(e,a){return{...Za(e),data:e.data?.pages.flatMap(a),more:e.hasNextPage?()=>e.fetchNextPage({cancelRefetch:!1}):void 0,fetchingMore:e.isFetchingNextPage}}function Zn(...e){return{data:e.every(a=>a.data!==void 0)?e.map(a=>a.data):void 0,error:e.find(a=>a.error)?.error??null,outdated:e.some(a=>a.outdated)}}var Jn=e=>e.data!==void 0&&!e.outdated;function Ja(e,a,t=!0){return Za(vt({queryKey:[e.name,a],queryFn:()=>ra(e,a),enabled:t}))}function Lu(e,a,t,r=!0,o){let s=Ft({refetchInterval:o,queryKey:[e.name,"pages",a],queryFn:({pageParam:f})=>Promise.all(f.map(async d=>({variables:d,found:t(await ra(e,d))}))),initialPageParam:a,getNextPageParam(f){let d=f.flatMap(({variables:i,found:p})=>p?.pageInfo.hasNextPage?[{...i,after:p.pageInfo.endCursor}]:[]);return d.length?d:null},enabled:r}),l=s.data?.pages[0]?.map(({found:f})=>f?f.totalCount??Number.NaN:0)?.reduce((f,d)=>f+d,0);return{...gu(s,f=>f.flatMap(({found:d})=>d?.nodes??[])),total:Number.isNaN(l)?void 0:l}}var kh=(e,a,t,r=!0,o)=>Lu(e,[a],t,r,o),Xa=new Map;async function xu(e){await e.promise?.catch(()=>{}),Xa.delete(e),await oa.invalidateQueries({predicate:a=>a===e})}async function Iu(){let e=oa.getQueryCache().getAll();for(let a of e)Xa.has(a)||Xa.set(a,xu(a));await Promise.all(e.map(a=>Xa.get(a)))}var Yn=()=>oa.refetchQueries({type:"active",predicate:({state:e})=>e.error!==null}),wh=Z(void 0);function bh(){let[e,a]=W();return U(()=>{let t=!1,r=!1,o=()=>{r||(r=!0,setTimeout(()=>{r=!1,Iu()},300))};return Kn(Rn,{event:o,connection(s){a(s),s&&t&&o(),!s&&!t&&oa.invalidateQueries({queryKey:["whoami"]}),t=!s}})},[]),e}var as=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"],yu=/^(-?\d{4})(?:-(\d\d)(?:-(\d\d)(?:T(\d\d:\d\d:\d\d(?:\.\d+)?)(Z|[+-]\d\d:\d\d))?)?)?$/i,Pe=(e,a=0,t=1)=>new Date(0).setUTCFullYear(e,a,t);function fe(e){if(e==="now")return{start:Date.now(),end:Date.now()+1,precision:"instant"};let a=yu.exec(e??"");if(!a)return null;let[t,r,o]=[Number(a[1]),Number(a[2]??1)-1,Number(a[3]??1)],s=Pe(t,r,o);if(new Date(s).getUTCMonth()!==r)return null;if(!a[2])return{start:s,end:Pe(t+1),precision:"year"};if(!a[3])return{start:s,end:Pe(t,r+1),precision:"month"};if(!a[4])return{start:s,end:s+864e5,precision:"day"};let n=s+Date.parse(`1970-01-01T${a[4]}${a[5]}`.toUpperCase());return Number.isNaN(n)?null:{start:n,end:n+1,precision:"instant"}}var Cu=/^(?:(\d\d?) )?([a-z]{3,9})\.?,? (\d{4})$/i,Su=new Intl.DateTimeFormat("en",{month:"long",timeZone:"UTC"});function ku(e){let a=e.trim().replace(/\s+/g," ").replace(/^now$/i,"now"),[,t,r,o]=Cu.exec(a)??[];if(!r)return fe(a)&&a;let s=as.findIndex((l,f)=>Su.format(Pe(2e3,f)).toLowerCase().startsWith(r.toLowerCase())),n=[o,s+1,t].flatMap(l=>l===void 0?[]:String(l).padStart(2,"0")).join("-");return fe(n)&&n}var Ph="Write a year, month, day or instant: 2024, 2024-03, 2024-03-05 or 2024-03-05T09:30:00Z.",sa=e=>fe(e)?.start,vh=e=>e==="now"?Number.POSITIVE_INFINITY:(fe(e)?.end??Number.POSITIVE_INFINITY)-1,ua=e=>new Date(e).toISOString().replace(/^-00/,"-"),Dr=e=>ua(e).replace(/T.*/,""),Dh=e=>e%864e5?ua(e):Dr(e),Mh=e=>ua(Date.parse(e)-1);function Fh(e){return(e==="now"?Dr(Date.now()):e).replace(/^-?\d{4}/,t=>Dr(Pe(Number(t)-1)).slice(0,-6)).replace("-02-29","-02-28")}function na(e){let a=fe(e);if(!a)return e;let t=new Date(a.start),r=String(t.getUTCFullYear()).replace("-","\u2212");if(a.precision==="year")return r;let o=`${as[t.getUTCMonth()]} ${r}`;return a.precision==="month"?o:`${t.getUTCDate()} ${o}`}function Mr(e){let a=fe(e);if(a?.precision!=="instant")return na(e);let t=ua(a.start).replace(/.*T|(\.000)?Z/g,"");return`${na(e)}, ${t} UTC`}function Rh(e){let a=ku(e)??e.trim().replace(" ","T"),t=[a,`${a}Z`,`${a}:00Z`].map(fe).find(Boolean);return t&&["day","instant"].includes(t.precision)?ua(t.start):null}function es(e){let a=e.reduce((o,s)=>Math.min(o,s),e[0]??Date.now()),t=e.reduce((o,s)=>Math.max(o,s),a),r=Math.max((t-a)*.05,t-a<864e5?180*864e5:2*864e5);return[Math.max(Math.floor((a-r)/864e5)*864e5,Pe(-9999)),Math.min(Math.ceil((t+r)/864e5)*864e5,Pe(9999,11,31))]}function Eh(e,a){let[t,r]=es(e);return a===void 0||t<=a&&a<=r?[t,r]:es([...e,a])}var Th=([e,a],t)=>Math.min(100,Math.max(0,(t-e)/(a-e)*100));var la=e=>e?.name??e?.key??"",da=e=>(e??"").replaceAll("_"," "),_h=(e,a,t=`${a}s`)=>`${e.toLocaleString("en")} ${e===1?a:t}`;function ts(e){let a=da(e).toLowerCase();return a.charAt(0).toUpperCase()+a.slice(1)}function Fr(e){if(e.object)return la(e.object);let a=kr(e.value);return Qn(e.value)?wu(a):a}var wu=e=>e.replace(/^-?\d{5,}/,a=>a.replace(/\B(?=(\d{3})+$)/g,","));function Rr(e){return Object.entries(e.qualifiers??{}).map(([t,r])=>`${da(t)} ${kr(r)}`).join(", ")}var Uh=e=>`${la(e.subject)} ${da(e.predicate)} ${Fr(e)}`,bu=e=>!e.holdsFrom&&!e.holdsUntil;function rs(e){if(bu(e))return"always";let{validFrom:a,validUntil:t,holdsFrom:r,holdsUntil:o}=e,s=(d,i)=>d?na(d):i&&`${na(i)} or earlier`,[n,l]=[s(a,r),s(t,o)];if(e.endKind==="OPEN")return`since ${n}`;let f=(sa(r)??Number.NaN)<(sa(o)??Number.NaN);return a||f?`${n} \u2013 ${l}`:`until ${l}`}var Nh=e=>e.kind==="RETRACTED"&&e.cause?.kind==="MERGED";function Hh(e){return[e.functional&&"one object or value for each subject",e.inverseFunctional&&"one subject for each object",e.onePerPair&&"one fact for each pair",e.timeless&&"timeless",e.valueType&&`takes only the type ${e.valueType.toLowerCase()}`].flatMap(a=>a||[])}function Vh(e){let a=e.flatMap(t=>[sa(t.holdsFrom)??[],sa(t.holdsUntil)??[]].flat());return[...new Set(a)].sort((t,r)=>t-r)}var Qh=e=>["year","month"].includes(fe(e)?.precision??""),Ya=(e,a=t=>t)=>[...new Map(e.map(t=>[a(t),t])).values()];function Er(e,a){let t=new Map;for(let r of e){let o=t.get(a(r));o?o.push(r):t.set(a(r),[r])}return[...t]}var Au=["graph","changes","compare","documents","review","proposal","plot","import","table","chart","model","workspace"],et={page:"graph",at:"now",asOf:"now",entity:"",fact:"",source:"",open:[],only:[],list:"",pathFrom:"",pathTo:"",fromAt:"",fromAsOf:"",plot:"",document:"",proposal:"",proposals:"waiting",show:"",step:"",type:"",where:[],sort:[],hide:[],group:"",expand:[],cell:"",grid:"",sum:"",by:"",from:"",until:"now",every:"",versus:""},ia={entity:"",fact:"",source:"",cell:""},Wh={pathFrom:"",pathTo:""};function Tr(e){let a=new URLSearchParams(e),t=Object.fromEntries(Object.entries(et).map(([r,o])=>[r,Array.isArray(o)?a.getAll(r):a.get(r)||o]));return qr(t)}function qr(e){let a=e.page==="plot"&&!(e.entity&&e.plot),t=Au.includes(e.page)&&!a?e.page:et.page,r=t==="compare"?e.grid:"",o=Pu({page:t,grid:r})==="table"&&e.entity?e.cell:"";return{...e,page:t,grid:r,cell:o,step:t==="import"?e.step:et.step}}var Pu=({page:e,grid:a})=>a?"table":e;function ce(e){let a=Object.entries(e).flatMap(([r,o])=>o===et[r]?[]:[o].flat().map(s=>[r,s])),t=new URLSearchParams(a).toString().replaceAll("%3A",":");return location.pathname+(t&&`?${t}`)}var vu=1500,os=Z(null),fa=()=>re(os);function Zh({children:e}){let[a,t]=W(()=>Tr(location.search)),[r,o]=W({at:a.at,asOf:a.asOf}),s=te(a),n=te(0),l=te(0),f=Y(u=>{clearTimeout(n.current),l.current=0,s.current=u,t(u)},[]);U(()=>{let u=()=>f(Tr(location.search));return addEventListener("popstate",u),()=>removeEventListener("popstate",u)},[f]);let d=Mt({predicate:u=>u.queryKey[0]!=="commits"})>0;U(()=>{!d&&(r.at!==a.at||r.asOf!==a.asOf)&&o({at:a.at,asOf:a.asOf})},[d,r,a.at,a.asOf]);let i=()=>history.replaceState(null,"",ce(s.current)),p={route:a,view:r,go(u){i();let c=qr({...s.current,...u});ce(c)!==ce(s.current)&&history.pushState(null,"",ce(c)),f(c),o({at:c.at,asOf:c.asOf})},slide(u){let c={...s.current,...u};ce(c)!==ce(s.current)&&(Date.now()-l.current>vu&&history.pushState(null,"",ce(c)),f(c),l.current=Date.now(),n.current=window.setTimeout(i,150))}};return L(os.Provider,{value:p,children:e})}function ca({to:e,...a}){let{route:t,go:r}=fa(),o=s=>{s.ctrlKey||s.metaKey||s.shiftKey||(s.preventDefault(),r(e))};return L("a",{href:ce({...t,...e}),onClick:o,...a})}var ns=e=>({...ia,entity:e,open:[]}),Jh=e=>({...ia,type:e,where:[],sort:[],hide:[],group:"",expand:[],sum:"",by:""}),Du=e=>({...ia,page:"documents",document:e,proposal:""}),Yh=e=>({...Du(""),page:"proposal",proposal:e}),eg={page:"import",step:"",...ia},ss=e=>({fact:e,source:""});var ls=12,ds=120,us=5,Mu={at:"any",asOf:"now"};function Fu({changes:e}){let a=e.nodes.flatMap(n=>n.after??[]),t=a.filter(n=>n.object),r=n=>Ya(n.flatMap(l=>l.subject?.key??[])),o=r(t.length?t:a).slice(0,us),s=Er(t,n=>n.object?.key??"").filter(([,n])=>r(n).length===1&&o.includes(n[0].subject?.key??"")).map(([n])=>n);return Ya([...o,...s.slice(0,us)])}var Or=[];function is(){let{open:e,only:a,entity:t,pathFrom:r}=fa().route,o=Ja(Fn,{}).data,s=Ja(cr,Mu).data,n=!!(s&&!s.entities.pageInfo.hasNextPage&&!s.facts.pageInfo.hasNextPage);o&&s&&!n&&!Or.length&&(Or=Fu(o));let l=t||r,f=n||!s?[]:l?[l]:Or;return{small:n,only:a,open:e.length?e:f,ready:!!s}}function Ru({open:e,only:a},t){return Er(e,r=>r).flatMap(([r,o])=>(a.length?a:[null]).map(s=>({key:r,predicate:s,first:Math.min(o.length*ls,ds),...t})))}var ig=(e,a)=>e.filter(t=>t===a).length*ls<ds;function fg(e,a){let t=Ja(cr,a,e.ready&&!e.open.length),r=Ru(e,a),o=Dt({queries:r.map(u=>({queryKey:[pr.name,u],queryFn:()=>ra(pr,u)}))}),s=e.open.length?o.map(u=>Za(u)):[t],n=e.ready&&s.every(Jn),l=te(void 0),f=te([]),d=[String(e.only),...s.map(u=>u.data)];n&&(d.length!==f.current.length||d.some((u,c)=>u!==f.current[c]))&&(f.current=d,l.current=e.open.length?p():i());function i(){let u=t.data?.facts.nodes??[];return e.only.length?{entities:[],facts:u.filter(c=>e.only.includes(c.predicate??"")),hubs:[]}:{entities:t.data?.entities.nodes??[],facts:u,hubs:[]}}function p(){let u=o.map(h=>h.data?.entity),c=u.flatMap(h=>h?.related.edges.flatMap(x=>x.facts.nodes)??[]),y=u.flatMap((h,x)=>{if(!h?.related.pageInfo.hasNextPage)return[];let{totalCount:C,edges:I}=h.related,k=C===null?null:C-I.length;return{key:h.key,predicate:r[x]?.predicate??null,hidden:k}});return{entities:u.flatMap(h=>h??[]),facts:Ya(c,h=>h.key),hubs:y}}return{data:l.current,error:Zn(...s).error,outdated:!n}}function yg(e){let a="Open in GraphiQL",t=Xn(e.operation,e.variables);return L("a",{class:e.compact?"button quiet icon":"button",href:t,target:"_blank",title:a,rel:"opener",children:[L(Ie,{size:15}),L("span",{class:e.compact?"unseen":"wide-only",children:a})]})}var Cg=({entity:e})=>e&&L(ca,{to:ns(e.key),children:la(e)});function Eu({fact:e}){return L(X,{children:[L("b",{children:la(e.subject)})," ",L("span",{class:"predicate",children:da(e.predicate)})," ",L("b",{children:Fr(e)}),Rr(e)&&L("span",{class:"predicate",children:[" (",Rr(e),")"]})]})}function Sg({facts:e}){return L("ul",{class:"rows",children:e.map(a=>L("li",{children:[L(ca,{class:"plain",to:ss(a.key),children:L(Eu,{fact:a})}),L("div",{class:"note",children:rs(a)})]},a.key))})}var Tu={ASSERTED:"green",BEGAN:"green",FIRST_SAID:"green",OTHER_TIME:"slate",JOINED:"violet",ENDED:"slate",SUCCESSION:"slate",LEARNED:"blue",END_LEARNED:"violet",CORRECTED:"amber",RETRACTED:"red",SOURCE_RETRACTED:"red",ERASED:"red",MERGED:"violet",UNMERGED:"violet"},qu=e=>Tu[e]??"plain",kg=({kind:e})=>L("span",{class:`badge ${qu(e)}`,children:ts(e)}),wg=({time:e})=>L("time",{class:"stamp",dateTime:e,children:e}),Ou=({asOf:e})=>L(X,{children:["we ",e==="now"?"know":"knew"," it"," ",L("b",{class:"record",children:e==="now"?"now":`${/^\d+(-\d+)?$/.test(e)?"at the end of":"on"} ${Mr(e)}`})]});function bg({at:e,asOf:a}){let t=e.includes("T")?"at":/^-?\d+-\d+-\d+$/.test(e)?"on":"in",r={any:"at any time",now:"today"}[e]??`${t} ${Mr(e)}`;return L(X,{children:["The world ",L("b",{class:"world",children:r}),", as ",L(Ou,{asOf:a})]})}function Ag(e){let{open:a}=is(),t=te(null);return ba(()=>{document.activeElement?.matches("input")||t.current?.focus({preventScroll:!0}),t.current?.scrollIntoView({block:"nearest"})},[]),L("header",{class:"panel-head",children:[L("div",{class:"line",children:[e.back&&L(ca,{class:"button quiet icon",to:e.back,"aria-label":"Back",children:L(Je,{size:16})}),L("span",{class:"eyebrow grow",children:e.kind}),e.children,L(ca,{class:"button quiet icon",to:{...e.close,open:a},"aria-label":"Close",children:L(Ye,{size:16})})]}),L("h2",{ref:t,tabIndex:-1,children:e.title})]})}function Pg({rows:e}){return L("dl",{class:"details",children:Object.entries(e).map(([a,t])=>t&&L("div",{children:[L("dt",{children:a}),L("dd",{children:t})]},a))})}function Bu(){return L("div",{class:"skeleton",role:"status","aria-label":"Loading",children:[L("i",{}),L("i",{}),L("i",{})]})}function Eg({title:e,children:a}){return L("div",{class:"empty",children:[L("strong",{children:e}),a&&L("p",{children:a})]})}function _u({children:e}){return L("div",{class:"problem",role:"alert",children:[L(ee,{size:16}),L("div",{children:e})]})}function Uu({error:e,retry:a=Yn}){let{route:t,go:r}=fa();return L(_u,{children:[L("p",{children:e.message}),L("div",{class:"actions",children:[L("button",{type:"button",onClick:()=>a(),children:"Try again"}),(t.at!=="now"||t.asOf!=="now")&&L("button",{type:"button",onClick:()=>r({at:"now",asOf:"now"}),children:"Back to now"})]})]})}var Nu=()=>L("i",{class:"outdated",hidden:!0});function Tg({read:e,children:a}){return e.error?L(Uu,{error:e.error}):e.data===void 0?L(Bu,{}):L(X,{children:[e.outdated&&L(Nu,{}),a(e.data),L(Hu,{read:e})]})}function Hu({read:e}){return e.more?L("button",{type:"button",class:"more","aria-disabled":e.fetchingMore,onClick:e.more,children:e.fetchingMore?"Loading\u2026":"Show more"}):null}function qg({connected:e}){return L("div",{class:"waiting",role:"status",children:[L("p",{class:"for-answer",children:"Loading. The dimmed answer is the previous one."}),e===!1&&L("p",{children:"Not connected to the server. This may be out of date."})]})}export{X as a,Qu as b,Z as c,W as d,U as e,ba as f,te as g,We as h,re as i,$u as j,L as k,ks as l,Dt as m,vt as n,Ts as o,Ft as p,_t as q,Je as r,Ut as s,Nt as t,qe as u,Be as v,Et as w,Ht as x,Tt as y,qt as z,Oe as A,Vt as B,Qt as C,Gt as D,Wt as E,$t as F,Ot as G,Bt as H,zt as I,jt as J,Kt as K,Xt as L,Zt as M,Jt as N,Yt as O,er as P,ar as Q,tr as R,rr as S,_e as T,or as U,nr as V,sr as W,ur as X,lr as Y,dr as Z,Ue as _,ie as $,ir as aa,fr as ba,Ye as ca,Fn as da,cr as ea,pr as fa,Np as ga,Hp as ha,Vp as ia,Qp as ja,Gp as ka,Wp as la,$p as ma,zp as na,jp as oa,Kp as pa,Xp as qa,Zp as ra,Jp as sa,Yp as ta,em as ua,am as va,tm as wa,rm as xa,om as ya,nm as za,sm as Aa,um as Ba,lm as Ca,dm as Da,im as Ea,fm as Fa,cm as Ga,pm as Ha,mm as Ia,hm as Ja,gm as Ka,Lm as La,xm as Ma,Im as Na,ym as Oa,Cm as Pa,Vn as Qa,$a as Ra,Qn as Sa,kr as Ta,Se as Ua,fh as Va,ch as Wa,ph as Xa,mh as Ya,jn as Za,hu as _a,hh as $a,gh as ab,ra as bb,oa as cb,Za as db,gu as eb,Zn as fb,Jn as gb,Ja as hb,Lu as ib,kh as jb,Iu as kb,Yn as lb,wh as mb,bh as nb,fe as ob,ku as pb,Ph as qb,sa as rb,vh as sb,ua as tb,Dr as ub,Dh as vb,Mh as wb,Fh as xb,na as yb,Mr as zb,Rh as Ab,es as Bb,Eh as Cb,Th as Db,la as Eb,da as Fb,_h as Gb,ts as Hb,Fr as Ib,wu as Jb,Rr as Kb,Uh as Lb,bu as Mb,rs as Nb,Nh as Ob,Hh as Pb,Vh as Qb,Qh as Rb,Ya as Sb,Er as Tb,et as Ub,ia as Vb,Wh as Wb,Tr as Xb,Pu as Yb,fa as Zb,Zh as _b,ca as $b,ns as ac,Jh as bc,Du as cc,Yh as dc,eg as ec,ss as fc,Mu as gc,is as hc,Ru as ic,ig as jc,fg as kc,yg as lc,Cg as mc,Eu as nc,Sg as oc,qu as pc,kg as qc,wg as rc,Ou as sc,bg as tc,Ag as uc,Pg as vc,Bu as wc,Eg as xc,_u as yc,Uu as zc,Nu as Ac,Tg as Bc,Hu as Cc,qg as Dc};
