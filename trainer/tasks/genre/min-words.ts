import { endOfWords } from '../../../shared/genre/extractor.ts';
import { argmax, mean } from '../../arrays.ts';
import type { Sample } from './samples.ts';
import { scanOpening } from './vocabulary.ts';

/** The lengths, in words, at which accuracy is measured. */
export const LENGTHS = [3, 5, 10, 15, 20, 25, 30, 40, 50, 60, 80];
/** No more than this share of the training documents may be called too short. */
const MOST_REFUSED = 0.02;

/** A held-back text's label, and its margins whole and at each of LENGTHS that it reaches. */
export interface Trial {
  label: number;
  whole: Float64Array;
  openings: (Float64Array | undefined)[];
}

export interface LengthFigure {
  words: number;
  accuracy: number;
  /** Of the same texts, uncut. */
  wholeAccuracy: number;
}

export function hasWords(text: string, words: number): boolean {
  const tokens = scanOpening(text.slice(0, 100 * words + 1000));
  return endOfWords(tokens, 0, tokens.count, words) >= 0;
}

export function accuracyByLength(trials: readonly Trial[]): LengthFigure[] {
  return LENGTHS.flatMap((words, at) => {
    const long = trials.filter(({ openings }) => openings[at]);
    const accuracyOf = (marginsOf: (trial: Trial) => Float64Array | undefined): number =>
      mean(long.map((trial) => Number(argmax(marginsOf(trial) ?? []) === trial.label)));
    if (long.length === 0) return [];
    return {
      words,
      accuracy: accuracyOf(({ openings }) => openings[at]),
      wholeAccuracy: accuracyOf(({ whole }) => whole),
    };
  });
}

/** The longest of LENGTHS up to `wanted` that would not refuse the user's own kind of text. */
export function allowedMinWords(wanted: number, samples: readonly Sample[]): number {
  const some = samples.filter((_, index) => index % Math.ceil(samples.length / 2000) === 0);
  const refused = (words: number): number => some.filter(({ text }) => !hasWords(text, words)).length;
  return LENGTHS.findLast((words) => words <= wanted && refused(words) <= MOST_REFUSED * some.length) ?? 1;
}

/** The fewest words at which texts keep `share` of their accuracy. */
export const wordsNeeded = (figures: readonly LengthFigure[], share: number): number =>
  figures.find(({ accuracy, wholeAccuracy }) => accuracy >= share * wholeAccuracy)?.words ?? Infinity;
