/** The pipeline's choices. Tasks set their own, and recipes and ablations may change them. Users need none. */
export interface Options {
  /** The rows are dealt into so many parts, and the first `folds` of them are held back in turn. */
  parts: number;
  folds: number;
  /** The values of C to choose from. */
  costs: readonly number[];
  /** Whether the fit to all rows goes on from the trial's. Both then stop sooner, which matters where labels are many. */
  resumesTrial: boolean;
  /** The lead that the SVM asks of a row's label. With `--from`, 1 is 2.5 log-odds. */
  margin: number;
  /** The typical length of a text's dense inputs, against 1 for its sparse ones, and where there are none. */
  denseWeight: number;
  denseWeightAlone: number;
  /** Without a bias, a text that says little does not fall to the commonest labels. */
  hasBias: boolean;
  /** Whether a sparse feature counts for more if its labels depart further from chance. */
  usesRelevance: boolean;
  /** Whether sparse features reach a language that has no rows, as the dense inputs do. */
  sharesFeatures: boolean;
  /** If set, only this share of an answer comes from the full SVM, and the rest from one on the dense inputs alone. */
  sparseShare?: number;
  /** From 0 to 1: how far rare labels are weighted up, in learning and in calibration. */
  balance: number;
  calibrationBalance: number;
  /** Whether a row's weight counts in calibration too, so that the answers lean toward a label of heavy rows. */
  calibratesByWeight: boolean;
  /** How many held-back rows it takes, roughly, to move the calibration. */
  calibrationStiffness: number;
  /** Whether each language may depart from the common calibration. */
  calibratesLanguages: boolean;
  /** With fewer unlabelled rows in a language, wrong guesses do more harm than right ones do good. */
  leastUnlabelled: number;
  /** Whether unlabelled text is left out unless it can be shown to help. If not, the model reads it in any case. */
  checksGuesses: boolean;
  /** Unlabelled text is the kind that the model will meet, so a row of it counts for this many labelled ones. */
  guessWeight: number;
  /** `balance` for guessed labels. By default their mix is taken to say nothing about the texts to come. */
  guessBalance: number;
  /** The most features that a language keeps. */
  budget: number;
  /** The most weights of one file. Past it, a model with many labels keeps only its largest, and lists them. */
  mostWeights: number;
  /** The resolution of the stored weights, in log-odds. They reach 32,767 steps either way. */
  step: number;
}

export const DEFAULT_OPTIONS: Options = {
  parts: 5,
  folds: 1,
  costs: [0.2, 0.8, 3],
  resumesTrial: false,
  margin: 1,
  denseWeight: 0.3,
  denseWeightAlone: 1,
  hasBias: true,
  usesRelevance: false,
  sharesFeatures: false,
  balance: 0,
  calibrationBalance: 0,
  calibratesByWeight: false,
  calibrationStiffness: 1,
  calibratesLanguages: false,
  leastUnlabelled: Infinity,
  checksGuesses: true,
  guessWeight: 1,
  guessBalance: 1,
  budget: Infinity,
  mostWeights: 1e6,
  step: 1 / 16,
};
