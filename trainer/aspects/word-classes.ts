import { Matrix } from '../space/matrix.ts';

/** Universal Dependencies' parts of speech. All others share one further column. */
const CLASSES = ['NOUN', 'PROPN', 'ADJ', 'VERB', 'ADV', 'AUX', 'PRON', 'DET', 'ADP'];
/** A concept's vector has length 1, so its classes count for more than its meaning. */
const WEIGHT = 3;
/** A word that was tagged once is trusted less. */
const DOUBT = 0.5;

/** An English word in lower case, and its part of speech in one sentence. */
export type Tagged = [word: string, tag: string];

/**
 * Each concept's vector, followed by the shares of its word's parts of speech. The space puts "deliver" beside
 * "delivery", and being a noun is what the terms of all domains have in common.
 */
export function withWordClasses(concepts: Matrix, words: readonly string[], tagged: readonly Tagged[]): Matrix {
  const places = new Map(words.map((word, at) => [word, at]));
  const counts = Matrix.zeros(concepts.length, CLASSES.length + 1);
  for (const [word, tag] of tagged) {
    const concept = places.get(word);
    if (concept !== undefined) counts.row(concept)[CLASSES.indexOf(tag) + 1]++;
  }
  const joined = Matrix.zeros(concepts.length, concepts.width + counts.width);
  for (let concept = 0; concept < concepts.length; concept++) {
    const total = counts.row(concept).reduce((sum, count) => sum + count, DOUBT);
    joined
      .row(concept)
      .set([...concepts.row(concept), ...counts.row(concept).map((count) => (WEIGHT * count) / total)]);
  }
  return joined;
}
