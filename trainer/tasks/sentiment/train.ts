import { groupBy } from '../../arrays.ts';
import type { Draft } from '../../bundle/draft.ts';
import { measureDraft } from '../../evaluate/measure.ts';
import type { Job } from '../../job.ts';
import { seededRandom } from '../../maths/random.ts';
import { defaultOptions, type SentimentOptions } from './options.ts';
import { prepare } from './prepare.ts';
import { Training } from './training.ts';

/**
 * The default method: one SVM for all languages, over shared embeddings and each language's words and phrases.
 * It is chosen, calibrated and scored on held-back rows, and then learns from those too.
 */
export async function trainSentiment(job: Job, overrides: Partial<SentimentOptions> = {}): Promise<Draft> {
  const { examples, from } = job;
  const random = seededRandom(job.seed);
  const labels =
    examples.length > 0 ? [...new Set(examples.map(({ label }) => label))].sort() : (from?.manifest.labels ?? []);
  const prepared = await prepare(job, labels, { ...defaultOptions(labels), ...overrides }, random);

  const training = new Training(prepared, random, job.progress);
  if (job.unlabelled.length > 0) training.adapt();
  // Only now, so that the unlabelled text's own words have had their chance.
  training.prune();

  const trial = training.draft();
  const bySource = [...groupBy(prepared.held, ({ source }) => (source ? `held back from ${source}` : 'held back'))];
  const metrics = (await Promise.all(bySource.map(([set, rows]) => measureDraft(trial, rows, set)))).flat();

  training.learnHeldRows();
  const { description, files } = training.draft();
  return { description: { ...description, metrics }, files };
}
