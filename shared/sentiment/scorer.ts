import type { Evidence } from '../base/result.ts';
import type { Pack } from '../bundle/pack.ts';
import { fromGapPlanes, fromSignedPlanes } from '../bundle/planes.ts';
import { FeatureTable } from '../linear/feature-table.ts';
import type { Features, OpenScorer, Scorer } from '../linear/scorer.ts';
import type { Tokens } from '../text/tokens.ts';
import { evidenceOf } from './evidence.ts';
import { SentimentExtractor } from './extractor.ts';
import type { SentimentSettings } from './settings.ts';

/** One language's folded weights. Softmax ignores a common shift, so the first label's are 0 and are not stored. */
export type SentimentPack = Pack<
  { firstId: number; step: number; bias: number[]; abbreviations: number[]; variants?: [string, string] },
  { keys: Uint8Array; roles: Uint8Array; weights: Uint8Array }
>;

/** Embeddings, IDF, SVM and calibration, folded into one weight per feature and label. */
export class SentimentScorer implements Scorer {
  readonly firstId: number;
  readonly abbreviations: ReadonlySet<number>;
  readonly extractor: SentimentExtractor;
  /** [rows, labels − 1], in steps. Two bytes each keep more of them in cache. */
  private readonly weights: Int16Array;
  private readonly step: number;
  readonly bias: Float64Array;
  private readonly sums: Float64Array;

  constructor(settings: SentimentSettings, { meta, arrays }: SentimentPack) {
    const rows = arrays.roles.length;
    this.firstId = meta.firstId;
    this.abbreviations = new Set(meta.abbreviations);
    this.extractor = new SentimentExtractor(
      new FeatureTable(fromGapPlanes(arrays.keys, rows), arrays.roles),
      settings,
      meta.variants,
    );
    this.weights = new Int16Array(fromSignedPlanes(arrays.weights, rows * (meta.bias.length - 1)));
    this.step = meta.step;
    this.bias = Float64Array.from(meta.bias);
    this.sums = this.bias.slice();
  }

  extract(tokens: Tokens, from: number, to: number): Features {
    return this.extractor.extract(tokens, from, to);
  }

  logits({ ids, values, count }: Features): Float64Array {
    const { weights, sums, bias, step } = this;
    const stored = sums.length - 1;
    sums[0] = bias[0];
    // Two labels to a pass, so that three labels read the weights once. With an odd number the last is summed twice.
    for (let k = 0; k < stored; k += 2) {
      const next = Math.min(k + 1, stored - 1);
      let first = 0;
      let second = 0;
      for (let i = 0; i < count; i++) {
        const base = Math.imul(ids[i], stored);
        first += values[i] * weights[base + k];
        second += values[i] * weights[base + next];
      }
      sums[k + 1] = bias[k + 1] + first * step;
      sums[next + 1] = bias[next + 1] + second * step;
    }
    return sums;
  }

  /** How far a feature moves a label's log-odds against the mean of the other labels. */
  weightOf(id: number, label: number): number {
    const stored = this.sums.length - 1;
    let total = 0;
    for (let k = 0; k < stored; k++) total += this.weights[id * stored + k];
    const own = label === 0 ? 0 : this.weights[id * stored + label - 1];
    return (own - (total - own) / stored) * this.step;
  }

  explain(tokens: Tokens, label: number): Evidence[] {
    return evidenceOf(tokens, this.extractor, (id) => this.weightOf(id, label));
  }
}

export const openSentimentScorer: OpenScorer = (manifest, _language, weights) =>
  new SentimentScorer(manifest.features as SentimentSettings, weights as SentimentPack);
