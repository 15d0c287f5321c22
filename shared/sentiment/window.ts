// A text is read a window at a time, so these buffers have a fixed size, stay in cache, and serve every language.
// Extraction is synchronous, so they can be shared, and V8 reads a constant typed array faster than one that it must
// fetch from a field.
import type { Tokens } from '../text/tokens.ts';
import { MAX_LETTERS } from '../text/word.ts';
import { INERT_BIT } from './roles.ts';

export const WINDOW = 2048;
const LOOK_BACK = 256;
/** A text is read until it has this many distinct features, which only a list of words would. */
export const MAX_FEATURES = 2 ** 17;

/** How much each of the window's tokens counts in its context: 1 unless a cue says otherwise. Below zero, it is negated. */
export const weights: Float32Array = new Float32Array(WINDOW);

/** The table entries that a text has met, and where. There is room for one more window after the most features. */
export const entries: Int32Array = new Int32Array(MAX_FEATURES + WINDOW * (MAX_LETTERS + 1));
export const spans: Int32Array = new Int32Array(entries.length);

/** Lists an entry at `count`, and returns the next count. Only a feature is kept, with no branch to mispredict. */
export const list = (entry: number, span: number, count: number): number => {
  entries[count] = entry;
  spans[count] = span;
  return (count + ((~entry >> INERT_BIT) & 1)) | 0;
};

/** Where the window that starts at token `from` ends: after a full stop, if one is near. */
export function windowEnd(tokens: Tokens, from: number, to: number): number {
  if (to - from <= WINDOW) return to;
  for (let end = from + WINDOW; end > from + WINDOW - LOOK_BACK; end--) {
    if (tokens.ids[end - 1] === 46 || tokens.ids[end - 1] === 0x3002) return end;
  }
  return from + WINDOW;
}
