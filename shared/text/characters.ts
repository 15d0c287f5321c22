// What the scanner knows about a character, packed into one integer: its normal form, its class and its case.

/** The normal form: a code point, plus a kept mark in the top two bits. */
export const VALUE = 0xfffff;
export const DIAERESIS = 1 << 18;
export const RING = 1 << 19;

export const CLASS = 0xf << 20;
export const SPACE = 1 << 20;
export const LINE_END = 2 << 20;
export const DIGIT = 3 << 20;
export const PUNCTUATION = 4 << 20;
/** A letter of a script that is written without spaces. */
export const UNSPACED = 5 << 20;
export const SYMBOL = 6 << 20;
/** Stands for several tokens, as "…" does. */
export const COMPOUND = 7 << 20;
/** Set in the classes below, all of which may continue a word. */
export const WORD_PART = 8 << 20;
export const LETTER = 8 << 20;
/** Stands for several letters, as "ﬁ" does. */
export const LIGATURE = 9 << 20;
/** A combining accent or an invisible character. */
export const MARK = 10 << 20;
export const APOSTROPHE = 11 << 20;
/** Not looked up yet, or a surrogate. */
export const UNRESOLVED = 15 << 20;

export const UPPER = 1 << 24;
export const LOWER = 1 << 25;
export const ACCENT = 1 << 26;

const LOOKALIKES: [string, string][] = [
  ["'", '‘’‚‛´ʼ′'],
  ['"', '“”„‟«»‹›「」『』《》〈〉″'],
  ['-', '‐‒–—―−'],
  [',', '、،'],
  ['[', '【〔'],
  [']', '】〕'],
  ['~', '〜'],
  ['σ', 'ς'],
  ['ss', 'ß'],
  ['oe', 'œ'],
];
const ACCENTS = /[\u0300-\u036f]/g;
const UNSPACED_LETTER = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ー〆]/u;

const plain = (character: string): string => LOOKALIKES.find(([, from]) => from.includes(character))?.[0] ?? character;

function classOf(normal: string): number {
  if (/^[\n\v\f\r\u0085\u2028\u2029]$/.test(normal)) return LINE_END;
  if (/^[\s\p{Cc}]+$/u.test(normal)) return SPACE;
  if (/^['`]$/.test(normal)) return APOSTROPHE;
  if ([...normal].length > 1)
    return /^[\p{L}\p{M}]+$/u.test(normal) && !UNSPACED_LETTER.test(normal) ? LIGATURE : COMPOUND;
  if (/\p{Nd}/u.test(normal)) return DIGIT;
  if (/[\p{P}!-/:-@[-`{-~]/u.test(normal)) return PUNCTUATION;
  if (UNSPACED_LETTER.test(normal)) return UNSPACED;
  return /[\p{L}\p{M}]/u.test(normal) ? LETTER : SYMBOL;
}

/**
 * A character's entry, and the normal form of one that stands for several. A letter in `variants` is read as that map
 * says, and keeps its accents.
 */
export function describe(code: number, variants: ReadonlyMap<string, string>): [entry: number, expansion?: string] {
  const character = String.fromCodePoint(code);
  if (/[\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}\p{Me}]/u.test(character)) return [MARK];
  const decomposed = plain(character).normalize('NFKD').toLowerCase();
  if (decomposed === '\u3099' || decomposed === '\u309a') return [MARK | decomposed.charCodeAt(0)];

  // Writers leave out most accents at will, but ä, ö, ü and å tell words apart (schön, schon).
  const kept = (decomposed.includes('\u0308') ? DIAERESIS : 0) | (decomposed.includes('\u030a') ? RING : 0);
  const bare = decomposed.replace(ACCENTS, '');
  if (bare === '') return [MARK | ACCENT | kept];

  const variant = variants.get(decomposed.normalize('NFC')) ?? variants.get(character);
  if (variant === '') return [MARK];
  const normal = variant ?? [...(UNSPACED_LETTER.test(bare) ? bare.normalize('NFC') : bare)].map(plain).join('');
  let kind = classOf(normal);
  if (kind === LIGATURE && !/[\p{L}\p{M}]/u.test(character)) kind = COMPOUND;
  const expansion = kind === LIGATURE || kind === COMPOUND ? normal : undefined;
  const value = (normal.codePointAt(0) as number) & (DIAERESIS - 1);
  if (!(kind & WORD_PART)) return [kind | value, expansion];
  const letterCase = /[\p{Lu}\p{Lt}]/u.test(character) ? UPPER : /\p{Ll}/u.test(character) ? LOWER : 0;
  return [kind | letterCase | (bare === decomposed ? 0 : ACCENT) | (variant ? 0 : kept) | value, expansion];
}
