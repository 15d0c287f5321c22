import { pMapIterable } from 'p-map';
import { MAX_BODY_BYTES, MAX_TEXTS } from '../../edge/api/client.ts';
import { entriesOf } from '../../shared/files/lines.ts';
import type { Entry } from '../../shared/files/table.ts';
import type { Source } from '../files/source.ts';
import type { Endpoint } from './endpoint.ts';
import { type Job, type Part, partMaker } from './job.ts';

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
  const work = partMaker(job, (texts, options) => endpoint.classify(texts, options));
  return pMapIterable(steadyBatches(source), work, { concurrency, backpressure: 2 * concurrency });
}
