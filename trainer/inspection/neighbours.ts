import { InputError } from '../../shared/base/errors.ts';
import { type EmbeddingTable, toUnitLength } from '../../shared/linear/embeddings.ts';
import type { Model } from '../../shared/model.ts';
import { sum } from '../arrays.ts';

export interface Neighbours {
  word: string;
  language: string;
  neighbours: { language: string; words: { word: string; cosine: number }[] }[];
}

const directionOf = (table: EmbeddingTable, word: number): Float32Array => toUnitLength(table.vectorOf(word));

function nearest(table: EmbeddingTable, direction: Float32Array, top: number): { word: string; cosine: number }[] {
  return table.words
    .map((word, index) => ({ word, cosine: sum(directionOf(table, index).map((value, d) => value * direction[d])) }))
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, top);
}

/**
 * A word's nearest words in the model's other languages, or in its own if it has no other.
 * It is looked up in `lang`, or else in English and then in each other language.
 */
export async function neighboursOf(model: Model, typed: string, top: number, lang?: string): Promise<Neighbours> {
  const word = typed.trim().normalize().toLowerCase();
  const tables = new Map<string, EmbeddingTable>();
  for (const each of model.hasEmbeddings ? model.languages : [])
    tables.set(each, (await model.read(each)).embeddings as EmbeddingTable);
  if (tables.size === 0) throw new InputError(`${model.name} has no word embeddings, so its words have no neighbours.`);

  for (const language of lang ? [lang] : ['en', ...tables.keys()]) {
    const own = tables.get(language);
    if (!own?.words.includes(word)) continue;
    const direction = directionOf(own, own.words.indexOf(word));
    const others = [...tables].filter(([other]) => other !== language || tables.size === 1);
    const neighbours = others.map(([other, table]) => ({ language: other, words: nearest(table, direction, top) }));
    return { word, language, neighbours };
  }
  throw new InputError(
    `${model.name} has no embedding for "${word}"${lang ? ` in ${lang}` : ''}. Try a commoner word.`,
  );
}
