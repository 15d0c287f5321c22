// The ids of features that are not phrases. Each kind starts from a number that no token has as its id.
import { addLetter, joinIds } from '../text/hash.ts';
import type { WordReader } from '../text/word.ts';

/** The negation feature of the row with this key. */
export const negationId = (key: number): number => joinIds(2, key);

/** Tells a long, mixed review from a short statement of fact, which are neutral for different reasons. */
export const lengthId = (features: number): number => joinIds(3, Math.min(32 - Math.clz32(features), 10));

const BOUNDARY = 4;
const GRAM = 4;
const SUBWORD = 5;

/** Writes the ids of a word's letter 4-grams, with its two ends as letters, and returns how many there are. */
export function subwordIds({ letters, length }: WordReader, ids: Int32Array): number {
  if (length < GRAM) return 0;
  // Of the runs of one, two and three letters that end here.
  let one = addLetter(SUBWORD, letters[1]);
  let two = addLetter(addLetter(SUBWORD, letters[0]), letters[1]);
  let three = addLetter(addLetter(addLetter(SUBWORD, BOUNDARY), letters[0]), letters[1]);
  for (let at = 2; at < length; at++) {
    const letter = letters[at];
    ids[at - 2] = addLetter(three, letter);
    three = addLetter(two, letter);
    two = addLetter(one, letter);
    one = addLetter(SUBWORD, letter);
  }
  ids[length - 2] = addLetter(three, BOUNDARY);
  return length - 1;
}

/** Whether a word has three equal letters in a row. */
export function isStretched({ letters, length }: WordReader): boolean {
  for (let at = 2; at < length; at++)
    if (((letters[at] ^ letters[at - 1]) | (letters[at] ^ letters[at - 2])) === 0) return true;
  return false;
}

/** A word's id with each run of three or more equal letters cut to `keep`. */
export function unstretchedId({ letters, length }: WordReader, keep: number): number {
  let id = 0;
  for (let at = 0, end = 0; at < length; at = end) {
    while (end < length && letters[end] === letters[at]) end++;
    for (let copies = end - at > 2 ? keep : end - at; copies > 0; copies--) id = addLetter(id, letters[at]);
  }
  return id;
}
