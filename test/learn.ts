import { load } from '../library/node.ts';
import { draftSource } from '../trainer/bundle/draft.ts';
import { train } from '../trainer/pipeline/run/train.ts';
import { silentProgress } from '../trainer/progress.ts';

/** Trains a task's model. What it has to say is in `notes`. A new sentiment model gets only the rows' languages. */
export async function learn(task, job, options?) {
  const notes: string[] = [];
  const progress = { ...silentProgress, note: (note) => notes.push(note) };
  const languages = task.name === 'sentiment' && !job.from ? [] : undefined;
  return {
    ...(await train(task, { examples: [], unlabelled: [], languages, seed: 1, progress, ...job }, options)),
    notes,
  };
}

/** Its answers stand under `draft`. */
export const serve = (draft, options?) => load([draftSource(draft)], { detector: false, ...options });

export async function labelsOf(draft, texts, lang) {
  const classifier = await serve(draft);
  return texts.map((text) => classifier.classify(text, { lang }).draft.label);
}
