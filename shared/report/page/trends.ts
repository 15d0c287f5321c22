import { areaY, dot, lineY } from '@observablehq/plot';
import { html } from 'hono/html';
import { counted } from '../../files/messages.ts';
import { card, type Markup } from '../html/card.ts';
import type { Report, Timeline } from '../report.ts';
import { toneOf } from '../wording.ts';
import { chartOf, FEWEST_ROWS, type Point, periodsToDraw, pointAt } from './chart.ts';

const MOST_CHARTS = 6;
const MOST_DOTS = 40;

type BandedPoint = Point & { low: number; high: number };

function bandedChart(points: BandedPoint[], top: number, document: Document): Markup {
  return chartOf(points, {
    document,
    ...{ width: 330, height: 190, marginTop: 14, marginRight: 20, marginBottom: 38, marginLeft: 44 },
    style: { fontSize: '11px', fontFamily: 'inherit' },
    x: { type: 'utc', label: null, ticks: Math.min(5, points.length - 1), inset: 6 },
    y: { domain: [0, top], nice: true, ticks: 4, tickFormat: '%', tickSize: 0, grid: true, label: null },
    marks: [
      areaY(points, { x: 'date', y1: 'low', y2: 'high' }),
      lineY(points, { x: 'date', y: 'share', strokeWidth: 2 }),
      dot(points.length > MOST_DOTS ? [] : points, { x: 'date', y: 'share', fill: 'currentColor', r: 2.5 }),
    ],
  });
}

/** Those that changed, and then the commonest. */
function labelsToDraw({ labels, changes }: Report): string[] {
  const changed = new Set(changes?.found.slice(0, MOST_CHARTS / 2).map(({ label }) => label));
  const chosen = [...new Set([...changed, ...labels])].slice(0, MOST_CHARTS);
  return labels.filter((label) => chosen.includes(label));
}

/** A small chart for each label, all on one scale. */
export function trendsCard(time: Timeline, report: Report, document: Document): Markup {
  const { column, period, periods, undated } = time;
  const drawn = periodsToDraw(time);
  if (drawn.length < 2) {
    const need = `A trend needs at least two ${period}s with ${FEWEST_ROWS} labelled rows each.`;
    return card('Over time', need, html``);
  }
  const series = labelsToDraw(report).map((label) => ({
    label,
    points: drawn.map((each): BandedPoint => {
      const { share, interval } = each.shares[report.labels.indexOf(label)];
      return { ...pointAt(each, share ?? 0), low: interval[0], high: interval[1] };
    }),
  }));
  const top = series.flatMap(({ points }) => points).reduce((most, { high }) => Math.max(most, high), 0);
  const figures = series.map(({ label, points }) => {
    const svg = bandedChart(points, top, document);
    return html`<figure class="${toneOf(label)}"><h3><bdi>${label}</bdi></h3>${svg}</figure>`;
  });
  const missing = [
    undated > 0 && `${counted(undated, 'row')} without a date`,
    periods.length > drawn.length && `${counted(periods.length - drawn.length, period)} with too few rows`,
    report.labels.length > MOST_CHARTS && counted(report.labels.length - MOST_CHARTS, 'other label'),
  ].filter(Boolean);
  const note = html`Each label's share in each ${period}, by “<bdi>${column}</bdi>”. The band shows its uncertainty.`;
  const foot = missing.length > 0 && html`<p>Not drawn: ${missing.join(', ')}.</p>`;
  return card('Over time', note, html`<div class="trends">${figures}</div>${foot}`);
}
