import { isPolar } from '../../../shared/base/poles.ts';
import type { SentimentSettings } from '../../../shared/sentiment/settings.ts';
import type { Options } from '../../pipeline/options.ts';
import type { Start } from '../../pipeline/start.ts';

/** The default method's own choices. Users need none of them: recipes and ablations do. */
export interface SentimentOptions {
  settings: SentimentSettings;
  /** Whether negators, contrasts and asides take effect. */
  cues: boolean;
  /** Whether names and identity words are kept from being features. */
  mutesIdentity: boolean;
  /** Whether pairs of words, and pairs and triples of glyphs, are features. */
  phrases: boolean;
  /** How much a word's concepts count, against 1 for the word itself. */
  conceptWeight: number;
  /** How many words of the space a language gets, and how many of them keep their vectors for `embed`. */
  spaceWords: number;
  embeddedWords: number;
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
  pauses: true,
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

/** With fewer, the held-back rows are too few to choose C by. */
const FEW_ROWS = 1000;

/** What a later model cannot choose afresh, and what suits starting from this one. */
function optionsAfter(
  { bundle, keepsLabels }: Start,
  labels: number,
  rows: number,
): Partial<Options & SentimentOptions> {
  const fixed = { settings: bundle.manifest.features as SentimentSettings };
  // New labels lean on the space. Known ones are nearly right already, and a few rows must not undo that.
  if (!keepsLabels) return { ...fixed, denseWeight: 1 };
  if (labels > bundle.manifest.labels.length) return { ...fixed, calibrationStiffness: 50 };
  return { ...fixed, costs: rows > 0 && rows < FEW_ROWS ? [0.03] : [0.12, 0.03, 0.5], calibrationStiffness: 50 };
}

export function optionsFor(
  labels: readonly string[],
  start: Start | undefined,
  rows: number,
): Partial<Options> & SentimentOptions {
  return {
    settings: isPolar(labels) ? POLAR_SETTINGS : TOPICAL_SETTINGS,
    cues: true,
    mutesIdentity: isPolar(labels),
    phrases: true,
    conceptWeight: 1,
    spaceWords: 15_000,
    embeddedWords: 4000,
    sharesFeatures: true,
    usesRelevance: true,
    balance: 0.7,
    calibrationBalance: 0.5,
    calibratesLanguages: true,
    leastUnlabelled: 200,
    guessWeight: 4,
    budget: 100_000,
    ...(start && optionsAfter(start, labels.length, rows)),
  };
}
