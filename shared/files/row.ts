/** The canonical record, whatever file it came from. */
export interface Row {
  text: string;
  label?: string;
  /** All its labels, where a row may have any number. `label` then joins them. */
  labelSet?: string[];
  /** ISO 639-1. */
  lang?: string;
  /** The same text in other languages. */
  translation?: Record<string, string>;
  /** Rows that share it are one document or its translations, and stay on one side of any split. */
  group?: string;
  id?: string;
}

/** A row whose language is settled. */
export type Unlabelled = Row & { lang: string };

/** A row to learn from. */
export interface Example extends Unlabelled {
  label: string;
  /** The collection that it came from. */
  source?: string;
}

export type Fields = Record<string, unknown>;

/** What a row keeps of the file that it was read from. */
export interface Origin {
  /** The user's own columns, as they stood. */
  fields: Fields;
  /** The file or folder that the user named. */
  file: string;
  /** For messages, such as "tickets.csv, row 7". */
  place: string;
  /** The language of a `locale` column. It describes an account, so it counts only where the text tells none. */
  hint?: string;
  /** The column that the label came from. */
  labelColumn?: string;
}

export type FileRow = Row & Origin;

/** A row that could not be read. What could not be split into fields stands whole in the text's column. */
export interface BadRow extends Origin {
  fault: string;
}

export const FORMATS = [
  'csv',
  'tsv',
  'xlsx',
  'json',
  'jsonl',
  'fasttext',
  'lines',
  'document',
  'parquet',
  'warc',
] as const;
export type Format = (typeof FORMATS)[number];

/** How to read a file. Whatever is left out is found from the file itself. */
export interface ColumnOptions {
  /** Several are joined, as a subject and a body. */
  textColumn?: string[];
  labelColumn?: string;
  langColumn?: string;
  /** The language of every row, or `auto` to detect it in spite of a language column. */
  lang?: string;
  /** Whether labels are ratings from 1 to 5, to be read as negative, neutral and positive. */
  stars?: boolean;
  /** A row may have any number of labels. */
  multiLabel?: boolean;
  /** False if a table starts with data. */
  header?: boolean;
  sheet?: string;
  /** Of files with no byte-order mark and no declared charset. By default, UTF-8. */
  encoding?: string;
  inputFormat?: Format;
  /** Leave out unusable rows and say so, in place of stopping at the first. */
  skipBadRows?: boolean;
  /** A model's labels, whose spelling the file's labels take. */
  labels?: readonly string[];
  /** `labels` insists on a label in every row, `no-labels` reads none, and `text` reads only texts and languages. */
  needs?: 'labels' | 'no-labels' | 'text';
  /** Told of each choice that the reader makes for the user. By default it goes to standard error. */
  note?: (message: string) => void;
}
