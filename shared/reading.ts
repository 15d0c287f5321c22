import { InputError } from './base/errors.ts';
import type { ClassifyOptions, Reason } from './base/result.ts';
import type { Loaded, Slot, Store } from './base/store.ts';
import { type VisibleText, visibleText } from './html/visible-text.ts';
import type { Detector, Likelihood } from './language/detector.ts';
import { languageOfTag, UNDETERMINED } from './language/tags.ts';
import type { Scorer } from './linear/scorer.ts';
import type { LanguageSlots, Model } from './model.ts';
import type { GraphInput } from './onnx/engine.ts';
import { checkRequest } from './options.ts';
import type { TextScorer } from './space/scorer.ts';
import { PLAIN } from './text/alphabet.ts';
import { withoutQuotes } from './text/quotes.ts';
import { scan } from './text/scanner.ts';
import { Tokens } from './text/tokens.ts';

/** Classifying is synchronous, so all classifiers can share their buffers. */
export const tokens: Tokens = new Tokens();

/** A text as one model sees it in one language. Its scorer has just read the text, which holds until the next is made. */
export interface View {
  model: Model;
  language: string;
  scorer: Scorer;
}

export type LogitsOf = (view: View) => Float64Array;

export function graphInput({ model, language, scorer }: View): GraphInput {
  const features = scorer.features();
  return {
    ids: features.ids.slice(0, features.count).map((id) => id + scorer.meta.firstId),
    values: features.values.slice(0, features.count),
    language: Int32Array.of((model.manifest.graphLanguages ?? model.manifest.languages).indexOf(language)),
  };
}

export type DetectorSlot = Slot<Loaded & { detector: Detector }>;

/** The text in hand: what a reader sees of it, which languages it may be in, and its features in each. */
export class Reading {
  text = '';
  page: VisibleText | undefined;
  language: string = UNDETERMINED;
  /** `own`, once it is known. */
  private unquoted: string | undefined;
  /** The detector, if it read this text and left a doubt. */
  private doubter: Detector | undefined;
  /** The scorer for which `tokens` are this text's already. */
  private scannedFor: Scorer | undefined;
  /** The weights that are likeliest to read the next text, since they read the last. */
  private expected: LanguageSlots['weights'] | undefined;

  constructor(
    private readonly store: Store,
    private readonly detector: DetectorSlot,
  ) {}

  /** The text less an e-mail's history and signature. */
  get own(): string {
    this.unquoted ??= withoutQuotes(this.text);
    return this.unquoted;
  }

  open(text: string, options: ClassifyOptions): void {
    checkRequest(text, options);
    this.page = options.html ? visibleText(text) : undefined;
    this.text = this.page ? this.page.text : text;
    this.unquoted = options.quotes || this.page ? this.text : undefined;
    this.doubter = this.scannedFor = undefined;
    this.language = options.lang === undefined ? UNDETERMINED : languageOfTag(options.lang);
    if (this.language !== UNDETERMINED) return;
    // The detector needs the text scanned. If its language is as expected, that scan is the model's too.
    this.scannedFor = this.expected?.value?.unpacked;
    this.expected = undefined;
    if (scan(this.own, tokens, PLAIN, this.scannedFor?.table).count === 0) return;
    const detector = this.detector.value?.detector;
    if (!detector) throw new InputError('The language detector is not loaded. Pass `lang`, or use `classifyAll`.');
    this.language = detector.detect(tokens);
    if (detector.isInDoubt) this.doubter = detector;
  }

  /** If its language is in doubt: those of the model's that the text could be in, likeliest first. */
  candidates(model: Model): Likelihood[] | undefined {
    const found = model.languages.length > 0 ? this.doubter?.among(model.languages) : undefined;
    return found?.length ? found : undefined;
  }

  /** The language to read it in, where only one will do. */
  languageFor(model: Model): string {
    return this.candidates(model)?.[0].language ?? this.language;
  }

  /** By default, of the text in hand. */
  view(model: Model, language: string, text: string = model.skipsQuotes ? this.own : this.text): View | Reason {
    const slots = model.slots.get(language);
    const scorer = slots && this.scorerOf(slots, language);
    const isScanned = scorer === this.scannedFor && text === this.own && scorer?.alphabet === PLAIN;
    this.scannedFor = undefined;
    if (!scorer) {
      if (scan(text, tokens, PLAIN, undefined, 1).count === 0) return 'empty';
      return model.manifest.languages.includes(language) ? 'language-not-loaded' : 'unsupported-language';
    }
    if (scorer.alphabet === PLAIN) this.expected ??= slots.weights;
    if ((isScanned ? tokens : scorer.scan(text, tokens)).count === 0) return 'empty';
    return scorer.extract(tokens, 0, tokens.count) ? { model, language, scorer } : 'too-short';
  }

  private scorerOf({ weights, lexicon: slot }: LanguageSlots, language: string): Scorer | undefined {
    const lexicon = slot && this.store.get(slot)?.unpacked;
    const scorer = this.store.get(weights)?.unpacked;
    if (!slot) return scorer;
    if (lexicon) (scorer as TextScorer | undefined)?.turnTo(language, lexicon);
    return lexicon && scorer;
  }
}
