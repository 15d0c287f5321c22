import { load } from '../../library/node.ts';
import type { Classifier } from '../../shared/classifier.ts';
import { type Job, type Part, partMaker, type Task } from './job.ts';
import { nodeEngine } from './node-engine.ts';

export interface LocalModels {
  references: string[];
  engine: 'table' | 'onnx';
}

/** Weights are read when a text needs them, so each thread holds only the file's own languages. */
export const loadModels = ({ references, engine }: LocalModels): Promise<Classifier> =>
  load(references, { lazy: true, engine: engine === 'onnx' ? nodeEngine : undefined });

/** Works through batches on this thread, one at a time. */
export function batchWorker(classifier: Classifier, job: Job): (task: Task) => Promise<Part> {
  const partOf = partMaker(job, (texts, options) => classifier.classifyAll(texts, options));
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const part = last.then(() => partOf(task));
    last = part;
    return part;
  };
}
