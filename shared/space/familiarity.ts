import type { Features } from '../linear/features.ts';

/**
 * A concept's role says how much commoner it is in the model's rows than in any text, as steps up from the least
 * log-ratio. It is 0 if too few rows have it.
 */
export const LOG_RATIO = { least: Math.log(0.1), step: 1 / 8 };
/** In log-odds: what the mean log-ratio of a text's concepts is worth, and the values that a whole sentence adds up to. */
const WEIGHT = 4;
const SENTENCE = 2.5;

/** How far the best label stands above the mean, and how usual the text's concepts are, which are its first `count` features. */
export function familiarityOf(
  logits: ArrayLike<number>,
  { ids, values }: Features,
  count: number,
  roles: Uint8Array,
): number {
  let best = -Infinity;
  let sum = 0;
  for (let k = 0; k < logits.length; k++) {
    best = Math.max(best, logits[k]);
    sum += logits[k];
  }
  let steps = 0;
  let all = 0;
  for (let at = 0; at < count; at++) {
    steps += roles[ids[at]] * values[at];
    all += values[at];
  }
  const usual = (LOG_RATIO.least * all + LOG_RATIO.step * steps) / Math.max(all, SENTENCE);
  return best - sum / logits.length + WEIGHT * usual;
}

/** Names a text by its concepts alone, and so gives away no word that the public space lacks. */
export function fingerprintOf({ ids }: Features, count: number, keys: Int32Array): number {
  let sum = 0;
  for (let at = 0; at < count; at++) sum = (sum + keys[ids[at]]) & 0xfffff;
  return sum;
}
