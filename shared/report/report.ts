// What `crosstone report` writes as JSON, and makes its page and its workbook from.
import type { Reason } from '../base/result.ts';

export const PERIODS = ['day', 'week', 'month', 'quarter', 'year'] as const;
export type Period = (typeof PERIODS)[number];

export interface Share {
  label: string;
  rows: number;
  /** Of the judged rows, from 0 to 1. Null if there are none. */
  share: number | null;
  /** Wilson's 95% interval. */
  interval: [low: number, high: number];
}

/** The figures of some of the rows. */
export interface Figures {
  rows: number;
  /** Those that got a label, and those to which a multi-label model finds that none applies. */
  judged: number;
  /** In the order of the report's `labels`. */
  shares: Share[];
}

export interface Group extends Figures {
  value: string;
}

/** The rows by their value in one column, the commonest first. */
export interface Breakdown {
  column: string;
  groups: Group[];
  /** The rows whose value came after the limit of different values was reached. */
  others?: Figures;
}

/** `start` is an ISO 8601 date. */
export type PeriodFigures = Figures & { start: string; name: string };

export interface Timeline {
  column: string;
  period: Period;
  /** The name of the time from the first of them to the last. */
  span: string;
  /** Those that have rows. */
  periods: PeriodFigures[];
  /** Rows whose date is blank or unreadable. */
  undated: number;
}

export interface Quote {
  text: string;
  label: string;
  confidence: number;
  language: string;
  place: string;
  date?: string;
}

/** Which rows a change is about: all of them, unless it names a language, or a column and its value. */
export interface Scope {
  language?: string;
  column?: string;
  value?: string;
}

export type Measured = Share & { share: number; judged: number };

export interface Change extends Scope {
  label: string;
  before: Measured;
  after: Measured;
  /** Of Fisher's exact test, after Holm's correction for all the comparisons. */
  pValue: number;
  quotes: Quote[];
}

export interface Changes {
  /** The names of the two spans of time. */
  before: string;
  after: string;
  comparisons: number;
  /** Those beyond chance, the largest first. */
  found: Change[];
}

export interface Unlabelled {
  reason: Reason | 'unreadable';
  rows: number;
  languages: { language: string; rows: number }[];
}

/** The rows with an opinion on one topic or thing. Its `shares` are of positive, neutral and negative. */
export interface SubjectFigures extends Figures {
  name: string;
  periods: PeriodFigures[];
  quotes: Quote[];
}

export interface Opinions {
  groupedBy: 'topic' | 'concept';
  /** The commonest first. */
  subjects: SubjectFigures[];
  /** With topics: the rows with an opinion that fits none. */
  withoutTopic?: number;
}

export interface Report extends Figures {
  files: string[];
  model: { name: string; version: string; multiLabel: boolean };
  /** The commonest first. */
  labels: string[];
  /** A group's `value` is the language's code. */
  byLanguage: Group[];
  byColumn: Breakdown[];
  overTime?: Timeline;
  /** Absent with fewer than two periods. */
  changes?: Changes;
  /** What is praised and criticised. Only for a sentiment model. */
  opinions?: Opinions;
  unlabelled: Unlabelled[];
  quotes: Quote[];
  /** How the dates were read, and what was left out. */
  notes: string[];
}
