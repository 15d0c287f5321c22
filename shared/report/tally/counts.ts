import { increase } from '../../base/increase.ts';
import type { Figures, Share } from '../report.ts';
import { wilsonInterval } from '../statistics.ts';

export interface Counts {
  rows: number;
  judged: number;
  /** Only the labels that occur, since a model may have hundreds. */
  labels: Map<string, number>;
}

export const noCounts = (): Counts => ({ rows: 0, judged: 0, labels: new Map() });

export function sumOf(parts: Iterable<Counts>): Counts {
  const sum = noCounts();
  for (const { rows, judged, labels } of parts) {
    sum.rows += rows;
    sum.judged += judged;
    for (const [label, times] of labels) increase(sum.labels, label, times);
  }
  return sum;
}

export function shareOf({ judged, labels }: Counts, label: string): Share {
  const rows = labels.get(label) ?? 0;
  return { label, rows, share: judged > 0 ? rows / judged : null, interval: wilsonInterval(rows, judged) };
}

export const figuresOf = (counts: Counts, labels: readonly string[]): Figures => ({
  rows: counts.rows,
  judged: counts.judged,
  shares: labels.map((label) => shareOf(counts, label)),
});
