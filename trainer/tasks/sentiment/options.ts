import type { Unlabelled } from '../../../shared/files/row.ts';
import type { SentimentSettings } from '../../../shared/sentiment/settings.ts';

/** The default method's choices. Users need none of them: recipes and ablations do. */
export interface SentimentOptions {
  settings: SentimentSettings;
  /** Whether negators, contrasts and asides take effect. */
  cues: boolean;
  /** Whether names and identity words are kept from being features. */
  mutesIdentity: boolean;
  /** Whether pairs of words, and pairs and triples of glyphs, are features. */
  phrases: boolean;
  /** The most features that a language keeps. */
  budget: number;
  /** The values of C to choose from on held-back rows. */
  costs: number[];
  /** The typical length of a text's embedding, against 1 for its other features. */
  embeddingWeight: number;
  dimensions: number;
  /** How much the labels shape the embeddings: the weight of the paper's supervised loss. */
  supervision: number;
  /** Further texts with translations, which only teach the embeddings. */
  parallel: readonly Unlabelled[];
  /** From 0 to 1: how far rare labels are weighted up, in learning and in calibration. */
  balance: number;
  calibrationBalance: number;
  /** How many held-back rows it takes, roughly, to move the calibration. */
  calibrationStiffness: number;
  heldShare: number;
}

const POLAR_SETTINGS: SentimentSettings = {
  repeats: false,
  reachAfter: 4,
  reachBefore: 2,
  negated: -0.4,
  beforeContrast: 0.5,
  afterContrast: 1.2,
  aside: 0.4,
  denials: true,
  subword: 0.3,
  damping: 3,
  lengthPower: 0.5,
};

/** "I did not get my invoice" is still about an invoice. */
const TOPICAL_SETTINGS: SentimentSettings = {
  ...POLAR_SETTINGS,
  negated: 0.7,
  beforeContrast: 0.8,
  afterContrast: 1,
  aside: 1,
  denials: false,
};

export function defaultOptions(labels: readonly string[]): SentimentOptions {
  const isPolar = ['positive', 'negative'].every((pole) => labels.some((label) => label.toLowerCase() === pole));
  return {
    settings: isPolar ? POLAR_SETTINGS : TOPICAL_SETTINGS,
    cues: true,
    mutesIdentity: isPolar,
    phrases: true,
    budget: 100_000,
    costs: [0.2, 0.8, 3],
    embeddingWeight: 0.3,
    dimensions: 64,
    supervision: 0,
    parallel: [],
    balance: 0.7,
    calibrationBalance: 0.5,
    calibrationStiffness: 1,
    heldShare: 0.2,
  };
}
