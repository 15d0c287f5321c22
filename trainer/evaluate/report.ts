import { html, raw } from 'hono/html';
import { card, cards, type Markup } from '../../shared/report/html/card.ts';
import { wholePage } from '../../shared/report/html/page.ts';
import { sum } from '../arrays.ts';
import { count, numericColumns } from '../format/markdown.ts';
import { type Chart, lineChart } from '../format/plot.ts';
import type { Table } from '../format/table.ts';
import type { Evaluation } from './evaluation.ts';
import type { Confusion } from './metrics.ts';
import type { Mistake } from './mistakes.ts';
import { mistakesCard } from './report-mistakes.ts';
import { REPORT_STYLE } from './report-style.ts';
import {
  comparisonTable,
  confidenceTable,
  confusedPairs,
  confusionTable,
  fitsMatrix,
  headlines,
  labelTable,
  sliceTables,
  thresholdTable,
} from './tables.ts';

/** Bins of fewer rows would only add noise to the calibration plot. */
const FEWEST_IN_BIN = 5;
/** A matrix of more labels fits neither half a page nor a phone. */
const MOST_IN_SMALL_MATRIX = 4;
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

function matrixCard(confusion: Confusion): Markup {
  return tableCard(confusionTable(confusion), (row, column) => {
    const cells = [...confusion.counts[row], confusion.abstained[row]];
    const strength = (0.7 * cells[column]) / (sum(cells) || 1);
    return html`class="${row === column ? 'hit' : 'for'}" style="--strength:${strength.toFixed(2)}"`;
  });
}

function labelCards(evaluation: Evaluation): Markup {
  const { confusion } = evaluation;
  const [labels, pairs] = [labelTable(evaluation), confusedPairs(confusion)].map((table) => tableCard(table));
  if (!fitsMatrix(confusion)) return cards(labels, pairs);
  if (confusion.labels.length <= MOST_IN_SMALL_MATRIX) return cards(labels, matrixCard(confusion));
  return html`${cards(labels)}<div class="wide">${cards(matrixCard(confusion))}</div><div class="narrow">${cards(pairs)}</div>`;
}

const chartCard = (note: string, chart: Chart): Markup =>
  card(chart.title, note, raw(lineChart({ ...chart, width: 500, height: 320, inline: true })));

function calibrationCard({ byConfidence }: Evaluation): Markup {
  const points = byConfidence
    .filter(({ rows }) => rows >= FEWEST_IN_BIN)
    .map(({ confidence, accuracy }) => ({ x: 100 * confidence, y: 100 * accuracy }));
  const least = 10 * Math.floor(Math.min(50, ...points.flatMap(({ x, y }) => [x, y])) / 10);
  const diagonal = [least, 100].map((end) => ({ x: end, y: end }));
  const reading = 'On the dashed line, 80% confident means right 80% of the time. Below it, the model is too sure.';
  return chartCard(points.length > 0 ? reading : 'This needs more rows.', {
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
${cards(coverageCard(evaluation), tableCard(thresholdTable(evaluation)))}
${cards(calibrationCard(evaluation), tableCard(confidenceTable(evaluation)))}`;

/** The length of the folders that all paths start with. A page gets passed on, so it leaves them out. */
function sharedFolderLength(paths: readonly string[]): number {
  const folders = Array.from(
    paths[0].matchAll(/[\\/]+(?=[^\\/])/g),
    ({ 0: slashes, index }) => paths[0].slice(0, index) + slashes,
  );
  return folders.findLast((folder) => paths.every((path) => path.startsWith(folder)))?.length ?? 0;
}

export function htmlReport(evaluation: Evaluation, mistakes: readonly Mistake[]): string {
  const { model, rows, against } = evaluation;
  const skipped = sharedFolderLength(evaluation.perFile.map(({ file }) => file));
  const perFile = evaluation.perFile.map((slice) => ({ ...slice, file: slice.file.slice(skipped) }));
  const tiles = headlines(evaluation).map(
    ({ name, value, detail }) => html`<div><dt>${name}</dt><dd>${value}<small>${detail}</small></dd></div>`,
  );
  const title = `Evaluation of ${model.name}`;
  const body = html`<h1>${title}</h1>
<p>Version ${model.version}, on ${count(rows)} rows of ${perFile.map(({ file }) => file).join(', ')}</p>
<dl class="tiles">${tiles}</dl>
${against && cards(tableCard(comparisonTable(evaluation, against)))}
${labelCards(evaluation)}
${cards(...sliceTables({ ...evaluation, perFile }).map((table) => tableCard(table)))}
${evaluation.microF1 === undefined && confidenceCards(evaluation)}
${cards(mistakesCard(mistakes.map((each) => ({ ...each, place: each.place.slice(skipped) }))))}`;
  return wholePage(title, REPORT_STYLE, body);
}
