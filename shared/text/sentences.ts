import {
  AFTER_LINE,
  AFTER_PARAGRAPH,
  AFTER_SPACE,
  CAPITALISED,
  GLYPH,
  KIND,
  PUNCT,
  type Tokens,
  WORD,
} from './tokens.ts';

const PERIOD = 46;
const IDEOGRAPHIC_STOP = 0x3002;

const isStop = (id: number): boolean => id === PERIOD || id === 33 || id === 63 || id === IDEOGRAPHIC_STOP;
const isCloser = (id: number): boolean => id === 34 || id === 39 || id === 41 || id === 93;

/** Whether the period at `at` belongs to an abbreviation or an initial. */
function abbreviates({ ids, flags, starts, ends }: Tokens, at: number, abbreviations: ReadonlySet<number>): boolean {
  if (at === 0 || ids[at] !== PERIOD || flags[at] & AFTER_SPACE || (flags[at - 1] & KIND) !== WORD) return false;
  return ends[at - 1] - starts[at - 1] === 1 || abbreviations.has(ids[at - 1]);
}

/** The index after the last token of the sentence that starts at token `from`. */
export function sentenceEnd(tokens: Tokens, from: number, abbreviations: ReadonlySet<number>): number {
  const { ids, flags, count } = tokens;
  for (let at = from; at < count; at++) {
    const flag = flags[at];
    if (at > from && flag & AFTER_LINE && flag & (AFTER_PARAGRAPH | CAPITALISED)) return at;
    if ((flag & KIND) !== PUNCT || !isStop(ids[at]) || abbreviates(tokens, at, abbreviations)) continue;
    const stop = ids[at];
    while (at + 1 < count && (isStop(ids[at + 1]) || (isCloser(ids[at + 1]) && !(flags[at + 1] & AFTER_SPACE)))) at++;
    const next = at + 1;
    if (next === count || stop !== PERIOD || flags[next] & AFTER_SPACE || (flags[next] & KIND) === GLYPH) return next;
  }
  return count;
}
