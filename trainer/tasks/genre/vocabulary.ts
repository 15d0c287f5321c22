import { DefaultExtractor } from '../../../shared/genre/default-extractor.ts';
import { ABSENT, FeatureTable, keyOf } from '../../../shared/linear/feature-table.ts';
import { joinIds } from '../../../shared/text/hash.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { spell } from '../../../shared/text/spelling.ts';
import { AFTER_SPACE, Tokens } from '../../../shared/text/tokens.ts';
import { DocumentCounter } from '../../maths/document-counter.ts';
import { MIN_DOCUMENTS } from '../../privacy.ts';
import { classMembers } from './classes/index.ts';
import { DEFAULT_MEASURES } from './measures.ts';
import type { Linear, Reading } from './model.ts';
import { abbreviationsOf } from './punkt.ts';
import type { Sample } from './samples.ts';

/** The most frequent features of a language that are candidates for a weight. */
const MAX_CANDIDATES = 40_000;
const SPELT_PER_LABEL = 100;
/** More characters than the extractor's tokens take up. */
const READ_LENGTH = 9000;

const tokens = new Tokens();
/** The tokens are reused by the next call. */
export const scanOpening = (text: string): Tokens => scan(text.slice(0, READ_LENGTH), tokens);

export function tableOf(roles: ReadonlyMap<number, number>): FeatureTable {
  const keys = Int32Array.from(roles.keys()).sort();
  return new FeatureTable(
    keys,
    Uint8Array.from(keys, (key) => roles.get(key) as number),
  );
}

/** The features that enough documents have, found by showing the extractor a table that only takes notes. */
function frequentIds(samples: readonly Sample[]): number[] {
  const counter = new DocumentCounter();
  const frequent: number[] = [];
  let document = 0;
  const find = (id: number): number => {
    if (counter.add(id, document) === MIN_DOCUMENTS) frequent.push(id);
    return ABSENT;
  };
  const extractor = new DefaultExtractor({ find }, new Set(), DEFAULT_MEASURES.length);
  for (const sample of samples) {
    document = sample.document;
    extractor.extract(scanOpening(sample.text), 0, tokens.count);
  }
  if (frequent.length > MAX_CANDIDATES) frequent.sort((a, b) => counter.count(b) - counter.count(a));
  return frequent.slice(0, MAX_CANDIDATES);
}

/** A language's abbreviations and vocabulary, added to those of an earlier model, and the ids of the new features. */
export function learnReading(
  language: string,
  samples: readonly Sample[],
  earlier: Reading | undefined,
  use: { words: boolean; classes: boolean },
): { reading: Reading; ids: Set<number> } {
  const ids = use.words ? frequentIds(samples) : [];
  const roles = new Map(ids.map((id) => [keyOf(id), 0]));
  if (earlier) for (const [row, key] of earlier.table.keys.entries()) roles.set(key, earlier.table.roles[row]);
  else if (use.classes) for (const [id, wordClass] of classMembers(language)) roles.set(keyOf(id), wordClass);
  const abbreviations = [...new Set([...(earlier?.abbreviations ?? []), ...abbreviationsOf(language, samples)])];
  return { reading: { table: tableOf(roles), abbreviations, words: earlier?.words }, ids: new Set(ids) };
}

/** Spells each label's strongest words and pairs. Only `ids` may be spelt: a rare word can share a frequent one's key. */
export function spellStrongest(
  model: Linear,
  samples: readonly Sample[],
  ids: ReadonlySet<number>,
): Map<number, string> {
  const { table, labels, weights, mean } = model;
  const wanted = new Set<number>();
  for (let label = 0; label < labels; label++) {
    const ofLabel = Float32Array.from(table.keys, (_, row) => weights[(mean.length + row) * labels + label]);
    const least = Math.max(ofLabel.toSorted().at(-SPELT_PER_LABEL) ?? 0, 1e-6);
    for (const [row, weight] of ofLabel.entries()) if (weight >= least) wanted.add(table.keys[row]);
  }
  const words = new Map([...(model.words ?? [])].filter(([key]) => wanted.has(key)));
  const missing = new Set([...ids].filter((id) => wanted.has(keyOf(id))));
  for (const { text } of samples) {
    const { ids: read, flags, count } = scanOpening(text);
    for (let at = 0; at < count && missing.size > 0; at++) {
      if (missing.delete(read[at])) words.set(keyOf(read[at]), spell(tokens, at));
      const pair = joinIds(read[at - 1], read[at]);
      if (at === 0 || !missing.delete(pair)) continue;
      const isSpaced = flags[at] & AFTER_SPACE || tokens.starts[at] > tokens.ends[at - 1];
      words.set(keyOf(pair), `${spell(tokens, at - 1)}${isSpaced ? ' ' : ''}${spell(tokens, at)}`);
    }
  }
  return words;
}
