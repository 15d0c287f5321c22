import { areaY, dot, lineY, plot } from '@observablehq/plot';
import { html, raw } from 'hono/html';
import { counted } from '../../files/messages.ts';
import { card, type Markup } from '../html/card.ts';
import type { Report, Timeline } from '../report.ts';
import { percent, toneOf } from '../wording.ts';

const MOST_CHARTS = 6;
/** A share of fewer rows says nothing, and a mistyped year would squeeze all others into a corner. */
export const FEWEST_ROWS = 5;
const MOST_DOTS = 40;

interface Point {
  date: Date;
  share: number;
  low: number;
  high: number;
}

/** The style sheet gives the marks their colours. */
function chart(points: Point[], top: number, description: string, document: Document): Markup {
  const svg = plot({
    document,
    ...{ width: 330, height: 190, marginTop: 14, marginRight: 20, marginBottom: 38, marginLeft: 44 },
    ariaLabel: description,
    style: { fontSize: '11px', fontFamily: 'inherit' },
    x: { type: 'utc', label: null, ticks: Math.min(5, points.length - 1), inset: 6 },
    y: { domain: [0, top], nice: true, ticks: 4, tickFormat: '%', tickSize: 0, grid: true, label: null },
    marks: [
      areaY(points, { x: 'date', y1: 'low', y2: 'high' }),
      lineY(points, { x: 'date', y: 'share', strokeWidth: 2 }),
      dot(points.length > MOST_DOTS ? [] : points, { x: 'date', y: 'share', fill: 'currentColor', r: 2.5 }),
    ],
  });
  svg.setAttribute('role', 'img');
  return raw(svg.outerHTML);
}

/** Those that changed, and then the commonest. */
function labelsToDraw({ labels, changes }: Report): string[] {
  const changed = new Set(changes?.found.slice(0, MOST_CHARTS / 2).map(({ label }) => label));
  const chosen = [...new Set([...changed, ...labels])].slice(0, MOST_CHARTS);
  return labels.filter((label) => chosen.includes(label));
}

/** A small chart for each label, all on one scale. */
export function trendsCard({ column, period, periods, undated }: Timeline, report: Report, document: Document): Markup {
  const drawn = periods.filter(({ judged }) => judged >= FEWEST_ROWS);
  if (drawn.length < 2) {
    const need = `A trend needs at least two ${period}s with ${FEWEST_ROWS} labelled rows each.`;
    return card('Over time', need, html``);
  }
  const series = labelsToDraw(report).map((label) => ({
    label,
    points: drawn.map(({ start, shares }): Point => {
      const { share, interval } = shares[report.labels.indexOf(label)];
      return { date: new Date(start), share: share ?? 0, low: interval[0], high: interval[1] };
    }),
  }));
  const top = series.flatMap(({ points }) => points).reduce((most, { high }) => Math.max(most, high), 0);
  const figures = series.map(({ label, points }) => {
    const [first, last] = [0, drawn.length - 1].map((at) => `${percent(points[at].share)} in ${drawn[at].name}`);
    const svg = chart(points, top, `From ${first} to ${last}`, document);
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
