import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';

export interface Point {
  x: number;
  y: number;
  /** Written beside the point. */
  label?: string;
}

export interface Series {
  /** Series with a name are listed in the legend. */
  name?: string;
  points: readonly Point[];
  /** A dashed line without dots, for a reference such as a paper's figures. */
  dashed?: boolean;
}

export interface Axis {
  label: string;
  domain?: [number, number];
  ticks?: number[];
  log?: boolean;
}

export interface Chart {
  title: string;
  x: Axis;
  y: Axis;
  series: readonly Series[];
  width?: number;
  height?: number;
  /** For a page that has its own heading and colours. Otherwise the chart is titled, and dark on white. */
  inline?: boolean;
}

const COLOURS = ['#4269d0', '#e8743b', '#19a979', '#a463f2', '#d6409f', '#13a4b4', '#9c6b4e', '#c9a100', '#9498a0'];
const SVG = 'http://www.w3.org/2000/svg';
const MAX_DOTTED_POINTS = 30;
const LINE_HEIGHT = 18;

const scaleOf = ({ log, ...axis }: Axis): Plot.ScaleOptions => ({
  type: log ? 'log' : 'linear',
  nice: !axis.domain,
  grid: true,
  labelAnchor: 'center',
  labelArrow: 'none',
  labelOffset: 42,
  ...axis,
});

function draw(chart: Chart, marksOf: (series: Series, colour: string) => Plot.Markish): string {
  const { title, series, width = 640, height = 380, inline } = chart;
  const colourOf = (each: Series): string => COLOURS[series.indexOf(each) % COLOURS.length];
  const named = series.filter(({ name }) => name);
  const marginRight = named.length === 0 ? 24 : 44 + 7 * Math.max(...named.map(({ name = '' }) => name.length));
  // Plot's own legend is HTML, which an SVG file cannot hold.
  const legend = named.map((each, line) =>
    Plot.text([`${each.dashed ? '╌' : '●'} ${each.name}`], {
      frameAnchor: 'top-right',
      textAnchor: 'start',
      dx: 14,
      dy: line * LINE_HEIGHT,
      fill: colourOf(each),
    }),
  );
  const labelled = series.flatMap(({ points }) => points.filter(({ label }) => label));
  const svg = Plot.plot({
    document: parseHTML('<html></html>').document,
    ...{ width, height, marginRight, marginLeft: 52, marginBottom: 48, marginTop: inline ? 24 : 48 },
    x: scaleOf(chart.x),
    y: scaleOf(chart.y),
    marks: [
      inline ? null : Plot.text([title], { frameAnchor: 'top-left', dy: -34, fontSize: 14, fontWeight: 600 }),
      ...series.map((each) => marksOf(each, colourOf(each))),
      Plot.text(labelled, { x: 'x', y: 'y', text: 'label', dy: -12 }),
      ...legend,
    ],
  });
  svg.setAttribute('xmlns', SVG);
  svg.setAttribute('style', `font-size:12px${inline ? '' : ';color:#1f2328;background:#fff'}`);
  svg.setAttribute('role', 'img');
  svg.prepend(Object.assign(svg.ownerDocument.createElementNS(SVG, 'desc'), { textContent: title }));
  return svg.outerHTML;
}

/**
 * A line through each series' points, as SVG.
 *
 * @example
 * lineChart({ title: 'Noise', x: { label: 'ν' }, y: { label: 'Accuracy, %' }, series: [{ name: 'ours', points }] });
 */
export function lineChart(chart: Chart): string {
  return draw(chart, ({ points, dashed }, colour) => {
    const dots = points.length > MAX_DOTTED_POINTS ? points.filter(({ label }) => label) : points;
    return [
      Plot.line(points, { x: 'x', y: 'y', stroke: colour, strokeWidth: 2, strokeDasharray: dashed ? '4 5' : 'none' }),
      dashed ? null : Plot.dot(dots, { x: 'x', y: 'y', fill: colour, r: 3.5 }),
    ];
  });
}

/** A dot for each point, as SVG. It takes what `lineChart` takes. */
export function scatterChart(chart: Chart): string {
  return draw(chart, ({ points }, colour) =>
    Plot.dot(points, {
      x: 'x',
      y: 'y',
      fill: colour,
      ...(points.length > 100 ? { r: 2, fillOpacity: 0.6 } : { r: 4 }),
    }),
  );
}
