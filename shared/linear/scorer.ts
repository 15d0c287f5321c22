import type { Evidence } from '../base/result.ts';
import type { Manifest } from '../bundle/manifest.ts';
import type { Pack } from '../bundle/pack.ts';
import type { Tokens } from '../text/tokens.ts';

/** A sparse feature vector: the first `count` entries are in use. An id may occur twice, and then its values add up. */
export interface Features {
  ids: Int32Array;
  values: Float32Array;
  count: number;
}

/** One model in one language, folded for serving. What it returns is reused by the next call. */
export interface Scorer {
  /** Added to feature ids to give the ONNX graph's, which number all languages' features together. */
  readonly firstId: number;
  /** Ids of the words after which a period does not end a sentence. */
  readonly abbreviations: ReadonlySet<number>;
  /** The features of tokens `from` up to `to`, or undefined if the text is too short to judge. */
  extract(tokens: Tokens, from: number, to: number): Features | undefined;
  /** One value per label, whose softmax is the calibrated probabilities. */
  logits(features: Features): Float64Array;
  /** What spoke for and against a label in the whole text last extracted, with offsets into `tokens.text`. */
  explain(tokens: Tokens, label: number): Evidence[];
}

export type OpenScorer = (manifest: Manifest, language: string, weights: Pack, common: Pack | undefined) => Scorer;

/** The input of a bundle's `model.onnx`, whose output is `probabilities`, float32 [labels]. */
export interface GraphInput {
  /** int32 [n] */
  ids: Int32Array;
  /** float32 [n] */
  values: Float32Array;
  /** int32 [1]: an index into the manifest's `languages`. */
  language: Int32Array;
}

/** Runs a `model.onnx` in place of the folded weights. */
export type Engine = (graph: Uint8Array) => Promise<(input: GraphInput) => Promise<ArrayLike<number>>>;
