import { type Alphabet, PLAIN } from './alphabet.ts';
import { ACCENT, APOSTROPHE, CLASS, DIAERESIS, LETTER, LIGATURE, MARK, RING, VALUE, WORD_PART } from './characters.ts';
import { addLetter } from './hash.ts';
import type { Tokens } from './tokens.ts';

export const MAX_LETTERS = 48;
const N = 110;
const T = 116;
const HANGUL_FIRST = 0xac00;
const HANGUL_LAST = 0xd7a3;
const HANGUL_VOWELS = 21;
const HANGUL_FINALS = 28;

const entryAt = (text: string, at: number): number =>
  at < text.length ? PLAIN.entryOf(text.codePointAt(at) as number) : 0;
const isLetter = (entry: number): boolean => (entry & CLASS) === LETTER || (entry & CLASS) === LIGATURE;

/** Reads one word whatever it holds: ligatures, combining marks, apostrophes. The scanner handles plain ones itself. */
export class WordReader {
  /** The first letters, normalised. */
  readonly letters: Int32Array = new Int32Array(MAX_LETTERS);
  length = 0;
  id = 0;
  end = 0;
  /** The union of its characters' entries. */
  seen = 0;
  /** Whether an apostrophe stands inside the word, or between it and the next. */
  apostrophe = false;
  /** Where the scanner goes on. */
  next = 0;

  read(alphabet: Alphabet, text: string, start: number, limit: number = text.length): this {
    this.length = this.id = this.seen = 0;
    this.apostrophe = false;
    let at = start;
    let last = 0;
    let lastStart = start;
    while (at < limit) {
      const code = text.codePointAt(at) as number;
      const entry = alphabet.entryOf(code);
      const kind = entry & CLASS;
      if (!(kind & WORD_PART)) break;
      if (kind === LETTER) {
        last = entry & VALUE;
        lastStart = at;
        this.add(last);
      } else if (code >= HANGUL_FIRST && code <= HANGUL_LAST) {
        this.addSyllable(code - HANGUL_FIRST);
      } else if (kind === LIGATURE) {
        for (const letter of alphabet.expansionOf(code)) this.add(letter.codePointAt(0) as number);
      } else if (kind === MARK) {
        // An accent that is a character of its own must give the letter that the composed form gives.
        const composed = entry & ACCENT ? text.slice(lastStart, at + 1).normalize() : '';
        const letter = composed.length === 1 ? alphabet.entryOf(composed.charCodeAt(0)) & VALUE : last;
        this.changeLast(composed.length === 1 ? letter - last : entry & (DIAERESIS | RING));
        last = letter;
      } else if (kind === APOSTROPHE) {
        const following = entryAt(text, at + 1);
        if (!isLetter(following)) break;
        this.apostrophe = true;
        // "don't" stays whole, to equal "dont". Elsewhere the halves are words: "we'll" is not "well".
        if (last !== N || (following & VALUE) !== T || isLetter(entryAt(text, at + 2))) {
          this.end = at;
          this.next = at + 1;
          return this;
        }
      }
      this.seen |= entry;
      at += code > 0xffff ? 2 : 1;
    }
    this.end = this.next = at;
    return this;
  }

  /** Reads a word that the scanner found. */
  reread({ alphabet, text, starts, ends }: Tokens, token: number): this {
    return this.read(alphabet, text, starts[token], ends[token]);
  }

  /** The normal form of the letters read. */
  toString(): string {
    let word = '';
    for (const letter of this.letters.subarray(0, this.length)) {
      word += String.fromCodePoint(letter & (DIAERESIS - 1));
      if (letter & DIAERESIS) word += '\u0308';
      if (letter & RING) word += '\u030a';
    }
    return word.normalize('NFC');
  }

  private add(letter: number): void {
    this.id = addLetter(this.id, letter);
    if (this.length < MAX_LETTERS) this.letters[this.length++] = letter;
  }

  /** Unicode's rule for a Korean syllable's letters. Whether it has a final one cannot be predicted, so that is no branch. */
  private addSyllable(index: number): void {
    const final = index % HANGUL_FINALS;
    const open = (index / HANGUL_FINALS) | 0;
    this.add(0x1100 + ((open / HANGUL_VOWELS) | 0));
    this.add(0x1161 + (open % HANGUL_VOWELS));
    const { id, length } = this;
    const isClosed = (0 - final) >> 31;
    this.add(0x11a7 + final);
    this.id = id ^ ((id ^ this.id) & isClosed);
    this.length = length ^ ((length ^ this.length) & isClosed);
  }

  private changeLast(by: number): void {
    this.id = (this.id + by) | 0;
    this.letters[this.length - 1] += by;
  }
}
