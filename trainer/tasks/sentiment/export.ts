import { embeddingsFile, GRAPH_FILE, weightsFile } from '../../../shared/bundle/manifest.ts';
import { type EmbeddingsPack, EmbeddingTable } from '../../../shared/linear/embeddings.ts';
import type { FeatureTable } from '../../../shared/linear/feature-table.ts';
import type { SentimentPack } from '../../../shared/sentiment/scorer.ts';
import { encodePack } from '../../bundle/encode-pack.ts';
import { toGapPlanes, toSignedPlanes } from '../../bundle/planes.ts';
import type { Calibration } from '../../maths/calibration.ts';
import { sentimentGraph } from './graph.ts';

/** The folded weights' resolution, in log-odds. They are read as 16-bit numbers, so they reach ±2,048. */
const STEP = 1 / 16;

/** One language's model before folding. Its margins are x · sparse + embed(x) · dense + bias. */
export interface LanguageModel {
  language: string;
  table: FeatureTable;
  /** [table rows, labels] */
  sparse: Float32Array;
  embeddings: EmbeddingsPack;
  /** [dimensions, labels] */
  dense: Float32Array;
  bias: number[];
  calibration: Calibration;
  abbreviations: number[];
  variants?: [string, string];
}

/** Quantises word vectors, [words, dimensions] and already weighted by IDF, to a byte a number. */
export function packEmbeddings(
  words: string[],
  featureIds: Int32Array,
  vectors: Float32Array,
  dimensions: number,
): EmbeddingsPack {
  const scales = Float32Array.from(words, (_, word) => {
    const vector = vectors.subarray(word * dimensions, (word + 1) * dimensions);
    return vector.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-12) / 127;
  });
  const bytes = Int8Array.from(vectors, (value, at) => Math.round(value / scales[Math.floor(at / dimensions)]));
  return { meta: { dimensions, words }, arrays: { featureIds, vectors: bytes, scales } };
}

/** Each feature's whole effect on the margins, [table rows, labels]: its own weights plus its embedding's. */
export function foldWeights({ sparse, embeddings, dense, bias }: Omit<LanguageModel, 'calibration'>): Float32Array {
  const labels = bias.length;
  const folded = sparse.slice();
  const table = new EmbeddingTable(embeddings);
  for (const [word, row] of embeddings.arrays.featureIds.entries()) {
    const vector = table.vectorOf(word);
    for (let d = 0; d < vector.length; d++) {
      for (let k = 0; k < labels; k++) folded[row * labels + k] += vector[d] * dense[d * labels + k];
    }
  }
  return folded;
}

function packWeights(model: LanguageModel, firstId: number): SentimentPack {
  const { table, calibration, abbreviations, variants } = model;
  const labels = model.bias.length;
  const folded = foldWeights(model);
  const relative = new Float32Array(table.keys.length * (labels - 1));
  for (let row = 0, at = 0; row < table.keys.length; row++) {
    for (let k = 1; k < labels; k++)
      relative[at++] = calibration.scale * (folded[row * labels + k] - folded[row * labels]);
  }
  const bias = model.bias.map((value, k) => Math.fround(calibration.scale * value + calibration.bias[k]));
  return {
    meta: { firstId, step: STEP, bias, abbreviations, variants },
    arrays: { keys: toGapPlanes(table.keys), roles: table.roles, weights: toSignedPlanes(relative, STEP) },
  };
}

/** A sentiment bundle's files. The models must be in the order of the manifest's `languages`. */
export function sentimentFiles(models: readonly LanguageModel[]): Map<string, Uint8Array> {
  const files = new Map([[GRAPH_FILE, sentimentGraph(models)]]);
  let firstId = 0;
  for (const model of models) {
    files.set(weightsFile(model.language), encodePack(packWeights(model, firstId)));
    files.set(embeddingsFile(model.language), encodePack(model.embeddings));
    firstId += model.table.keys.length;
  }
  return files;
}
