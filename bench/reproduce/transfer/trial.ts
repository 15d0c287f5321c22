import { join } from 'node:path';
import type { Example, Origin } from '../../../shared/files/row.ts';
import type { Draft } from '../../../trainer/bundle/draft.ts';
import { measureDraft } from '../../../trainer/evaluate/measure.ts';
import { readRows } from '../../../trainer/files/read.ts';
import type { Job } from '../../../trainer/job.ts';
import { seededRandom, shuffle } from '../../../trainer/maths/random.ts';
import { silentProgress } from '../../../trainer/progress.ts';
import type { SentimentOptions } from '../../../trainer/tasks/sentiment/options.ts';
import { trainSentiment } from '../../../trainer/tasks/sentiment/train.ts';

export type Review = Example & Origin;

/** A corpus file, such as `m-absa/en.train`, in a fixed random order. */
export async function reviews(data: string, name: string): Promise<Review[]> {
  return shuffle((await readRows([join(data, 'sentiment', `${name}.jsonl.gz`)])) as Review[], seededRandom(1));
}

export const untranslated = (rows: readonly Review[]): Review[] =>
  rows.map((row) => ({ ...row, translation: undefined }));

export const learn = (job: Partial<Job>, options?: Partial<SentimentOptions>): Promise<Draft> =>
  trainSentiment(
    { examples: [], unlabelled: [], method: 'default', seed: 1, progress: silentProgress, ...job },
    options,
  );

/** Accuracy on rows of one language, with no translation at hand. */
export async function accuracyOn(draft: Draft, rows: readonly Review[]): Promise<number> {
  const [{ figures }] = await measureDraft(draft, untranslated(rows), 'test');
  return figures.accuracy;
}
