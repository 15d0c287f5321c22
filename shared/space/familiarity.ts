import type { Features } from '../linear/features.ts';

/** The role of a concept that the model's rows have. */
export const SEEN = 1;
/** In log-odds: what it is worth if all of a text's concepts are seen ones. */
const SEEN_WEIGHT = 4;

/** How far the best label stands above the mean, in log-odds. */
export function leadOf(logits: ArrayLike<number>): number {
  let best = -Infinity;
  let sum = 0;
  for (let k = 0; k < logits.length; k++) {
    best = Math.max(best, logits[k]);
    sum += logits[k];
  }
  return best - sum / logits.length;
}

/** The best label's lead, and more if the model has met the text's concepts, which are its first `count` features. */
export function familiarityOf(lead: number, { ids, values }: Features, count: number, roles: Uint8Array): number {
  let seen = 0;
  let all = 1e-9;
  for (let at = 0; at < count; at++) {
    seen += roles[ids[at]] * values[at] * values[at];
    all += values[at] * values[at];
  }
  return lead + (SEEN_WEIGHT * seen) / all;
}
