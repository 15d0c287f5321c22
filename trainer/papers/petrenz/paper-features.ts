import { COMMON_WORDS, PaperExtractor, WINDOW } from '../../../shared/genre/paper-extractor.ts';
import { standardise } from '../../../shared/genre/scorer.ts';
import { WordCounts } from '../../../shared/genre/word-counts.ts';
import { keyOf } from '../../../shared/linear/feature-table.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { GLYPH, KIND, Tokens } from '../../../shared/text/tokens.ts';
import { DocumentCounter } from '../../maths/document-counter.ts';
import { MIN_DOCUMENTS } from '../../privacy.ts';
import type { Reading, Standardisation } from '../../tasks/genre/model.ts';
import { learnAbbreviations } from '../../tasks/genre/punkt.ts';
import type { Sample } from '../../tasks/genre/samples.ts';
import { meansOf } from '../../tasks/genre/standardisation.ts';
import { tableOf } from '../../tasks/genre/vocabulary.ts';

/** The paper does not cap standardised values. */
export const NO_LIMIT = 1e9;

/** A text's 78 features, standardised within its language. */
export interface PaperRow {
  sample: Sample;
  label: number;
  inputs: Float32Array;
}

export interface PaperLanguage extends Required<Omit<Reading, 'words'>>, Standardisation {
  rows: PaperRow[];
}

const tokens = new Tokens();

/** A language's abbreviations, document frequencies, common words and type/token curve. None needs labels. */
function learnReading(samples: readonly Sample[]): Required<Omit<Reading, 'words'>> {
  const documents = new DocumentCounter();
  const uses = new DocumentCounter();
  const frequent: number[] = [];
  const words = new WordCounts();
  const ratios = new Float64Array(WINDOW);
  const reached = new Int32Array(WINDOW);
  for (const [index, { text, document }] of samples.entries()) {
    const { ids, flags, count } = scan(text, tokens);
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
  return { table, abbreviations: learnAbbreviations(samples), statistics: { idf, typeRatios } };
}

/** Extracts one language's features and gives each a mean of 0 and a variance of 1, as in section 4.2. */
export function readPaperLanguage(samples: readonly Sample[]): PaperLanguage {
  const reading = learnReading(samples);
  const extractor = new PaperExtractor(reading.table, new Set(reading.abbreviations), reading.statistics);
  const raw = samples.map(({ text }) => extractor.extract(scan(text, tokens), 0, tokens.count).values.slice());
  const zeros = Array.from(raw[0], () => 0);
  const mean = meansOf(raw, (values, id) => values[id], zeros, 0);
  const variances = meansOf(raw, (values, id) => (values[id] - mean[id]) ** 2, zeros, 0);
  const deviation = variances.map((variance) => (variance < 1e-14 ? 0 : Math.sqrt(variance)));
  const rows = samples.map((sample, at) => ({
    sample,
    label: sample.label,
    inputs: raw[at].map((value, id) => standardise(value, mean[id], deviation[id], NO_LIMIT)),
  }));
  return { ...reading, mean, deviation, rows };
}

/** The paper discards the features that never vary in one of its languages. */
export const usableFeatures = (languages: readonly Standardisation[]): number[] =>
  [...languages[0].deviation.keys()].filter((id) => languages.every(({ deviation }) => deviation[id] > 0));
