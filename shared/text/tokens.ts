import { grown } from '../base/grown.ts';
import { type Alphabet, PLAIN } from './alphabet.ts';

/** The low bits of a token's flags. */
export const KIND = 7;
export const WORD = 0;
/** One character of a script without spaces, such as Chinese or Japanese. */
export const GLYPH = 1;
export const NUMBER = 2;
export const PUNCT = 3;
export const EMOJI = 4;
/** A URL, e-mail address, @mention or file path. They all share one id, so no model can memorise one. */
export const LINK = 5;
/** A word of a script without spaces, which the alphabet's dictionary found. */
export const FOUND_WORD = 6;

export const AFTER_SPACE = 1 << 3;
export const AFTER_LINE = 1 << 4;
/** After a blank line. Implies AFTER_LINE, which implies AFTER_SPACE. */
export const AFTER_PARAGRAPH = 1 << 5;
export const CAPITALISED = 1 << 6;
export const HAS_LOWER_CASE = 1 << 7;
export const TITLE_CASE = CAPITALISED | HAS_LOWER_CASE;
/** Written with an accent, which its id may leave out. */
export const ACCENTED = 1 << 8;
/** Holds an apostrophe ("don't") or is joined by one to the next word ("l'hôtel"). That apostrophe has no token. */
export const HAS_APOSTROPHE = 1 << 9;

export const isUnspaced = (flags: number): boolean => (flags & KIND) === GLYPH || (flags & KIND) === FOUND_WORD;

/**
 * A script without spaces uses one as a comma. This has a bit for each value of the low five flags with which a token
 * may follow such a space. A line break counts only before a word, since lines of glyphs are wrapped anywhere.
 */
export const PAUSES: number =
  (1 << (GLYPH | AFTER_SPACE)) | (1 << (FOUND_WORD | AFTER_SPACE)) | (1 << (FOUND_WORD | AFTER_SPACE | AFTER_LINE));

export const followsPause = (flags: Int32Array, at: number): boolean =>
  ((PAUSES >> flags[at]) & 1) === 1 && at > 0 && isUnspaced(flags[at - 1]);

export const LINK_ID = 1;

const COLUMNS = ['ids', 'starts', 'ends', 'flags', 'singles', 'pairs'] as const;
const KEPT_TOKENS = 2 ** 17;

/** A scanned text, as parallel arrays that are reused from one text to the next. */
export class Tokens {
  text = '';
  alphabet: Alphabet = PLAIN;
  count = 0;
  /** The hash of a word's normal form; for a single character, its normalised code point. */
  ids: Int32Array = new Int32Array(256);
  /** UTF-16 offsets into `text`. */
  starts: Int32Array = new Int32Array(256);
  ends: Int32Array = new Int32Array(256);
  flags: Int32Array = new Int32Array(256);
  /** If the text was scanned with a table: the entry of each token, and of the pair that it ends. */
  singles: Int32Array = new Int32Array(256);
  pairs: Int32Array = new Int32Array(256);

  push(id: number, start: number, end: number, flags: number): void {
    const at = this.count++;
    if (at === this.ids.length) this.grow();
    this.ids[at] = id;
    this.starts[at] = start;
    this.ends[at] = end;
    this.flags[at] = flags;
  }

  /** Starts on another text. After a huge one, it gives the memory back. */
  reset(text: string, alphabet: Alphabet): void {
    this.text = text;
    this.alphabet = alphabet;
    this.count = 0;
    if (this.ids.length <= KEPT_TOKENS || text.length > KEPT_TOKENS) return;
    for (const column of COLUMNS) this[column] = new Int32Array(KEPT_TOKENS);
  }

  grow(): void {
    for (const column of COLUMNS) this[column] = grown(this[column], this[column].length);
  }
}
