/** Names, or names with further words, in any of the languages. */
export type TopicList = readonly string[] | Readonly<Record<string, readonly string[]>>;

export interface ClassifyOptions {
  /** The text's language, as any BCP 47 tag. By default it is detected. */
  lang?: string;
  /** Below this confidence a model answers `uncertain`. */
  minConfidence?: number;
  /** The text is a web page: classify what a reader sees. */
  html?: boolean;
  /** Adds `evidence`. */
  explain?: boolean;
  /** Adds `sentences`, except for genre models. */
  sentences?: boolean;
  /** Adds `aspects` to a sentiment model's answer. `classify` needs them loaded, and `classifyAll` loads them. */
  aspects?: boolean;
  /** Adds `aspects`, and gives each the `topic` that it falls under. */
  topics?: TopicList;
  /** Reads an e-mail's quoted history and signature too. */
  quotes?: boolean;
  /** The same text in other languages, as further views of it. */
  translation?: Record<string, string>;
  /** Which of the loaded models answer. By default, all. */
  models?: readonly string[];
}

export const REASONS = [
  'empty',
  'too-short',
  'unsupported-language',
  'language-not-loaded',
  'uncertain',
  'unfamiliar',
  'none',
] as const;
export type Reason = (typeof REASONS)[number];

/** One contribution to an answer. Offsets are UTF-16, into the caller's string. */
export interface Evidence {
  text: string;
  start: number;
  end: number;
  /** In log-odds: above zero it speaks for the label, below zero against it. */
  weight: number;
}

export interface SentenceAnswer<Label extends string = string> {
  start: number;
  end: number;
  label: Label;
  /** p(positive) − p(negative) for a model with those labels, otherwise the label's probability. */
  score: number;
}

/** A thing that the text has an opinion about. */
export interface Aspect {
  text: string;
  start: number;
  end: number;
  label: 'negative' | 'neutral' | 'positive';
  /** p(positive) − p(negative). */
  score: number;
  /** The English word nearest to its main word, to group by across languages. */
  concept?: string;
  /** The one of `topics` that it falls under, if any. */
  topic?: string;
  /** The opinion names no thing, as in "far too expensive", so `text` is its clause. Only with `topics`. */
  implied?: true;
}

export interface Prediction<Label extends string = string> {
  label: Label;
  /** A multi-label model's labels, strongest first. Its `scores` are independent of each other. */
  labels?: Label[];
  confidence: number;
  /** p(positive) − p(negative), for a model with those labels. */
  score?: number;
  /** Calibrated probabilities. */
  scores: Record<Label, number> & Record<string, number>;
  evidence?: Evidence[];
  sentences?: SentenceAnswer<Label>[];
  aspects?: Aspect[];
  reason?: undefined;
}

/** The model cannot know. An `uncertain` or `unfamiliar` one still shows its scores. */
export interface Abstention<Label extends string = string>
  extends Partial<Omit<Prediction<Label>, 'label' | 'reason'>> {
  label: null;
  reason: Reason;
}

export type Answer<Label extends string = string> = Prediction<Label> | Abstention<Label>;

/** The text's language (ISO 639-1, or `und`), and each model's answer under its name. */
export type Result<Name extends string = string> = { language: string } & Record<Name, Answer>;
