import { type Alphabet, PLAIN } from './alphabet.ts';
import {
  ACCENT,
  APOSTROPHE,
  CLASS,
  COMPOUND,
  DIGIT,
  LETTER,
  LIGATURE,
  LINE_END,
  LOWER,
  MARK,
  PUNCTUATION,
  SPACE,
  UNSPACED,
  UPPER,
  VALUE,
  WORD_PART,
} from './characters.ts';
import type { Dictionary } from './dictionary.ts';
import { addLetter, joinIds } from './hash.ts';
import { mayStartLink, readLink } from './links.ts';
import {
  AFTER_LINE,
  AFTER_PARAGRAPH,
  AFTER_SPACE,
  EMOJI,
  FOUND_WORD,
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
const TOKEN_KINDS = new Map([
  [PUNCTUATION, PUNCT],
  [APOSTROPHE, PUNCT],
  [UNSPACED, GLYPH],
  [DIGIT, NUMBER],
]);
const reader = new WordReader();
const compound = new Tokens();

/** A character's case and accent bits are a token's, 18 places up. A branch on each would be mispredicted. */
const wordFlags = (first: number, seen: number): number => WORD | (((first & UPPER) | (seen & (LOWER | ACCENT))) >> 18);

/** A model's features, by id. */
export interface Lookup {
  find(id: number): number;
}

/** The flags that tell what lies between the last token and the next. */
const gap = new Int32Array(1);

/**
 * Splits a text into words, glyphs, numbers, punctuation, emoji and links, in one pass and with no allocation.
 * Case, width, Unicode form and typography are normalised in the ids; offsets point into the text as given.
 * With a `table`, the same pass looks up each token and pair. It may stop early once it has `enough` tokens.
 *
 * @example
 * const tokens = scan('Don’t!', new Tokens()); // 2 tokens, with the ids of "dont" and "!"
 */
export function scan(
  text: string,
  tokens: Tokens = new Tokens(),
  alphabet: Alphabet = PLAIN,
  table?: Lookup,
  enough = 2 ** 30 - 1,
): Tokens {
  tokens.reset(text, alphabet);
  gap[0] = 0;
  for (let at = readCommon(tokens, 0, table, enough); at < text.length && tokens.count < enough; ) {
    if (tokens.count === tokens.ids.length) tokens.grow();
    const start = at;
    at = readOther(tokens, start);
    // A link, a mark or a stranded letter may have changed the token before it too.
    for (let last = tokens.count - 1; table && last >= 0 && tokens.ends[last] > Math.min(start, at - 1); last--) {
      tokens.singles[last] = table.find(tokens.ids[last]);
      tokens.pairs[last] = table.find(joinIds(last > 0 ? tokens.ids[last - 1] : 0, tokens.ids[last]));
    }
    at = readCommon(tokens, at, table, enough);
  }
  return tokens;
}

/**
 * The hot loop: reads plain words, glyphs, spaces and punctuation, and returns the place of anything else. Its look-ups
 * cost little here, because the processor waits for them while it recovers from each word's unforeseen end.
 */
function readCommon(tokens: Tokens, from: number, table: Lookup | undefined, enough: number): number {
  const { text, alphabet, ids, starts, ends, flags, singles, pairs } = tokens;
  const { entries, dictionary } = alphabet;
  const { length } = text;
  const room = Math.min(ids.length, enough) | 0;
  let count = tokens.count | 0;
  let previous = count > 0 ? ids[count - 1] : 0;
  let before = gap[0];
  let at = from | 0;
  while (at < length && count < room) {
    const first = entries[text.charCodeAt(at)];
    const kind = first & CLASS;
    let id = first & VALUE;
    const start = at;
    let end = at + 1;
    let flag = before;
    let after = 0;
    if (kind === LETTER || kind === LIGATURE) {
      let seen = first;
      let entry = 0;
      for (; end < length; end++) {
        entry = entries[text.charCodeAt(end)];
        if ((entry & CLASS) !== LETTER) break;
        id = addLetter(id, entry & VALUE);
        seen |= entry;
      }
      if (kind === LETTER && (end === length || !(entry & WORD_PART))) {
        flag |= wordFlags(first, seen);
        after = Number((entry & CLASS) === SPACE);
        at = end + after;
      } else {
        flag |= readWord(tokens, at, first);
        id = reader.id | 0;
        end = reader.end | 0;
        at = reader.next | 0;
      }
    } else if (kind === SPACE) {
      before |= AFTER_SPACE;
      at++;
      continue;
    } else if (kind === UNSPACED) {
      if (dictionary !== undefined) {
        end = dictionary.longest(alphabet, text, at) | 0;
        if (end === at) break;
        id = dictionary.id | 0;
      }
      flag |= dictionary === undefined ? GLYPH : FOUND_WORD;
      at = end;
    } else if (kind === PUNCTUATION && id !== HASH && !(end < length && mayStartLink(id, text.charCodeAt(end)))) {
      flag |= PUNCT;
      at = end;
    } else {
      break;
    }
    ids[count] = id;
    starts[count] = start;
    ends[count] = end;
    flags[count] = flag;
    if (table !== undefined) {
      singles[count] = table.find(id);
      pairs[count] = table.find(joinIds(previous, id));
    }
    count++;
    previous = id;
    before = after * AFTER_SPACE;
  }
  tokens.count = count;
  gap[0] = before;
  return at;
}

/** Reads whatever stands at `at`, and returns where it ends. */
function readOther(tokens: Tokens, at: number): number {
  const { text, count } = tokens;
  const before = gap[0];
  const code = text.codePointAt(at) as number;
  const entry = tokens.alphabet.entryOf(code);
  const kind = entry & CLASS;
  const value = entry & VALUE;
  const end = at + (code > 0xffff ? 2 : 1);
  if (kind === SPACE || kind === LINE_END) {
    if (kind === LINE_END) gap[0] |= AFTER_LINE | (before & AFTER_LINE || code === 0x2029 ? AFTER_PARAGRAPH : 0);
    gap[0] |= AFTER_SPACE;
    return text.startsWith('\r\n', at) ? at + 2 : end;
  }
  if (kind === MARK) return extendLast(tokens, at, end, value);
  if (kind === UNSPACED && code <= 0xffff) {
    const { dictionary } = tokens.alphabet;
    // With no dictionary, it was met for the first time, and the hot loop can read it now.
    const start = dictionary ? wordOver(tokens, at, dictionary) : at;
    if (start >= 0) return start;
  }
  gap[0] = 0;
  if (kind === LETTER || kind === LIGATURE) {
    const flags = readWord(tokens, at, entry);
    tokens.push(reader.id, at, reader.end, flags | before);
    return reader.next;
  }
  if (kind === DIGIT && code <= 0xffff) return readNumber(tokens, at, before);
  if (kind === COMPOUND) {
    scan(tokens.alphabet.expansionOf(code), compound, tokens.alphabet);
    for (let i = 0; i < compound.count; i++)
      tokens.push(compound.ids[i], at, end, compound.flags[i] | (i ? 0 : before));
    gap[0] = tokens.count > count ? 0 : before;
    return end;
  }
  const isMark = kind === PUNCTUATION && code <= 0xffff;
  const linkEnd = isMark && mayStartLink(value, text.charCodeAt(end)) && readLink(tokens, at, before);
  if (linkEnd) return linkEnd;
  tokens.push(value, at, end, (TOKEN_KINDS.get(kind) ?? EMOJI) | before);
  return isMark && value === HASH ? readHumps(tokens, end) : end;
}

/** Where a word begins that takes in the letter at `at`, or −1. It shortens the word before, if only that gives one. */
function wordOver(
  { alphabet, text, ids, starts, ends, flags, count }: Tokens,
  at: number,
  dictionary: Dictionary,
): number {
  if (dictionary.longest(alphabet, text, at) > at) return at;
  const last = count - 1;
  if (last < 0 || ends[last] !== at || (flags[last] & KIND) !== FOUND_WORD) return -1;
  for (let cut = at; ; ) {
    cut = dictionary.longest(alphabet, text, starts[last], cut - 1);
    const { id } = dictionary;
    if (cut === starts[last]) return -1;
    if (dictionary.longest(alphabet, text, cut) <= at) continue;
    ids[last] = id;
    ends[last] = cut;
    return cut;
  }
}

/** Leaves the word in `reader`, and returns its flags. */
function readWord({ alphabet, text }: Tokens, start: number, first: number): number {
  const { seen, apostrophe } = reader.read(alphabet, text, start);
  return wordFlags(first, seen) | (apostrophe ? HAS_APOSTROPHE : 0);
}

/** Reads all but the last word of a hashtag such as #BadService. */
function readHumps(tokens: Tokens, start: number): number {
  let at = start;
  HUMP.lastIndex = start;
  while (HUMP.test(tokens.text)) {
    const { id, seen } = reader.read(tokens.alphabet, tokens.text, at, HUMP.lastIndex);
    tokens.push(id, at, HUMP.lastIndex, wordFlags(0, seen));
    at = HUMP.lastIndex;
  }
  return at;
}

/** Ratings run up to ten. Any other number keeps only its length, so that no model can memorise one. */
function readNumber(tokens: Tokens, start: number, before: number): number {
  const { text } = tokens;
  let id = 0;
  let shape = 0;
  let digits = 0;
  let end = start;
  for (; end < text.length; end++) {
    const entry = PLAIN.entryOf(text.charCodeAt(end));
    if ((entry & CLASS) === DIGIT) {
      id = addLetter(id, entry & VALUE);
      if (digits++ < 5) shape = addLetter(shape, ZERO);
      continue;
    }
    const separates = (entry & VALUE) === 44 || (entry & VALUE) === 46;
    if (!separates || end + 1 === text.length || (PLAIN.entryOf(text.charCodeAt(end + 1)) & CLASS) !== DIGIT) break;
  }
  tokens.push(digits === 1 || (id === TEN && end - start === 2) ? id : shape, start, end, NUMBER | before);
  return end;
}

/** A mark belongs to the token that it touches: a skin tone to its emoji, a voicing mark to its kana. */
function extendLast(tokens: Tokens, start: number, end: number, mark: number): number {
  const last = tokens.count - 1;
  if (last < 0 || tokens.ends[last] !== start) return end;
  tokens.ends[last] = end;
  if ((mark === 0x3099 || mark === 0x309a) && (tokens.flags[last] & KIND) === GLYPH) {
    tokens.ids[last] = String.fromCodePoint(tokens.ids[last], mark).normalize('NFC').codePointAt(0) as number;
  }
  return end;
}
