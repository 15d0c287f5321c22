import { ABSENT } from '../linear/feature-table.ts';
import { CLAUSE_END, CONTRAST, CUE, QUESTION_END } from '../sentiment/roles.ts';
import { isStop } from '../text/sentences.ts';
import { AFTER_SPACE, KIND, NUMBER, PUNCT, type Tokens } from '../text/tokens.ts';
import type { Words } from './words.ts';

/** Words `from` up to `to` of a sentence. */
export interface Stretch {
  from: number;
  to: number;
}

/** The comma and the semicolon, also as Arabic and Chinese write them. */
const PAUSES = [44, 59, 0x60c, 0x61b, 0x3001];

function cueOf(entry: number): number {
  return entry === ABSENT ? 0 : entry & CUE;
}

/** `hasCues` tells that a sentiment model scanned the tokens, and so marked its contrast words and conjunctions. */
function isBreak({ ids, flags, singles, pairs, count }: Tokens, first: number, end: number, hasCues: boolean): boolean {
  if ((flags[first] & KIND) === PUNCT) {
    const isInNumber = end < count && (flags[end] & (KIND | AFTER_SPACE)) === NUMBER;
    return !isInNumber && (isStop(ids[first]) || PAUSES.includes(ids[first]));
  }
  const cue = hasCues && end - first <= 2 ? cueOf(end - first === 1 ? singles[first] : pairs[first + 1]) : 0;
  return cue === CONTRAST || (cue >= CLAUSE_END && cue <= QUESTION_END);
}

/** A sentence's stretches between its pauses and contrasts, without those. */
export function clausesOf(tokens: Tokens, { firsts, count }: Words, hasCues: boolean): Stretch[] {
  const clauses: Stretch[] = [];
  for (let word = 0, from = 0; word <= count; word++) {
    if (word < count && !isBreak(tokens, firsts[word], firsts[word + 1], hasCues)) continue;
    if (word > from) clauses.push({ from, to: word });
    from = word + 1;
  }
  return clauses;
}
