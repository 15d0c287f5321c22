import * as tf from '@tensorflow/tfjs-core';
import type { Random } from '../../maths/random.ts';
import { SparseRows } from '../../maths/sparse-rows.ts';
import { addScaled, dot } from '../../maths/vectors.ts';
import type { Side } from './words.ts';

export type Weighting = 'boolean' | 'tf-idf';

/** The concatenation [x_E, x_C] of each text's views. Columns run through one language's features after another's. */
export interface Inputs {
  /** Values lie in [0, 1]. */
  rows: SparseRows;
  /** Each column's language. */
  languageOf: Uint8Array;
  languages: number;
}

export function inputsOf(sides: readonly Pick<Side, 'documents' | 'idf'>[], weighting: Weighting): Inputs {
  const rows = new SparseRows();
  for (let row = 0; row < sides[0].documents.length; row++) {
    let firstColumn = 0;
    for (const { documents, idf } of sides) {
      const [from, to] = documents.offsets.slice(row, row + 2);
      const ids = documents.ids.subarray(from, to);
      const weights = documents.values
        .slice(from, to)
        .map((tf, at) => (weighting === 'boolean' ? 1 : tf * idf[ids[at]]));
      const largest = weights.reduce((most, weight) => Math.max(most, weight), 0);
      for (const [at, id] of ids.entries()) rows.add(firstColumn + id, weights[at] / largest);
      firstColumn += idf.length;
    }
    rows.endRow();
  }
  const languageOf = Uint8Array.from(sides.flatMap(({ idf }, language) => new Array(idf.length).fill(language)));
  return { rows, languageOf, languages: sides.length };
}

/** The embeddings [W_E, W_C], as [columns, dimensions], and the bias b that the languages share. */
export interface Encoder {
  dimensions: number;
  weights: Float32Array;
  bias: Float32Array;
}

export function randomEncoder(columns: number, dimensions: number, random: Random): Encoder {
  const weights = new Float32Array(columns * dimensions).map(() => ((random() - 0.5) * 0.5) / Math.sqrt(dimensions));
  return { dimensions, weights, bias: new Float32Array(dimensions) };
}

/** Each language's [features, dimensions] embeddings times IDF, so that a text's vector is their sum (eq. 9 and 10). */
export function weightedEmbeddings({ weights, dimensions }: Encoder, sides: readonly Side[]): Float32Array[] {
  let next = 0;
  return sides.map(({ idf }) => {
    const own = weights.subarray(next, next + idf.length * dimensions);
    next += own.length;
    return own.map((weight, at) => weight * idf[Math.floor(at / dimensions)]);
  });
}

/**
 * The code y = σ(sums + b) (eq. 2 and 3) less ½, and its derivative. The next layer's bias can absorb the ½, so the
 * model is the same, but without it every word's gradient shares one large direction and learning stalls.
 */
export function activate(sums: tf.Tensor, bias: Float32Array | tf.Tensor): { hidden: tf.Tensor; slope: tf.Tensor } {
  const hidden = tf.sub(tf.sigmoid(tf.add(sums, bias)), 0.5);
  return { hidden, slope: tf.sub(0.25, tf.square(hidden)) };
}

/** The columns that some rows have, each with its place among them. */
export function columnsOf({ offsets, ids }: SparseRows, rows: Iterable<number>): Map<number, number> {
  const places = new Map<number, number>();
  for (const row of rows) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) if (!places.has(ids[at])) places.set(ids[at], places.size);
  }
  return places;
}

/** AdaGrad with one rate for each row of a matrix. It touches only the rows that a batch has. */
export class RowOptimiser {
  private readonly squares: Float32Array;

  constructor(
    private readonly matrix: Float32Array,
    private readonly width: number,
    private readonly rate: number,
    /** Starts each row's sum of squared gradients, and so damps its first steps. */
    inertia = 1e-8,
  ) {
    this.squares = new Float32Array(matrix.length / width).fill(inertia);
  }

  /** `gradient` has a row for each of `rows`, which are all of them by default. */
  descend(gradient: Float32Array, rows: Iterable<number> = this.squares.keys()): void {
    const { matrix, width, squares } = this;
    let at = 0;
    for (const row of rows) {
      squares[row] += dot(gradient, at, gradient, at, width);
      addScaled(matrix, row * width, -this.rate / Math.sqrt(squares[row]), gradient, at, width);
      at += width;
    }
  }
}
