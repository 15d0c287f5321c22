import { roleOf } from '../linear/feature-table.ts';
import type { Scorer } from '../linear/scorer.ts';
import { CLAUSE_END, CONTRAST, CUE, QUESTION_END } from '../sentiment/roles.ts';
import { isStop } from '../text/sentences.ts';
import { idOf } from '../text/spelling.ts';
import { AFTER_SPACE, followsPause, KIND, NUMBER, PUNCT, type Tokens } from '../text/tokens.ts';
import type { Words } from './words.ts';

/** Words `from` up to `to` of a sentence. */
export interface Stretch {
  from: number;
  to: number;
}

/** The comma and the semicolon, also as Arabic and Chinese write them. */
const COMMAS = [44, 59, 0x60c, 0x61b, 0x3001];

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
    return !isInNumber && (isStop(ids[first]) || COMMAS.includes(ids[first]));
  }
  const cue = scorer ? cueOf(tokens, first, end, scorer) : 0;
  return cue === CONTRAST || (cue >= CLAUSE_END && cue <= QUESTION_END);
}

/** Whether a space that does for a comma stands before a word. After a lone word, it may only be one between words. */
export const opensClause = ({ flags }: Tokens, { firsts }: Words, word: number): boolean =>
  word > 1 && followsPause(flags, firsts[word]) && !(flags[firsts[word - 1]] & AFTER_SPACE);

/** Such spaces also stand between a term and what is said of it, so one counts only right before a clause's second term. */
const partsTerms = (terms: readonly Stretch[], clause: number, word: number): boolean =>
  terms.some(({ from }, at) => from === word && at > 0 && terms[at - 1].to > clause && terms[at - 1].to < word);

/** A sentence's stretches between its pauses and a sentiment model's contrasts and conjunctions, without those. */
export function clausesOf(tokens: Tokens, words: Words, terms: readonly Stretch[], scorer?: Scorer): Stretch[] {
  const { firsts, count } = words;
  const clauses: Stretch[] = [];
  for (let word = 0, from = 0; word <= count; word++) {
    const isDropped = word === count || isBreak(tokens, firsts[word], firsts[word + 1], scorer);
    if (!isDropped && !(opensClause(tokens, words, word) && partsTerms(terms, from, word))) continue;
    if (word > from) clauses.push({ from, to: word });
    from = isDropped ? word + 1 : word;
  }
  return clauses;
}
