import {
  AFTER_LINE,
  AFTER_PARAGRAPH,
  AFTER_SPACE,
  CAPITALISED,
  HAS_LOWER_CASE,
  isUnspaced,
  KIND,
  NUMBER,
  PUNCT,
  type Tokens,
  WORD,
} from './tokens.ts';

export const PERIOD = 46;
/** The ideographic full stop, the Devanagari danda, and the Arabic question mark and Urdu full stop. */
const OTHER_STOPS = [0x3002, 0x964, 0x61f, 0x6d4];
/** Editors and mailers wrap lines at these columns. */
const NARROWEST_WRAP = 60;
const WIDEST_WRAP = 80;

export const isStop = (id: number): boolean =>
  id === PERIOD || id === 33 || id === 63 || (id > 127 && OTHER_STOPS.includes(id));
const isCloser = (id: number): boolean => id === 34 || id === 39 || id === 41 || id === 93;

/** In Chinese and Japanese no space comes before an opening quotation mark, so its shape must tell. */
function closes({ text, ids, flags, starts, count }: Tokens, at: number): boolean {
  const openers = at + 1 < count && isUnspaced(flags[at + 1]) ? '「『《〈“‘' : '「『《〈';
  return isCloser(ids[at]) && !(flags[at] & AFTER_SPACE) && !openers.includes(text[starts[at]]);
}

/** Whether the token at `at` is a sentence's last stop. Line breaks have no bearing on it. */
export function endsSentence(tokens: Tokens, at: number, abbreviations: ReadonlySet<number>): boolean {
  const { ids, flags, starts, ends, count } = tokens;
  if ((flags[at] & KIND) !== PUNCT || !isStop(ids[at])) return false;
  const next = at + 1;
  if (next === count) return true;
  if (isStop(ids[next])) return false;
  if (ids[at] !== PERIOD) return true;
  if (!(flags[next] & AFTER_SPACE) && !isUnspaced(flags[next]) && !isCloser(ids[next])) return false;
  if (at === 0 || flags[at] & AFTER_SPACE) return true;
  const before = flags[at - 1] & KIND;
  const length = ends[at - 1] - starts[at - 1];
  // Punkt's orthographic test for ordinals, as in "den 3. januar".
  if (before === NUMBER) return length > 2 || (flags[next] & (CAPITALISED | HAS_LOWER_CASE)) !== HAS_LOWER_CASE;
  return before !== WORD || (length > 1 && !abbreviations.has(ids[at - 1]));
}

/** Whether the writer began a new line at token `at`, as opposed to a full line having been wrapped there. */
export function startsParagraph({ flags, starts, ends }: Tokens, at: number): boolean {
  if (!(flags[at] & AFTER_LINE) || at === 0) return false;
  if (flags[at] & AFTER_PARAGRAPH) return true;
  if ((flags[at] & (CAPITALISED | HAS_LOWER_CASE)) === HAS_LOWER_CASE) return false;
  let first = at - 1;
  while (first > 0 && !(flags[first] & AFTER_LINE)) first--;
  const width = ends[at - 1] - starts[first];
  return width > WIDEST_WRAP || width + ends[at] - starts[at] < NARROWEST_WRAP;
}

/** The index after the last token of the sentence that starts at token `from`. */
export function sentenceEnd(tokens: Tokens, from: number, abbreviations: ReadonlySet<number>): number {
  const { ids, flags, count } = tokens;
  for (let at = from; at < count; at++) {
    if (at > from && startsParagraph(tokens, at)) return at;
    if (!endsSentence(tokens, at, abbreviations)) continue;
    const numbersItem = at === from + 1 && ids[at] === PERIOD && (flags[from] & KIND) === NUMBER;
    if (numbersItem) continue;
    let end = at + 1;
    while (end < count && (isStop(ids[end]) || closes(tokens, end))) end++;
    return end;
  }
  return count;
}
