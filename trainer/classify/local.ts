import { load } from '../../library/node.ts';
import type { Classifier } from '../../shared/classifier.ts';
import { entriesOf } from '../../shared/files/lines.ts';
import type { Batch } from '../../shared/files/table.ts';
import { type Job, type Part, partMaker } from './job.ts';
import { nodeEngine } from './node-engine.ts';

export interface LocalModels {
  references: string[];
  engine: 'table' | 'onnx';
}

/** Weights are read when a text needs them, so each thread holds only the file's own languages. */
export const loadModels = ({ references, engine }: LocalModels): Promise<Classifier> =>
  load(references, { lazy: true, engine: engine === 'onnx' ? nodeEngine : undefined });

/** Works through batches on this thread, one at a time. */
export function batchWorker(classifier: Classifier, job: Job): (batch: Batch) => Promise<Part> {
  const partOf = partMaker(job, (texts, options) => classifier.classifyAll(texts, options));
  let last: Promise<unknown> = Promise.resolve();
  return (batch) => {
    const part = last.then(() => partOf(entriesOf(batch, job.layout)));
    last = part;
    return part;
  };
}
