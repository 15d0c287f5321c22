import type { Evidence } from '../base/result.ts';
import type { WeightsPack } from '../bundle/language-files.ts';
import type { Standardisation } from '../bundle/manifest.ts';
import { dot } from '../linear/dot.ts';
import type { FeatureTable } from '../linear/feature-table.ts';
import type { Features } from '../linear/features.ts';
import { Scorer, type ScorerFiles } from '../linear/scorer.ts';
import { standardise } from '../linear/standardise.ts';
import { transposed } from '../linear/transposed.ts';
import { scan } from '../text/scanner.ts';
import type { Tokens } from '../text/tokens.ts';
import { DefaultExtractor } from './default-extractor.ts';
import { type Extractor, endOfWords } from './extractor.ts';
import { FirstExtractor } from './first-extractor.ts';
import { PaperExtractor } from './paper-extractor.ts';
import { TOKENS_NEEDED } from './table-extractor.ts';

/** `features` in a genre bundle's `model.json`. */
export type GenreSettings = {
  /** A text with fewer words is too short to judge. */
  minWords: number;
  /** A standardised measure is kept within this many deviations of its mean. */
  limit: number;
  /** For each measure, what it means to lie below and above the mean, with " | " between. */
  measures: string[];
};

const MEASURES_SHOWN = 6;
const WORDS_SHOWN = 6;

/** The extractor that a language's table was made for. */
export function tableExtractorOf(
  table: FeatureTable,
  { abbreviations, longest }: Pick<WeightsPack['meta'], 'abbreviations' | 'longest'>,
  measures: number,
): Extractor {
  return longest
    ? new DefaultExtractor(table, new Set(abbreviations), measures, table, longest)
    : new FirstExtractor(table, new Set(abbreviations), measures);
}

/** Judges a text by how it is built. */
export class GenreScorer extends Scorer {
  private readonly settings: GenreSettings;
  private readonly mean: Float32Array;
  private readonly deviation: Float32Array;
  /** The standardised measures, and their weights as [labels, measures]. */
  private readonly inputs: Float32Array;
  private readonly byLabel: Float32Array;
  private readonly extractor: Extractor;
  /** The paper's extractor reads the whole text, and makes its own look-ups. */
  private readonly isPaper: boolean;
  private last: Features | undefined;

  constructor(files: ScorerFiles) {
    super(files);
    const { idf, typeRatios } = files.weights.arrays;
    const { mean, deviation } = this.meta.standardisation as Standardisation;
    this.settings = files.manifest.features as GenreSettings;
    this.mean = Float32Array.from(mean);
    this.deviation = Float32Array.from(deviation);
    this.inputs = new Float32Array(this.measures);
    this.byLabel = transposed(this.measureWeights, this.measures);
    this.extractor =
      idf && typeRatios
        ? new PaperExtractor(this.table, this.abbreviations, { idf, typeRatios })
        : tableExtractorOf(this.table, this.meta, this.measures);
    this.isPaper = idf !== undefined;
  }

  scan(text: string, tokens: Tokens): Tokens {
    const { alphabet, table } = this;
    return this.isPaper ? scan(text, tokens, alphabet) : scan(text, tokens, alphabet, table, TOKENS_NEEDED);
  }

  extract(tokens: Tokens, from: number, to: number): boolean {
    if (endOfWords(tokens, from, to, this.settings.minWords) < 0) return false;
    this.last = this.extractor.extract(tokens, from, to);
    const { values } = this.last;
    // The ONNX graph takes the same values, and has no notion of a missing one.
    for (let id = 0; id < this.mean.length; id++) if (Number.isNaN(values[id])) values[id] = this.mean[id];
    return true;
  }

  features(): Features {
    return this.last as Features;
  }

  override logits(): Float64Array {
    const { inputs, byLabel, measures } = this;
    const features = this.features();
    const sums = super.logits();
    for (let id = 0; id < measures; id++) inputs[id] = this.input(features, id);
    for (let k = 0; k < sums.length; k++) sums[k] += dot(inputs, 0, byLabel, k * measures, measures);
    return sums;
  }

  /** The measures that counted most, in words and spanning the whole text, and then the words that did. */
  explain(tokens: Tokens, label: number): Evidence[] {
    const { text, starts, ends } = tokens;
    const features = this.features();
    const { origins } = this.extractor;
    const { measures } = this.settings;
    const ofMeasure = measures.map((_, id) => this.input(features, id) * this.leadsOf(id)[label]);
    const evidence = largest(ofMeasure, MEASURES_SHOWN).map((id) => {
      const phrase = measures[id].split(' | ')[this.input(features, id) < 0 ? 0 : 1];
      return { text: phrase, start: starts[0], end: text.trimEnd().length, weight: ofMeasure[id] };
    });
    if (!origins) return evidence;
    const ofToken = new Float32Array(origins[features.count - 1] + 1);
    for (let i = measures.length; i < features.count; i++) {
      ofToken[origins[i]] += features.values[i] * this.leadsOf(features.ids[i])[label];
    }
    for (const at of largest(ofToken, WORDS_SHOWN)) {
      const [start, end] = [starts[at], ends[at + (this.extractor.lengthAt?.(tokens, at) ?? 1) - 1]];
      evidence.push({ text: text.slice(start, end), start, end, weight: ofToken[at] });
    }
    return evidence;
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
