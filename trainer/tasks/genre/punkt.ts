import type { Alphabet } from '../../../shared/text/alphabet.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { PERIOD } from '../../../shared/text/sentences.ts';
import { AFTER_SPACE, KIND, Tokens, WORD } from '../../../shared/text/tokens.ts';
import { DocumentCounter } from '../../maths/document-counter.ts';
import { MIN_DOCUMENTS } from '../../pipeline/privacy.ts';
import type { Sample } from '../../pipeline/samples.ts';

const THRESHOLD = 0.3;
/** How often an abbreviation is taken to have its period. */
const WITH_PERIOD = 0.99;
const LONGEST = 8;
const READ_LENGTH = 4000;

/**
 * Punkt's type-based test (Kiss and Strunk 2006): a word is an abbreviation if it is short, a period follows it far
 * more often than chance, and it is hardly ever without one. Returns the words' ids.
 */
export function learnAbbreviations(
  samples: readonly Pick<Sample, 'fresh' | 'document'>[],
  alphabet: Alphabet,
): number[] {
  const tokens = new Tokens();
  const uses = new DocumentCounter();
  const documents = new DocumentCounter();
  const candidates = new Map<number, { length: number; withPeriod: number }>();
  let words = 0;
  let periods = 0;
  for (const { fresh, document } of samples) {
    const { ids, flags, starts, ends, count } = scan(fresh.slice(0, READ_LENGTH), tokens, alphabet);
    for (let at = 0; at < count - 1; at++) {
      if ((flags[at] & KIND) !== WORD) continue;
      const length = ends[at] - starts[at];
      const hasPeriod = ids[at + 1] === PERIOD && !(flags[at + 1] & AFTER_SPACE);
      words++;
      if (hasPeriod) periods++;
      if (length === 1 || length > LONGEST) continue;
      uses.add(ids[at], words);
      if (!hasPeriod) continue;
      documents.add(ids[at], document);
      candidates.set(ids[at], { length, withPeriod: (candidates.get(ids[at])?.withPeriod ?? 0) + 1 });
    }
  }
  const chance = periods / words;
  return [...candidates].flatMap(([id, { length, withPeriod }]) => {
    const without = uses.count(id) - withPeriod;
    const logLikelihood = (p: number): number => withPeriod * Math.log(p) + without * Math.log(1 - p);
    const score = 2 * (logLikelihood(WITH_PERIOD) - logLikelihood(chance)) * Math.exp(-length) * length ** -without;
    return score >= THRESHOLD && documents.count(id) >= MIN_DOCUMENTS ? [id] : [];
  });
}
