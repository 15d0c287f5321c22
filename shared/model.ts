import { BundleError } from './base/errors.ts';
import { type Loaded, type Slot, slotFor } from './base/store.ts';
import { type Bundle, checkModelName } from './bundle/bundle.ts';
import { type EmbeddingsPack, readWeights } from './bundle/language-files.ts';
import { COMMON, embeddingsFile, hasEmbeddings, type Manifest, weightsFile } from './bundle/manifest.ts';
import type { EmbeddingTable } from './linear/embeddings.ts';
import type { Scorer, ScorerFiles } from './linear/scorer.ts';
import type { RunGraph } from './onnx/engine.ts';
import type { GraphLanguage } from './onnx/unfold.ts';
import { SentimentScorer } from './sentiment/scorer.ts';
import type { Lexicon, LexiconPack } from './space/lexicon.ts';

type ScorerClass = new (files: ScorerFiles) => Scorer;

/** A page downloads the code of only the tasks that it loads. Most load `sentiment`, which should not wait for any. */
const SCORERS: Record<string, () => Promise<ScorerClass>> = {
  sentiment: async () => SentimentScorer,
  text: async () => (await import('./space/scorer.ts')).TextScorer,
  genre: async () => (await import('./genre/scorer.ts')).GenreScorer,
};

/** A language's file. It is unpacked on first use, since most that an eager `load` fetches are never used. */
class Fetched<Value extends Loaded> implements Loaded {
  private value: Value | undefined;

  constructor(
    private unpack: (() => Value) | undefined,
    private readonly packedBytes: number,
  ) {}

  get unpacked(): Value {
    if (this.unpack) this.value = this.unpack();
    this.unpack = undefined;
    return this.value as Value;
  }

  get bytes(): number {
    return this.value?.bytes ?? this.packedBytes;
  }
}

/** The parts of one language, each loaded when it is needed. */
export interface LanguageSlots {
  weights: Slot<Fetched<Scorer>>;
  embeddings: Slot<EmbeddingTable>;
  graph: Slot<Loaded & { run: RunGraph }>;
  /** A `text` model's languages have only this of their own, and share the rest. */
  lexicon?: Slot<Fetched<Lexicon>>;
}

type OpenGraph = (model: Model, part: string) => Promise<Loaded & { run: RunGraph }>;

/** A bundle in use. */
export class Model {
  readonly name: string;
  readonly manifest: Manifest;
  /** The languages that this instance may load. */
  readonly languages: readonly string[];
  /** Whose weights serve them: each language's own, or those that they share. */
  readonly parts: readonly string[];
  /** Whether it leaves out an e-mail's history and signature. Models of 0.1.0 keep their scores. */
  readonly skipsQuotes: boolean;
  readonly slots = new Map<string, LanguageSlots>();

  constructor(
    readonly bundle: Bundle,
    languages?: readonly string[],
    openGraph?: OpenGraph,
  ) {
    this.name = bundle.name;
    this.manifest = bundle.manifest;
    checkModelName(this.name);
    const { task, featureVersion } = this.manifest;
    if (task === 'language') throw new BundleError(`"${this.name}" detects languages, and is always built in.`);
    if (task === 'aspects') throw new BundleError('Aspects are an option of `sentiment`, and not a model to load.');
    if (task === 'space')
      throw new BundleError(`"${this.name}" has no labels. \`crosstone train text\` learns from it.`);
    this.skipsQuotes = task !== 'genre' && featureVersion > 1;
    this.languages = this.manifest.languages.filter((language) => !languages || languages.includes(language));
    this.parts = this.partsOf(this.languages);
    const slotsOf = (part: string): LanguageSlots => ({
      weights: slotFor(() => this.fetchWeights(part)),
      embeddings: slotFor(() => this.fetchEmbeddings(part)),
      graph: slotFor(() => (openGraph as OpenGraph)(this, part)),
    });
    const common = task === 'text' && slotsOf(COMMON);
    for (const language of this.languages) {
      this.slots.set(
        language,
        common ? { ...common, lexicon: slotFor(() => this.fetchLexicon(language)) } : slotsOf(language),
      );
    }
  }

  get hasEmbeddings(): boolean {
    return hasEmbeddings(this.manifest);
  }

  /** The scorer of one of its `parts`, which this model does not keep. */
  async scorerOf(part: string): Promise<Scorer> {
    return (this.slots.get(part)?.weights.value ?? (await this.fetchWeights(part))).unpacked;
  }

  /** The same, with its embeddings. */
  async read(language: string): Promise<GraphLanguage> {
    const scorer = await this.scorerOf(language);
    const known = scorer.embeddings ?? this.slots.get(language)?.embeddings.value;
    return {
      language,
      scorer,
      embeddings: known ?? (this.hasEmbeddings ? await this.fetchEmbeddings(language) : undefined),
    };
  }

  partsOf(languages: readonly string[]): readonly string[] {
    return this.manifest.task === 'text' ? [COMMON] : languages;
  }

  private async fetchWeights(language: string): Promise<Fetched<Scorer>> {
    const [Kind, weights] = await Promise.all([SCORERS[this.manifest.task](), readWeights(this.bundle, language)]);
    const embeddings = weights.arrays.counts && this.hasEmbeddings ? await this.fetchEmbeddings(language) : undefined;
    return new Fetched(
      () => new Kind({ manifest: this.manifest, weights, embeddings }),
      weights.arrays.keys.buffer.byteLength,
    );
  }

  private async fetchLexicon(language: string): Promise<Fetched<Lexicon>> {
    const [{ Lexicon }, pack] = await Promise.all([
      import('./space/lexicon.ts'),
      this.bundle.readPack<LexiconPack>(weightsFile(language)),
    ]);
    return new Fetched(() => new Lexicon(pack), pack.arrays.keys.buffer.byteLength);
  }

  private async fetchEmbeddings(language: string): Promise<EmbeddingTable> {
    const [{ EmbeddingTable }, pack] = await Promise.all([
      import('./linear/embeddings.ts'),
      this.bundle.readPack<EmbeddingsPack>(embeddingsFile(language)),
    ]);
    return new EmbeddingTable(pack);
  }
}
