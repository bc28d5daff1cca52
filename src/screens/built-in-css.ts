/** The look of the built-in components, and the layout that a kit starts from. A kit overrules all of it. */
export const BUILT_IN_CSS = `
*,::before,::after{box-sizing:border-box}
.fb-stage{color-scheme:light;font:14px/1.5 system-ui,sans-serif;overflow-wrap:break-word;
--fb-page:light-dark(#fff,#16181d);--fb-raised:light-dark(#fff,#22252c);--fb-sunken:light-dark(#f5f6f8,#1d2026);
--fb-ink:light-dark(#171a21,#eceef2);--fb-soft:light-dark(#4d5565,#aab1be);--fb-rule:light-dark(#e2e5ea,#30343d);
--fb-edge:light-dark(#c5cad3,#4a505c);--fb-accent:light-dark(#2f55d4,#8fa9ff);--fb-on-accent:light-dark(#fff,#10162b)}
.fb-screen{display:grid;grid-template-columns:minmax(0,1fr);align-content:start;gap:12px;padding:24px;
background:var(--fb-page);color:var(--fb-ink)}
.fb-buttons,.fb-line{display:flex;flex-wrap:wrap;align-items:center;gap:8px}
.fb-buttons{margin-block-start:4px}
.fb-line{column-gap:16px}
.fb-buttons>*,.fb-line>*{min-width:0;max-width:100%}
.fb-veil .fb-buttons{justify-content:end;margin-block-start:8px}
ul{margin:0;padding-inline-start:20px}
ul[role]:not([role=list]),ul:not(:has(>:not(.fb-line))){padding:0;list-style:none}
select{padding:8px;border:1px solid color-mix(in srgb,currentColor 45%,transparent);border-radius:6px;background:none;color:inherit}
.fb-line>:has(>[role=progressbar]){flex:1}
.fb-screen>*+:has(>h1,>h2,>h3){margin-block-start:10px}
ul:empty{display:none}
li+.fb-line{margin-block-start:8px}
[data-node]:has(>.fb-row){display:table;width:100%;border-collapse:collapse}
.fb-row{display:table-row}
.fb-row>*{display:table-cell;padding:9px 12px;vertical-align:middle;border-block-end:1px solid color-mix(in srgb,currentColor 13%,transparent)}
.fb-row>:first-child{padding-inline-start:0}
.fb-row>:last-child{padding-inline-end:0}
.fb-wide{container-type:inline-size;overflow-x:auto;margin:-6px;padding:6px}
.fb-row:has(>:nth-child(7))>*{overflow-wrap:anywhere}
@container (width < 400px){.fb-row>*{padding-inline:5px}.fb-row:has(>:nth-child(4)){zoom:.85}.fb-row:has(>:nth-child(6))>*{overflow-wrap:anywhere}}
[data-emits],[data-emits] :is(a,button,label,input){cursor:pointer}
:where([data-mark]:not(.fb-row>*)){border-radius:8px}
[data-conditional]:not(.fb-screen){outline:1px dashed var(--fb-edge);outline-offset:3px;border-radius:4px}
:focus-visible{outline:2px solid var(--fb-accent);outline-offset:2px}
[tabindex="-1"]:focus{outline:none}

[data-tone]{--fb-tone:initial}
[data-tone=neutral]{--fb-tone:var(--fb-soft)}
[data-tone=info]{--fb-tone:light-dark(#1a56b8,#8ab8ff)}
[data-tone=success]{--fb-tone:light-dark(#136c3a,#6fd49a)}
[data-tone=warning]{--fb-tone:light-dark(#854d00,#f2bd63)}
[data-tone=danger],.fb-alert[data-tone=""]{--fb-tone:light-dark(#b3261e,#ff9a91)}
.fb-heading{margin:0;font-size:19px;font-weight:650;line-height:1.3;letter-spacing:-.012em;color:var(--fb-tone,inherit)}
:has(>.fb-heading)~* .fb-heading{font-size:15px}
.fb-text{margin:0;color:var(--fb-tone,var(--fb-soft))}
.fb-row .fb-text{color:var(--fb-tone,inherit)}
.fb-head .fb-text{font-size:12px;font-weight:600;color:var(--fb-soft)}
.fb-button,.fb-link{font:inherit;font-weight:550;max-width:100%}
.fb-button{min-height:36px;padding:6px 14px;border:1px solid var(--fb-edge);border-radius:8px;background:var(--fb-raised);
color:var(--fb-tone,var(--fb-ink));box-shadow:0 1px 2px #0000000f}
.fb-confirm,.fb-button[aria-checked=true]{border-color:transparent;background:var(--fb-tone,var(--fb-accent));color:var(--fb-on-accent)}
.fb-dismiss{border-color:transparent;background:var(--fb-sunken);box-shadow:none}
.fb-row .fb-button{min-height:28px;padding:2px 10px;font-size:13px}
.fb-link{min-height:24px;padding:0;border:0;background:none;color:var(--fb-tone,var(--fb-accent));text-align:start;
text-decoration:underline;text-decoration-color:color-mix(in srgb,currentColor 40%,transparent);text-underline-offset:3px}
.fb-buttons>*+* .fb-link{margin-inline:6px}
.fb-summary{color:inherit;text-decoration:none}
.fb-summary::before{content:"\\203a";margin-inline-end:8px}
.fb-button:disabled,.fb-link:disabled,.fb-item[aria-disabled],:is(.fb-field,.fb-choice):has(:disabled){opacity:.55}
.fb-field{display:grid;gap:5px;font-weight:550}
.fb-field>:is(input,select){width:100%;min-height:36px;padding:6px 10px;border:1px solid var(--fb-edge);border-radius:8px;
background:var(--fb-raised);color:inherit;font:inherit;font-weight:400}
.fb-choice{display:flex;align-items:start;gap:9px;min-height:24px}
.fb-choice>input{flex:none;width:16px;height:16px;margin:2.5px 0 0;accent-color:var(--fb-accent)}
.fb-choice>[role=switch]{appearance:none;width:30px;height:18px;margin-top:1.5px;border-radius:9px;
background:radial-gradient(circle,var(--fb-page) 6.5px,#0000 7.2px) 0/18px no-repeat var(--fb-edge)}
.fb-choice>[role=switch]:checked{background-position:100%;background-color:var(--fb-accent)}
.fb-list{padding:0;list-style:none}
.fb-list:has(>.fb-item,>.fb-line){border:1px solid var(--fb-rule);border-radius:10px}
.fb-list:has(>.fb-item,>.fb-line)>li{margin:0;padding:9px 14px}
.fb-list:has(>.fb-item,>.fb-line)>li+li{border-block-start:1px solid var(--fb-rule)}
.fb-list>li+li{margin-block-start:4px}
.fb-item{display:flex;flex-wrap:wrap;align-items:center;justify-content:space-between;gap:6px 16px;color:var(--fb-tone,inherit)}
.fb-item:is([aria-selected=true],[aria-checked=true]){font-weight:600;color:var(--fb-accent)}
.fb-list>.fb-line>:first-child{flex:1 1 auto}
.fb-list[role=tablist]{display:flex;flex-wrap:wrap;border-width:0 0 1px;border-radius:0}
.fb-list.fb-list[role=tablist]>li{border:0}
.fb-status,.fb-alert{margin:0;color:var(--fb-tone,var(--fb-soft));
background:color-mix(in srgb,var(--fb-tone,var(--fb-soft)) 9%,transparent)}
.fb-status{width:fit-content;padding:4px 12px;border-radius:14px;font-size:13px;font-weight:500}
.fb-alert{padding:10px 14px;border:1px solid color-mix(in srgb,currentColor 28%,transparent);border-radius:8px}`;

/** How a dialog lies over the page, whatever the kit says of its screen. */
export const FRAME_CSS = `
.fb-stage{display:grid;grid-template-columns:minmax(0,1fr)}
.fb-stage>*{grid-area:1/1;isolation:isolate}
.fb-stage>.fb-screen{align-content:start}
.fb-stage>.fb-screen:empty:not(:only-child)::before{content:"";display:block;height:132px;opacity:.14;
--fb-bar:linear-gradient(currentColor 0 0);
background:var(--fb-bar) 0 0/38% 18px no-repeat,var(--fb-bar) 0 40px/100% 9px no-repeat,var(--fb-bar) 0 62px/86% 9px no-repeat,
var(--fb-bar) 0 98px/96px 32px no-repeat}
.fb-veil{display:grid;grid-template-columns:minmax(0,420px);place-content:center;padding:40px 16px;
background:light-dark(#151a2659,#0009);pointer-events:none}
.fb-veil>.fb-screen{min-height:0;border-radius:12px;pointer-events:auto;
box-shadow:0 0 0 1px light-dark(#0000000d,#ffffff24),0 16px 40px -8px #0006}`;
