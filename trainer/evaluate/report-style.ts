/** Beside what all pages share. The two kinds of evidence differ in their lines too, for a printer with no colour. */
export const REPORT_STYLE = `
tbody th { min-width: 5em; }
.figure { text-align: right; white-space: nowrap; }
thead .figure { white-space: normal; }
.matrix { table-layout: fixed; }
.matrix :is(th, td) { padding-inline: 2px; overflow-wrap: anywhere; }
.matrix td, .matrix .figure { text-align: center; }
.matrix tbody * { border: 2px solid var(--card); }
.matrix thead th:first-child { width: 8em; }
.narrow { display: none; }
li { display: grid; grid-template-columns: 220px minmax(0, 1fr); gap: 4px 20px; padding: 14px 0; border-top: 1px solid var(--rule); }
li p { margin: 0; font-size: 13px; }
li b { color: var(--ink); font-weight: 600; }
blockquote { white-space: pre-line; }
mark { border-radius: 3px; color: inherit; }
.measures mark { display: inline-block; margin: 0 6px 8px 0; padding: 1px 10px; border-radius: 12px; font-size: 13px; }
.for { background: rgb(var(--bad) / var(--strength, 0.35)); }
.against { background: rgb(var(--blue) / var(--strength, 0.35)); }
mark.for { text-decoration: underline solid rgb(var(--bad) / calc(2 * var(--strength, 0.5))); }
mark.against { text-decoration: underline dotted; }
.hit { background: rgb(var(--good) / var(--strength)); }
@media screen and (max-width: 760px) {
  li { grid-template-columns: minmax(0, 1fr); }
  .wide { display: none; }
  .narrow { display: block; }
}
@media screen and (max-width: 520px) {
  table { font-size: 12px; }
  thead th { font-size: 11px; }
  th, td { padding: 6px 2px; }
  .matrix thead th:first-child { width: 5.5em; }
}
@media print {
  li { grid-template-columns: 150px minmax(0, 1fr); break-inside: auto; }
  svg { max-width: 440px; }
  thead th { font-size: 10px; }
}
`;
