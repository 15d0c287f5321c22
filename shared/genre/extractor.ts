import type { Features } from '../linear/features.ts';
import { GLYPH, KIND, type Tokens, WORD } from '../text/tokens.ts';

/** The 32 ASCII punctuation marks. The scanner reads typographic and full-width forms as these. */
export const MARKS = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';
/** A mark's place in MARKS by its code, or −1. */
export const MARK_INDEX: Int8Array = Int8Array.from({ length: 128 }, (_, code) =>
  MARKS.indexOf(String.fromCharCode(code)),
);

/** A Chinese or Japanese character is about this much of a word. */
export const GLYPH_WORDS = 0.6;

/**
 * Reads tokens as features. The first are the measures, in order, with ids from 0. Any after them are rows of the
 * vocabulary, whose ids follow the measures'.
 */
export interface Extractor {
  /** For each vocabulary feature of the last text, the token that gave it. */
  readonly origins?: Int32Array;
  /** How many tokens the word at a token has, if that may be more than one. */
  lengthAt?(tokens: Tokens, at: number): number;
  extract(tokens: Tokens, from: number, to: number): Features;
}

/** The index after the token that brings the text from `from` on to `words` words, or −1 if it has fewer. */
export function endOfWords({ flags }: Tokens, from: number, to: number, words: number): number {
  for (let at = from, seen = 0; at < to; at++) {
    const kind = flags[at] & KIND;
    seen += kind === WORD ? 1 : kind === GLYPH ? GLYPH_WORDS : 0;
    if (seen >= words) return at + 1;
  }
  return -1;
}
