import type { Unlabelled } from '../../../shared/files/row.ts';
import type { Options } from '../../pipeline/options.ts';

/** What recipes and ablations may change. */
export interface GenreOptions {
  /** A text is long enough once held-back documents, cut to its length, keep this share of their accuracy. */
  keptAccuracy: number;
  /** How much the rows' own words count against their concepts, and a vector's numbers against the measures. */
  words: number;
  vectors: number;
  /** Whether the word space gives concepts and word classes. */
  space: boolean;
  /** The same texts in every language, to measure the baselines on. By default they are the shipped model's. */
  parallel?: readonly Unlabelled[];
}

/** Folds are held back in turn until they make about this many rows. */
const ENOUGH_HELD = 1500;
/** Fewer unlabelled documents than this say too little about a language. */
export const LEAST_UNLABELLED = 20;

export const optionsFor = (rows: number): Partial<Options> & GenreOptions => ({
  ...{ keptAccuracy: 0.8, words: 1, vectors: 0.8, space: true },
  folds: Math.min(5, Math.ceil((5 * ENOUGH_HELD) / rows)),
  // With only unlabelled text, no rows are held back to choose by.
  costs: rows > 0 ? [0.2, 0.8] : [1],
  denseWeight: 0.65,
  denseWeightAlone: 0.6,
  sharesFeatures: true,
  sparseShare: 0.7,
  balance: 0.5,
  leastUnlabelled: LEAST_UNLABELLED,
  checksGuesses: false,
  budget: 22_000,
  // A word's value is about 0.04, so this is far finer in log-odds.
  step: 1 / 8,
});
