import type { Table } from '../../trainer/format/table.ts';

export interface Settings {
  /** The folder of public corpora. Without it the texts are the model-written ones. */
  data?: string;
  /** Tiny sizes and one round, to see that everything runs. */
  quick: boolean;
  /** Where pages and charts go. */
  results: string;
  /** An empty folder, removed afterwards. */
  scratch: string;
}

/** A table, or a piece of Markdown. */
export type Section = Table | string;

/** One benchmark. Its sections are printed as they come, and make one part of the page. */
export type Part = (settings: Settings) => AsyncIterable<Section>;
