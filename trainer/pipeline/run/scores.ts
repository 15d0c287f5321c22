import type { Metric } from '../../../shared/bundle/manifest.ts';
import { argmax, groupBy } from '../../arrays.ts';
import { nameOfSet } from '../../evaluate/label-sets.ts';
import { figuresOf } from '../../evaluate/measure.ts';
import type { Outcome } from '../../evaluate/outcome.ts';
import type { Finish, Judged } from '../task.ts';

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

function setOutcomeOf({ sample, probabilities }: Judged, labels: readonly string[]): Outcome {
  const truth = labels.filter((_, k) => sample.labels?.includes(k));
  const predicted = labels.filter((_, k) => probabilities[k] >= 0.5);
  return { truth: nameOfSet(truth), predicted: nameOfSet(predicted), sets: { truth, predicted } };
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
      const figures = figuresOf(rows.map((row) => (isMultiLabel ? setOutcomeOf : outcomeOf)(row, labels, finish)));
      return { set: source ? `held back from ${source}` : 'held back', language, rows: rows.length, figures };
    });
}
