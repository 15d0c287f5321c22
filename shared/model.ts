import { BundleError } from './base/errors.ts';
import { type Bundle, checkModelName } from './bundle/bundle.ts';
import { COMMON_FILE, embeddingsFile, GRAPH_FILE, type Manifest, weightsFile } from './bundle/manifest.ts';
import type { Pack } from './bundle/pack.ts';
import { openGenreScorer } from './genre/scorer.ts';
import { type EmbeddingsPack, EmbeddingTable } from './linear/embeddings.ts';
import type { Engine, GraphInput, OpenScorer, Scorer } from './linear/scorer.ts';
import { openSentimentScorer } from './sentiment/scorer.ts';

const SCORERS: Record<string, OpenScorer> = { sentiment: openSentimentScorer, genre: openGenreScorer };

/**
 * A bundle in use: fetches each language's weights once and unpacks them when they are first needed.
 * It keeps results and never promises, because a Worker may not await what another request began.
 */
export class Model {
  readonly name: string;
  readonly manifest: Manifest;
  /** The languages that this instance may load. */
  readonly languages: readonly string[];
  private readonly fetched = new Map<string, Pack>();
  private readonly scorers = new Map<string, Scorer>();
  private readonly embeddingTables = new Map<string, EmbeddingTable>();
  private common: Pack | undefined;
  private runGraph: Awaited<ReturnType<Engine>> | undefined;

  constructor(
    readonly bundle: Bundle,
    languages?: readonly string[],
  ) {
    this.name = bundle.name;
    this.manifest = bundle.manifest;
    checkModelName(this.name);
    if (!SCORERS[this.manifest.task])
      throw new BundleError(`"${this.name}" detects languages, and is always built in.`);
    this.languages = this.manifest.languages.filter((language) => !languages || languages.includes(language));
  }

  async fetch(languages: readonly string[]): Promise<void> {
    const fetchCommon = async (): Promise<void> => {
      if (!this.common && this.bundle.has(COMMON_FILE)) this.common = await this.bundle.readPack(COMMON_FILE);
    };
    const missing = languages.filter((language) => !this.fetched.has(language) && !this.scorers.has(language));
    const [, ...packs] = await Promise.all([
      fetchCommon(),
      ...missing.map((each) => this.bundle.readPack(weightsFile(each))),
    ]);
    for (const [index, language] of missing.entries()) this.fetched.set(language, packs[index]);
  }

  /** Undefined until the language has been fetched. */
  scorer(language: string): Scorer | undefined {
    return this.scorers.get(language) ?? this.unpack(language);
  }

  async embeddings(language: string): Promise<EmbeddingTable> {
    let table = this.embeddingTables.get(language);
    if (!table) {
      table = new EmbeddingTable(await this.bundle.readPack<EmbeddingsPack>(embeddingsFile(language)));
      this.embeddingTables.set(language, table);
    }
    return table;
  }

  async run(engine: Engine, input: GraphInput): Promise<ArrayLike<number>> {
    this.runGraph ??= await engine(await this.bundle.read(GRAPH_FILE));
    return this.runGraph(input);
  }

  private unpack(language: string): Scorer | undefined {
    const pack = this.fetched.get(language);
    if (!pack) return undefined;
    const scorer = SCORERS[this.manifest.task](this.manifest, language, pack, this.common);
    this.scorers.set(language, scorer);
    this.fetched.delete(language);
    return scorer;
  }
}
