import type { EmbeddingsPack } from '../bundle/language-files.ts';
import type { Features } from './features.ts';

const MAX_DIMENSIONS = 1024;
/** Roughly, for a short string and its place in a list. */
const BYTES_PER_WORD = 40;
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

  get bytes(): number {
    return (
      this.pack.arrays.vectors.buffer.byteLength + this.wordOfFeature.byteLength + BYTES_PER_WORD * this.words.length
    );
  }

  /** The TF-IDF-weighted sum of a text's embeddings (Zhou et al., eq. 9). */
  embed(features: Features): Float32Array {
    this.sum(features);
    return total.slice(0, this.dimensions);
  }

  /** Adds what a text's embeddings say for each label, by the pack's `head`. */
  addTo(sums: Float64Array, features: Features): void {
    const { head } = this.pack.arrays;
    if (!head || !this.sum(features)) return;
    for (let d = 0, at = 0; d < this.dimensions; d++) {
      for (let k = 0; k < sums.length; k++) sums[k] += total[d] * head[at++];
    }
  }

  /** Whether a feature has a vector. */
  has(id: number): boolean {
    return this.wordOfFeature[id] >= 0;
  }

  /** One word's own vector. */
  vectorOf(word: number): Float32Array {
    return this.embed({ ids: this.pack.arrays.featureIds.subarray(word), values: ONCE, count: 1 });
  }

  /** Leaves the sum in `total`, and tells whether any feature had a vector. */
  private sum({ ids, values, count }: Features): boolean {
    const { wordOfFeature } = this;
    const dimensions = this.dimensions | 0;
    const { vectors, scales } = this.pack.arrays;
    let hasWord = false;
    total.fill(0, 0, dimensions);
    for (let i = 0; i < count; i++) {
      const word = ids[i] < wordOfFeature.length ? wordOfFeature[ids[i]] : -1;
      if (word < 0 || values[i] === 0) continue;
      hasWord = true;
      const factor = values[i] * scales[word];
      for (let d = 0, at = Math.imul(word, dimensions); d < dimensions; d++) total[d] += factor * vectors[(at + d) | 0];
    }
    return hasWord;
  }
}
