import { AFTER_LINE, AFTER_PARAGRAPH, AFTER_SPACE, KIND, LINK, LINK_ID, NUMBER, type Tokens, WORD } from './tokens.ts';

// Each is tried at the punctuation mark that gives a link away.
const NAME = String.raw`[\w\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}][\w\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}-]*`;
const HOST_OR_MENTION = String.raw`@${NAME}(?:\.${NAME}){0,8}`;
const SIGNS =
  /(?<=[a-z]):\/\/|(?<=\b[a-z]):\\|(?<=\bwww)\.\w|(?<=\w)\.(?:com|org|net|[a-z]{2})\/|(?<=^|[\s"'(=~])\/[\w.-]{1,64}\/[\w.]/iy;
const REST = /[!#-&*-;=?-Z\\^-z~]*/y;
const ADDRESS_PUNCTUATION = '._+-%';
const SENTENCE_PUNCTUATION = '.,:;!?';
const AT_SIGN = 64;

/** Compiled on first use, because Unicode classes are slow to build and most texts have no `@`. */
let hostOrMention: RegExp | undefined;

/** A cheap test that spares most punctuation the patterns: one of `@ : / .`, with no space after it. */
export const mayStartLink = (code: number, next: number): boolean =>
  next > 32 && (code === AT_SIGN || (next < 128 && (code === 58 || code === 47 || code === 46)));

function addressEnd(text: string, at: number): number {
  hostOrMention ??= new RegExp(HOST_OR_MENTION, 'uy');
  hostOrMention.lastIndex = at;
  return hostOrMention.test(text) ? hostOrMention.lastIndex : 0;
}

function locationEnd(text: string, at: number): number {
  SIGNS.lastIndex = REST.lastIndex = at;
  if (!SIGNS.test(text) || !REST.test(text)) return 0;
  let end = REST.lastIndex;
  while (end > at + 1 && SENTENCE_PUNCTUATION.includes(text[end - 1])) end--;
  return end;
}

/**
 * If the mark at `at` belongs to a URL, e-mail address, mention or path, replaces the tokens already read from it
 * with one LINK token and returns its end. Otherwise returns 0.
 */
export function readLink(tokens: Tokens, at: number, gap: number): number {
  const { text, flags, starts } = tokens;
  const isAddress = text.charCodeAt(at) === AT_SIGN;
  const end = isAddress ? addressEnd(text, at) : locationEnd(text, at);
  if (end === 0) return 0;

  // An e-mail address began with its whole local part, a URL with one word, and a mention with the `@` itself.
  let reach = isAddress ? (text.slice(at, end).includes('.') ? Infinity : 0) : 1;
  let start = at;
  let before = gap;
  while (reach-- > 0 && !(before & AFTER_SPACE) && tokens.count > 0) {
    const last = tokens.count - 1;
    const kind = flags[last] & KIND;
    const isPart = kind === WORD || kind === NUMBER || (isAddress && ADDRESS_PUNCTUATION.includes(text[starts[last]]));
    if (!isPart || text.startsWith('..', starts[last] - 1)) break;
    start = starts[last];
    before = flags[last] & (AFTER_SPACE | AFTER_LINE | AFTER_PARAGRAPH);
    tokens.count--;
  }
  tokens.push(LINK_ID, start, end, LINK | before);
  return end;
}
