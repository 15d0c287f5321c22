import type { PaperStatistics } from '../../../shared/bundle/language-files.ts';
import type { Standardisation } from '../../../shared/bundle/manifest.ts';
import { COMMON_WORDS, PAPER_MEASURES, PaperExtractor, WINDOW } from '../../../shared/genre/paper-extractor.ts';
import { WordCounts } from '../../../shared/genre/word-counts.ts';
import { type FeatureTable, keyOf, tableOf } from '../../../shared/linear/feature-table.ts';
import type { Features } from '../../../shared/linear/features.ts';
import { type Alphabet, alphabetOf } from '../../../shared/text/alphabet.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { GLYPH, KIND, Tokens } from '../../../shared/text/tokens.ts';
import { variantsOf } from '../../languages.ts';
import { DocumentCounter } from '../../maths/document-counter.ts';
import { MIN_DOCUMENTS } from '../../pipeline/privacy.ts';
import type { Sample } from '../../pipeline/samples.ts';
import type { Reader } from '../../pipeline/task.ts';
import { learnAbbreviations } from '../../tasks/genre/punkt.ts';
import { meansOf, standardised } from '../../tasks/genre/standardisation.ts';

/** The paper does not cap standardised values. */
export const NO_LIMIT = 1e9;

/** A text's 78 features, standardised within its language. */
export interface PaperRow {
  sample: Sample;
  label: number;
  inputs: Float32Array;
}

export interface PaperLanguage {
  reader: Reader;
  standardisation: Standardisation;
  /** The labelled ones. */
  rows: PaperRow[];
}

const tokens = new Tokens();

/** A language's document frequencies, common words and type/token curve. None needs labels. */
function countWords(
  samples: readonly Sample[],
  alphabet: Alphabet,
): { table: FeatureTable; statistics: PaperStatistics } {
  const documents = new DocumentCounter();
  const uses = new DocumentCounter();
  const frequent: number[] = [];
  const words = new WordCounts();
  const ratios = new Float64Array(WINDOW);
  const reached = new Int32Array(WINDOW);
  for (const [index, { fresh, document }] of samples.entries()) {
    const { ids, flags, count } = scan(fresh, tokens, alphabet);
    words.clear(count);
    for (let at = 0, seen = 0; at < count; at++) {
      if ((flags[at] & KIND) > GLYPH) continue;
      words.add(ids[at]);
      if (seen === WINDOW) continue;
      ratios[seen] += words.size / (seen + 1);
      reached[seen++]++;
    }
    for (let word = 0; word < words.size; word++) {
      uses.add(words.ids[word], index, words.counts[word]);
      if (documents.add(words.ids[word], document) === MIN_DOCUMENTS) frequent.push(words.ids[word]);
    }
  }
  frequent.sort((a, b) => uses.count(b) - uses.count(a));
  const table = tableOf(new Map(frequent.map((id, rank) => [keyOf(id), rank < COMMON_WORDS ? rank + 1 : 0])));
  const idf = new Float32Array(table.keys.length + 1).fill(Math.log(samples.length));
  for (const id of frequent) idf[table.rowOf(id)] = Math.log(samples.length / documents.count(id));
  const typeRatios = new Float32Array(WINDOW);
  for (let at = 0; at < WINDOW; at++)
    typeRatios[at] = reached[at] ? ratios[at] / reached[at] : (typeRatios[at - 1] ?? 1);
  return { table, statistics: { idf, typeRatios } };
}

/** Extracts one language's features and gives each a mean of 0 and a variance of 1, as in section 4.2. */
export function readPaperLanguage(samples: readonly Sample[]): PaperLanguage {
  const language = samples[0].lang;
  const variants = variantsOf(language);
  const alphabet = alphabetOf(variants);
  const { table, statistics } = countWords(samples, alphabet);
  const abbreviations = learnAbbreviations(samples, alphabet);
  const extractor = new PaperExtractor(table, new Set(abbreviations), statistics);
  const read = ({ text }: Sample): Features => extractor.extract(scan(text, tokens, alphabet), 0, tokens.count);
  const raw = samples.map((sample) => read(sample).values.slice());
  const zeros = Array.from(raw[0], () => 0);
  const mean = meansOf(raw, (values, id) => values[id], zeros, 0);
  // The mean has five digits, so a feature that never varies may miss it by a little.
  const variances = meansOf(raw, (values, id) => (values[id] - mean[id]) ** 2, zeros, 0);
  const deviation = variances.map((variance, id) => (variance <= (1e-4 * mean[id]) ** 2 ? 0 : Math.sqrt(variance)));
  const standardisation = { mean, deviation };
  const dense = ({ values }: Pick<Features, 'values'>): number[] => standardised(values, standardisation, NO_LIMIT);
  const span = { first: 0, count: PAPER_MEASURES, usable: PAPER_MEASURES };
  return {
    reader: { language, table, statistics, meta: { variants, abbreviations, standardisation }, span, read, dense },
    standardisation,
    rows: samples.flatMap((sample, at) =>
      sample.labels ? { sample, label: sample.labels[0], inputs: Float32Array.from(dense({ values: raw[at] })) } : [],
    ),
  };
}

/** The paper discards the features that never vary in one of its languages. */
export const usableFeatures = (languages: readonly PaperLanguage[]): number[] =>
  [...Array(PAPER_MEASURES).keys()].filter((id) =>
    languages.every(({ standardisation }) => standardisation.deviation[id] > 0),
  );
