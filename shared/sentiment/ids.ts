// The ids of features that are not phrases. Each kind starts from a number that no token has as its id.
import { addLetter, joinIds } from '../text/hash.ts';
import type { WordReader } from '../text/word.ts';

/** The negation feature of the row with this key. */
export const negationId = (key: number): number => joinIds(2, key);

/** Tells a long, mixed review from a short statement of fact, which are neutral for different reasons. */
export const lengthId = (features: number): number => joinIds(3, Math.min(32 - Math.clz32(features), 10));

const BOUNDARY = 4;
const GRAM = 4;

/** Writes the ids of a word's letter 4-grams, with its two ends as letters, and returns how many there are. */
export function subwordIds({ letters, length }: WordReader, ids: Int32Array): number {
  const count = length < GRAM ? 0 : length + 3 - GRAM;
  for (let start = 0; start < count; start++) {
    let id = 5;
    for (let at = start - 1; at < start - 1 + GRAM; at++)
      id = addLetter(id, at < 0 || at === length ? BOUNDARY : letters[at]);
    ids[start] = id;
  }
  return count;
}

/** A word's id with each run of three or more equal letters cut to `keep`, or 0 if it has no such run. */
export function unstretchedId({ letters, length }: WordReader, keep: number): number {
  let id = 0;
  let isStretched = false;
  for (let at = 0, end = 0; at < length; at = end) {
    while (end < length && letters[end] === letters[at]) end++;
    isStretched ||= end - at > 2;
    for (let copies = end - at > 2 ? keep : end - at; copies > 0; copies--) id = addLetter(id, letters[at]);
  }
  return isStretched ? id : 0;
}
