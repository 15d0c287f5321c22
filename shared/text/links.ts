import { AFTER_LINE, AFTER_PARAGRAPH, AFTER_SPACE, KIND, LINK, LINK_ID, NUMBER, type Tokens, WORD } from './tokens.ts';

// Each is tried at the punctuation mark that gives a link away.
const SIGNS = /@[a-z0-9_]|(?<=[a-z]):(?:\/\/|\\)|(?<=\bwww)\.[a-z0-9]|(?<=^|[\s"'(=~])\/[\w.-]{1,64}\/[\w.]/iy;
const REST = /[!#-&*-;=?-Z\\^-z~]*/y;
const ADDRESS_PUNCTUATION = '._+-%~';
const SENTENCE_PUNCTUATION = '.,:;!?';

/** A cheap test that spares most punctuation the pattern: one of `@ : / .`, with no space after it. */
export const mayStartLink = (code: number, next: number): boolean =>
  next > 32 && next < 128 && (code === 64 || code === 58 || code === 47 || code === 46);

/**
 * If the mark at `at` belongs to a URL, e-mail address, mention or path, replaces the tokens already read from it
 * with one LINK token and returns its end. Otherwise returns 0.
 */
export function readLink(tokens: Tokens, at: number, gap: number): number {
  const { text, flags, starts } = tokens;
  SIGNS.lastIndex = at;
  if (!SIGNS.test(text)) return 0;

  REST.lastIndex = at;
  REST.test(text);
  let end = REST.lastIndex;
  while (end > at + 1 && SENTENCE_PUNCTUATION.includes(text[end - 1])) end--;

  let start = at;
  let before = gap;
  while (!(before & AFTER_SPACE) && tokens.count > 0) {
    const last = tokens.count - 1;
    const kind = flags[last] & KIND;
    if (kind !== WORD && kind !== NUMBER && !ADDRESS_PUNCTUATION.includes(text[starts[last]])) break;
    start = starts[last];
    before = flags[last] & (AFTER_SPACE | AFTER_LINE | AFTER_PARAGRAPH);
    tokens.count--;
    if (text[at] !== '@') break;
  }
  tokens.push(LINK_ID, start, end, LINK | before);
  return end;
}
