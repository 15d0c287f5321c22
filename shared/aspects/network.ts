// A gated linear recurrence in each direction (as in Bradbury et al.'s QRNN), under one rectified layer. All that
// depends on a word alone is in its vector, so reading a sentence takes no matrix product but the last.
import { MOST_WORDS } from './words.ts';

export const CHANNELS = 8;
/** The parts of a word's vector: what it adds to its own state, to the next word's and to the previous word's, */
export const SELF = 0;
export const TO_NEXT: number = SELF + CHANNELS;
export const TO_PREVIOUS: number = 2 * CHANNELS;
/** what it sends onward and backward through the sentence, */
export const ONWARD: number = 3 * CHANNELS;
export const BACKWARD: number = 4 * CHANNELS;
/** and how much it lets through of what others sent. "But" and a comma learn to let little through. */
export const ONWARD_GATE: number = 5 * CHANNELS;
export const BACKWARD_GATE: number = 6 * CHANNELS;
export const WIDTH: number = 7 * CHANNELS;

/** The log-odds that a word is part of a term come first, and then a logit for each label. */
export const IN_TERM = 0;
export const FIRST_LABEL = 1;
export const OUTPUTS = 4;

/** [words, channels]: what has reached each word from its left and from its right, and its state. */
export const fromLeft: Float32Array = new Float32Array(MOST_WORDS * CHANNELS);
export const fromRight: Float32Array = new Float32Array(MOST_WORDS * CHANNELS);
export const states: Float32Array = new Float32Array(MOST_WORDS * CHANNELS);

/** Brings the gates of the summed vector at `at` between 0 and 1. */
export function squashGates(vectors: Float32Array, at: number): void {
  for (let d = at + ONWARD_GATE; d < at + WIDTH; d++)
    vectors[d] = 0.5 + (0.5 * vectors[d]) / (1 + Math.abs(vectors[d]));
}

/** Fills `states`. Word w's vector starts at `places[w]`. */
export function readSentence(vectors: Float32Array, places: Int32Array, count: number): void {
  for (let c = 0; c < CHANNELS; c++) {
    let carried = 0;
    let near = 0;
    for (let word = 0, at = c; word < count; word++, at += CHANNELS) {
      const own = places[word] + c;
      fromLeft[at] = carried;
      states[at] = vectors[own + SELF] + near + carried;
      near = vectors[own + TO_NEXT];
      carried = carried * vectors[own + ONWARD_GATE] + vectors[own + ONWARD];
    }
    carried = near = 0;
    for (let word = count - 1, at = word * CHANNELS + c; word >= 0; word--, at -= CHANNELS) {
      const own = places[word] + c;
      const sum = states[at] + near + carried;
      fromRight[at] = carried;
      // The larger of it and zero, with no branch to mispredict.
      states[at] = 0.5 * (sum + Math.abs(sum));
      near = vectors[own + TO_PREVIOUS];
      carried = carried * vectors[own + BACKWARD_GATE] + vectors[own + BACKWARD];
    }
  }
}

/** One of the outputs at a word of the sentence that was read last. */
export function outputAt(head: Float32Array, word: number, output: number): number {
  let sum = head[OUTPUTS * CHANNELS + output];
  for (let c = 0; c < CHANNELS; c++) sum += head[output * CHANNELS + c] * states[word * CHANNELS + c];
  return sum;
}
