import type { Pack } from './bundle/pack.ts';
import type { Features } from './scorer.ts';

/** One language's word embeddings. A word's vector is its row of `vectors` times its scale, which includes its IDF. */
export type EmbeddingsPack = Pack<
  { dimensions: number; words: string[] },
  { featureIds: Int32Array; vectors: Int8Array; scales: Float32Array }
>;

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
    const sum = new Float32Array(this.dimensions);
    for (let i = 0; i < count; i++) {
      const word = ids[i] < this.wordOfFeature.length ? this.wordOfFeature[ids[i]] : -1;
      if (word >= 0) this.addWord(word, values[i], sum);
    }
    return sum;
  }

  addWord(word: number, times: number, sum: Float32Array): Float32Array {
    const { vectors, scales } = this.pack.arrays;
    const factor = times * scales[word];
    for (let d = 0, at = word * sum.length; d < sum.length; d++, at++) sum[d] += factor * vectors[at];
    return sum;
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
