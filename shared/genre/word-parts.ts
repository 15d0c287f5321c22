import { PLAIN } from '../text/alphabet.ts';
import { CLASS, DIAERESIS, MARK } from '../text/characters.ts';
import { addLetter } from '../text/hash.ts';
import type { Tokens } from '../text/tokens.ts';

const SHORTEST_STEM = 4;
const LONGEST_STEM = 6;
const STEM = 0x51ed270b;
const ENDING = 0x2545f491;

/** The ids of a word's first letters and of its last three, given the id that those letters have as a word. */
export const stemId = (letters: number): number => letters ^ STEM;
export const endingId = (letters: number): number => letters ^ ENDING;

/** A word's first four, five and six letters, and its last three. Reused from word to word. */
export class WordParts {
  /** Shortest first. */
  readonly stems: Int32Array = new Int32Array(LONGEST_STEM - SHORTEST_STEM + 1);
  count = 0;
  /** 0 for a word of up to four letters. */
  ending = 0;

  read({ text, starts, ends }: Tokens, at: number): this {
    this.count = this.ending = 0;
    if (ends[at] - starts[at] < SHORTEST_STEM) return this;
    let letters = 0;
    let stem = 0;
    let lastOne = 0;
    let lastTwo = 0;
    let lastThree = 0;
    for (let i = starts[at], end = ends[at]; i < end; i++) {
      const entry = PLAIN.entryOf(text.charCodeAt(i));
      if ((entry & CLASS) === MARK) continue;
      const letter = entry & (DIAERESIS - 1);
      lastThree = addLetter(lastTwo, letter);
      lastTwo = addLetter(lastOne, letter);
      lastOne = letter;
      if (++letters > LONGEST_STEM) continue;
      stem = addLetter(stem, letter);
      if (letters >= SHORTEST_STEM) this.stems[this.count++] = stemId(stem);
    }
    if (letters > SHORTEST_STEM) this.ending = endingId(lastThree);
    return this;
  }
}
