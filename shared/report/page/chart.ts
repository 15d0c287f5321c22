import { type PlotOptions, plot } from '@observablehq/plot';
import { raw } from 'hono/html';
import type { Markup } from '../html/card.ts';
import type { PeriodFigures, Timeline } from '../report.ts';
import { percent } from '../wording.ts';

/** A share of fewer rows says nothing, and a mistyped year would squeeze all others into a corner. */
export const FEWEST_ROWS = 5;

/** A share in one period. */
export interface Point {
  date: Date;
  name: string;
  share: number;
}

export const periodsToDraw = ({ periods }: Timeline): PeriodFigures[] =>
  periods.filter(({ judged }) => judged >= FEWEST_ROWS);

export const pointAt = ({ start, name }: PeriodFigures, share: number): Point => ({
  date: new Date(start),
  name,
  share,
});

export const endsOf = (points: readonly Point[]): Point[] => [points[0], points[points.length - 1]];

/** A chart of these points, which a screen reader tells by its ends. The style sheet gives the marks their colours. */
export function chartOf(points: readonly Point[], options: PlotOptions): Markup {
  const [first, last] = endsOf(points).map(({ share, name }) => `${percent(share)} in ${name}`);
  const svg = plot({ ...options, ariaLabel: `From ${first} to ${last}` });
  svg.setAttribute('role', 'img');
  return raw(svg.outerHTML);
}
