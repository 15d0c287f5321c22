// A text is read a window at a time, so these buffers have a fixed size, stay in cache, and serve every language.
// Extraction is synchronous, so they can be shared, and V8 reads a constant typed array several times faster than one
// that it must fetch from a field. They are indexed from the window's first token.
import type { Tokens } from '../text/tokens.ts';
import { MAX_LETTERS } from '../text/word.ts';

export const WINDOW = 2048;
const LOOK_BACK = 256;

/** The table entry of each token, and of the pair that it begins. */
export const singles: Int32Array = new Int32Array(WINDOW);
export const pairs: Int32Array = new Int32Array(WINDOW);
/** How much each token counts in its context: 1 unless a cue says otherwise. Below zero, it is negated. */
export const weights: Float32Array = new Float32Array(WINDOW);

/** Longer phrases and subwords, as entry and span in turn. */
export const others: Int32Array = new Int32Array(2 * WINDOW * MAX_LETTERS);

/** Where the window that starts at token `from` ends: after a full stop, if one is near. */
export function windowEnd(tokens: Tokens, from: number, to: number): number {
  if (to - from <= WINDOW) return to;
  for (let end = from + WINDOW; end > from + WINDOW - LOOK_BACK; end--) {
    if (tokens.ids[end - 1] === 46 || tokens.ids[end - 1] === 0x3002) return end;
  }
  return from + WINDOW;
}
