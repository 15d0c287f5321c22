import { extname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pMapIterable } from 'p-map';
import type { Piscina } from 'piscina';
import { InputError } from '../../shared/base/errors.ts';
import type { Classifier } from '../../shared/classifier.ts';
import type { Job, Part, Task } from './job.ts';
import { batchWorker, type LocalModels } from './local.ts';

/** A smaller input is done before a thread has started. */
const BATCHES_ALONE = 64;
/** Enough that a thread has work while this one is busy with a batch of its own. */
const QUEUED_PER_THREAD = 4;

/** Run from source, a thread needs the TypeScript loader, which it does not inherit. */
function loaderArguments(): string[] {
  const script = `import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))}; register();`;
  return ['--import', `data:text/javascript,${encodeURIComponent(script)}`];
}

async function startPool(models: LocalModels, job: Job, threads: number): Promise<Piscina<Task, Part | string>> {
  const { Piscina } = await import('piscina');
  const extension = extname(import.meta.url);
  return new Piscina({
    filename: new URL(`./classify-thread${extension}`, import.meta.url).href,
    execArgv: extension === '.ts' ? loaderArguments() : undefined,
    workerData: { models, job },
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: QUEUED_PER_THREAD,
    recordTiming: false,
  });
}

/** A crawl's record is a view of a larger buffer, all of which would travel to a thread with it. */
function portable(task: Task): Task {
  if (!Array.isArray(task.batch)) return task;
  const batch = task.batch.map((entry) => (entry.record ? { ...entry, record: new Uint8Array(entry.record) } : entry));
  return { ...task, batch };
}

/** One read of a crawl gives several batches, and the threads' replies must not wait for them all. */
async function* withPauses(tasks: AsyncIterable<Task>): AsyncGenerator<Task> {
  for await (const task of tasks) yield await setImmediate(task);
}

/** The output's parts, in order. This thread reads and writes, and classifies whatever the others have no room for. */
export async function* classifyLocally(
  tasks: AsyncIterable<Task>,
  job: Job,
  classifier: Classifier,
  models: LocalModels,
  threads: number,
): AsyncGenerator<Part> {
  const workHere = batchWorker(classifier, job);
  let pool: ReturnType<typeof startPool> | undefined;
  let room = 0;
  let isOver = false;

  /** An empty batch has a thread load its models. Rows go to it only then, so that nothing waits for its start. */
  async function addThread(): Promise<void> {
    pool ??= startPool(models, job, threads - 1);
    await (await pool).run({ batch: [], input: 0, layout: job.layout });
    room += QUEUED_PER_THREAD;
  }

  async function work(task: Task, index: number): Promise<Part> {
    if (index === BATCHES_ALONE && !isOver) {
      Promise.all(Array.from({ length: threads - 1 }, addThread)).catch((error: Error) => {
        if (!isOver) console.error(`A thread did not start, so this will take longer: ${error.message}`);
      });
    }
    if (room === 0 || !pool) return workHere(task);
    room--;
    const part = await (await pool).run(portable(task));
    room++;
    if (typeof part === 'string') throw new InputError(part);
    return part;
  }

  try {
    yield* pMapIterable(withPauses(tasks), work, { concurrency: 2 * threads * QUEUED_PER_THREAD });
  } finally {
    isOver = true;
    await (await pool)?.destroy();
  }
}
