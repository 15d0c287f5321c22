import { folderSource, SPACE_FOLDER } from '../../../library/locate.ts';
import { Bundle } from '../../../shared/bundle/bundle.ts';
import type { EmbeddingsPack } from '../../../shared/bundle/language-files.ts';
import { COMMON, embeddingsFile, weightsFile } from '../../../shared/bundle/manifest.ts';
import { decodePack } from '../../../shared/bundle/pack.ts';
import { Lexicon, type LexiconPack } from '../../../shared/space/lexicon.ts';
import { encodePack } from '../../bundle/encode-pack.ts';
import { Vocabulary } from '../../space/vocabulary.ts';

const MOST_OTHERS = 8;

/** The word space as one model uses it. */
export interface Space {
  bundle: Bundle;
  concepts: EmbeddingsPack;
  languages: string[];
  /** Each language's lexicon and spellings, which the model copies so that it stands alone. */
  files: Map<string, Uint8Array>;
  /** For the languages that have rows. */
  lexicons: Map<string, Lexicon>;
  /** Opens those of some languages of the space, to retell rows in. */
  others(): Promise<Lexicon[]>;
}

/**
 * The shipped space, or the copy in an earlier model, whose weights fit no other. A language of the `rows` that the space
 * lacks gets an empty lexicon, and so is read through the model's own features alone.
 */
export async function openSpace(earlier: Bundle | undefined, ofRows: readonly string[]): Promise<Space> {
  const bundle = earlier ?? (await Bundle.open(folderSource(SPACE_FOLDER)));
  const languages = [...new Set([...bundle.manifest.languages, ...ofRows])].sort();
  const files = new Map<string, Uint8Array>();
  for (const language of languages) {
    for (const file of [weightsFile(language), embeddingsFile(language)])
      if (bundle.has(file)) files.set(file, await bundle.read(file));
    if (!files.has(weightsFile(language)))
      files.set(weightsFile(language), encodePack(new Vocabulary(language, []).pack()));
  }
  const lexiconOf = async (language: string): Promise<Lexicon> =>
    new Lexicon(await decodePack<LexiconPack>(files.get(weightsFile(language)) as Uint8Array));
  const lexicons = new Map<string, Lexicon>();
  for (const language of ofRows) lexicons.set(language, await lexiconOf(language));
  const others = bundle.manifest.languages.filter((_, at, all) => at % Math.ceil(all.length / MOST_OTHERS) === 0);
  return {
    bundle,
    concepts: await bundle.readPack<EmbeddingsPack>(embeddingsFile(COMMON)),
    languages,
    files,
    lexicons,
    others: async () => (await Promise.all(others.map(lexiconOf))).filter(({ shares }) => shares.length > 0),
  };
}
