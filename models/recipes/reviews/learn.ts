import type { Draft } from '../../../trainer/bundle/draft.ts';
import type { TrainingRow } from '../../../trainer/pipeline/job.ts';
import type { Options } from '../../../trainer/pipeline/options.ts';
import { train } from '../../../trainer/pipeline/run/train.ts';
import { terminalProgress as progress } from '../../../trainer/progress.ts';
import type { SentimentOptions } from '../../../trainer/tasks/sentiment/settings.ts';
import { sentiment } from '../../../trainer/tasks/sentiment/task.ts';

/** Chosen on rows held back from the train files. */
const OPTIONS = {
  budget: 72_000,
  spaceWords: 45_000,
  embeddedWords: 5000,
  costs: [0.2],
  denseWeight: 0.2,
  balance: 0.3,
  parts: 10,
};

/** Learns as the shipped model does, for the rows' languages and these. */
export function learnSentiment(
  examples: readonly TrainingRow[],
  languages: readonly string[],
  changes?: Partial<Options & SentimentOptions>,
): Promise<Draft> {
  const job = { examples, unlabelled: [], languages, quotes: true, seed: 1, progress };
  return train(sentiment, job, { ...OPTIONS, ...changes });
}
