import { argmax, groupBy, mean, sum } from '../arrays.ts';
import { confidenceOf } from './coverage.ts';
import { isRight, type Outcome } from './outcome.ts';

const BINS = 10;

export interface CalibrationBin {
  /** The confidence at which its tenth starts. */
  from: number;
  rows: number;
  /** The mean over its rows. */
  confidence: number;
  accuracy: number;
}

function inTenths(guesses: readonly { confidence: number; hit: boolean }[]): CalibrationBin[] {
  return [...groupBy(guesses, ({ confidence }) => Math.min(Math.floor(confidence * BINS), BINS - 1))]
    .map(([tenth, bin]) => ({
      from: tenth / BINS,
      rows: bin.length,
      confidence: mean(bin.map(({ confidence }) => confidence)),
      accuracy: mean(bin.map(({ hit }) => Number(hit))),
    }))
    .sort((a, b) => a.from - b.from);
}

/** The labelled rows by their answer's `confidence`, which is what `minConfidence` is compared with. */
export const confidenceBins = (outcomes: readonly Outcome[]): CalibrationBin[] =>
  inTenths(
    outcomes
      .filter(({ predicted, scores }) => predicted !== null && scores)
      .map((outcome) => ({ confidence: confidenceOf(outcome), hit: isRight(outcome) })),
  );

/**
 * The scored rows, with scores renormalised over the labels that the rows have. That is for comparing models on a file
 * with no neutral rows, which says nothing about the probability of neutral.
 */
export function calibrationBins(outcomes: readonly Outcome[]): CalibrationBin[] {
  const labels = [...new Set(outcomes.map(({ truth }) => truth))].sort();
  if (labels.length < 2) return [];
  return inTenths(
    outcomes.flatMap(({ truth, scores }) => {
      if (!scores) return [];
      const shares = labels.map((label) => (Object.hasOwn(scores, label) ? scores[label] : 0));
      const best = argmax(shares);
      return { confidence: shares[best] / sum(shares) || 1 / labels.length, hit: labels[best] === truth };
    }),
  );
}

/** Expected calibration error (Guo et al. 2017): the mean gap between confidence and accuracy. */
export function meanGap(bins: readonly CalibrationBin[]): number | undefined {
  if (bins.length === 0) return undefined;
  const gaps = bins.map(({ rows, confidence, accuracy }) => rows * Math.abs(confidence - accuracy));
  return sum(gaps) / sum(bins.map(({ rows }) => rows));
}

export const calibrationError = (outcomes: readonly Outcome[]): number | undefined =>
  meanGap(calibrationBins(outcomes));
