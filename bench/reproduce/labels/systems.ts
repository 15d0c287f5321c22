import { load } from '../../../library/node.ts';
import type { Example } from '../../../shared/files/row.ts';
import { argmax } from '../../../trainer/arrays.ts';
import { type Draft, draftSource } from '../../../trainer/bundle/draft.ts';
import type { Job } from '../../../trainer/pipeline/job.ts';
import { train } from '../../../trainer/pipeline/run/train.ts';
import { silentProgress } from '../../../trainer/progress.ts';
import { text } from '../../../trainer/tasks/text/task.ts';
import { runPython } from '../../peers/python.ts';
import { withTeacherVectors } from '../../peers/transformers.ts';
import type { LabelSet } from './sets.ts';

/** A test row's likeliest label, or all that apply, and whether the system would have refused the row. */
export interface Guess {
  labels: string[];
  isRefused: boolean;
}

export const learnText = (job: Partial<Job>): Promise<Draft> =>
  train(text, { examples: [], unlabelled: [], seed: 1, progress: silentProgress, ...job });

/** By default it detects each row's language. */
export async function guessesOf(
  draft: Draft,
  rows: readonly Example[],
  readAs?: (row: Example) => string,
): Promise<Guess[]> {
  const classifier = await load<'draft'>([draftSource(draft)]);
  return rows.map((row) => {
    const { labels, scores = {}, label } = classifier.classify(row.text, { lang: readAs?.(row) }).draft;
    const likeliest = Object.keys(scores)[argmax(Object.values(scores))];
    return { labels: labels ?? (likeliest === undefined ? [] : [likeliest]), isRefused: label === null };
  });
}

function peer(name: string, { train: rows, test, multiLabel }: LabelSet, vectors?: string): Guess[] {
  const [train, tested] = [rows, test].map((some) => some.map((row) => row.text));
  const labels = rows.map(({ label, labelSet = [label] }) => labelSet);
  return runPython('labels.py', { peer: name, train, labels, test: tested, multiLabel, vectors });
}

function teacher(set: LabelSet, name: string): Promise<Guess[]> {
  const texts = [...set.train, ...set.test].map((row) => row.text);
  return withTeacherVectors(`labels.${name.split(',')[0]}`, texts, (vectors) => peer('teacher', set, vectors));
}

export const SYSTEMS: Record<string, (set: LabelSet, name: string) => Guess[] | Promise<Guess[]>> = {
  crosstone: async ({ train: examples, test, multiLabel }) =>
    guessesOf(await learnText({ examples, multiLabel }), test),
  teacher,
  model2vec: (set) => peer('model2vec', set),
  'tf-idf': (set) => peer('tf-idf', set),
};
