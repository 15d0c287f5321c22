/** The canonical record, whatever file it came from. */
export interface Row {
  text: string;
  label?: string;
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
