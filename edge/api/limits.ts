export const MAX_TEXTS = 1000;
export const MAX_BODY_BYTES: number = 2 * 2 ** 20;
export const MAX_TRANSLATIONS = 32;

// `explain`, `sentences` and `aspects` can make a reply thirty times the size of its request, and a Worker has 128 MB.
/** The longest text, in UTF-16 units, that takes any of them. */
export const MAX_DETAILED_LENGTH = 250_000;
/** The most `evidence`, `sentences` and `aspects` items in one reply. */
export const MAX_SPANS = 100_000;

// Memory follows what a text holds and not its bytes: "㌖" is six characters, and "<b>" an element. Prose stays far below.
/** The most words, characters of Chinese or Japanese, and punctuation marks in one text. */
export const MAX_TOKENS: number = 2 ** 20;
/** The most elements in one page. */
export const MAX_TAGS = 100_000;
