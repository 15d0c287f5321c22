import { html } from 'hono/html';
import { card, type Markup } from '../html/card.ts';
import type { Figures, Group, Report, Share } from '../report.ts';
import { count, percent, toneOf } from '../wording.ts';
import { barOf, rangeOf } from './share.ts';

/** With more labels than this, each group shows its own commonest. */
export const MOST_COLUMNS = 4;
const COMMONEST = 3;
const MOST_ROWS = 25;
const MOST_LABELS = 15;

function cell(share: Share, isNamed: boolean, full = 1): Markup {
  const name = isNamed && html`<bdi class="name">${share.label}</bdi>`;
  const figure = html`<b>${percent(share.share ?? 0)}</b> <small>${rangeOf(share)}</small>`;
  return html`<td class="${toneOf(share.label)}">${name}${figure}${barOf(share, full)}</td>`;
}

const columnsFor = (labels: number): number => (labels <= MOST_COLUMNS ? labels : COMMONEST);

function cellsOf({ shares, judged }: Figures): Markup[] {
  if (judged === 0) return [html`<td colspan="${columnsFor(shares.length)}"><small>None got a label</small></td>`];
  if (shares.length <= MOST_COLUMNS) return shares.map((share) => cell(share, false));
  const commonest = shares.toSorted((a, b) => b.rows - a.rows).slice(0, COMMONEST);
  return commonest.map((share) => (share.rows > 0 ? cell(share, true) : html`<td></td>`));
}

const table = (headings: Markup[], columns: number, rows: Markup[]): Markup =>
  html`<table class="shares" style="--columns:${columns}"><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table>`;

const row = (name: string, rows: number, cells: Markup[]): Markup =>
  html`<tr><th scope="row"><bdi>${name}</bdi></th><td class="rows">${count(rows)}</td>${cells}</tr>`;

const heading = (text: string, span = 1): Markup => html`<th scope="col" colspan="${span}"><bdi>${text}</bdi></th>`;
const ROWS_HEADING = html`<th scope="col" class="rows">Rows</th>`;

/** `groups` have the names to show, and come commonest first. */
export function breakdownCard(kind: string, groups: readonly Group[], { labels }: Report): Markup {
  const isFixed = labels.length <= MOST_COLUMNS;
  const headings = isFixed ? labels.map((label) => heading(label)) : [heading('Commonest labels', COMMONEST)];
  const rows = groups.slice(0, MOST_ROWS).map((group) => row(group.value, group.rows, cellsOf(group)));
  const hidden = groups.slice(MOST_ROWS);
  const hiddenRows = count(hidden.reduce((sum, group) => sum + group.rows, 0));
  const more = html`<p>The workbook and the JSON have ${count(hidden.length)} more, with ${hiddenRows} of the rows.</p>`;
  const shown = table([heading(kind), ROWS_HEADING, ...headings], columnsFor(labels.length), rows);
  return card(html`By <bdi>${kind}</bdi>`, undefined, html`${shown}${hidden.length > 0 && more}`);
}

/** For a model with too many labels for a tile each. */
export function labelsCard({ shares }: Report): Markup {
  const given = shares.filter(({ rows }) => rows > 0);
  const rows = given
    .slice(0, MOST_LABELS)
    .map((share) => row(share.label, share.rows, [cell(share, false, given[0].interval[1])]));
  const others = shares.length - rows.length;
  const rarer = given.length > rows.length ? 'rarer, and stand in the workbook and the JSON' : 'given to no row';
  const more = html`<p>The model's other labels (${count(others)}) are ${rarer}.</p>`;
  const shown = table([heading('Label'), ROWS_HEADING, heading('Share')], 1, rows);
  return card('Labels', undefined, html`${shown}${others > 0 && more}`);
}
