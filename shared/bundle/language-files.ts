// The two files of each language in a bundle. docs/architecture.md describes the format.

import type { Variants } from '../text/alphabet.ts';
import type { Bundle } from './bundle.ts';
import { type Standardisation, weightsFile } from './manifest.ts';
import type { Pack } from './pack.ts';
import type { StoredTable } from './stored-table.ts';

/** Logits are scale × margins + bias. */
export interface Calibration {
  scale: number;
  bias: number[];
}

/** What Petrenz and Webber's features need to know about a language, all from unlabelled text. */
export interface PaperStatistics {
  /** By table row. The last entry is for words that the table lacks. */
  idf: Float32Array;
  /** The mean type/token ratio of a text's first 1, 2, … words. */
  typeRatios: Float32Array;
}

/** The most spaced words, and the most glyphs, that make one word of a table. */
export interface Longest {
  words: number;
  glyphs: number;
}

/** One language's table and weights, in log-odds. */
export type WeightsPack = Pack<
  {
    /** The number of the features of all the languages before this one. */
    firstId: number;
    bias: number[];
    /** What one unit of `weights` is worth, and how many of them a row has, unless `counts` says. */
    step: number;
    width: number;
    /** Already part of the weights. It is kept so that the graph can show it as a step of its own. */
    calibration?: Calibration;
    standardisation?: Standardisation;
    variants?: Variants;
    /** In a genre bundle. One without it, such as release 0.1.0 wrote, is read by the first extractor. */
    longest?: Longest;
    /** Ids of the words after which a period does not end a sentence. */
    abbreviations: number[];
    /** Spellings of the most telling rows, for a model that has no embeddings to spell them. */
    words?: [row: number, word: string][];
  },
  StoredTable & {
    roles: Uint8Array;
    /** In planes, unless it is staged. */
    weights: Uint8Array | Int16Array;
    /** With many labels: how many weights each row has, and each weight's label. Embeddings are then not folded in. */
    counts?: Uint8Array;
    labels?: Uint8Array | Uint16Array;
    /** The cells of a `Dictionary`, by which the scanner splits the language into words. */
    dictionary?: Int32Array;
    /** [measures, labels] */
    measureWeights?: Float32Array;
  } & Partial<PaperStatistics>
>;

/** One language's word embeddings. A word's vector is its row of `vectors` times its scale, which includes its IDF. */
export type EmbeddingsPack = Pack<
  { dimensions: number; words: string[] },
  {
    featureIds: Int32Array;
    vectors: Int8Array;
    scales: Float32Array;
    /** [dimensions, labels]: what a text's summed vectors add to its logits. */
    head?: Float32Array;
  }
>;

/** A language's weights in today's format, whichever the bundle has. */
export async function readWeights(bundle: Bundle, language: string): Promise<WeightsPack> {
  const pack = await bundle.readPack<WeightsPack>(weightsFile(language));
  const { format, task, method, labels, standardisation } = bundle.manifest;
  if (format === 1) {
    pack.meta.width = task === 'sentiment' ? labels.length - 1 : method === 'paper' ? 0 : labels.length;
    pack.meta.standardisation = standardisation?.[language];
  }
  return pack;
}
