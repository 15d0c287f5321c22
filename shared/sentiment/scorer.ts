import type { Evidence } from '../base/result.ts';
import type { Features } from '../linear/features.ts';
import { Scorer, type ScorerFiles } from '../linear/scorer.ts';
import { scan } from '../text/scanner.ts';
import type { Tokens } from '../text/tokens.ts';
import { evidenceOf } from './evidence.ts';
import { SentimentExtractor } from './extractor.ts';
import type { SentimentSettings } from './settings.ts';

/** Judges a text by what it says. */
export class SentimentScorer extends Scorer {
  private readonly extractor: SentimentExtractor;
  /** The weights lie beside the keys, where a look-up has just been. */
  private readonly isInTable: boolean;

  constructor(files: ScorerFiles) {
    super(files);
    this.extractor = new SentimentExtractor(this.table, files.manifest.features as SentimentSettings);
    this.isInTable = this.weights.fitsTable;
    // A staged table has them already.
    if (this.isInTable && !('cells' in files.weights.arrays)) this.weights.copyInto?.(this.table);
  }

  override get bytes(): number {
    const { dictionary, entries } = this.alphabet;
    return super.bytes + this.extractor.bytes + (dictionary ? dictionary.cells.byteLength + entries.byteLength : 0);
  }

  scan(text: string, tokens: Tokens): Tokens {
    return scan(text, tokens, this.alphabet, this.table);
  }

  extract(tokens: Tokens, from: number, to: number): boolean {
    this.extractor.extract(tokens, from, to);
    return true;
  }

  features(): Features {
    return this.extractor.features();
  }

  override logits(): Float64Array {
    if (!this.isInTable) return super.logits();
    const { sums, bias, extractor } = this;
    const { width, step } = this.meta;
    const first = sums.length - width;
    sums[0] = bias[0];
    for (let k = 0; k < width; k++) sums[first + k] = bias[first + k] + step * extractor.sums[k];
    return sums;
  }

  explain(tokens: Tokens, label: number): Evidence[] {
    return evidenceOf(tokens, this.extractor, (id) => this.leadsOf(id)[label]);
  }
}
