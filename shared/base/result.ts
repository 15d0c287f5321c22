export interface ClassifyOptions {
  /** The text's language, as any BCP 47 tag. By default it is detected. */
  lang?: string;
  /** Below this confidence a model answers `uncertain`. */
  minConfidence?: number;
  /** The text is a web page: classify what a reader sees. */
  html?: boolean;
  /** Adds `evidence`. */
  explain?: boolean;
  /** Adds `sentences`, for models trained with `train sentiment`. */
  sentences?: boolean;
  /** The same text in other languages, as further views of it. */
  translation?: Record<string, string>;
  /** Which of the loaded models answer. By default, all. */
  models?: readonly string[];
}

export type Reason = 'empty' | 'too-short' | 'unsupported-language' | 'language-not-loaded' | 'uncertain';

/** One contribution to an answer. Offsets are UTF-16, into the caller's string. */
export interface Evidence {
  text: string;
  start: number;
  end: number;
  /** In log-odds: above zero it speaks for the label, below zero against it. */
  weight: number;
}

export interface SentenceAnswer {
  start: number;
  end: number;
  label: string;
  /** p(positive) − p(negative) for a model with those labels, otherwise the label's probability. */
  score: number;
}

export interface Prediction {
  label: string;
  confidence: number;
  /** p(positive) − p(negative), for a model with those labels. */
  score?: number;
  /** Calibrated probabilities. */
  scores: Record<string, number>;
  evidence?: Evidence[];
  sentences?: SentenceAnswer[];
  reason?: undefined;
}

/** The model cannot know. An `uncertain` one still shows its scores. */
export interface Abstention extends Partial<Omit<Prediction, 'label' | 'reason'>> {
  label: null;
  reason: Reason;
}

export type Answer = Prediction | Abstention;

/** The text's language (ISO 639-1, or `und`), and each model's answer under its name. */
export type Result<Name extends string = string> = { language: string } & Record<Name, Answer>;
