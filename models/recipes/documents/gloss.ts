import type { Random } from '../../../trainer/maths/random.ts';

const WORD = /\p{L}+(?:'\p{L}+)?/gu;
const ROUNDS = 5;
const LONGEST_SENTENCE = 50;
/** How strongly a word is expected at the same place as its translation. */
const TENSION = 4;
const LEAST_PROBABILITY = 0.05;

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

/**
 * Learns a word-for-word translator from sentence pairs: IBM Model 1 with a diagonal prior, whose EM maximises the
 * likelihood of the translations. Its output is no prose, but it has the language's words at about the right rates.
 */
export function learnGloss(pairs: readonly [string, string][], random: Random): (text: string) => string {
  const entries = new Map<string, Map<string, number>>();
  let size = 0;
  const entryOf = (word: string, translation: string): number => {
    const own = entries.get(word) ?? new Map<string, number>();
    if (!own.has(translation)) entries.set(word, own.set(translation, size++));
    return own.get(translation) as number;
  };
  // For each word of a translation, the words that may have given rise to it.
  const choices = pairs.flatMap(([original, translation]) => {
    const [from, to] = [wordsOf(original.toLowerCase()), wordsOf(translation)];
    if (Math.max(from.length, to.length) > LONGEST_SENTENCE) return [];
    return to.map((word, j) => ({
      entries: from.map((source) => entryOf(source, word)),
      priors: from.map((_, i) => Math.exp(-TENSION * Math.abs(i / from.length - j / to.length))),
    }));
  });

  let probabilities = new Float64Array(size).fill(1);
  for (let round = 0; round < ROUNDS; round++) {
    const counts = new Float64Array(size);
    for (const choice of choices) {
      const total = choice.entries.reduce((sum, entry, i) => sum + probabilities[entry] * choice.priors[i], 0);
      for (const [i, entry] of choice.entries.entries())
        counts[entry] += (probabilities[entry] * choice.priors[i]) / total;
    }
    for (const own of entries.values()) {
      const total = [...own.values()].reduce((sum, entry) => sum + counts[entry], 1);
      for (const entry of own.values()) counts[entry] /= total;
    }
    probabilities = counts;
  }

  const likely = new Map(
    [...entries].map(([word, own]) => [
      word,
      [...own].filter(([, entry]) => probabilities[entry] >= LEAST_PROBABILITY),
    ]),
  );
  const translate = (word: string): string => {
    const options = likely.get(word.toLowerCase()) ?? [];
    let left = random() * options.reduce((sum, [, entry]) => sum + probabilities[entry], 0);
    for (const [translation, entry] of options) {
      left -= probabilities[entry];
      if (left <= 0) return translation;
    }
    return word;
  };
  return (text) => text.replace(WORD, translate);
}
