import { sigmoid } from '../../../shared/linear/softmax.ts';
import { SparseRows } from '../../maths/sparse-rows.ts';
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
 * The code y = σ(sum + b) (eq. 2 and 3) less ½. The next layer's bias can absorb the ½, so the model is the same, but
 * without it every word's gradient shares one large direction and learning stalls.
 */
export const activate = (sum: number): number => sigmoid(sum) - 0.5;

/** The derivative of `activate`, from its result. */
export const slopeAt = (code: number): number => 0.25 - code * code;
