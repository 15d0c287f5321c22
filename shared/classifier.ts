import { AnswerWriter } from './answers.ts';
import { InputError } from './base/errors.ts';
import type { Answer, ClassifyOptions, Reason, Result } from './base/result.ts';
import { embeddingsFile, type Manifest } from './bundle/manifest.ts';
import { type VisibleText, visibleText } from './html/visible-text.ts';
import type { Detector } from './language/detector.ts';
import { languageOfTag, UNDETERMINED } from './language/tags.ts';
import { toUnitLength } from './linear/embeddings.ts';
import type { Engine, Features, GraphInput, Scorer } from './linear/scorer.ts';
import { meanOfViews } from './linear/softmax.ts';
import type { Model } from './model.ts';
import { checkOptions, checkRequest } from './options.ts';
import { scan } from './text/scanner.ts';
import { Tokens } from './text/tokens.ts';

/** For the calls that concern a single model: by default, the first that is loaded. */
export type SingleModelOptions = Pick<ClassifyOptions, 'lang' | 'html'> & { model?: string };

interface Member {
  model: Model;
  writer: AnswerWriter;
}

/** A text as one model sees it in one language. */
interface View {
  language: string;
  scorer: Scorer;
  features: Features;
}

const NO_OPTIONS: ClassifyOptions = {};
// Classifying is synchronous, so all classifiers can share their buffers.
const tokens = new Tokens();
const translationTokens = new Tokens();

/** One or more models, ready to classify. Made by `load`. */
export class Classifier<Name extends string = string> {
  private readonly members: Member[];
  private detector: Detector | undefined;
  /** The text in hand: its language, and its visible text if it is a page. */
  private language: string = UNDETERMINED;
  private page: VisibleText | undefined;
  /** Weights that the last text needed, and that a lazy classifier has yet to fetch. */
  private wanted: [Model, string][] = [];

  constructor(
    models: readonly Model[],
    private readonly openDetector: () => Promise<Detector>,
    private readonly engine?: Engine,
  ) {
    this.members = models.map((model) => ({ model, writer: new AnswerWriter(model.manifest) }));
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
    return this.answer(text, options);
  }

  /** Classifies texts in order, fetching what a `lazy` classifier lacks, and using the `engine` if one was given. */
  async classifyAll(texts: readonly string[], options: ClassifyOptions = NO_OPTIONS): Promise<Result<Name>[]> {
    if (!Array.isArray(texts)) throw new InputError('classifyAll needs a list of texts.');
    checkOptions(options);
    if (!this.detector && needsDetection(options)) await this.fetchDetector();
    const results: Result<Name>[] = [];
    for (const text of texts) {
      let result = this.answer(text, options);
      // A translation's weights are asked for only once the text's own are there.
      while (this.wanted.length > 0) {
        await this.fetchWanted();
        result = this.answer(text, options);
      }
      results.push(this.engine ? this.answer(text, options, await this.run(this.engine, text, options)) : result);
    }
    return results;
  }

  /**
   * A text's vector in the space that the model's languages share. It has length 1, or 0 if no word is known.
   *
   * @example
   * const vector = await classifier.embed('Sehr gut!');
   */
  async embed(text: string, options: SingleModelOptions = {}): Promise<Float32Array> {
    const embeds = ({ model }: Member): boolean => model.bundle.has(embeddingsFile(model.manifest.languages[0]));
    const member = options.model === undefined ? this.members.find(embeds) : this.member(options.model);
    if (!member || !embeds(member))
      throw new InputError(`${options.model ?? 'No loaded model'} has ${options.model ? 'no ' : ''}embeddings.`);
    const { model } = member;
    if (!this.detector && needsDetection(options)) await this.fetchDetector();
    this.read(text, options);
    const language = this.languageFor(model, this.language, tokens);
    if (!model.languages.includes(language)) throw new InputError(unavailable(model, language));

    if (!model.scorer(language)) await model.fetch([language]);
    const table = await model.embeddings(language);
    // Another call may have used the shared buffers while this one waited.
    if (options.html || tokens.text !== text) this.read(text, options);
    const view = this.view(model, language, tokens);
    return typeof view === 'string' ? new Float32Array(table.dimensions) : toUnitLength(table.embed(view.features));
  }

  /** The input of the model's `model.onnx`, or null where the model would abstain without looking at scores. */
  features(text: string, options: SingleModelOptions = {}): GraphInput | null {
    const { model } = options.model === undefined ? this.members[0] : this.member(options.model);
    this.read(text, options);
    const view = this.view(model, this.language, tokens);
    return typeof view === 'string' ? null : graphInput(model, view);
  }

  /** Fetches everything that `classify` may need. */
  async fetchAll(withDetector: boolean): Promise<void> {
    const weights = this.members.map(({ model }) => model.fetch(model.languages));
    await Promise.all([withDetector && this.fetchDetector(), ...weights]);
  }

  private async fetchDetector(): Promise<void> {
    this.detector = await this.openDetector();
  }

  private async fetchWanted(): Promise<void> {
    await Promise.all(this.wanted.map(([model, language]) => model.fetch([language])));
  }

  private member(name: string): Member {
    const member = this.members.find(({ model }) => model.name === name);
    if (member) return member;
    throw new InputError(`No model is called "${name}". Loaded: ${Object.keys(this.models).join(', ')}.`);
  }

  private chosen({ models }: ClassifyOptions): Member[] {
    return models ? models.map((name) => this.member(name)) : this.members;
  }

  private loadedDetector(): Detector {
    if (this.detector) return this.detector;
    throw new InputError('The language detector is not loaded. Pass `lang`, or use `classifyAll`.');
  }

  private read(text: string, options: ClassifyOptions): void {
    checkRequest(text, options);
    if (this.wanted.length > 0) this.wanted = [];
    this.page = options.html ? visibleText(text) : undefined;
    scan(this.page ? this.page.text : text, tokens);
    this.language = options.lang === undefined ? UNDETERMINED : languageOfTag(options.lang);
    if (this.language === UNDETERMINED && tokens.count > 0) this.language = this.loadedDetector().detect(tokens);
  }

  /** Text with no telling language is read in the model's language that it most resembles. */
  private languageFor(model: Model, language: string, scanned: Tokens): string {
    if (language !== UNDETERMINED || model.languages.length === 0) return language;
    return scanned.count > 0 ? this.loadedDetector().closest(scanned, model.languages) : model.languages[0];
  }

  private view(model: Model, stated: string, scanned: Tokens): View | Reason {
    if (scanned.count === 0) return 'empty';
    const language = this.languageFor(model, stated, scanned);
    const scorer = model.scorer(language);
    if (!scorer) {
      if (model.languages.includes(language)) this.wanted.push([model, language]);
      return model.manifest.languages.includes(language) ? 'language-not-loaded' : 'unsupported-language';
    }
    const features = scorer.extract(scanned, 0, scanned.count);
    return features ? { language, scorer, features } : 'too-short';
  }

  /** Yields the usable views of the text in hand, each valid until the next. Its own comes last, to be explained. */
  private *views(model: Model, translation?: Record<string, string>): Generator<View> {
    for (const [tag, text] of Object.entries(translation ?? {})) {
      const language = languageOfTag(tag);
      const view = language === UNDETERMINED ? 'empty' : this.view(model, language, scan(text, translationTokens));
      if (typeof view !== 'string') yield view;
    }
    const own = this.view(model, this.language, tokens);
    if (typeof own !== 'string') yield own;
  }

  private answer(text: string, options: ClassifyOptions, engineLogits?: Map<Model, Float64Array>): Result<Name> {
    this.read(text, options);
    const result: Record<string, string | Answer> = { language: this.language };
    for (const { model, writer } of this.chosen(options)) {
      const view = this.view(model, this.language, tokens);
      if (typeof view === 'string') {
        result[model.name] = { label: null, reason: view };
        continue;
      }
      let logits = engineLogits?.get(model);
      if (!logits && options.translation) {
        const views = this.views(model, options.translation);
        logits = meanOfViews(Array.from(views, ({ scorer, features }) => scorer.logits(features).slice()));
      }
      logits ??= view.scorer.logits(view.features);
      result[model.name] = writer.write(logits, view.scorer, tokens, options, this.page);
    }
    return result as Result<Name>;
  }

  private async run(engine: Engine, text: string, options: ClassifyOptions): Promise<Map<Model, Float64Array>> {
    const logits = new Map<Model, Float64Array>();
    for (const { model } of this.chosen(options)) {
      this.read(text, options);
      const inputs = Array.from(this.views(model, options.translation), (view) => graphInput(model, view));
      const outputs: Float64Array[] = [];
      for (const input of inputs) outputs.push(Float64Array.from(await model.run(engine, input), Math.log));
      if (outputs.length > 0) logits.set(model, meanOfViews(outputs));
    }
    return logits;
  }
}

const needsDetection = ({ lang }: ClassifyOptions): boolean =>
  lang === undefined || languageOfTag(lang) === UNDETERMINED;

function graphInput(model: Model, { language, scorer, features }: View): GraphInput {
  return {
    ids: features.ids.slice(0, features.count).map((id) => id + scorer.firstId),
    values: features.values.slice(0, features.count),
    language: Int32Array.of((model.manifest.graphLanguages ?? model.manifest.languages).indexOf(language)),
  };
}

function unavailable({ name, manifest, languages }: Model, language: string): string {
  const cause = manifest.languages.includes(language) ? 'was loaded without' : 'does not support';
  return `${name} ${cause} the language "${language}". It has ${languages.join(', ') || 'none'}.`;
}
