import type { Evidence } from '../base/result.ts';
import type { Manifest } from '../bundle/manifest.ts';
import type { Pack } from '../bundle/pack.ts';
import { fromGapPlanes, fromSignedPlanes } from '../bundle/planes.ts';
import { FeatureTable } from '../linear/feature-table.ts';
import type { Features, OpenScorer, Scorer } from '../linear/scorer.ts';
import type { Tokens } from '../text/tokens.ts';
import { DefaultExtractor } from './default-extractor.ts';
import { type Extractor, endOfWords } from './extractor.ts';
import { PaperExtractor, type PaperStatistics } from './paper-extractor.ts';

/** `features` in a genre bundle's `model.json`. */
export type GenreSettings = {
  /** A text with fewer words is too short to judge. */
  minWords: number;
  /** A standardised measure is kept within this many deviations of its mean. */
  limit: number;
  /** For each measure, what it means to lie below and above the mean, with " | " between. */
  measures: string[];
};

/** One language's folded weights, in log-odds. `words` spells the table's most telling rows. */
export type GenrePack = Pack<
  { firstId: number; step: number; bias: number[]; abbreviations: number[]; words: [row: number, word: string][] },
  { keys: Uint8Array; roles: Uint8Array; weights: Uint8Array; measureWeights: Float32Array } & Partial<PaperStatistics>
>;

const MEASURES_SHOWN = 6;
const WORDS_SHOWN = 6;

/** A measure in deviations from its mean. One that a text lacks (NaN), or that never varied, is 0. */
export const standardise = (value: number, mean: number, deviation: number, limit: number): number =>
  (deviation && Math.max(-limit, Math.min(limit, (value - mean) / deviation))) || 0;

/** The SVM and its calibration, folded into one weight per feature and label. */
export class GenreScorer implements Scorer {
  readonly firstId: number;
  readonly abbreviations: ReadonlySet<number>;
  readonly table: FeatureTable;
  /** [measures + table rows, labels] */
  readonly weights: Float32Array;
  readonly bias: Float64Array;
  private readonly settings: GenreSettings;
  private readonly mean: Float32Array;
  private readonly deviation: Float32Array;
  private readonly extractor: Extractor;
  private readonly sums: Float64Array;
  private last: Features | undefined;

  constructor({ features, standardisation, method }: Manifest, language: string, { meta, arrays }: GenrePack) {
    this.settings = features as GenreSettings;
    this.mean = Float32Array.from(standardisation?.[language].mean ?? []);
    this.deviation = Float32Array.from(standardisation?.[language].deviation ?? []);
    this.firstId = meta.firstId;
    this.abbreviations = new Set(meta.abbreviations);
    this.table = new FeatureTable(fromGapPlanes(arrays.keys, arrays.roles.length), arrays.roles);
    this.extractor =
      method === 'paper'
        ? new PaperExtractor(this.table, this.abbreviations, arrays as PaperStatistics)
        : new DefaultExtractor(this.table, this.abbreviations, this.mean.length);
    this.bias = Float64Array.from(meta.bias);
    this.sums = this.bias.slice();
    const wordWeights = method === 'paper' ? 0 : arrays.roles.length * meta.bias.length;
    this.weights = new Float32Array(arrays.measureWeights.length + wordWeights);
    this.weights.set(arrays.measureWeights);
    if (wordWeights) {
      const steps = fromSignedPlanes(arrays.weights, wordWeights);
      for (let at = 0; at < wordWeights; at++) this.weights[arrays.measureWeights.length + at] = steps[at] * meta.step;
    }
  }

  extract(tokens: Tokens, from: number, to: number): Features | undefined {
    if (endOfWords(tokens, from, to, this.settings.minWords) < 0) return undefined;
    this.last = this.extractor.extract(tokens, from, to);
    const { values } = this.last;
    // The ONNX graph takes the same values, and has no notion of a missing one.
    for (let id = 0; id < this.mean.length; id++) if (Number.isNaN(values[id])) values[id] = this.mean[id];
    return this.last;
  }

  logits(features: Features): Float64Array {
    const { weights, sums } = this;
    const { ids, values, count } = features;
    const labels = sums.length;
    const measures = this.mean.length;
    sums.set(this.bias);
    for (let id = 0; id < measures; id++) {
      const value = this.input(features, id);
      for (let k = 0; k < labels; k++) sums[k] += value * weights[id * labels + k];
    }
    // All of a text's words have the same value. Two labels to a pass halves the reads.
    for (let k = 0; k < labels && count > measures; k += 2) {
      const next = Math.min(k + 1, labels - 1);
      let first = 0;
      let second = 0;
      for (let i = measures; i < count; i++) {
        const base = Math.imul(ids[i], labels);
        first += weights[base + k];
        second += weights[base + next];
      }
      sums[k] += first * values[measures];
      if (next > k) sums[next] += second * values[measures];
    }
    return sums;
  }

  /** The measures that counted most, in words and spanning the whole text, and then the words that did. */
  explain({ text, starts, ends, count }: Tokens, label: number): Evidence[] {
    const features = this.last as Features;
    const { origins } = this.extractor;
    const { measures } = this.settings;
    const ofMeasure = measures.map((_, id) => this.input(features, id) * this.weightOf(id, label));
    const evidence = largest(ofMeasure, MEASURES_SHOWN).map((id) => {
      const phrase = measures[id].split(' | ')[this.input(features, id) < 0 ? 0 : 1];
      return { text: phrase, start: starts[0], end: ends[count - 1], weight: ofMeasure[id] };
    });
    if (!origins) return evidence;
    const ofToken = new Float32Array(origins[features.count - 1] + 1);
    for (let i = measures.length; i < features.count; i++) {
      ofToken[origins[i]] += features.values[i] * this.weightOf(features.ids[i], label);
    }
    for (const at of largest(ofToken, WORDS_SHOWN)) {
      evidence.push({ text: text.slice(starts[at], ends[at]), start: starts[at], end: ends[at], weight: ofToken[at] });
    }
    return evidence;
  }

  /** How far a feature moves a label's log-odds against the mean of the other labels. Its weights sum to 0. */
  weightOf(id: number, label: number): number {
    const labels = this.sums.length;
    return (this.weights[id * labels + label] * labels) / (labels - 1);
  }

  private input({ values }: Features, id: number): number {
    return standardise(values[id], this.mean[id], this.deviation[id], this.settings.limit);
  }
}

/** The places of the `count` numbers furthest from 0. */
function largest(numbers: ArrayLike<number>, count: number): number[] {
  const places: number[] = [];
  for (let i = 0, least = 1e-3; i < numbers.length; i++) {
    const size = Math.abs(numbers[i]);
    if (size <= least) continue;
    places.splice(places.findLastIndex((place) => Math.abs(numbers[place]) >= size) + 1, 0, i);
    if (places.length > count) least = Math.abs(numbers[places.pop() as number]);
  }
  return places;
}

export const openGenreScorer: OpenScorer = (manifest, language, weights) =>
  new GenreScorer(manifest, language, weights as GenrePack);
