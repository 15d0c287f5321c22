import { pMapIterable } from 'p-map';
import { MAX_BODY_BYTES, MAX_TEXTS } from '../../edge/api/client.ts';
import type { Entry } from '../../shared/files/table.ts';
import { readEntries } from '../files/entries.ts';
import { Endpoint } from './endpoint.ts';
import { type Labeller, partMaker, type Task } from './job.ts';

const REQUESTS_AT_ONCE = 6;
/** In characters, of which UTF-8 spends up to three bytes on each. */
const BATCH_LENGTH = MAX_BODY_BYTES / 4;

/** Cut by the rows alone, and not by how they were read, so that a second run makes the same requests. */
async function* steadyTasks(tasks: AsyncIterable<Task>): AsyncGenerator<Task> {
  let pending: (Task & { batch: Entry[] }) | undefined;
  let length = 0;
  for await (const task of tasks) {
    for (const entry of await readEntries(task.batch, task.layout)) {
      if (pending && pending.input !== task.input) yield pending;
      if (pending?.input !== task.input) [pending, length] = [{ ...task, batch: [] }, 0];
      pending.batch.push(entry);
      length += (entry.raw ?? JSON.stringify(entry)).length;
      if (pending.batch.length < MAX_TEXTS && length < BATCH_LENGTH) continue;
      yield pending;
      pending = undefined;
    }
  }
  if (pending) yield pending;
}

/** Has a deployed Worker classify, with `jobs` requests under way. Only texts and languages are sent. */
export async function remoteLabeller(
  url: string,
  { model, keep, jobs = REQUESTS_AT_ONCE }: { model?: string[]; keep?: string; jobs?: number },
  folder: string | undefined,
): Promise<Labeller> {
  const stopping = new AbortController();
  const causes = new Set<string>();
  const endpoint = await Endpoint.open(url, {
    key: process.env.CROSSTONE_API_KEY?.trim(),
    models: model,
    folder,
    signal: stopping.signal,
    onRetry(cause) {
      if (!causes.has(cause)) console.error(`${cause}; waiting and trying again.`);
      causes.add(cause);
    },
  });
  const labels = keep === undefined ? undefined : await endpoint.labels();
  return {
    models: Object.keys(endpoint.versions).map((name) => ({ name, labels: labels?.get(name) })),
    identity: endpoint.versions,
    classify(tasks, job) {
      const work = partMaker(job, (texts, options) => endpoint.classify(texts, options));
      return pMapIterable(steadyTasks(tasks), work, { concurrency: jobs, backpressure: 2 * jobs });
    },
    close() {
      stopping.abort();
      if (endpoint.hasChanged)
        console.error('The service changed its models during the run, so rows have answers from both.');
    },
  };
}
