import { workerData } from 'piscina';
import { InputError } from '../../shared/base/errors.ts';
import type { Job, Part, Task } from './job.ts';
import { batchWorker, type LocalModels, loadModels } from './local.ts';

const { models, job } = workerData as { models: LocalModels; job: Job };
let worker: Promise<ReturnType<typeof batchWorker>> | undefined;

/** An error loses its class between threads, so an `InputError` travels as its message. */
export default async function work(task: Task): Promise<Part | string> {
  try {
    worker ??= loadModels(models).then((classifier) => batchWorker(classifier, job));
    return await (await worker)(task);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
