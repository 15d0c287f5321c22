// The word space as `train sentiment` and `train genre` use it.
import { folderSource, SPACE_FOLDER } from '../../library/locate.ts';
import { Bundle } from '../../shared/bundle/bundle.ts';
import type { EmbeddingsPack } from '../../shared/bundle/language-files.ts';
import { COMMON, embeddingsFile, weightsFile } from '../../shared/bundle/manifest.ts';
import type { Pack } from '../../shared/bundle/pack.ts';
import { Lexicon, type LexiconPack } from '../../shared/space/lexicon.ts';
import { Meanings } from './meanings.ts';
import { unpackEmbeddings } from './pack.ts';

export class Concepts {
  readonly names: readonly string[];
  /** [concepts, width], with the axes of most variance first. */
  readonly vectors: Float32Array;
  readonly width: number;

  private constructor(
    readonly bundle: Bundle,
    pack: EmbeddingsPack,
  ) {
    this.names = pack.meta.words;
    this.vectors = unpackEmbeddings(pack);
    this.width = pack.meta.dimensions;
  }

  static async open(): Promise<Concepts> {
    const bundle = await Bundle.open(folderSource(SPACE_FOLDER));
    return new Concepts(bundle, await bundle.readPack<EmbeddingsPack>(embeddingsFile(COMMON)));
  }

  /** Nothing, for a language that the space lacks. */
  async meaningsIn(language: string): Promise<Meanings | undefined> {
    const { bundle } = this;
    if (!bundle.manifest.languages.includes(language)) return undefined;
    const { meta } = await bundle.readPack<Pack<{ words: string[] }>>(embeddingsFile(language));
    return new Meanings(new Lexicon(await bundle.readPack<LexiconPack>(weightsFile(language))), meta.words);
  }
}
