import type { Trainer } from '../../job.ts';
import { learnPaper } from '../../papers/petrenz/paper.ts';
import { draftOf } from './export.ts';
import { learnGenre } from './learn.ts';

/**
 * Learns labels from how texts are built.
 *
 * @example
 * await writeBundle('models/letters', await trainGenre({ examples, unlabelled, method: 'default', seed: 1, progress }));
 */
export const trainGenre: Trainer = async (job) =>
  draftOf(job.method === 'paper' ? learnPaper(job) : await learnGenre(job));
