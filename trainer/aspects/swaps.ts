import { groupBy } from '../../shared/base/group-by.ts';
import type { Random } from '../maths/random.ts';
import type { Sentence } from './sentences.ts';

/** The share of terms' words that are swapped. */
const SWAPPED = 0.25;

export interface WordPlace {
  sentence: Sentence;
  word: number;
}

/** Each word that is ever in a term, once, so that "course" is drawn no more often than "curry". */
function termWordsOf(sentences: readonly Sentence[]): WordPlace[] {
  const places = new Map<number, WordPlace>();
  for (const sentence of sentences)
    for (const [word, id] of sentence.termIds.entries()) if (id !== 0) places.set(id, { sentence, word });
  return [...places.values()];
}

/**
 * Gives the word to read in a word's place. That of a term is at times one of another term in its language, so the
 * network must tell a term by what is said around it, as it must in a domain that it has not seen.
 */
export function swapperOf(sentences: readonly Sentence[], random: Random): (place: WordPlace) => WordPlace {
  const byLanguage = groupBy(termWordsOf(sentences), ({ sentence }) => sentence.lang);
  return (place) => {
    if (place.sentence.termIds[place.word] === 0 || random() >= SWAPPED) return place;
    const others = byLanguage.get(place.sentence.lang) as WordPlace[];
    return others[Math.floor(random() * others.length)];
  };
}
