import { load } from '../../library/node.ts';
import type { Classifier } from '../../shared/classifier.ts';
import type { Batch } from '../files/table.ts';
import { entriesOf } from '../files/to-row.ts';
import { type ClassifyTexts, type Job, type Part, processEntries } from './job.ts';
import { nodeEngine } from './node-engine.ts';
import { writerFor } from './output-format.ts';

export interface LocalModels {
  references: string[];
  engine: 'table' | 'onnx';
}

/** Weights are read when a text needs them, so each thread holds only the file's own languages. */
export const loadModels = ({ references, engine }: LocalModels): Promise<Classifier> =>
  load(references, { lazy: true, engine: engine === 'onnx' ? nodeEngine : undefined });

/** Works through batches on this thread, one at a time. */
export function batchWorker(classifier: Classifier, job: Job): (batch: Batch) => Promise<Part> {
  const writer = writerFor(job);
  const classify: ClassifyTexts = (texts, options) => classifier.classifyAll(texts, options);
  let last: Promise<unknown> = Promise.resolve();
  return (batch) => {
    const part = last.then(() => processEntries(entriesOf(batch, job.layout), job, classify, writer));
    last = part;
    return part;
  };
}
