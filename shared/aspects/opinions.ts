import type { Aspect } from '../base/result.ts';
import type { Scorer } from '../linear/scorer.ts';
import { softmax } from '../linear/softmax.ts';
import type { Tokens } from '../text/tokens.ts';
import { rounded } from '../answers.ts';
import { clausesOf, type Stretch } from './clauses.ts';
import { ASPECT_LABELS, NEGATIVE, NEUTRAL, POSITIVE } from './format.ts';
import type { Tagger } from './tagger.ts';
import type { Topics } from './topics.ts';
import { IS_KNOWN, type Tongue, Words } from './words.ts';

/** A sentiment model that scanned the tokens, and the places of its two sides among its labels. */
export interface Judge {
  scorer: Scorer;
  positive: number;
  negative: number;
}

/** A clause with no term is an opinion only if its score is this far from zero. */
const CLEAR = 0.4;
/** A word is grouped under a concept that makes up this much of it. */
const MAIN_SHARE = 0.3;

const words = new Words();
const logits = new Float64Array(ASPECT_LABELS.length);

function conceptOf(tokens: Tokens, word: number, tongue: Tongue, { names }: Tagger): string | undefined {
  if (!(words.shapes[word] & IS_KNOWN)) return undefined;
  let [best, most, total] = [0, 0, 0];
  tongue.eachConcept(tokens, words.firsts[word], words.firsts[word + 1], (concept, share) => {
    total += share;
    if (share <= most) return;
    best = concept;
    most = share;
  });
  return most > MAIN_SHARE * total ? names[best] : undefined;
}

/** The aspects of a scanned text, in order. */
export function opinionsIn(tokens: Tokens, tongue: Tongue, tagger: Tagger, judge?: Judge, topics?: Topics): Aspect[] {
  const aspects: Aspect[] = [];
  const { firsts } = words;

  /** The network knows what is said of which word, and the sentiment model knows far more words and negations. */
  function opinionOn({ from, to }: Stretch, clause: Stretch): Aspect {
    tagger.judge(from, to, logits);
    if (judge?.scorer.extract(tokens, firsts[clause.from], firsts[clause.to])) {
      const sides = judge.scorer.logits();
      const lean = (tagger.settings.clause * (sides[judge.positive] - sides[judge.negative])) / 2;
      logits[POSITIVE] += lean;
      logits[NEGATIVE] -= lean;
    }
    const label = ASPECT_LABELS[softmax(logits)];
    const start = tokens.starts[firsts[from]];
    const end = tokens.ends[firsts[to] - 1];
    return { text: tokens.text.slice(start, end), start, end, label, score: rounded(logits[POSITIVE] - logits[NEGATIVE]) };
  }

  words.eachSentence(tokens, tongue, () => {
    const terms = tagger.termsOf(tokens, words, tongue);
    if (terms.length === 0 && !topics) return;
    const clauses = clausesOf(tokens, words, judge !== undefined);
    const first = aspects.length;
    for (const term of terms) {
      const around = clauses.find(({ to }) => to > term.head) ?? term;
      const clause = { from: Math.min(around.from, term.from), to: Math.max(around.to, term.to) };
      const aspect = opinionOn(term, clause);
      const concept = conceptOf(tokens, term.head, tongue, tagger);
      const context = terms.some((other) => other !== term && overlap(other, clause)) ? undefined : clause;
      const topic = topics?.topicOf(tokens, words, tongue, term, context);
      if (concept !== undefined) aspect.concept = concept;
      if (topic !== undefined) aspect.topic = topic;
      aspects.push(aspect);
    }
    if (!topics) return;
    // "Far too expensive" names no thing, and yet is about the price.
    for (const clause of clauses) {
      if (terms.some((term) => overlap(term, clause))) continue;
      const topic = topics.topicOf(tokens, words, tongue, undefined, clause);
      if (topic === undefined) continue;
      const aspect = opinionOn(clause, clause);
      if (aspect.label !== ASPECT_LABELS[NEUTRAL] && Math.abs(aspect.score) >= CLEAR)
        aspects.push({ ...aspect, topic, implied: true });
    }
    aspects.push(...aspects.splice(first).sort((a, b) => a.start - b.start));
  });
  return aspects;
}

const overlap = (a: Stretch, b: Stretch): boolean => a.from < b.to && b.from < a.to;
