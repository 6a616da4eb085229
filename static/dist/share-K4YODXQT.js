import{a as f}from"./chunk-KFRFFI2O.js";import{a as e,e as m,f as u,h as b,i as h}from"./chunk-2OIYD527.js";async function T(i){let n=e("div",{class:"share"},e("p",{class:"muted",role:"status"},"Saving\u2026"));f("Share","wide",n);try{let{id:t,url:o}=await(await b("/links",i)).json(),r=v("Link",o);n.replaceChildren(r,e("p",{class:"muted"},"The link keeps this assembly, whatever later compilers give. Anyone who has it can read it."),e("h3",{},"Embed"),g(new URL(o).origin,t),e("iframe",{class:"preview",src:`/e/${t}?theme=${y()}`,title:"Preview of the embedded pane"})),r.querySelector("button")?.focus()}catch(t){n.replaceChildren(e("div",{class:"notice",role:"alert"},e("p",{class:"error"},h(t))))}}function y(){return document.documentElement.dataset.theme??"auto"}function g(i,n){let t=`<script src="${i}/embed.js" async><\/script>`,o=`<wavebolt-pane link="${n}"></wavebolt-pane>`,r={iframe:`<iframe src="${i}/e/${n}" title="wavebolt" width="100%" height="420" style="border:0" loading="lazy"></iframe>`,Element:`${t}
${o}`,Sphinx:`.. raw:: html

   ${t}
   ${o}`,MkDocs:`<div>
${t}
${o}
</div>`},a=e("div"),s=Object.entries(r).map(([c,w])=>{let p=e("button",{type:"button",role:"tab",onclick:()=>{for(let d of s)u(d,d===p);a.replaceChildren(v(`${c} snippet`,w))}},c);return p});s[0]?.click();let l=e("div",{class:"tabs",role:"tablist","aria-label":"Snippets"},...s);return m(l),e("div",{},l,a)}function v(i,n){let t=e("textarea",{readonly:!0,rows:n.split(`
`).length,wrap:"off","aria-label":i},n),r=e("button",{type:"button",class:"button outlined","aria-live":"polite",onclick:async()=>{t.select(),await navigator.clipboard?.writeText(n),r.textContent=navigator.clipboard?"Copied":"Selected"}},"Copy");return e("div",{class:"copy-field"},t,r)}export{T as share};
