import { CLASS, COMPOUND, VALUE } from './characters.ts';
import { addLetter } from './hash.ts';

// A cell is `base << BASE_SHIFT | IS_WORD | label`, where a label is a letter less the origin, which is in cell 0.
// A cell's child lies at its base plus the child's label. No two share a base, and a leaf's is 0.
// The cells before the root's are no children: that of a letter which cannot begin a syllable has IS_WORD set.
export const LABEL = 255;
const IS_WORD_BIT = 8;
export const IS_WORD = 1 << IS_WORD_BIT;
export const BASE_SHIFT = 9;
export const ROOT_BASE = LABEL + 1;

interface Letters {
  entryOf(code: number): number;
  expansionOf(code: number): string;
}

/** The words of an alphabet that is written without spaces, such as Thai, as a double-array trie (Aoe 1989). */
export class Dictionary {
  /** Of the word that was found last. */
  id = 0;

  constructor(readonly cells: Int32Array) {}

  /** Where the longest word from `start` ends, by `limit` and not within a syllable. It is `start` if there is none. */
  longest(letters: Letters, text: string, start: number, limit: number = text.length): number {
    const { cells } = this;
    const origin = cells[0];
    let cell = ROOT_BASE << BASE_SHIFT;
    let id = 0;
    let end = start | 0;
    let found = 0;
    // What remains of a character that stands for several letters.
    let rest = '';
    for (let at = end; at <= limit; ) {
      const isWithin = rest.length > 0;
      const code = isWithin ? rest.charCodeAt(0) : at < text.length ? text.charCodeAt(at) : 0;
      const entry = letters.entryOf(code);
      const label = ((entry & VALUE) - origin) | 0;
      const isLetter = label > 0 && label <= LABEL;
      // Where words end cannot be predicted, so that is no branch.
      const isEnd = isWithin ? 0 : 0 - (((isLetter ? cell & ~cells[label] : cell) >> IS_WORD_BIT) & 1);
      end ^= (end ^ at) & isEnd;
      found ^= (found ^ id) & isEnd;
      if (!isLetter) break;
      cell = cells[(cell >> BASE_SHIFT) + label];
      if ((cell & LABEL) !== label) break;
      id = addLetter(id, entry & VALUE);
      if (isWithin) rest = rest.slice(1);
      else if ((entry & CLASS) === COMPOUND) rest = letters.expansionOf(code).slice(1);
      if (!isWithin) at++;
    }
    this.id = found;
    return end;
  }
}
