import type { Table } from '../../trainer/evaluate/table.ts';
import { median, ratios } from './timing.ts';

/** What the ratio of our figure to the other must be. */
export interface Target {
  text: string;
  holds(ratio: number, ours: number): boolean;
}

/** Two figures from the same rounds. */
export interface Comparison {
  what: string;
  ours: number[];
  other: number[];
  target?: Target;
}

export const atLeast = (least: number): Target => ({ text: `≥ ${least}`, holds: (ratio) => ratio >= least });
export const atMost = (most: number): Target => ({ text: `≤ ${most}`, holds: (ratio) => ratio <= most });

export const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** The median, and the least and the greatest if there was more than one round. */
export const spread = (values: readonly number[]): string =>
  figure(median(values)) +
  (values.length > 1 ? ` (${figure(Math.min(...values))}–${figure(Math.max(...values))})` : '');

export const verdict = (isMet: boolean): string => (isMet ? 'met' : 'missed');

export function comparisonTable(title: string, sides: [string, string], lines: readonly Comparison[]): Table {
  const rows = lines.map(({ what, ours, other, target }) => {
    const ratio = ratios(ours, other);
    const judged = target ? [target.text, verdict(target.holds(median(ratio), median(ours)))] : ['', ''];
    return [what, spread(ours), spread(other), spread(ratio), ...judged];
  });
  return { title, header: ['', ...sides, 'Ratio', 'Target', 'Result'], rows };
}
