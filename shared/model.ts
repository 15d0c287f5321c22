import { BundleError } from './base/errors.ts';
import { type Loaded, type Slot, slotFor } from './base/store.ts';
import { type Bundle, checkModelName } from './bundle/bundle.ts';
import { type EmbeddingsPack, readWeights } from './bundle/language-files.ts';
import { embeddingsFile, type Manifest } from './bundle/manifest.ts';
import { GenreScorer } from './genre/scorer.ts';
import { EmbeddingTable } from './linear/embeddings.ts';
import type { Scorer, ScorerFiles } from './linear/scorer.ts';
import type { Engine, RunGraph } from './onnx/engine.ts';
import type { GraphLanguage } from './onnx/unfold.ts';
import { SentimentScorer } from './sentiment/scorer.ts';

const SCORERS: Record<string, new (files: ScorerFiles) => Scorer> = { sentiment: SentimentScorer, genre: GenreScorer };
/** An ONNX runtime holds a graph about this many times over. */
const GRAPH_COPIES = 3;

/** A language's files. They are unpacked on first use, since most that an eager `load` fetches are never used. */
class Fetched implements Loaded {
  private unpacked: Scorer | undefined;

  constructor(private files: ScorerFiles | undefined) {}

  get scorer(): Scorer {
    if (this.files) this.unpacked = new SCORERS[this.files.manifest.task](this.files);
    this.files = undefined;
    return this.unpacked as Scorer;
  }

  get bytes(): number {
    return this.files ? this.files.weights.arrays.keys.buffer.byteLength : this.scorer.bytes;
  }
}

/** The parts of one language, each loaded when it is needed. */
export interface LanguageSlots {
  weights: Slot<Fetched>;
  embeddings: Slot<EmbeddingTable>;
  graph: Slot<Loaded & { run: RunGraph }>;
}

/** A bundle in use. */
export class Model {
  readonly name: string;
  readonly manifest: Manifest;
  /** The languages that this instance may load. */
  readonly languages: readonly string[];
  readonly slots = new Map<string, LanguageSlots>();

  constructor(
    readonly bundle: Bundle,
    languages?: readonly string[],
    engine?: Engine,
  ) {
    this.name = bundle.name;
    this.manifest = bundle.manifest;
    checkModelName(this.name);
    if (!SCORERS[this.manifest.task])
      throw new BundleError(`"${this.name}" detects languages, and is always built in.`);
    this.languages = this.manifest.languages.filter((language) => !languages || languages.includes(language));
    for (const language of this.languages) {
      this.slots.set(language, {
        weights: slotFor(() => this.fetchWeights(language)),
        embeddings: slotFor(() => this.fetchEmbeddings(language)),
        graph: slotFor(async () => {
          const graph = await this.graph([language]);
          const run = await (engine as Engine)(graph);
          return { run, bytes: GRAPH_COPIES * graph.length, release: run.release };
        }),
      });
    }
  }

  get hasEmbeddings(): boolean {
    return this.bundle.has(embeddingsFile(this.manifest.languages[0]));
  }

  /** All of one language, which this model does not keep. */
  async read(language: string): Promise<GraphLanguage> {
    const slots = this.slots.get(language);
    const { scorer } = slots?.weights.value ?? (await this.fetchWeights(language));
    const known = scorer.embeddings ?? slots?.embeddings.value;
    return {
      language,
      scorer,
      embeddings: known ?? (this.hasEmbeddings ? await this.fetchEmbeddings(language) : undefined),
    };
  }

  /** The ONNX graph of these languages. */
  async graph(languages: readonly string[] = this.languages): Promise<Uint8Array> {
    // Few pages run ONNX, so the others need not download the code that writes it.
    const { graphOf } = await import('./onnx/graph.ts');
    return graphOf(this.manifest, await Promise.all(languages.map((language) => this.read(language))));
  }

  private async fetchWeights(language: string): Promise<Fetched> {
    const weights = await readWeights(this.bundle, language);
    const embeddings = weights.arrays.counts && this.hasEmbeddings ? await this.fetchEmbeddings(language) : undefined;
    return new Fetched({ manifest: this.manifest, weights, embeddings });
  }

  private async fetchEmbeddings(language: string): Promise<EmbeddingTable> {
    return new EmbeddingTable(await this.bundle.readPack<EmbeddingsPack>(embeddingsFile(language)));
  }
}
