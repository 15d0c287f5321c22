import { InputError } from '../../shared/base/errors.ts';
import { COMMON, embeddingsFile } from '../../shared/bundle/manifest.ts';
import type { Pack } from '../../shared/bundle/pack.ts';
import type { EmbeddingTable } from '../../shared/linear/embeddings.ts';
import { toUnitLength } from '../../shared/linear/unit-length.ts';
import type { Model } from '../../shared/model.ts';
import type { Lexicon } from '../../shared/space/lexicon.ts';
import type { TextScorer } from '../../shared/space/scorer.ts';
import { Tokens } from '../../shared/text/tokens.ts';
import { dot } from '../maths/vectors.ts';

/** The space's rarer words are slow to search, and often misspelt. */
const MOST_WORDS = 8000;

export interface Neighbours {
  word: string;
  language: string;
  neighbours: { language: string; words: { word: string; cosine: number }[] }[];
}

/** One language's readable words, and the vector of any word that has one. */
interface Words {
  spellings: readonly string[];
  vectorOf(word: string): Float32Array | undefined;
}

async function ownWords(model: Model, language: string): Promise<Words> {
  const table = (await model.read(language)).embeddings as EmbeddingTable;
  const places = new Map(table.words.map((word, place) => [word, place]));
  return {
    spellings: table.words,
    vectorOf: (word) => (places.has(word) ? table.vectorOf(places.get(word) as number) : undefined),
  };
}

async function wordsOfSpace(model: Model): Promise<(language: string) => Promise<Words>> {
  const common = await model.read(COMMON);
  const [scorer, concepts, tokens] = [common.scorer as TextScorer, common.embeddings as EmbeddingTable, new Tokens()];
  return async (language) => {
    const lexicon = (await model.slots.get(language)?.lexicon?.open())?.unpacked as Lexicon;
    const file = embeddingsFile(language);
    return {
      spellings: model.bundle.has(file)
        ? (await model.bundle.readPack<Pack<{ words: string[] }>>(file)).meta.words.slice(0, MOST_WORDS)
        : [],
      vectorOf(word) {
        scorer.turnTo(language, lexicon);
        scorer.extract(scorer.scan(word, tokens), 0, tokens.count);
        // A piece of an unknown word takes no token, and must not be taken for the word.
        const isWhole = lexicon.finder.find(tokens).lengths[0] > 0;
        const vector = concepts.embed(scorer.features());
        return isWhole && vector.some(Boolean) ? vector : undefined;
      },
    };
  };
}

function nearest(
  { spellings, vectorOf }: Words,
  direction: Float32Array,
  top: number,
): { word: string; cosine: number }[] {
  return spellings
    .flatMap((word) => {
      const vector = vectorOf(word);
      return vector ? { word, cosine: dot(toUnitLength(vector), 0, direction, 0, direction.length) } : [];
    })
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, top);
}

/**
 * A word's nearest words in the model's other languages, or in its own if it has no other.
 * It is looked up in `lang`, or else in English and then in each other language.
 */
export async function neighboursOf(model: Model, typed: string, top: number, lang?: string): Promise<Neighbours> {
  if (!model.hasEmbeddings)
    throw new InputError(`${model.name} has no word embeddings, so its words have no neighbours.`);
  const word = typed.trim().normalize().toLowerCase();
  const wordsIn =
    model.manifest.task === 'text' ? await wordsOfSpace(model) : (language: string) => ownWords(model, language);
  const all = new Map<string, Words>();
  for (const language of model.languages) all.set(language, await wordsIn(language));

  for (const language of lang ? [lang] : ['en', ...all.keys()]) {
    const vector = all.get(language)?.vectorOf(word);
    if (!vector) continue;
    const others = [...all].filter(([other]) => other !== language || all.size === 1);
    const neighbours = others.map(([other, words]) => ({
      language: other,
      words: nearest(words, toUnitLength(vector), top),
    }));
    return { word, language, neighbours };
  }
  throw new InputError(
    `${model.name} has no embedding for "${word}"${lang ? ` in ${lang}` : ''}. Try a commoner word.`,
  );
}
