import { meanOfViews } from '../../../shared/linear/softmax.ts';
import { groupBy } from '../../arrays.ts';
import { shuffle } from '../../maths/random.ts';
import type { Progress } from '../../progress.ts';
import type { Design } from '../design.ts';
import type { Setup, Svms } from '../svms.ts';

/** One language's unlabelled texts. Each is its rows of the design: itself, and then its translations and excerpts. */
export type Stream = number[][];

/** Each language's stream, in a random order. */
export function streamsOf({ design: { samples }, random }: Setup): Map<string, Stream> {
  const rows = [...samples.keys()].filter((row) => !samples[row].labels);
  const texts = [...groupBy(rows, (row) => samples[row].row).values()];
  return groupBy(shuffle(texts, random), ([row]) => samples[row].lang);
}

/** Each text's margins. Its translations are further views of it, and an excerpt is not. */
export const logitsOfViews = (design: Design, stream: Stream, svms: Svms): Float64Array[] =>
  stream.map((rows) => {
    const views = rows.filter((row) => design.samples[row].kind !== 'excerpt');
    return meanOfViews(
      views.map((row) => ({ logits: design.marginsOf(row, svms.of(design.samples[row].lang)), weight: 1 })),
    );
  });

/** Every other text, from the first for half 0 and from the second for half 1. */
export const halfOf = (stream: Stream, half: number): Stream => stream.filter((_, at) => at % 2 === half);

/** Why no labels can be guessed for a stream, whatever it says. */
export function obstacleTo({ isMultiLabel, options }: Setup, stream: Stream): string | undefined {
  if (isMultiLabel) return 'may have any number of labels to a row';
  return stream.length < options.leastUnlabelled ? `has fewer than ${options.leastUnlabelled} rows` : undefined;
}

/** What stands in the way of a stream, if anything, in words that follow "The unlabelled text". */
export type ObstacleOf = (stream: Stream, language: string) => string | false | undefined;

/** The languages whose text has an obstacle. The user is told each one, and the `outcome` for that language. */
export function refusedAmong(
  streams: ReadonlyMap<string, Stream>,
  obstacleOf: ObstacleOf,
  outcome: (language: string) => string,
  progress: Progress,
): string[] {
  return [...streams].flatMap(([language, stream]) => {
    const obstacle = obstacleOf(stream, language);
    if (!obstacle) return [];
    progress.note(`The unlabelled ${language} text ${obstacle}, so ${outcome(language)}.`);
    return language;
  });
}
