import { CLASS, COMPOUND, VALUE } from './characters.ts';
import { addLetter } from './hash.ts';

// A cell is `base << BASE_SHIFT | IS_WORD | label`, where a label is a letter less the origin, which is in cell 0.
// A cell's child lies at its base plus the child's label. No two share a base, and a leaf's is 0.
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

  /** Where the longest word that begins at `start` ends, or `start` if none does. */
  longest(letters: Letters, text: string, start: number): number {
    const { cells } = this;
    const origin = cells[0];
    let cell = ROOT_BASE << BASE_SHIFT;
    let id = 0;
    let end = start | 0;
    let found = 0;
    // What remains of a character that stands for several letters.
    let rest = '';
    for (let at = end; at < text.length || rest.length > 0; ) {
      const code = rest.length > 0 ? rest.charCodeAt(0) : text.charCodeAt(at++);
      const entry = letters.entryOf(code);
      if (rest.length > 0) rest = rest.slice(1);
      else if ((entry & CLASS) === COMPOUND) rest = letters.expansionOf(code).slice(1);
      const label = ((entry & VALUE) - origin) | 0;
      if (label <= 0 || label > LABEL) break;
      cell = cells[(cell >> BASE_SHIFT) + label];
      if ((cell & LABEL) !== label) break;
      id = addLetter(id, entry & VALUE);
      // Where words end cannot be predicted, so that is no branch.
      const isWord = rest.length > 0 ? 0 : 0 - ((cell >> IS_WORD_BIT) & 1);
      end ^= (end ^ at) & isWord;
      found ^= (found ^ id) & isWord;
    }
    this.id = found;
    return end;
  }
}
