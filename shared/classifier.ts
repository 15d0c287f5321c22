import { AnswerWriter } from './answers.ts';
import type { AspectFinder, Host } from './aspect-finder.ts';
import { InputError } from './base/errors.ts';
import type { Answer, ClassifyOptions, Result } from './base/result.ts';
import { type Confinement, type Slot, Store, slotFor } from './base/store.ts';
import type { Manifest } from './bundle/manifest.ts';
import type { runGraphs } from './graphs.ts';
import type { Detector } from './language/detector.ts';
import { languageOfTag, UNDETERMINED } from './language/tags.ts';
import { meanOfViews } from './linear/softmax.ts';
import { toUnitLength } from './linear/unit-length.ts';
import type { Model } from './model.ts';
import type { GraphInput } from './onnx/engine.ts';
import { checkOptions } from './options.ts';
import { type DetectorSlot, graphInput, type LogitsOf, Reading, tokens } from './reading.ts';

/** For the calls that concern a single model: by default, the first that is loaded. */
export type SingleModelOptions = Pick<ClassifyOptions, 'lang' | 'html' | 'quotes'> & { model?: string };

interface Member {
  model: Model;
  writer: AnswerWriter;
}

/** How a classifier gets what its models do not have. */
export interface Supplies {
  openDetector(): Promise<Detector>;
  /** A shipped bundle, by its name. */
  open: Host['open'];
  hasDetector: boolean;
  /** Only if its models were given an engine. */
  runGraphs?: typeof runGraphs;
  confinement?: Confinement;
}

const NO_OPTIONS: ClassifyOptions = {};
const folded: LogitsOf = ({ scorer }) => scorer.logits();

/** One or more models, ready to classify. Made by `load`. */
export class Classifier<Name extends string = string> {
  private readonly members: Member[];
  private readonly store: Store;
  private readonly detector: DetectorSlot;
  private readonly aspects: Slot<AspectFinder>;
  private readonly reading: Reading;
  private readonly runGraphs: Supplies['runGraphs'];

  constructor(models: readonly Model[], { openDetector, open, hasDetector, runGraphs, confinement }: Supplies) {
    this.members = models.map((model) => ({ model, writer: new AnswerWriter(model.manifest) }));
    this.store = new Store(confinement);
    this.detector = slotFor(async () => ({ detector: await openDetector(), bytes: 0 }));
    this.reading = new Reading(this.store, this.detector);
    const host: Host = { store: this.store, reading: this.reading, detector: hasDetector && this.detector, open };
    this.aspects = slotFor(async () => (await import('./aspect-finder.ts')).AspectFinder.open(host));
    this.runGraphs = runGraphs;
  }

  /** Each loaded model's `model.json`, by name. */
  get models(): Record<Name, Manifest> {
    return Object.fromEntries(this.members.map(({ model }) => [model.name, model.manifest])) as Record<Name, Manifest>;
  }

  /**
   * Classifies one text with the folded weights.
   *
   * @example
   * classifier.classify('Sehr gut!', { explain: true }).sentiment.label; // 'positive'
   */
  classify(text: string, options: ClassifyOptions = NO_OPTIONS): Result<Name> {
    if (!wantsAspects(options)) return this.answer(text, options, folded);
    this.store.takeMissing();
    const result = this.answer(text, options, folded);
    if (!this.store.lacksAny) return result;
    throw new InputError('Aspects are not loaded for this call. Use `classifyAll`, or load with { aspects: true }.');
  }

  /** Classifies texts in order, fetching what a `lazy` classifier lacks, and using the `engine` if one was given. */
  async classifyAll(texts: readonly string[], options: ClassifyOptions = NO_OPTIONS): Promise<Result<Name>[]> {
    if (!Array.isArray(texts)) throw new InputError('classifyAll needs a list of texts.');
    checkOptions(options);
    const { store } = this;
    if (this.lacksDetector(options)) await store.complete(() => store.get(this.detector));
    const results: Result<Name>[] = [];
    // Texts that lack the same thing are answered together, so that it is loaded once even where little can be kept.
    const waiting = new Map<Slot, number[]>();
    store.takeMissing();
    for (let at = 0; at < texts.length; at++) {
      results[at] = this.answer(texts[at], options, folded);
      if (!store.lacksAny && !this.runGraphs) continue;
      const [missing = this.detector] = store.takeMissing();
      if (!waiting.has(missing)) waiting.set(missing, []);
      waiting.get(missing)?.push(at);
    }
    for (const at of waiting.size > 0 ? [...waiting.values()].flat() : []) {
      const answer = (logitsOf: LogitsOf): Result<Name> => this.answer(texts[at], options, logitsOf);
      const replay = await this.runGraphs?.(store, answer);
      results[at] = await store.complete(() => answer(replay?.() ?? folded));
    }
    return results;
  }

  /**
   * A text's unit vector in the space that the model's languages share. It is all zeros if no word is known.
   *
   * @example
   * const vector = await classifier.embed('Sehr gut!');
   */
  async embed(text: string, options: SingleModelOptions = {}): Promise<Float32Array> {
    const { store, reading } = this;
    const { model } =
      options.model === undefined
        ? (this.members.find((member) => member.model.hasEmbeddings) ?? {})
        : this.member(options.model);
    if (!model?.hasEmbeddings)
      throw new InputError(`${options.model ?? 'No loaded model'} has ${options.model ? 'no ' : ''}embeddings.`);
    if (this.lacksDetector(options)) await store.complete(() => store.get(this.detector));
    return store.complete(() => {
      reading.open(text, options);
      const likeliest = reading.languageFor(model);
      const language = likeliest === UNDETERMINED ? model.languages[0] : likeliest;
      const slots = model.slots.get(language);
      if (!slots) throw new InputError(unavailable(model, language));
      const table = store.get(slots.embeddings);
      const view = reading.view(model, language);
      if (!table || typeof view === 'string') return new Float32Array(table?.dimensions ?? 0);
      return toUnitLength(table.embed(view.scorer.features()));
    });
  }

  /** The input of the model's ONNX graph, or null where the model would abstain without looking at scores. */
  features(text: string, options: SingleModelOptions = {}): GraphInput | null {
    const { model } = options.model === undefined ? this.members[0] : this.member(options.model);
    this.reading.open(text, options);
    const view = this.reading.view(model, this.reading.languageFor(model));
    return typeof view === 'string' ? null : graphInput(view);
  }

  /** Fetches everything that `classify` may need. */
  async fetchAll(withDetector: boolean): Promise<void> {
    const slots: Slot[] = this.members.flatMap(({ model }) =>
      [...model.slots.values()].flatMap(({ weights, lexicon }) => (lexicon ? [weights, lexicon] : weights)),
    );
    if (withDetector) slots.push(this.detector);
    await this.store.complete(() => slots.map((slot) => this.store.get(slot)));
  }

  /** Fetches what `classify` needs for aspects and topics in these languages, or in all. */
  async fetchAspects(languages?: readonly string[]): Promise<void> {
    await this.store.complete(() => this.store.get(this.aspects)?.want(languages));
  }

  private lacksDetector({ lang }: ClassifyOptions): boolean {
    return !this.detector.value && (lang === undefined || languageOfTag(lang) === UNDETERMINED);
  }

  private member(name: string): Member {
    const member = this.members.find(({ model }) => model.name === name);
    if (member) return member;
    throw new InputError(`No model is called "${name}". Loaded: ${Object.keys(this.models).join(', ')}.`);
  }

  private answer(text: string, options: ClassifyOptions, logitsOf: LogitsOf): Result<Name> {
    const { reading } = this;
    reading.open(text, options);
    const members = options.models ? options.models.map((name) => this.member(name)) : this.members;
    const result: Record<string, string | Answer> = { language: reading.language };
    for (const { model, writer } of members) {
      const candidates = reading.candidates(model);
      const language = candidates ? candidates[0].language : reading.language;
      // A doubtful guess at a language that no model has gives way to the one that the text is read in.
      if (candidates && isStray(result.language as string, members)) result.language = language;
      const rivals = candidates && this.logitsIn(model, candidates.slice(1), logitsOf);
      const translations = options.translation && this.logitsIn(model, translationsOf(options.translation), logitsOf);
      // The text's own view comes last, to be explained.
      const view = reading.view(model, language);
      if (typeof view === 'string') {
        result[model.name] = { label: null, reason: view };
        continue;
      }
      let logits = logitsOf(view);
      if (rivals?.length) logits = meanOfViews([{ logits, weight: 1 }, ...rivals]);
      if (translations?.length) logits = meanOfViews([{ logits, weight: 1 }, ...translations]);
      result[model.name] = writer.write(logits, view.scorer, tokens, options, reading.page);
    }
    if (wantsAspects(options)) this.store.get(this.aspects)?.addTo(result, members, options);
    return result as Result<Name>;
  }

  /** The logits of further readings: of the text in hand in other languages, or of other texts. */
  private logitsIn(
    model: Model,
    readings: readonly { language: string; weight: number; text?: string }[],
    logitsOf: LogitsOf,
  ): { logits: Float64Array; weight: number }[] {
    return readings.flatMap(({ language, weight, text }) => {
      const view = this.reading.view(model, language, text);
      return typeof view === 'string' ? [] : { logits: logitsOf(view).slice(), weight };
    });
  }
}

// A JavaScript caller's options may be null, which is refused later.
const wantsAspects = (options: ClassifyOptions): boolean => options?.aspects || options?.topics !== undefined;

const isStray = (language: string, members: readonly Member[]): boolean =>
  language !== UNDETERMINED && !members.some(({ model }) => model.slots.has(language));

const translationsOf = (translation: Record<string, string>): { language: string; weight: number; text: string }[] =>
  Object.entries(translation).map(([tag, text]) => ({ language: languageOfTag(tag), weight: 1, text }));

function unavailable({ name, manifest, languages }: Model, language: string): string {
  const cause = manifest.languages.includes(language) ? 'was loaded without' : 'does not support';
  return `${name} ${cause} the language "${language}". It has ${languages.join(', ') || 'none'}.`;
}
