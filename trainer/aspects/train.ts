import { WordFeatures } from '../../shared/aspects/features.ts';
import { ASPECT_LABELS, type AspectPack, type AspectSettings } from '../../shared/aspects/format.ts';
import { WIDTH } from '../../shared/aspects/network.ts';
import { Tongue } from '../../shared/aspects/words.ts';
import type { Bundle } from '../../shared/bundle/bundle.ts';
import type { EmbeddingsPack } from '../../shared/bundle/language-files.ts';
import { COMMON, embeddingsFile, type Source, weightsFile } from '../../shared/bundle/manifest.ts';
import type { LexiconPack } from '../../shared/space/lexicon.ts';
import type { Draft } from '../bundle/draft.ts';
import { encodePack } from '../bundle/encode-pack.ts';
import { seededRandom } from '../maths/random.ts';
import { Matrix } from '../space/matrix.ts';
import { packEmbeddings, unpackEmbeddings } from '../space/pack.ts';
import { glossesOf } from './glosses.ts';
import { learnNetwork } from './learn.ts';
import { namesOf } from './names.ts';
import { type Annotated, ownIdsOf, sentencesOf } from './sentences.ts';
import { type Tagged, withWordClasses } from './word-classes.ts';

/** Chosen on m-absa's dev files. A domain left out would gain from a lower `least`, and English would lose. */
const DECISIONS: Omit<AspectSettings, 'space'> = { edge: -1, strength: 2, least: 2, clause: 1.2 };

/** An aspect model for all of the space's languages, from annotated texts in some of them and tagged English words. */
export async function trainAspects(
  texts: readonly Annotated[],
  tagged: readonly Tagged[],
  space: Bundle,
  passes: number,
  sources: Source[] = [],
): Promise<Draft> {
  const tongues = new Map<string, Tongue>();
  for (const code of new Set(texts.map(({ lang }) => lang)))
    tongues.set(code, new Tongue(code, await space.readPack<LexiconPack>(weightsFile(code))));
  const embeddings = await space.readPack<EmbeddingsPack>(embeddingsFile(COMMON));
  const concepts = new Matrix(unpackEmbeddings(embeddings), embeddings.meta.dimensions);
  const ownIds = ownIdsOf(texts, tongues);
  const features = new WordFeatures(concepts.length, ownIds);
  const sentences = texts.flatMap((text) => sentencesOf(text, tongues.get(text.lang) as Tongue, features));
  const classed = withWordClasses(concepts, embeddings.meta.words, tagged);
  const { table, head } = await learnNetwork(sentences, classed, features.rows, passes, seededRandom(1));
  const { vectors, scales } = packEmbeddings(new Array(features.rows).fill(''), ownIds, table, WIDTH).arrays;
  const { names, preferences } = namesOf(embeddings.meta.words, concepts, texts);
  const glosses = glossesOf(texts, tongues, embeddings.meta.words, names);
  const pack: AspectPack = { meta: { names }, arrays: { vectors, scales, ownIds, head, preferences, ...glosses } };
  const { version, languages } = space.manifest;
  const settings: AspectSettings = { space: version, ...DECISIONS };
  const labels = [...ASPECT_LABELS];
  return {
    description: { task: 'aspects', method: 'default', labels, languages, features: settings, metrics: [], sources },
    files: new Map([[weightsFile(COMMON), encodePack(pack)]]),
  };
}
