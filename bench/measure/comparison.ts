import type { Table } from '../../trainer/format/table.ts';
import { median, ratios } from './timing.ts';

/** Two figures from the same rounds. */
export interface Comparison {
  what: string;
  ours: number[];
  other: number[];
}

export const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** The median, and the least and the greatest if there was more than one round. */
export const spread = (values: readonly number[]): string =>
  figure(median(values)) +
  (values.length > 1 ? ` (${figure(Math.min(...values))}–${figure(Math.max(...values))})` : '');

export function comparisonTable(title: string, sides: [string, string], lines: readonly Comparison[]): Table {
  const rows = lines.map(({ what, ours, other }) => [
    what,
    figure(median(ours)),
    figure(median(other)),
    spread(ratios(ours, other)),
  ]);
  return { title, header: ['', ...sides, 'Ratio'], rows };
}
