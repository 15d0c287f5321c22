// What a task gives the pipeline, and what it is given.
import type { EmbeddingsPack, PaperStatistics, WeightsPack } from '../../shared/bundle/language-files.ts';
import type { Method, Source } from '../../shared/bundle/manifest.ts';
import type { EmbeddingTable } from '../../shared/linear/embeddings.ts';
import type { FeatureTable } from '../../shared/linear/feature-table.ts';
import type { Features } from '../../shared/linear/features.ts';
import type { Random } from '../maths/random.ts';
import type { Job } from './job.ts';
import type { Options } from './options.ts';
import type { Sample } from './samples.ts';
import type { Earlier, Start } from './start.ts';

/** A feature that may earn a place in a language's table. */
export interface Term {
  id: number;
  documents: number;
  /** A feature that it cannot be found without. */
  parent?: Term;
  /** It stays whatever its weights are. */
  isNeeded?: boolean;
}

/** Numbers the SVM's sparse columns. */
export interface Columns {
  own(): number;
  /** The same column for the same id in every language, so that what one teaches reaches the others. */
  shared(id: number): number;
}

/** One language's model in log-odds: bias + dense inputs · head + Σ value × its row's weights. */
export interface Linear {
  bias: number[];
  /** [dense inputs, labels] */
  head: Float32Array;
  /** Reused by the next call. */
  weightsOf(row: number): Float64Array;
}

/** How one language's texts become features while it is being trained. */
export interface Reader {
  language: string;
  /** Those that it reads, if they share one model. */
  languages?: readonly string[];
  table: FeatureTable;
  /** What its weights file tells the scorer. */
  meta: Pick<WeightsPack['meta'], 'variants' | 'abbreviations' | 'standardisation' | 'longest'>;
  statistics?: PaperStatistics;
  dictionary?: Int32Array;
  embeddings?: EmbeddingTable;
  /** The vectors for the bundle, if they are not those that were learned from. Both are folded into the weights. */
  tuned?(model: Linear): EmbeddingsPack;
  /** The features, found by the extractor that will serve the model. They hold until the next call. */
  read(sample: Sample): Features;
  /** The inputs that mean the same in every language: embeddings, or standardised measures. */
  dense(features: Features): ArrayLike<number>;
  /** Which of the SVM's dense columns those are, and how many of them say anything in this language. */
  span: { first: number; count: number; usable: number };
  /** [inputs, inputs]: if given, the SVM sees the dense inputs times this matrix. */
  whitening?: Float32Array;
  /** Lists the sparse columns that a row of the table feeds. Without it, only the dense inputs count. */
  feed?(row: number, columns: Columns, add: (column: number, factor: number) => void): void;
  earlier?: Earlier;
  /** Folds the dense inputs that only training has into the rows. */
  served?(model: Linear): Linear;
  /** The features that pruning chooses among, and the same reader with only some of them. */
  vocabulary?: { terms: readonly Term[]; with(terms: readonly Term[]): Reader };
  /** Names the rows that `inspect` should show, if there are no embeddings to name them. */
  spell?(model: Linear): [row: number, word: string][];
}

/** A held-back sample, as a model that did not learn from it sees it. */
export interface Judged {
  sample: Sample;
  probabilities: Float64Array;
}

export interface Extraction {
  /** The samples to learn from and measure on. */
  samples: Sample[];
  readers: Reader[];
  /** Languages of the earlier model that have no reader, and whose files are copied. */
  untouched?: readonly string[];
  /** Options that depend on the features. */
  options?: Partial<Options>;
  /** Its own way to label the unlabelled samples, given each sample's logits. */
  guess?(logitsOf: (row: number) => Float64Array): Sample['labels'][];
  /** What the bundle needs besides weights. `fold` gives the model for a reader of a language that had no rows. */
  finish(judged: readonly Judged[], fold: (reader: Reader) => Linear): Finish;
}

export interface Finish {
  /** `features` in `model.json`. */
  settings: Record<string, unknown>;
  files?: [string, Uint8Array][];
  sources?: Source[];
  abstainsOn?(text: string): boolean;
}

export interface Lesson<Own> {
  job: Job;
  labels: readonly string[];
  samples: Sample[];
  isMultiLabel: boolean;
  start?: Start;
  options: Options & Own;
  random: Random;
}

/** A kind of model: its features and settings. `Own` is the options that only it has. */
export interface Task<Own = unknown> {
  name: 'text' | 'sentiment' | 'genre';
  method: Method;
  /** Whether its models leave out an e-mail's history and signature. */
  skipsQuotes?: boolean;
  /** Refuses, or leaves out with a note, what it cannot learn from. */
  admit?(job: Job): Job;
  options(
    labels: readonly string[],
    start: Start | undefined,
    rows: number,
    isMultiLabel: boolean,
  ): Partial<Options> & Own;
  extract(lesson: Lesson<Own>): Extraction | Promise<Extraction>;
}
