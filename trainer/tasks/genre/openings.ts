// Parts of documents: excerpts to learn from, and openings that tell how few words are enough.

import { endOfWords } from '../../../shared/genre/extractor.ts';
import { TOKENS_NEEDED } from '../../../shared/genre/table-extractor.ts';
import { type Alphabet, PLAIN } from '../../../shared/text/alphabet.ts';
import { type Lookup, scan } from '../../../shared/text/scanner.ts';
import { sentenceEnd } from '../../../shared/text/sentences.ts';
import { Tokens } from '../../../shared/text/tokens.ts';
import { argmax, groupBy, mean } from '../../arrays.ts';
import type { Random } from '../../maths/random.ts';
import type { Sample } from '../../pipeline/samples.ts';
import type { Judged } from '../../pipeline/task.ts';

/** The lengths, in words, at which accuracy is measured. */
const LENGTHS = [3, 5, 10, 15, 20, 25, 30, 40, 50, 60, 80];
/** No more than this share of the training documents may be called too short. */
const MOST_REFUSED = 0.02;
/** An excerpt's length in tokens lies between these. */
const SHORTEST_EXCERPT = 50;
const LONGEST_EXCERPT = 400;

const tokens = new Tokens();

export interface LengthFigure {
  words: number;
  accuracy: number;
  /** Of the same texts, uncut. */
  wholeAccuracy: number;
}

/** As much of a text as the extractor reads. The tokens are reused by the next call. */
export const scanOpening = (
  text: string,
  alphabet: Alphabet = PLAIN,
  enough: number = TOKENS_NEEDED,
  table?: Lookup,
): Tokens => scan(text, tokens, alphabet, table, enough);

export const hasWords = (text: string, words: number): boolean =>
  endOfWords(scanOpening(text, PLAIN, 8 * words + 100), 0, tokens.count, words) >= 0;

/** A stretch from anywhere in a text, on one line. It keeps a model from leaning on length, layout and opening words. */
export function excerptOf(text: string, abbreviations: ReadonlySet<number>, random: Random): string {
  const { starts, ends, count } = scanOpening(text, PLAIN, 2 * TOKENS_NEEDED);
  const length = Math.round(SHORTEST_EXCERPT * (LONGEST_EXCERPT / SHORTEST_EXCERPT) ** random());
  const sentence = sentenceEnd(tokens, Math.floor(random() * Math.max(0, count - length)), abbreviations);
  const from = count - sentence >= SHORTEST_EXCERPT ? sentence : 0;
  return text.slice(starts[from], ends[Math.min(count, from + length) - 1]).replace(/\s+/g, ' ');
}

/** A sample cut to each of LENGTHS that it reaches. */
export function probesOf(sample: Sample): Sample[] {
  const { ends, count } = scanOpening(sample.text);
  const cuts = LENGTHS.map((words) => endOfWords(tokens, 0, count, words)).filter((end) => end > 0);
  return cuts.map((end) => ({ ...sample, kind: 'probe', weight: 0, text: sample.text.slice(0, ends[end - 1]) }));
}

export function accuracyByLength(judged: readonly Judged[]): LengthFigure[] {
  const measured = judged.filter(({ sample }) => sample.kind === 'written' || sample.kind === 'probe');
  // Each is a whole text, and then its openings in order.
  const trials = [...groupBy(measured, ({ sample }) => sample.row).values()];
  const hit = ({ sample, probabilities }: Judged): number => Number(sample.labels?.includes(argmax(probabilities)));
  return LENGTHS.flatMap((words, at) => {
    const long = trials.filter((trial) => trial[at + 1]);
    const accuracyAt = (place: number): number => mean(long.map((trial) => hit(trial[place])));
    return long.length > 0 ? { words, accuracy: accuracyAt(at + 1), wholeAccuracy: accuracyAt(0) } : [];
  });
}

/** The longest of LENGTHS up to `wanted` that would not refuse the user's own kind of text. */
export function allowedMinWords(wanted: number, samples: readonly Sample[]): number {
  const labelled = samples.filter(({ labels }) => labels);
  const some = labelled.filter((_, index) => index % Math.ceil(labelled.length / 2000) === 0);
  const refused = (words: number): number => some.filter(({ text }) => !hasWords(text, words)).length;
  return LENGTHS.findLast((words) => words <= wanted && refused(words) <= MOST_REFUSED * some.length) ?? 1;
}

/** The fewest words at which texts keep `share` of their accuracy. */
export const wordsNeeded = (judged: readonly Judged[], share: number): number =>
  accuracyByLength(judged).find(({ accuracy, wholeAccuracy }) => accuracy >= share * wholeAccuracy)?.words ?? Infinity;
