import { html, raw } from 'hono/html';
import { sum } from '../arrays.ts';
import { count, numericColumns } from '../format/markdown.ts';
import { type Chart, lineChart } from '../format/plot.ts';
import type { Table } from '../format/table.ts';
import type { Evaluation } from './evaluation.ts';
import type { Confusion } from './metrics.ts';
import type { Mistake } from './mistakes.ts';
import { card, type Markup } from './report-card.ts';
import { mistakesCard } from './report-mistakes.ts';
import { REPORT_STYLE } from './report-style.ts';
import {
  calibrationTable,
  comparisonTable,
  confusionTable,
  fitsMatrix,
  headlines,
  labelTable,
  sliceTables,
  thresholdTable,
} from './tables.ts';

/** Bins of fewer rows would only add noise to the calibration plot. */
const FEWEST_IN_BIN = 5;
const MARKED_THRESHOLDS = [0.5, 0.7, 0.9];

/** `shade` gives a cell of a matrix its class and strength. */
function tableCard({ title, note, header, rows }: Table, shade?: (row: number, column: number) => Markup): Markup {
  const align = numericColumns(header, rows).map((isNumeric, column) => (isNumeric && column > 0 ? 'figure' : 'text'));
  const head = header.map((cell, column) => html`<th scope="col" class="${align[column]}">${cell}</th>`);
  const body = rows.map(([name, ...cells], row) => {
    const attributes = (column: number): Markup => shade?.(row, column) ?? html`class="${align[column + 1]}"`;
    return html`<tr><th scope="row">${name}</th>${cells.map((cell, at) => html`<td ${attributes(at)}>${cell}</td>`)}</tr>`;
  });
  const table = html`<table class="${shade && 'matrix'}"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
  return card(title, note, table);
}

function confusionCard(confusion: Confusion): Markup {
  if (!fitsMatrix(confusion)) return tableCard(confusionTable(confusion));
  return tableCard(confusionTable(confusion), (row, column) => {
    const cells = [...confusion.counts[row], confusion.abstained[row]];
    const strength = (0.7 * cells[column]) / (sum(cells) || 1);
    return html`class="${row === column ? 'hit' : 'for'}" style="--strength:${strength.toFixed(2)}"`;
  });
}

const chartCard = (note: string, chart: Chart): Markup =>
  card(chart.title, note, raw(lineChart({ ...chart, width: 500, height: 320, inline: true })));

function calibrationCard({ calibration }: Evaluation): Markup {
  const points = calibration
    .filter(({ rows }) => rows >= FEWEST_IN_BIN)
    .map(({ confidence, accuracy }) => ({ x: 100 * confidence, y: 100 * accuracy }));
  const least = 10 * Math.floor(Math.min(50, ...points.flatMap(({ x, y }) => [x, y])) / 10);
  const diagonal = [least, 100].map((end) => ({ x: end, y: end }));
  const reading = 'On the dashed line, 80% confident means right 80% of the time. Below it, the model is too sure.';
  return chartCard(points.length > 0 ? reading : 'This needs more rows, of at least two labels.', {
    title: 'Calibration',
    x: { label: 'Confidence, %', domain: [least, 100] },
    y: { label: 'Right, %', domain: [least, 100] },
    series: [{ points }, { points: diagonal, dashed: true }],
  });
}

function coverageCard({ coverage }: Evaluation): Markup {
  let lastMarked = Infinity;
  const points = coverage.map(({ minConfidence, coverage: share, precision }) => {
    const isMarked = MARKED_THRESHOLDS.includes(minConfidence) && lastMarked - share > 0.06;
    if (isMarked) lastMarked = share;
    return { x: 100 * share, y: 100 * precision, label: isMarked ? String(minConfidence) : undefined };
  });
  const least = 5 * Math.floor(Math.min(90, ...points.map(({ y }) => y)) / 5);
  return chartCard('A higher minConfidence labels fewer rows, and more of them rightly. Some values are marked.', {
    title: 'Precision against coverage',
    x: { label: 'Rows labelled, %', domain: [0, 100] },
    y: { label: 'Right among those, %', domain: [least, 100] },
    series: [{ points }],
  });
}

const confidenceCards = (evaluation: Evaluation): Markup => html`
<div class="cards">${coverageCard(evaluation)}${tableCard(thresholdTable(evaluation))}</div>
<div class="cards">${calibrationCard(evaluation)}${tableCard(calibrationTable(evaluation))}</div>`;

/** The length of the folders that all paths start with. A page gets passed on, so it leaves them out. */
function sharedFolderLength(paths: readonly string[]): number {
  const folders = Array.from(
    paths[0].matchAll(/[\\/]+(?=[^\\/])/g),
    ({ 0: slashes, index }) => paths[0].slice(0, index) + slashes,
  );
  return folders.findLast((folder) => paths.every((path) => path.startsWith(folder)))?.length ?? 0;
}

/** One page that needs nothing else and runs no script. The `html` tag escapes all that is put into it. */
export function htmlReport(evaluation: Evaluation, mistakes: readonly Mistake[]): string {
  const { model, rows, confusion, against } = evaluation;
  const skipped = sharedFolderLength(evaluation.perFile.map(({ file }) => file));
  const perFile = evaluation.perFile.map((slice) => ({ ...slice, file: slice.file.slice(skipped) }));
  const tiles = headlines(evaluation).map(
    ({ name, value, detail }) => html`<div><dt>${name}</dt><dd>${value}<small>${detail}</small></dd></div>`,
  );
  return String(html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Evaluation of ${model.name}</title>
<style>${raw(REPORT_STYLE)}</style>
<main>
<h1>Evaluation of ${model.name}</h1>
<p>Version ${model.version}, on ${count(rows)} rows of ${perFile.map(({ file }) => file).join(', ')}</p>
<dl class="tiles">${tiles}</dl>
${against && html`<div class="cards">${tableCard(comparisonTable(evaluation, against))}</div>`}
<div class="cards">${tableCard(labelTable(evaluation))}${confusionCard(confusion)}</div>
<div class="cards">${sliceTables({ ...evaluation, perFile }).map((table) => tableCard(table))}</div>
${evaluation.microF1 === undefined && confidenceCards(evaluation)}
<div class="cards">${mistakesCard(mistakes.map((each) => ({ ...each, place: each.place.slice(skipped) })))}</div>
</main>
</html>
`);
}
