// Concepts are common English words. Any word of any language is stored as a mix of a few of them.
import { SparseRows } from '../maths/sparse-rows.ts';
import { dot } from '../maths/vectors.ts';
import { type Matrix, nearestOf } from './matrix.ts';

const CANDIDATES = 24;
/** A word that is this close to a commoner one, as an inflection is, needs no concept of its own. */
const SAME_MEANING = 0.8;
const MOST_IN_A_MIX = 5;
/** Spreads a word over its near concepts, so that synonyms share some. */
const RIDGE = 0.2;
const SWEEPS = 4;

/** The first `count` words, of those in order of frequency, that each mean something new. */
export async function chooseConcepts(vectors: Matrix, count: number): Promise<number[]> {
  const common = vectors.pick([...new Array(Math.min(2 * count, vectors.length)).keys()]).directions();
  const nearest = await nearestOf(common, common, CANDIDATES);
  const chosen = new Set<number>();
  for (let word = 0; word < common.length && chosen.size < count; word++) {
    const near = nearest.ids.subarray(word * nearest.count, (word + 1) * nearest.count);
    if (!near.some((other, at) => chosen.has(other) && nearest.products[word * nearest.count + at] >= SAME_MEANING))
      chosen.add(word);
  }
  return [...chosen];
}

/**
 * For each word w, the few shares a ≥ 0 that minimise ‖w − Σ aᵢ cᵢ‖² + ρ ‖a‖², by orthogonal matching pursuit among
 * its nearest concepts. All vectors have length 1.
 */
export async function mixesOf(words: Matrix, concepts: Matrix): Promise<SparseRows> {
  const { count, ids, products } = await nearestOf(words, concepts, CANDIDATES);
  const { values, width } = concepts;
  const mixes = new SparseRows();
  for (let word = 0; word < words.length; word++) {
    const near = ids.subarray(word * count, (word + 1) * count);
    // What is left of the word, as its product with each candidate.
    const left = products.slice(word * count, (word + 1) * count);
    const chosen: { place: number; share: number; overlaps: Float32Array }[] = [];
    while (chosen.length < Math.min(MOST_IN_A_MIX, count)) {
      let place = -1;
      for (let at = 0; at < count; at++)
        if ((place < 0 || left[at] > left[place]) && !chosen.some((each) => each.place === at)) place = at;
      const overlaps = left.map((_, at) => dot(values, near[place] * width, values, near[at] * width, width));
      chosen.push({ place, share: 0, overlaps });
      for (let sweep = 0; sweep < SWEEPS; sweep++) {
        for (const each of chosen) {
          const step = Math.max(-each.share, (left[each.place] - RIDGE * each.share) / (1 + RIDGE));
          each.share += step;
          for (let at = 0; at < count; at++) left[at] -= step * each.overlaps[at];
        }
      }
    }
    for (const { place, share } of chosen) mixes.add(near[place], share);
    mixes.endRow();
  }
  return mixes;
}
