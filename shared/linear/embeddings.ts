import type { Pack } from '../bundle/pack.ts';
import type { Features } from './scorer.ts';

/** One language's word embeddings. A word's vector is its row of `vectors` times its scale, which includes its IDF. */
export type EmbeddingsPack = Pack<
  { dimensions: number; words: string[] },
  { featureIds: Int32Array; vectors: Int8Array; scales: Float32Array }
>;

const MAX_DIMENSIONS = 1024;
const ONCE = Float32Array.of(1);
/** V8 writes to a constant typed array fastest. */
const total = new Float32Array(MAX_DIMENSIONS);

/** The bounded vocabulary of one language, in the space that a bundle's languages share. */
export class EmbeddingTable {
  readonly dimensions: number;
  readonly words: readonly string[];
  private readonly wordOfFeature: Int32Array;

  constructor(readonly pack: EmbeddingsPack) {
    this.dimensions = pack.meta.dimensions;
    this.words = pack.meta.words;
    const { featureIds } = pack.arrays;
    this.wordOfFeature = new Int32Array(featureIds.reduce((most, id) => Math.max(most, id), 0) + 1).fill(-1);
    for (let word = 0; word < featureIds.length; word++) this.wordOfFeature[featureIds[word]] = word;
  }

  /** The TF-IDF-weighted sum of a text's embeddings (Zhou et al., eq. 9). */
  embed({ ids, values, count }: Features): Float32Array {
    const { dimensions, wordOfFeature } = this;
    const { vectors, scales } = this.pack.arrays;
    total.fill(0, 0, dimensions);
    for (let i = 0; i < count; i++) {
      const word = ids[i] < wordOfFeature.length ? wordOfFeature[ids[i]] : -1;
      if (word < 0) continue;
      const factor = values[i] * scales[word];
      for (let d = 0, at = word * dimensions; d < dimensions; d++, at++) total[d] += factor * vectors[at];
    }
    return total.slice(0, dimensions);
  }

  /** One word's own vector. */
  vectorOf(word: number): Float32Array {
    return this.embed({ ids: this.pack.arrays.featureIds.subarray(word), values: ONCE, count: 1 });
  }
}

/** Scales a vector to length 1 in place, so that a dot product is a cosine. Zero stays zero. */
export function toUnitLength(vector: Float32Array): Float32Array {
  let squares = 0;
  for (let d = 0; d < vector.length; d++) squares += vector[d] * vector[d];
  const factor = squares > 0 ? 1 / Math.sqrt(squares) : 0;
  for (let d = 0; d < vector.length; d++) vector[d] *= factor;
  return vector;
}
