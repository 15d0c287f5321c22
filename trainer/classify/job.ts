import { type ClassifyTexts, classifyEntries, type Job as Labelling } from '../../shared/files/labelled/job.ts';
import { type Tally, tallyOf } from '../../shared/files/labelled/tally.ts';
import type { Entry } from '../../shared/files/table.ts';
import { type OutputFormat, WRITERS } from './output-format.ts';

/** All that a thread needs to turn a batch into output. */
export interface Job extends Labelling {
  format: OutputFormat;
}

/** A batch's part of the output. */
export interface Part {
  piece: unknown;
  tally: Tally;
}

export function partMaker(job: Job, classify: ClassifyTexts): (entries: Entry[]) => Promise<Part> {
  const writer = WRITERS[job.format](job);
  return async (entries) => {
    const rows = await classifyEntries(entries, job, classify);
    const tally = tallyOf(rows, job);
    return { piece: writer.write(rows, tally), tally };
  };
}
