import { roleOf } from '../linear/feature-table.ts';
import type { Scorer } from '../linear/scorer.ts';
import { CLAUSE_END, CONTRAST, CUE, QUESTION_END } from '../sentiment/roles.ts';
import { isStop } from '../text/sentences.ts';
import { idOf } from '../text/spelling.ts';
import { AFTER_SPACE, KIND, NUMBER, PUNCT, type Tokens } from '../text/tokens.ts';
import type { Words } from './words.ts';

/** Words `from` up to `to` of a sentence. */
export interface Stretch {
  from: number;
  to: number;
}

/** The comma and the semicolon, also as Arabic and Chinese write them. */
const PAUSES = [44, 59, 0x60c, 0x61b, 0x3001];

/** The cue that a sentiment model has for a word, which is tokens `first` up to `end`. */
function cueOf(tokens: Tokens, first: number, end: number, { alphabet, table }: Scorer): number {
  const { text, starts, ends, singles, pairs } = tokens;
  // Only a model with the same alphabet has scanned these tokens.
  if (alphabet !== tokens.alphabet)
    return roleOf(table.find(idOf(text.slice(starts[first], ends[end - 1]), alphabet))) & CUE;
  return end - first > 2 ? 0 : roleOf(end - first === 1 ? singles[first] : pairs[first + 1]) & CUE;
}

function isBreak(tokens: Tokens, first: number, end: number, scorer: Scorer | undefined): boolean {
  const { ids, flags, count } = tokens;
  if ((flags[first] & KIND) === PUNCT) {
    const isInNumber = end < count && (flags[end] & (KIND | AFTER_SPACE)) === NUMBER;
    return !isInNumber && (isStop(ids[first]) || PAUSES.includes(ids[first]));
  }
  const cue = scorer ? cueOf(tokens, first, end, scorer) : 0;
  return cue === CONTRAST || (cue >= CLAUSE_END && cue <= QUESTION_END);
}

/** A sentence's stretches between its pauses and a sentiment model's contrasts and conjunctions, without those. */
export function clausesOf(tokens: Tokens, { firsts, count }: Words, scorer?: Scorer): Stretch[] {
  const clauses: Stretch[] = [];
  for (let word = 0, from = 0; word <= count; word++) {
    if (word < count && !isBreak(tokens, firsts[word], firsts[word + 1], scorer)) continue;
    if (word > from) clauses.push({ from, to: word });
    from = word + 1;
  }
  return clauses;
}
