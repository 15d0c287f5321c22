import type { Evidence } from '../base/result.ts';
import type { Features } from '../linear/features.ts';
import { Scorer, type ScorerFiles } from '../linear/scorer.ts';
import { evidenceOf } from '../sentiment/evidence.ts';
import { scan } from '../text/scanner.ts';
import type { Tokens } from '../text/tokens.ts';
import { TextExtractor, type TextFeatures } from './extractor.ts';
import { familiarityOf, fingerprintOf } from './familiarity.ts';
import type { Lexicon } from './lexicon.ts';

/** Below these a text is unfamiliar. */
export interface Limits {
  /** For each language in which enough held-back rows were written. */
  measured: Record<string, number>;
  /** For the others. */
  carried: number;
  /** By language, the fingerprints of corrected texts, which are familiar whatever their figure. */
  corrected?: Record<string, number[]>;
}

/** `features` in a `text` model's `model.json`. */
export type TextSettings = TextFeatures & {
  /** The languages that it had rows in. The space alone carries it to the others. */
  taught: string[];
  limits?: Limits;
};

/** Judges a text by what it is about. One serves all of a model's languages, each through its lexicon. */
export class TextScorer extends Scorer {
  private readonly settings: TextSettings;
  private readonly extractor: TextExtractor;
  private lexicon!: Lexicon;
  private isTaught = false;
  private leastFamiliar = -Infinity;
  private corrected: readonly number[] | undefined;

  constructor(files: ScorerFiles) {
    super(files);
    this.settings = files.manifest.features as TextSettings;
    this.extractor = new TextExtractor(this.table, this.settings);
  }

  /** Reads this language from now on. */
  turnTo(language: string, lexicon: Lexicon): void {
    if (lexicon === this.lexicon) return;
    this.lexicon = lexicon;
    this.alphabet = lexicon.alphabet;
    this.abbreviations = lexicon.abbreviations;
    this.isTaught = this.settings.taught.includes(language);
    const { limits } = this.settings;
    if (limits) this.leastFamiliar = limits.measured[language] ?? limits.carried;
    this.corrected = limits?.corrected?.[language];
  }

  scan(text: string, tokens: Tokens): Tokens {
    return scan(text, tokens, this.alphabet, this.table);
  }

  extract(tokens: Tokens, from: number, to: number): boolean {
    this.extractor.extract(tokens, from, to, this.lexicon, this.isTaught);
    return true;
  }

  features(): Features {
    return this.extractor.features();
  }

  override isUnfamiliar(logits: Float64Array): boolean {
    const { table, extractor, corrected } = this;
    if (familiarityOf(logits, this.features(), extractor.concepts, table.roles) >= this.leastFamiliar) return false;
    return !corrected?.includes(fingerprintOf(this.features(), extractor.concepts, table.keys));
  }

  explain(tokens: Tokens, label: number): Evidence[] {
    return evidenceOf(tokens, this.extractor, (id) => this.leadsOf(id)[label]);
  }
}
