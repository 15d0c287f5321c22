import { DefaultExtractor } from '../../../shared/genre/default-extractor.ts';
import { ABSENT, keyOf } from '../../../shared/linear/feature-table.ts';
import type { Alphabet } from '../../../shared/text/alphabet.ts';
import { joinIds } from '../../../shared/text/hash.ts';
import { spell } from '../../../shared/text/spelling.ts';
import { AFTER_SPACE } from '../../../shared/text/tokens.ts';
import { DocumentCounter } from '../../maths/document-counter.ts';
import { MIN_DOCUMENTS } from '../../pipeline/privacy.ts';
import type { Sample } from '../../pipeline/samples.ts';
import type { Term } from '../../pipeline/task.ts';
import { DEFAULT_MEASURES } from './measures.ts';
import { scanOpening } from './openings.ts';

/** The most frequent features of a language that are candidates for a weight. */
const MAX_CANDIDATES = 40_000;

/** The features that enough documents have, found by showing the extractor a table that only takes notes. */
export function frequentTerms(samples: readonly Sample[], alphabet: Alphabet): Term[] {
  const counter = new DocumentCounter();
  const frequent: number[] = [];
  let document = 0;
  const find = (id: number): number => {
    if (counter.add(id, document) === MIN_DOCUMENTS) frequent.push(id);
    return ABSENT;
  };
  const extractor = new DefaultExtractor({ find, rows: new Int32Array() }, new Set(), DEFAULT_MEASURES.length);
  for (const sample of samples) {
    document = sample.document;
    const tokens = scanOpening(sample.fresh, alphabet);
    extractor.extract(tokens, 0, tokens.count);
  }
  const terms = frequent.map((id) => ({ id, documents: counter.count(id) }));
  return terms.sort((a, b) => b.documents - a.documents).slice(0, MAX_CANDIDATES);
}

/** The spellings of those of the `ids` that are words or pairs, by key. */
export function spellings(ids: readonly number[], samples: readonly Sample[], alphabet: Alphabet): [number, string][] {
  const missing = new Set(ids);
  const words: [number, string][] = [];
  for (const { fresh } of samples) {
    const tokens = scanOpening(fresh, alphabet);
    const { ids: read, flags, starts, ends, count } = tokens;
    for (let at = 0; at < count && missing.size > 0; at++) {
      if (missing.delete(read[at])) words.push([keyOf(read[at]), spell(tokens, at)]);
      const pair = joinIds(read[at - 1], read[at]);
      if (at === 0 || !missing.delete(pair)) continue;
      const isSpaced = flags[at] & AFTER_SPACE || starts[at] > ends[at - 1];
      words.push([keyOf(pair), `${spell(tokens, at - 1)}${isSpaced ? ' ' : ''}${spell(tokens, at)}`]);
    }
  }
  return words;
}
