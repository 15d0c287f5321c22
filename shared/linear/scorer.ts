import type { Evidence } from '../base/result.ts';
import type { WeightsPack } from '../bundle/language-files.ts';
import type { Manifest } from '../bundle/manifest.ts';
import type { TableLayout } from '../bundle/stored-table.ts';
import { type Alphabet, alphabetOf } from '../text/alphabet.ts';
import type { Tokens } from '../text/tokens.ts';
import type { EmbeddingTable } from './embeddings.ts';
import { type FeatureTable, openTable } from './feature-table.ts';
import type { Features } from './features.ts';
import { unpackWeights, type Weights } from './weights.ts';

/** All that one language of a bundle needs to be scored. */
export interface ScorerFiles {
  manifest: Manifest;
  weights: WeightsPack;
  /** Only where they are not folded into the weights. */
  embeddings?: EmbeddingTable;
}

const NO_MEASURES = new Float32Array(0);
const ONE_ROW: Features = { ids: new Int32Array(1), values: Float32Array.of(1), count: 1 };

/**
 * One linear model in one language. A task says how a text becomes features: first its measures, if it has any, and
 * then rows of the table. What a scorer returns is reused by its next call.
 */
export abstract class Scorer {
  readonly meta: WeightsPack['meta'];
  readonly table: FeatureTable;
  alphabet: Alphabet;
  abbreviations: ReadonlySet<number>;
  readonly measures: number;
  readonly embeddings: EmbeddingTable | undefined;
  /** [measures, labels] */
  readonly measureWeights: Float32Array;
  protected readonly weights: Weights;
  private readonly isMultiLabel: boolean;
  protected readonly bias: Float64Array;
  protected readonly sums: Float64Array;
  private readonly ofFeature: Float64Array;

  constructor({ manifest, weights, embeddings }: ScorerFiles) {
    const { meta, arrays } = weights;
    this.meta = meta;
    this.table = openTable(arrays, arrays.roles.slice());
    this.alphabet = alphabetOf(meta.variants, arrays.dictionary?.slice());
    this.abbreviations = new Set(meta.abbreviations);
    this.measures = meta.standardisation?.mean.length ?? 0;
    this.embeddings = embeddings;
    this.measureWeights = arrays.measureWeights?.slice() ?? NO_MEASURES;
    this.weights = unpackWeights(weights);
    this.isMultiLabel = manifest.multiLabel === true;
    this.bias = Float64Array.from(meta.bias);
    this.sums = this.bias.slice();
    this.ofFeature = this.bias.slice();
  }

  get bytes(): number {
    return this.table.bytes + this.weights.bytes + this.measureWeights.byteLength + (this.embeddings?.bytes ?? 0);
  }

  /** The arrays of its file that it has unpacked. */
  get layout(): TableLayout & Weights['layout'] {
    return { ...this.table.layout, ...this.weights.layout };
  }

  /** Whether the text in hand, which got these logits, is unlike all that the model learned from. */
  isUnfamiliar?(logits: Float64Array): boolean;

  /** Scans as much of a text as `extract` needs. */
  abstract scan(text: string, tokens: Tokens): Tokens;

  /** Reads tokens `from` up to `to`, and tells whether they are enough to judge. The calls below are about them. */
  abstract extract(tokens: Tokens, from: number, to: number): boolean;

  abstract features(): Features;

  /** What spoke for and against a label in a whole text, with offsets into `tokens.text`. */
  abstract explain(tokens: Tokens, label: number): Evidence[];

  /** One value per label, in calibrated log-odds. */
  logits(): Float64Array {
    const { sums, bias } = this;
    const features = this.features();
    for (let k = 0; k < sums.length; k++) sums[k] = bias[k];
    this.weights.addTo(sums, features, this.measures);
    this.embeddings?.addTo(sums, features);
    return sums;
  }

  /** What one unit of a feature adds to each label's logit. */
  weightsOf(id: number): Float64Array {
    const weights = this.ownWeightsOf(id);
    if (id >= this.measures) this.embeddings?.addTo(weights, ONE_ROW);
    return weights;
  }

  /** The same, without what its embedding adds if that is not folded in. */
  ownWeightsOf(id: number): Float64Array {
    const { ofFeature, measures } = this;
    const labels = ofFeature.length;
    for (let k = 0; k < labels; k++) ofFeature[k] = id < measures ? this.measureWeights[id * labels + k] : 0;
    if (id < measures) return ofFeature;
    ONE_ROW.ids[0] = id - measures;
    this.weights.addTo(ofFeature, ONE_ROW, 0);
    return ofFeature;
  }

  /** How far a feature moves each label's log-odds: against the mean of the others, where labels exclude each other. */
  leadsOf(id: number): Float64Array {
    const weights = this.weightsOf(id);
    if (this.isMultiLabel) return weights;
    let total = 0;
    for (let k = 0; k < weights.length; k++) total += weights[k];
    for (let k = 0; k < weights.length; k++) weights[k] -= (total - weights[k]) / (weights.length - 1);
    return weights;
  }
}
