import { pMapIterable } from 'p-map';
import { MAX_BODY_BYTES, MAX_TEXTS } from '../../edge/client.ts';
import type { Source } from '../files/source.ts';
import type { Entry } from '../files/table.ts';
import { entriesOf } from '../files/to-row.ts';
import type { Endpoint } from './endpoint.ts';
import { type ClassifyTexts, type Job, type Part, processEntries } from './job.ts';
import { writerFor } from './output-format.ts';

/** In characters, of which UTF-8 spends up to three bytes on each. */
const BATCH_LENGTH = MAX_BODY_BYTES / 4;

/** Cut by the rows alone, and not by how they were read, so that a second run makes the same requests. */
async function* steadyBatches({ batches, layout }: Source): AsyncGenerator<Entry[]> {
  const entries: Entry[] = [];
  let length = 0;
  for await (const batch of batches) {
    for (const entry of entriesOf(batch, layout)) {
      entries.push(entry);
      length += (entry.raw ?? JSON.stringify(entry)).length;
      if (entries.length < MAX_TEXTS && length < BATCH_LENGTH) continue;
      length = 0;
      yield entries.splice(0);
    }
  }
  yield entries;
}

/** The output's parts, in order, with `concurrency` requests under way. Only texts and languages are sent. */
export function classifyRemotely(
  source: Source,
  job: Job,
  endpoint: Endpoint,
  concurrency: number,
): AsyncIterable<Part> {
  const writer = writerFor(job);
  const classify: ClassifyTexts = (texts, options) => endpoint.classify(texts, options);
  const work = (entries: Entry[]): Promise<Part> => processEntries(entries, job, classify, writer);
  return pMapIterable(steadyBatches(source), work, { concurrency, backpressure: 2 * concurrency });
}
