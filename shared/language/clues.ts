// What the detector reads in a token. These ids are part of the format of a profile.
import { PLAIN } from '../text/alphabet.ts';
import { ACCENT, CLASS, DIAERESIS, MARK } from '../text/characters.ts';
import { joinIds, spread } from '../text/hash.ts';
import { ACCENTED, AFTER_SPACE, GLYPH, HAS_APOSTROPHE, KIND, type Tokens } from '../text/tokens.ts';
import { LATIN, scriptOf } from './scripts.ts';

/** Ids below this are words, glyphs and pairs of glyphs. The rest are runs of letters, and accents. */
export const FIRST_RUN = 1 << 18;
export const CLUE_IDS = FIRST_RUN + (1 << 16);
const MAX_LETTERS = 20;
export const MAX_CLUES_PER_TOKEN = 2 * MAX_LETTERS + 2;

const BARE_LETTER = DIAERESIS - 1;
const characters = PLAIN.entries;
const accents = new Uint16Array(0x2000);

const wordClue = (id: number): number => spread(id, 18);
const runClue = (id: number): number => FIRST_RUN + spread(id, 16);

/** A token as a whole. Its id has no accents, but having one tells Portuguese "péssimo" from Italian "pessimo". */
export const wholeClue = ({ ids, flags }: Tokens, index: number): number =>
  wordClue(ids[index] ^ ((flags[index] & ACCENTED) << 16));

/** The script of the word or glyph at `index`. */
export const scriptAt = ({ text, starts }: Tokens, index: number): string => {
  if (text.charCodeAt(starts[index]) < 128) return LATIN;
  return scriptOf(PLAIN.entryOf(text.codePointAt(starts[index]) as number) & BARE_LETTER);
};

/** The last combining mark of a letter, so that "é" and "e" + U+0301 read alike. */
function accentOf(code: number): number {
  if (code >= accents.length) return 0;
  accents[code] ||= String.fromCharCode(code).normalize('NFD').slice(-1).charCodeAt(0);
  return accents[code];
}

/**
 * Writes the other clues of the word or glyph at `index` into `clues` from `from` on, and returns where they end.
 * A word gives its letter triples without accents, and each of its letters beyond ASCII with its accent.
 * A glyph gives the pair that it ends.
 */
export function readSpelling(tokens: Tokens, index: number, clues: Int32Array, from: number): number {
  const { text, ids, flags } = tokens;
  let count = from;
  if ((flags[index] & KIND) === GLYPH) {
    if (index > 0 && (flags[index - 1] & KIND) === GLYPH && !(flags[index] & AFTER_SPACE))
      clues[count++] = wordClue(joinIds(ids[index - 1], ids[index]));
    return count;
  }
  const start = tokens.starts[index];
  const end = Math.min(tokens.ends[index], start + MAX_LETTERS);
  let run = 0;
  let letter = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    const entry = characters[code];
    if ((entry & CLASS) !== MARK) {
      letter = entry & BARE_LETTER;
      // Ten bits for each of the last three letters, which is enough to tell those of one script apart.
      run = ((run & 0xfffff) << 10) | (letter & 0x3ff);
      if (at > start) clues[count++] = runClue(run);
    }
    if (code > 127 && (entry & ACCENT || letter > 127))
      clues[count++] = runClue(joinIds(letter, entry & ACCENT ? accentOf(code) : 0));
  }
  clues[count++] = runClue(((run & 0xfffff) << 10) | (flags[index] & HAS_APOSTROPHE ? 1 : 0));
  return count;
}
