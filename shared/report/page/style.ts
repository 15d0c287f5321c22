export const STYLE: string = `
.positive { --tone: var(--good); }
.negative { --tone: var(--bad); }
.neutral, .none { --tone: 140 146 160; }
.plain { --tone: var(--blue); }
small, .rows, cite { color: var(--muted); font-size: 12.5px; font-weight: 400; font-style: normal; }
h3, .tiles dt { margin: 0; color: var(--ink); font-size: 14px; font-weight: 600; }
h3::before, .tiles dt::before { content: ""; display: inline-block; width: 10px; height: 10px; margin-right: 7px; border-radius: 50%; background: rgb(var(--tone)); }
.tiles dd { font-size: 36px; line-height: 1.3; letter-spacing: -0.02em; }
.tiles small { letter-spacing: 0; }

.bar { display: block; position: relative; height: 8px; margin: 3px 0; border-radius: 4px; background: rgb(140 146 160 / 0.14); }
.bar::before { content: ""; position: absolute; inset: 0 auto 0 0; width: var(--share); border-radius: 4px; background: rgb(var(--tone)); }
.bar::after { content: ""; position: absolute; top: 3px; left: var(--low); right: calc(100% - var(--high)); height: 2px; background: var(--ink); opacity: 0.7; }
.shares { table-layout: fixed; }
.shares :is(th, td):first-child { width: 24%; padding-left: 0; }
.shares .rows { width: 80px; padding-right: 24px; text-align: right; }
.shares td:last-child { padding-right: 0; }
.shares thead th { overflow-wrap: anywhere; }
.shares b { font-weight: 600; }
.shares .name { display: block; font-size: 13px; overflow-wrap: anywhere; }
.shares td { vertical-align: bottom; }
.shares td:is(.rows, [colspan]) { vertical-align: middle; }
table + p, .trends + p, ol + p { margin: 10px 0 0; }

.changes li { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); gap: 8px 32px; padding: 14px 0; border-top: 1px solid var(--rule); }
.changes li:last-child { padding-bottom: 0; }
.changes p { margin: 0 0 6px; color: var(--ink); font-size: 15px; }
.changes .step { display: grid; grid-template-columns: 44px 1fr 96px; gap: 8px; align-items: center; }
.changes .step small:last-child { text-align: right; }
.changes .step:first-of-type .bar::before { opacity: 0.4; }
.trends, .quotes { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(270px, 100%), 1fr)); gap: 16px 28px; }
.trends:not(:has(> :nth-child(3))), .quotes:not(:has(> :nth-child(3))) { grid-template-columns: repeat(auto-fit, minmax(min(270px, 100%), 1fr)); }
figure { margin: 0; }
.trends svg { max-width: 440px; color: var(--muted); }
.trends [aria-label="area"] { fill: rgb(var(--tone) / 0.18); }
.trends [aria-label="line"] { stroke: rgb(var(--tone)); }
.trends :is([aria-label="dot"], [aria-label="rect"]) { fill: rgb(var(--tone)); }
.quote { margin-top: 10px; padding-left: 12px; border-left: 3px solid rgb(var(--tone) / 0.55); font-size: 14px; }
.changes .quote:first-child { margin-top: 0; }
.opinions { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr)); gap: 16px 36px; }
.opinions li { margin-top: 10px; padding-top: 10px; border-top: 1px solid var(--rule); break-inside: avoid; }
.opinions .quote { margin-top: 8px; font-size: 13px; }
.opinions + p { margin: 12px 0 0; }
.subject { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 12px; align-items: center; font-size: 14px; overflow-wrap: anywhere; }
.subject b { margin-right: 4px; font-size: 17px; font-weight: 600; }
.subject small { display: block; }
.subject figure { width: 96px; text-align: center; }
.subject [aria-label="line"] { stroke: rgb(var(--tone)); }
.reasons li, .notes li { padding: 8px 0; border-top: 1px solid var(--rule); font-size: 14px; }
.reasons b { font-weight: 600; }
.reasons small { display: block; }

@media screen and (max-width: 640px) {
  .changes li { grid-template-columns: minmax(0, 1fr); }
  .shares, .shares :is(thead, tbody) { display: block; }
  .shares tr { display: grid; grid-template-columns: repeat(var(--columns), minmax(0, 1fr)); gap: 0 12px; padding: 8px 0; }
  .shares tbody tr { border-top: 1px solid var(--rule); }
  .shares tr > * { width: auto !important; padding: 0 !important; border: 0; }
  .shares thead th:nth-child(-n + 2) { display: none; }
  .shares tbody th { grid-area: 1 / 1 / 2 / -1; margin-right: 64px; }
  .shares tbody .rows { grid-area: 1 / 1 / 2 / -1; justify-self: end; }
  .shares :is(td[colspan], th[colspan="3"]) { grid-column: 1 / -1; }
  .shares .name { font-size: 11.5px; }
  .shares td { align-self: end; }
  .shares td small { font-size: 11px; white-space: nowrap; }
}
@media print {
  .trends, .quotes { grid-template-columns: repeat(auto-fit, minmax(190px, 1fr)) !important; gap: 10px 16px; }
  .quote, .changes p, .reasons li, .notes li { font-size: 12px; }
  small, .rows, cite { font-size: 10.5px; }
  .trends text { font-size: 14px; }
  .quotes > div { break-inside: avoid; }
  th, td, .reasons li, .notes li { padding-block: 3px; }
}
`;
