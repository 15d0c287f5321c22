// The way in to shared/aspects/. The classifier imports it only once aspects are asked for.
import { inSource } from './answers.ts';
import { ASPECT_LABELS, type AspectPack, type AspectSettings } from './aspects/format.ts';
import { hasAspects } from './aspects/models.ts';
import { type Judge, opinionsIn } from './aspects/opinions.ts';
import { Tagger } from './aspects/tagger.ts';
import { candidateLanguages, cuesOf, ENGLISH } from './aspects/topic-languages.ts';
import { topicWords } from './aspects/topic-option.ts';
import { Topics } from './aspects/topics.ts';
import { Tongue } from './aspects/words.ts';
import { BundleError, InputError } from './base/errors.ts';
import { placeOf } from './base/poles.ts';
import type { Answer, ClassifyOptions, TopicList } from './base/result.ts';
import { type Loaded, type Slot, type Store, slotFor } from './base/store.ts';
import type { Bundle } from './bundle/bundle.ts';
import type { EmbeddingsPack } from './bundle/language-files.ts';
import { COMMON, embeddingsFile, weightsFile } from './bundle/manifest.ts';
import { ASPECTS, SPACE } from './bundle/names.ts';
import type { Model } from './model.ts';
import { type DetectorSlot, type Reading, tokens } from './reading.ts';
import type { LexiconPack } from './space/lexicon.ts';
import { scan } from './text/scanner.ts';

/** What it borrows from its classifier. */
export interface Host {
  store: Store;
  reading: Reading;
  detector: DetectorSlot | false;
  open(name: string): Promise<Bundle>;
}

/** Adds aspects to a classifier's answers. Each language of the space is loaded when a text or a topic needs it. */
export class AspectFinder implements Loaded {
  /** It is never let go, since the slots of what it has loaded are its own. */
  readonly bytes = 0;
  private readonly tongues = new Map<string, Slot<Tongue>>();
  private readonly concepts: Slot<Loaded & EmbeddingsPack>;
  private readonly places = new Map<Model, Judge['places'] | undefined>();
  /** Those that topics may be in. */
  private topicLanguages: readonly string[];
  private last: { key: string; topics: Topics } | undefined;

  private constructor(
    private readonly host: Host,
    private readonly tagger: Tagger,
    space: Bundle,
  ) {
    for (const code of space.manifest.languages)
      this.tongues.set(
        code,
        slotFor(async () => new Tongue(code, await space.readPack<LexiconPack>(weightsFile(code)))),
      );
    this.topicLanguages = space.manifest.languages;
    this.concepts = slotFor(async () => {
      const pack = await space.readPack<EmbeddingsPack>(embeddingsFile(COMMON));
      return { ...pack, bytes: pack.arrays.vectors.buffer.byteLength };
    });
  }

  static async open(host: Host): Promise<AspectFinder> {
    const [bundle, space] = [await host.open(ASPECTS), await host.open(SPACE)];
    const settings = bundle.manifest.features as AspectSettings;
    if (settings.space !== space.manifest.version) {
      throw new BundleError(
        `The aspect model was built on the space ${settings.space}, but this one is ${space.manifest.version}. ` +
          'Take both from one release, or run `npm run rebuild -- aspects`.',
      );
    }
    return new AspectFinder(host, new Tagger(await bundle.readPack<AspectPack>(weightsFile(COMMON)), settings), space);
  }

  /** Asks the store for all that `classify` may need in these languages, or in all. Topics are then read in no others. */
  want(languages?: readonly string[]): void {
    const { store } = this.host;
    store.get(this.concepts);
    this.topicLanguages = this.topicLanguages.filter((code) => code === ENGLISH || (languages?.includes(code) ?? true));
    for (const code of this.topicLanguages) this.tongueOf(code);
  }

  /** `members` have just answered the text in hand. What is not loaded yet is left for the store to fetch. */
  addTo(result: Record<string, string | Answer>, members: readonly { model: Model }[], options: ClassifyOptions): void {
    const { reading } = this.host;
    const models = members.map(({ model }) => model);
    const able = models.filter((model) => this.placesOf(model));
    if (able.length === 0) {
      const names = models.map(({ name }) => name).join(', ');
      throw new InputError(`Aspects need a sentiment model with positive and negative labels, and not only ${names}.`);
    }
    // Before the detector is given the topics to read.
    const languages = able.map((model) => reading.languageFor(model));
    const topics = options.topics === undefined ? undefined : this.topicsOf(options.topics, options.lang);
    for (const [at, model] of able.entries()) {
      const answer = result[model.name] as Answer;
      if (answer.reason === 'empty') answer.aspects = [];
      const tongue =
        answer.reason !== 'empty' && answer.reason !== 'language-not-loaded' && this.tongueOf(languages[at]);
      if (!tongue) continue;
      const judge = this.scanFor(model, languages[at], tongue, models.length === 1);
      answer.aspects = inSource(opinionsIn(tokens, tongue, this.tagger, judge, topics), reading.page);
    }
  }

  private placesOf(model: Model): Judge['places'] | undefined {
    const { manifest } = model;
    if (!this.places.has(model))
      this.places.set(
        model,
        hasAspects(manifest) ? ASPECT_LABELS.map((label) => placeOf(manifest.labels, label)) : undefined,
      );
    return this.places.get(model);
  }

  /** Leaves the text in `tokens`, in the space's alphabet. */
  private scanFor(model: Model, language: string, tongue: Tongue, isScanned: boolean): Judge | undefined {
    const { reading } = this.host;
    const text = model.skipsQuotes ? reading.own : reading.text;
    const scorer = model.slots.get(language)?.weights.value?.unpacked;
    if (scorer?.alphabet !== tongue.alphabet) scan(text, tokens, tongue.alphabet);
    else if (!isScanned) scorer.scan(text, tokens);
    return scorer && { scorer, places: this.placesOf(model) as Judge['places'] };
  }

  private tongueOf(language: string): Tongue | undefined {
    const slot = this.tongues.get(language);
    return slot && this.host.store.get(slot);
  }

  private topicsOf(list: TopicList, lang: string | undefined): Topics | undefined {
    const { store, detector: slot, reading } = this.host;
    // With no detector, topics are in English or in the language of the texts.
    const key = JSON.stringify(slot ? list : [list, lang]);
    if (this.last && key === this.last.key) return this.last.topics;
    const pairs = topicWords(list);
    const concepts = store.get(this.concepts);
    const detector = slot ? store.get(slot)?.detector : undefined;
    if (slot && !detector) return undefined;
    const known = this.topicLanguages;
    const texts = pairs.map(([, text]) => text);
    const codes = detector ? candidateLanguages(texts, detector, known) : [ENGLISH, reading.language];
    const candidates = codes.filter((code) => known.includes(code)).map((code) => this.tongueOf(code));
    const english = this.tongueOf(ENGLISH);
    if (!concepts || !english || !candidates.every((tongue) => tongue !== undefined)) return undefined;
    this.last = { key, topics: new Topics(cuesOf(pairs, candidates), concepts, english) };
    return this.last.topics;
  }
}
