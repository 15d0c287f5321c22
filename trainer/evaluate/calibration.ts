import { argmax, groupBy, mean, sum } from '../arrays.ts';
import type { Outcome } from './outcome.ts';

const BINS = 10;

export interface CalibrationBin {
  rows: number;
  /** The mean over its rows. */
  confidence: number;
  accuracy: number;
}

/**
 * Groups the scored rows into tenths of confidence. Scores are renormalised over the labels that the rows have: a file
 * with no neutral rows says nothing about the probability of neutral.
 */
export function calibrationBins(outcomes: readonly Outcome[]): CalibrationBin[] {
  const labels = [...new Set(outcomes.map(({ truth }) => truth))].sort();
  if (labels.length < 2) return [];
  const guesses = outcomes.flatMap(({ truth, scores }) => {
    if (!scores) return [];
    const shares = labels.map((label) => (Object.hasOwn(scores, label) ? scores[label] : 0));
    const best = argmax(shares);
    return { confidence: shares[best] / sum(shares) || 1 / labels.length, hit: Number(labels[best] === truth) };
  });
  return [...groupBy(guesses, ({ confidence }) => Math.min(Math.floor(confidence * BINS), BINS - 1)).values()]
    .map((bin) => ({
      rows: bin.length,
      confidence: mean(bin.map(({ confidence }) => confidence)),
      accuracy: mean(bin.map(({ hit }) => hit)),
    }))
    .sort((a, b) => a.confidence - b.confidence);
}

/** Expected calibration error (Guo et al. 2017): the mean gap between confidence and accuracy. */
export function calibrationError(outcomes: readonly Outcome[]): number | undefined {
  const bins = calibrationBins(outcomes);
  if (bins.length === 0) return undefined;
  const gaps = bins.map(({ rows, confidence, accuracy }) => rows * Math.abs(confidence - accuracy));
  return sum(gaps) / sum(bins.map(({ rows }) => rows));
}
