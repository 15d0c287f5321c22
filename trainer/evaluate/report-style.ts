export const REPORT_STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --ink: #1b1f27; --muted: #5d6675; --rule: #e3e6eb;
  --good: 25 169 121; --bad: 232 96 59; --blue: 66 105 208;
}
@media (prefers-color-scheme: dark) {
  :root { --page: #12151b; --card: #1b2029; --ink: #e7eaf0; --muted: #9aa4b5; --rule: #2d3441; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 1120px; margin: auto; padding: 40px 20px 64px; }
h1 { margin: 0; font-size: 30px; letter-spacing: -0.02em; overflow-wrap: anywhere; }
h2 { margin: 0 0 4px; font-size: 17px; }
p { margin: 0 0 12px; color: var(--muted); font-size: 14px; overflow-wrap: anywhere; }
.tiles, .cards { display: grid; gap: 16px; margin-top: 16px; }
.tiles { grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); margin-top: 24px; }
.cards { grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr)); }
section, .tiles > div { padding: 20px; background: var(--card); border: 1px solid var(--rule); border-radius: 12px; overflow-x: auto; }
.tiles > div { padding: 16px; }
dt, .tiles small { display: block; color: var(--muted); font-size: 13px; font-weight: 400; }
dd { margin: 0; font-size: 30px; font-weight: 650; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 7px 10px; border-top: 1px solid var(--rule); text-align: left; }
thead th { border: 0; color: var(--muted); font-size: 13px; font-weight: 500; vertical-align: bottom; }
tbody th { min-width: 6.5em; font-weight: 550; overflow-wrap: anywhere; }
.figure { text-align: right; white-space: nowrap; }
thead .figure { white-space: normal; }
.matrix td, .matrix .figure { text-align: center; }
.matrix tbody * { border: 2px solid var(--card); }
svg { width: 100%; }
ol { margin: 0; padding: 0; list-style: none; }
li { display: grid; grid-template-columns: 220px minmax(0, 1fr); gap: 4px 20px; padding: 14px 0; border-top: 1px solid var(--rule); }
li p { margin: 0; font-size: 13px; }
li b { color: var(--ink); font-weight: 600; }
blockquote { margin: 0; max-height: 12em; overflow: auto; overflow-wrap: anywhere; white-space: pre-line; }
mark { border-radius: 3px; color: inherit; }
.measures mark { display: inline-block; margin: 0 6px 8px 0; padding: 1px 10px; border-radius: 12px; font-size: 13px; }
.for { background: rgb(var(--bad) / var(--strength, 0.35)); }
.against { background: rgb(var(--blue) / var(--strength, 0.35)); text-decoration: underline dotted; }
.hit { background: rgb(var(--good) / var(--strength)); }
@media (max-width: 640px) { li { grid-template-columns: minmax(0, 1fr); } th, td { padding: 6px; } }
`;
