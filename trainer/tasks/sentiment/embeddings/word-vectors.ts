import { documentCounts, inverseFrequencies } from '../../../maths/idf.ts';
import type { Random } from '../../../maths/random.ts';
import type { SparseRows } from '../../../maths/sparse-rows.ts';
import { addScaled } from '../../../maths/vectors.ts';

const INITIAL_LENGTH = 0.1;
const RATE = 0.3;
/** Damps a word's first steps, so that one text does not settle a rare word. */
const NEW_WORD_INERTIA = 200;
/** Keeps a word that was learned earlier close to its place, and so the space with it. */
const KNOWN_WORD_INERTIA = 20_000;

/** One language's vectors while they are learned, by AdaGrad with one rate for each word. */
export class WordVectors {
  /** [words, dimensions], weighted by IDF. */
  readonly matrix: Float32Array;
  /** The square root of IDF, scaled to about 1. */
  readonly idf: Float32Array;
  /** Each word's log-odds in the decoder, against its frequency. */
  readonly bias: Float32Array;
  private readonly squaredGradients: Float32Array;

  constructor(
    readonly documents: SparseRows,
    words: number,
    private readonly dimensions: number,
    random: Random,
    start?: Float32Array,
  ) {
    this.matrix = start?.slice() ?? new Float32Array(words * dimensions);
    this.idf = inverseFrequencies(documents, words).map((idf) => Math.sqrt(idf / 5));
    this.bias = new Float32Array(words);
    this.squaredGradients = new Float32Array(words);
    for (const [word, count] of documentCounts(documents, words).entries()) {
      const vector = this.matrix.subarray(word * dimensions, (word + 1) * dimensions);
      const isNew = vector.every((value) => value === 0);
      this.squaredGradients[word] = isNew ? NEW_WORD_INERTIA : KNOWN_WORD_INERTIA;
      if (!isNew || count === 0) continue;
      const spread = this.idf[word] * INITIAL_LENGTH * Math.sqrt(12 / dimensions);
      for (let d = 0; d < dimensions; d++) vector[d] = (random() - 0.5) * spread;
    }
  }

  /** Moves a word against a gradient of `factor` times a vector, whose squared length is given. */
  descend(word: number, factor: number, vectors: Float32Array, at: number, squaredLength: number, pace: number): void {
    const idf = this.idf[word];
    this.squaredGradients[word] += (factor * idf) ** 2 * squaredLength;
    const step = (pace * RATE * factor * idf * idf) / Math.sqrt(this.squaredGradients[word]);
    addScaled(this.matrix, word * this.dimensions, -step, vectors, at, this.dimensions);
  }
}
