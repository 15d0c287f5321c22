import { join } from 'node:path';
import type { Example, Origin } from '../../../shared/files/row.ts';
import type { Draft } from '../../../trainer/bundle/draft.ts';
import { measureDraft } from '../../../trainer/evaluate/measure.ts';
import { readRows } from '../../../trainer/files/read.ts';
import { seededRandom, shuffle } from '../../../trainer/maths/random.ts';
import type { Job } from '../../../trainer/pipeline/job.ts';
import type { Options } from '../../../trainer/pipeline/options.ts';
import { train } from '../../../trainer/pipeline/run/train.ts';
import { silentProgress } from '../../../trainer/progress.ts';
import type { SentimentOptions } from '../../../trainer/tasks/sentiment/settings.ts';
import { sentiment } from '../../../trainer/tasks/sentiment/task.ts';

export type Review = Example & Origin;

/** A corpus file, such as `m-absa/en.train`, in a fixed random order. */
export async function reviews(data: string, name: string): Promise<Review[]> {
  return shuffle((await readRows([join(data, 'sentiment', `${name}.jsonl.gz`)])) as Review[], seededRandom(1));
}

export const untranslated = (rows: readonly Review[]): Review[] =>
  rows.map((row) => ({ ...row, translation: undefined }));

export type Overrides = Partial<Options & SentimentOptions>;

export const learn = (job: Partial<Job>, options?: Overrides): Promise<Draft> =>
  train(sentiment, { examples: [], unlabelled: [], quotes: true, seed: 1, progress: silentProgress, ...job }, options);

/** Accuracy on rows of one language, with no translation at hand. */
export async function accuracyOn(draft: Draft, rows: readonly Review[]): Promise<number> {
  const [{ figures }] = await measureDraft(draft, rows, 'test');
  return figures.accuracy;
}
