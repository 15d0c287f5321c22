import { DETECTOR_FILE, type Source } from '../../shared/bundle/manifest.ts';
import type { Draft } from '../bundle/draft.ts';
import { detectorFileFor } from '../detector/profile.ts';
import type { Job, Trainer } from '../job.ts';
import { absorbStrays, checkBridges, checkLabels } from './check-rows.ts';

export type TrainableTask = 'sentiment' | 'genre';

async function trainerOf(task: TrainableTask, { method }: Job): Promise<Trainer> {
  if (task === 'genre') return (await import('../tasks/genre/train.ts')).trainGenre;
  if (method === 'paper') return (await import('../papers/zhou/paper.ts')).trainPaperSentiment;
  return (await import('../tasks/sentiment/train.ts')).trainSentiment;
}

/** A bundle gets published, so it counts the user's rows and does not name their files. */
function sourcesOf({ examples, unlabelled, from }: Job): Source[] {
  const own = [
    { name: 'Labelled rows', rows: examples.length },
    { name: 'Unlabelled rows', rows: unlabelled.length },
  ];
  return [...own.filter(({ rows }) => rows > 0), ...(from?.manifest.sources ?? [])];
}

/** Checks a job, learns its model, and adds what every bundle needs. */
export async function train(task: TrainableTask, given: Job): Promise<Draft> {
  checkLabels(given.examples);
  const job = task === 'sentiment' ? checkBridges(absorbStrays(given)) : given;
  const draft = await (await trainerOf(task, job))(job);
  draft.description.sources = sourcesOf(job);

  const inherited = job.from?.has(DETECTOR_FILE) ? await job.from.read(DETECTOR_FILE) : undefined;
  const profiles = await detectorFileFor([...job.examples, ...job.unlabelled], inherited);
  if (profiles) draft.files.set(DETECTOR_FILE, profiles);
  return draft;
}
