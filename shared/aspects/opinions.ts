import type { Aspect } from '../base/result.ts';
import { rounded } from '../base/rounded.ts';
import type { Scorer } from '../linear/scorer.ts';
import { softmax } from '../linear/softmax.ts';
import { Tokens } from '../text/tokens.ts';
import { clausesOf, opensClause, type Stretch } from './clauses.ts';
import { ASPECT_LABELS, NEGATIVE, POSITIVE } from './format.ts';
import type { Tagger, Term } from './tagger.ts';
import type { Topics } from './topics.ts';
import { type Tongue, Words } from './words.ts';

/** A sentiment model that has the language. */
export interface Judge {
  scorer: Scorer;
  /** Where each of our labels is among its own. It may lack `neutral`, whose place is then -1. */
  places: readonly number[];
}

/** A clause with no term is neutral unless its score is this far from zero. */
const CLEAR = 0.4;

const words = new Words();
const rescanned = new Tokens();
const logits = new Float64Array(ASPECT_LABELS.length);

/** A scorer that shares the space's alphabet has scanned the tokens. Any other splits their text in its own way. */
function read(scorer: Scorer, tokens: Tokens, from: number, to: number): boolean {
  if (scorer.alphabet === tokens.alphabet) return scorer.extract(tokens, from, to);
  scorer.scan(tokens.text.slice(tokens.starts[from], tokens.ends[to - 1]), rescanned);
  return scorer.extract(rescanned, 0, rescanned.count);
}

/**
 * The space can cut Thai within a word. Returns the span of the rescanned words that lie mostly within this one.
 * Their text starts at `origin`.
 */
function asWholeWords(start: number, end: number, origin: number): [start: number, end: number] {
  const { starts, ends, count } = rescanned;
  const middleOf = (at: number): number => origin + (starts[at] + ends[at]) / 2;
  let [first, last] = [0, count - 1];
  while (first < last && middleOf(first) < start) first++;
  while (last > first && middleOf(last) > end) last--;
  return [origin + starts[first], origin + ends[last]];
}

/** Leaves a term the part that has its head. */
function cutAtPauses(term: Term, tokens: Tokens): void {
  for (let word = term.from + 1; word < term.to; word++) {
    if (!opensClause(tokens, words, word)) continue;
    if (word <= term.head) term.from = word;
    else term.to = word;
  }
}

/** The aspects of a scanned text, in order. */
export function opinionsIn(tokens: Tokens, tongue: Tongue, tagger: Tagger, judge?: Judge, topics?: Topics): Aspect[] {
  const aspects: Aspect[] = [];
  const { firsts } = words;
  const { strength, least } = tagger.settings;

  /** The network knows what is said of which word, and the sentiment model knows far more words and negations. */
  function opinionOn({ from, to }: Stretch, clause: Stretch): Aspect {
    tagger.judge(from, to, logits);
    if (judge && read(judge.scorer, tokens, firsts[clause.from], firsts[clause.to])) {
      const sides = judge.scorer.logits();
      const middle = (sides[judge.places[POSITIVE]] + sides[judge.places[NEGATIVE]]) / 2;
      for (let k = 0; k < logits.length; k++)
        logits[k] += tagger.settings.clause * (judge.places[k] < 0 ? middle : sides[judge.places[k]]);
    }
    const label = ASPECT_LABELS[softmax(logits)];
    let start = tokens.starts[firsts[from]];
    let end = tokens.ends[firsts[to] - 1];
    if (judge?.scorer.alphabet.dictionary) [start, end] = asWholeWords(start, end, tokens.starts[firsts[clause.from]]);
    return {
      text: tokens.text.slice(start, end),
      start,
      end,
      label,
      score: rounded(logits[POSITIVE] - logits[NEGATIVE]),
    };
  }

  words.eachSentence(tokens, tongue, () => {
    const terms = tagger.termsOf(tokens, words, tongue);
    if (terms.length === 0 && !topics) return;
    for (const term of terms) cutAtPauses(term, tokens);
    const clauses = clausesOf(tokens, words, terms, judge?.scorer);
    const kept: { term: Term; clause: Stretch; aspect: Aspect }[] = [];
    for (const term of terms) {
      const around = clauses.find(({ to }) => to > term.head) ?? term;
      const clause = { from: Math.min(around.from, term.from), to: Math.max(around.to, term.to) };
      const aspect = opinionOn(term, clause);
      if (term.odds + strength * Math.abs(aspect.score) > least) kept.push({ term, clause, aspect });
    }
    for (const { term, clause, aspect } of kept) {
      const concept = tagger.namer.conceptOf(tokens, words, term, tongue);
      const context = kept.some((other) => other.term !== term && overlap(other.term, clause)) ? undefined : clause;
      const topic = topics?.topicOf(tokens, words, tongue, term, context);
      if (concept !== undefined) aspect.concept = concept;
      if (topic !== undefined) aspect.topic = topic;
      aspects.push(aspect);
    }
    if (!topics) return;
    // "Far too expensive" names no thing, and yet is about the price.
    for (const clause of clauses) {
      const own = kept.filter(({ term }) => overlap(term, clause));
      for (const stretch of between(
        clause,
        own.map(({ term }) => term),
      )) {
        const topic = topics.topicOf(tokens, words, tongue, undefined, stretch);
        if (topic === undefined || own.some(({ aspect }) => aspect.topic === topic)) continue;
        const aspect = opinionOn(stretch, stretch);
        const isClear = Math.abs(aspect.score) >= CLEAR;
        // Beside a term, a word that judges nothing more likely belongs to what is said of the term.
        if (isClear || own.length === 0)
          aspects.push({ ...aspect, label: isClear ? aspect.label : 'neutral', topic, implied: true });
      }
    }
  });
  return topics ? aspects.sort((a, b) => a.start - b.start) : aspects;
}

const overlap = (a: Stretch, b: Stretch): boolean => a.from < b.to && b.from < a.to;

/** The parts of a clause that its terms, which are in order, leave. */
function between(clause: Stretch, terms: readonly Stretch[]): Stretch[] {
  const starts = [clause.from, ...terms.map(({ to }) => to)];
  return starts.map((from, at) => ({ from, to: terms[at]?.from ?? clause.to })).filter(({ from, to }) => from < to);
}
