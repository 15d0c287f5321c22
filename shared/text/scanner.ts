import {
  ACCENT,
  APOSTROPHE,
  CLASS,
  COMPOUND,
  characters,
  DIGIT,
  entryOf,
  expansionOf,
  LETTER,
  LIGATURE,
  LINE_END,
  LOWER,
  MARK,
  PUNCTUATION,
  SPACE,
  UNRESOLVED,
  UNSPACED,
  UPPER,
  VALUE,
  WORD_PART,
} from './characters.ts';
import { addLetter } from './hash.ts';
import { mayStartLink, readLink } from './links.ts';
import {
  AFTER_LINE,
  AFTER_PARAGRAPH,
  AFTER_SPACE,
  EMOJI,
  GLYPH,
  HAS_APOSTROPHE,
  KIND,
  NUMBER,
  PUNCT,
  Tokens,
  WORD,
} from './tokens.ts';
import { WordReader } from './word.ts';

const HASH = 35;
const HUMP = /\p{Lu}?(?:\p{Ll}\p{M}*){2,20}(?=\p{Lu}\p{M}*\p{Ll})/uy;
const ZERO = 48;
const TEN = addLetter(49, ZERO);
const reader = new WordReader();
const compound = new Tokens();

/** A character's case and accent bits are a token's, 18 places up. A branch on each would be mispredicted. */
const wordFlags = (first: number, seen: number): number => WORD | (((first & UPPER) | (seen & (LOWER | ACCENT))) >> 18);

/**
 * Splits a text into words, glyphs, numbers, punctuation, emoji and links, in one pass and with no allocation.
 * Case, width, Unicode form and typography are normalised in the ids; offsets point into the text as given.
 *
 * @example
 * const tokens = scan('Don’t!', new Tokens()); // 2 tokens, with the ids of "dont" and "!"
 */
export function scan(text: string, tokens: Tokens = new Tokens()): Tokens {
  tokens.reset(text);
  const table = characters;
  const length = text.length;
  let gap = 0;
  let at = 0;
  while (at < length) {
    const first = table[text.charCodeAt(at)];
    const kind = first & CLASS;
    if (kind === LETTER) {
      let id = first & VALUE;
      let seen = first;
      let entry = 0;
      let end = at + 1;
      for (; end < length; end++) {
        entry = table[text.charCodeAt(end)];
        if ((entry & CLASS) !== LETTER) break;
        id = addLetter(id, entry & VALUE);
        seen |= entry;
      }
      if (end < length && entry & WORD_PART) {
        at = readWord(tokens, at, first, gap);
        gap = 0;
      } else {
        tokens.push(id, at, end, wordFlags(first, seen) | gap);
        gap = (entry & CLASS) === SPACE ? AFTER_SPACE : 0;
        at = gap ? end + 1 : end;
      }
    } else if (kind === UNSPACED) {
      tokens.push(first & VALUE, at, ++at, GLYPH | gap);
      gap = 0;
    } else if (kind === SPACE) {
      gap |= AFTER_SPACE;
      at++;
    } else if (kind === PUNCTUATION) {
      const linkEnd =
        at + 1 < length && mayStartLink(first & VALUE, text.charCodeAt(at + 1)) ? readLink(tokens, at, gap) : 0;
      if (linkEnd) at = linkEnd;
      else tokens.push(first & VALUE, at, ++at, PUNCT | gap);
      if ((first & VALUE) === HASH) at = readHumps(tokens, at);
      gap = 0;
    } else if (kind === LINE_END) {
      if (gap & AFTER_LINE || text.charCodeAt(at) === 0x2029) gap |= AFTER_PARAGRAPH;
      gap |= AFTER_SPACE | AFTER_LINE;
      at += text.startsWith('\r\n', at) ? 2 : 1;
    } else if (kind === DIGIT) {
      at = readNumber(tokens, at, gap);
      gap = 0;
    } else {
      const code = text.codePointAt(at) as number;
      const entry = entryOf(code);
      // Now that the table knows this character, the loop can handle it.
      if (kind === UNRESOLVED && table[text.charCodeAt(at)] !== UNRESOLVED) continue;
      const before = tokens.count;
      at = readRare(tokens, at, code, entry, gap);
      if (tokens.count > before) gap = 0;
    }
  }
  return tokens;
}

function readWord(tokens: Tokens, start: number, first: number, gap: number): number {
  const { id, end, seen, apostrophe, next } = reader.read(tokens.text, start);
  tokens.push(id, start, end, wordFlags(first, seen) | (apostrophe ? HAS_APOSTROPHE : 0) | gap);
  return next;
}

/** Reads all but the last word of a hashtag such as #BadService. */
function readHumps(tokens: Tokens, start: number): number {
  let at = start;
  HUMP.lastIndex = start;
  while (HUMP.test(tokens.text)) {
    const { id, seen } = reader.read(tokens.text, at, HUMP.lastIndex);
    tokens.push(id, at, HUMP.lastIndex, wordFlags(0, seen));
    at = HUMP.lastIndex;
  }
  return at;
}

/** Ratings run up to ten. Any other number keeps only its length, so that no model can memorise one. */
function readNumber(tokens: Tokens, start: number, gap: number): number {
  const { text } = tokens;
  let id = 0;
  let shape = 0;
  let digits = 0;
  let end = start;
  for (; end < text.length; end++) {
    const entry = entryOf(text.charCodeAt(end));
    if ((entry & CLASS) === DIGIT) {
      id = addLetter(id, entry & VALUE);
      if (digits++ < 5) shape = addLetter(shape, ZERO);
      continue;
    }
    const separates = (entry & VALUE) === 44 || (entry & VALUE) === 46;
    if (!separates || end + 1 === text.length || (entryOf(text.charCodeAt(end + 1)) & CLASS) !== DIGIT) break;
  }
  tokens.push(digits === 1 || (id === TEN && end - start === 2) ? id : shape, start, end, NUMBER | gap);
  return end;
}

function readRare(tokens: Tokens, start: number, code: number, entry: number, gap: number): number {
  const end = start + (code > 0xffff ? 2 : 1);
  const kind = entry & CLASS;
  const value = entry & VALUE;
  if (kind === LETTER || kind === LIGATURE) return readWord(tokens, start, entry, gap);
  if (kind === MARK) {
    extendLast(tokens, start, end, value);
  } else if (kind === COMPOUND) {
    scan(expansionOf(code), compound);
    for (let i = 0; i < compound.count; i++)
      tokens.push(compound.ids[i], start, end, compound.flags[i] | (i ? 0 : gap));
  } else {
    const isPunctuation = kind === PUNCTUATION || kind === APOSTROPHE;
    const tokenKind = isPunctuation ? PUNCT : kind === UNSPACED ? GLYPH : kind === DIGIT ? NUMBER : EMOJI;
    tokens.push(value, start, end, tokenKind | gap);
  }
  return end;
}

/** A mark belongs to the token that it touches: a skin tone to its emoji, a voicing mark to its kana. */
function extendLast(tokens: Tokens, start: number, end: number, mark: number): void {
  const last = tokens.count - 1;
  if (last < 0 || tokens.ends[last] !== start) return;
  tokens.ends[last] = end;
  if ((mark === 0x3099 || mark === 0x309a) && (tokens.flags[last] & KIND) === GLYPH) {
    tokens.ids[last] = String.fromCodePoint(tokens.ids[last], mark).normalize('NFC').codePointAt(0) as number;
  }
}
