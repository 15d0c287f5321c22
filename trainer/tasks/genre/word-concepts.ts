// What the rows of one language's table mean, as mixes of the space's concepts.
import { grown } from '../../../shared/base/grown.ts';
import { increase } from '../../../shared/base/increase.ts';
import type { Features } from '../../../shared/linear/features.ts';
import { transposed } from '../../../shared/linear/transposed.ts';
import { SparseRows } from '../../maths/sparse-rows.ts';
import { addScaled, dot } from '../../maths/vectors.ts';
import type { Meanings, Mix } from '../../space/meanings.ts';
import type { Concepts } from '../../space/shipped-concepts.ts';
import type { Word } from './vocabulary.ts';

/** So many of a vector's numbers are used. The axes of most variance come first. */
export const DIMENSIONS = 128;
const LEAST_SHARE = 0.04;

/** The mean of its holders' mixes. */
export function mixOf({ holders = [] }: Word, meanings: Meanings): Mix {
  if (holders.length === 1) return meanings.mixOf(holders[0]);
  const mix: Mix = new Map();
  for (const holder of holders)
    for (const [concept, share] of meanings.mixOf(holder)) increase(mix, concept, share / holders.length);
  for (const [concept, share] of mix) if (share < LEAST_SHARE) mix.delete(concept);
  return mix;
}

/** The vectors of the rows that the language in hand has met. Those of all languages would take most of a gigabyte. */
const met = {
  owner: undefined as WordConcepts | undefined,
  places: new Map<number, number>(),
  vectors: new Float32Array(),
};

export class WordConcepts {
  /** By row of the table. */
  readonly mixes = new SparseRows();

  constructor(
    private readonly concepts: Concepts,
    meanings: Meanings,
    terms: readonly (Word | undefined)[],
  ) {
    for (const term of terms) {
      for (const [concept, share] of term ? mixOf(term, meanings) : []) this.mixes.add(concept, share);
      this.mixes.endRow();
    }
  }

  /** The sum of a text's vectors. Its first `measures` features are no rows. */
  vectorOf({ ids: rows, values, count }: Features, measures: number): Float32Array {
    if (met.owner !== this) met.places.clear();
    met.owner = this;
    const vector = new Float32Array(DIMENSIONS);
    for (let i = measures; i < count; i++) {
      const place = met.places.get(rows[i] - measures) ?? this.meet(rows[i] - measures);
      addScaled(vector, 0, values[i], met.vectors, place, DIMENSIONS);
    }
    return vector;
  }

  private meet(row: number): number {
    const { offsets, ids, values: shares } = this.mixes;
    const { vectors, width } = this.concepts;
    const place = met.places.size * DIMENSIONS;
    if (place === met.vectors.length) met.vectors = grown(met.vectors, place + DIMENSIONS);
    met.vectors.fill(0, place, place + DIMENSIONS);
    for (let at = offsets[row]; at < offsets[row + 1]; at++)
      addScaled(met.vectors, place, shares[at], vectors, ids[at] * width, DIMENSIONS);
    met.places.set(row, place);
    return place;
  }

  /** Given [DIMENSIONS, labels] weights, returns what adds a row's vector times those to its own weights. */
  folder(head: Float32Array): (row: number, weights: Float64Array) => Float64Array {
    const { offsets, ids, values: shares } = this.mixes;
    const { vectors, width, names } = this.concepts;
    const labels = head.length / DIMENSIONS;
    const byLabel = transposed(head, DIMENSIONS);
    const ofConcept = new Float32Array(names.length * labels).map((_, at) =>
      dot(vectors, Math.floor(at / labels) * width, byLabel, (at % labels) * DIMENSIONS, DIMENSIONS),
    );
    return (row, weights) => {
      for (let at = offsets[row]; at < offsets[row + 1]; at++)
        for (let k = 0; k < labels; k++) weights[k] += shares[at] * ofConcept[ids[at] * labels + k];
      return weights;
    };
  }
}
