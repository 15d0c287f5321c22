import { html, raw } from 'hono/html';
import type { Markup } from './card.ts';

/** Paper keeps the colours, since they carry meaning, and nothing on it scrolls. */
const STYLE = `
:root {
  color-scheme: light;
  --page: #f6f7f9; --card: #fff; --ink: #1b1f27; --muted: #5d6675; --rule: #e3e6eb;
  --good: 18 160 133; --bad: 232 96 59; --blue: 66 105 208; --gap: 16px; --inset: clamp(12px, 3.5vw, 22px);
  print-color-adjust: exact; -webkit-print-color-adjust: exact;
}
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --page: #12151b; --card: #1b2029; --ink: #e7eaf0; --muted: #9aa4b5; --rule: #2d3441; --blue: 125 150 245; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 Inter, system-ui, sans-serif; }
main { max-width: 1120px; margin: auto; padding: clamp(20px, 4vw, 40px) clamp(10px, 3vw, 20px) 48px; }
h1 { margin: 0 0 4px; font-size: clamp(23px, 4vw, 30px); line-height: 1.25; letter-spacing: -0.02em; }
h2 { margin: 0 0 4px; font-size: 17px; }
p { margin: 0 0 12px; color: var(--muted); font-size: 14px; }
h1, h2, h3, p, dt, li, tbody th, blockquote { overflow-wrap: anywhere; }
ol, ul { margin: 0; padding: 0; list-style: none; }
blockquote { margin: 0; }
.tiles, .cards { display: grid; gap: var(--gap); margin: var(--gap) 0 0; }
.tiles { grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); }
.cards { grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr)); }
section, .tiles > div { padding: var(--inset); background: var(--card); border: 1px solid var(--rule); border-radius: 12px; }
.tiles > div { padding-block: 14px; }
dt, .tiles small { display: block; color: var(--muted); font-size: 13px; font-weight: 400; }
dd { margin: 0; font-size: 30px; font-weight: 650; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 7px 10px; border-top: 1px solid var(--rule); text-align: left; }
thead th { border: 0; color: var(--muted); font-size: 13px; font-weight: 500; vertical-align: bottom; }
tbody th { font-weight: 550; }
svg { display: block; width: 100%; }
@page { margin: 14mm; }
@media print {
  :root { --page: #fff; --gap: 10px; --inset: 14px; }
  body { font-size: 13px; }
  main { padding: 0; }
  h1 { font-size: 22px; }
  p { font-size: 12px; }
  .tiles { grid-template-columns: repeat(auto-fit, minmax(110px, 1fr)); }
  .cards { display: block; }
  section { margin-top: var(--gap); }
  section:not(:has(li, tr:nth-child(12), figure:nth-child(7))), li, tr, figure, .tiles { break-inside: avoid; }
  h2, h2 + p, h3 { break-after: avoid; }
}
`;

/** One page that needs nothing else and runs no script. The `html` tag escapes all that is put into it. */
export const wholePage = (title: string, ownStyle: string, body: Markup): string =>
  String(html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${raw(STYLE + ownStyle)}</style>
<main>
${body}
</main>
</html>
`);
