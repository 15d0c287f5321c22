import { type Tongue, Words } from '../../shared/aspects/words.ts';
import { groupBy } from '../../shared/base/group-by.ts';
import { scan } from '../../shared/text/scanner.ts';
import { Tokens } from '../../shared/text/tokens.ts';
import type { Annotated } from './sentences.ts';

/** A word is glossed as a concept that it translates this often, and in over half of the terms that it is in. */
const FEWEST = 3;

function onlyTermOf({ aspects }: Annotated): string | undefined {
  const terms = new Set(aspects.flatMap(({ term }) => term?.trim().toLowerCase() || []));
  return terms.size === 1 ? [...terms][0] : undefined;
}

/** What words mean in reviews, from texts with one term and their English originals. There "Lage" is a location. */
export function glossesOf(
  texts: readonly Annotated[],
  tongues: ReadonlyMap<string, Tongue>,
  concepts: readonly string[],
  names: readonly string[],
): { glossedIds: Int32Array; glosses: Uint16Array } {
  const places = new Map(concepts.map((word, at) => [word, at]));
  const conceptOf = (word = ''): number | undefined =>
    places.get(names[places.get(word) ?? places.get(word.replace(/s$/, '')) ?? -1]);
  const originals = new Map(texts.flatMap((text) => (text.lang === 'en' ? [[text.group, onlyTermOf(text)]] : [])));
  const [tokens, words] = [new Tokens(), new Words()];
  const votes: [id: number, concept: number | undefined][] = [];
  for (const text of texts) {
    const [term, original] = [onlyTermOf(text), text.group && originals.get(text.group)];
    if (!term || !original || text.lang === 'en') continue;
    const tongue = tongues.get(text.lang) as Tongue;
    words.eachSentence(scan(term, tokens, tongue.alphabet), tongue, () => {
      for (const id of words.ids.subarray(0, words.count)) votes.push([id, conceptOf(original)]);
    });
  }
  const glossed = [...groupBy(votes, ([id]) => id)].flatMap(([id, own]) =>
    [...groupBy(own, ([, concept]) => concept)].flatMap(([concept, { length }]) =>
      concept !== undefined && length >= FEWEST && 2 * length > own.length ? [[id, concept]] : [],
    ),
  );
  return {
    glossedIds: Int32Array.from(glossed, ([id]) => id),
    glosses: Uint16Array.from(glossed, ([, concept]) => concept),
  };
}
