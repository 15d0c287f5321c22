/** What recipes and ablations may change. The command line uses the defaults. */
export interface GenreOptions {
  /** The SVM's C. Held-back rows choose among several. */
  costs: readonly number[];
  /** How many of the five folds are held back in turn. By default, as many as give 1,500 rows. */
  folds?: number;
  /** How much of the answer comes from the model that knows words, against the one of measures alone. */
  wordShare: number;
  /** The most words, pairs, stems and endings that a language keeps weights for. */
  budget: number;
  /** See `LayerProblem`. */
  balance: number;
  /** A text is long enough once held-back documents, cut to its length, keep this share of their accuracy. */
  keptAccuracy: number;
  words: boolean;
  classes: boolean;
  excerpts: boolean;
  restandardise: boolean;
  selfTraining: boolean;
}

export const DEFAULT_OPTIONS: GenreOptions = {
  costs: [0.2, 0.8],
  wordShare: 0.7,
  budget: 20_000,
  balance: 0.5,
  keptAccuracy: 0.8,
  words: true,
  classes: true,
  excerpts: true,
  restandardise: true,
  selfTraining: true,
};
