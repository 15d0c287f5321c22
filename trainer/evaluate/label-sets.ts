// A multi-label model's figures. A row is right if it gets exactly its labels.
import { mean, sum } from '../arrays.ts';
import type { LabelFigures, Outcome } from './outcome.ts';

export const nameOfSet = (labels: readonly string[]): string => labels.toSorted().join(', ') || '(none)';

export function setFigures(rows: readonly NonNullable<Outcome['sets']>[]): {
  microF1: number;
  macroF1: number;
  perLabel: LabelFigures[];
} {
  const labels = [...new Set(rows.flatMap(({ truth, predicted }) => [...truth, ...predicted]))].sort();
  const counts = new Map(labels.map((label) => [label, { label, rows: 0, given: 0, hits: 0 }]));
  const of = (label: string) => counts.get(label) as { rows: number; given: number; hits: number };
  for (const { truth, predicted } of rows) {
    for (const label of truth) of(label).rows++;
    for (const label of predicted) {
      of(label).given++;
      if (truth.includes(label)) of(label).hits++;
    }
  }
  const all = [...counts.values()];
  const perLabel = all.flatMap(({ label, rows, given, hits }) =>
    rows > 0 ? { label, rows, precision: hits / given || 0, recall: hits / rows, f1: (2 * hits) / (rows + given) } : [],
  );
  const microF1 = (2 * sum(all.map(({ hits }) => hits))) / sum(all.map(({ rows, given }) => rows + given)) || 0;
  return { microF1, macroF1: mean(perLabel.map(({ f1 }) => f1)) || 0, perLabel };
}
