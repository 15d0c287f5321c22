import type { Metric } from '../../shared/bundle/manifest.ts';
import { argmax, groupBy } from '../arrays.ts';
import { figuresOf } from '../evaluate/measure.ts';
import type { Outcome } from '../evaluate/outcome.ts';
import type { Finish, Judged } from './task.ts';

/** On fewer rows a figure could be off by twenty points. */
export const LEAST_MEASURED = 20;

/** What the model will answer for a held-back sample. */
export function outcomeOf(
  { sample, probabilities }: Judged,
  labels: readonly string[],
  { abstainsOn }: Finish,
): Outcome {
  const truth = labels[sample.labels?.[0] as number];
  if (abstainsOn?.(sample.text)) return { truth, predicted: null };
  const scores = Object.fromEntries(labels.map((label, k) => [label, probabilities[k]]));
  return { truth, predicted: labels[argmax(probabilities)], scores };
}

/** Over all the labels that rows have or are given. */
function microF1(judged: readonly Judged[]): number {
  let [hits, total] = [0, 0];
  for (const { sample, probabilities } of judged) {
    hits += sample.labels?.filter((k) => probabilities[k] >= 0.5).length ?? 0;
    total += (sample.labels?.length ?? 0) + probabilities.filter((probability) => probability >= 0.5).length;
  }
  return Number(((2 * hits) / total || 0).toFixed(4));
}

/**
 * Figures for each source and language, but only those that a user may take for real accuracy: on text that was
 * written in the language, on enough of it, and with most of the model's labels among the rows.
 */
export function heldBackMetrics(
  judged: readonly Judged[],
  labels: readonly string[],
  isMultiLabel: boolean,
  finish: Finish,
): Metric[] {
  const written = judged.filter(({ sample }) => sample.kind === 'written');
  const seen = new Set(written.flatMap(({ sample }) => sample.labels));
  if (2 * seen.size <= labels.length) return [];
  return [...groupBy(written, ({ sample }) => `${sample.source} ${sample.lang}`)]
    .filter(([, rows]) => rows.length >= LEAST_MEASURED)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, rows]) => {
      const { source, lang: language } = rows[0].sample;
      const figures = isMultiLabel
        ? { microF1: microF1(rows) }
        : figuresOf(rows.map((row) => outcomeOf(row, labels, finish)));
      return { set: source ? `held back from ${source}` : 'held back', language, rows: rows.length, figures };
    });
}
