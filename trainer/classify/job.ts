import { isDeepStrictEqual } from 'node:util';
import { type ClassifyTexts, classifyEntries, type Job as Labelling } from '../../shared/files/labelled/job.ts';
import { type Tally, tallyOf } from '../../shared/files/labelled/tally.ts';
import type { Layout } from '../../shared/files/layout.ts';
import type { Batch, Entry } from '../../shared/files/table.ts';
import type { Counts } from '../files/counts.ts';
import { readEntries, withoutPassedOver } from '../files/entries.ts';
import { type Dropped, sieveOf } from './keep/sieve.ts';
import { type OutputFormat, WRITERS } from './output-format.ts';

/** All that a thread needs to turn a batch into output. Its `layout` is the first input's, and gives the columns. */
export interface Job extends Labelling {
  format: OutputFormat;
  keep?: string;
}

/** A batch, with the number and the layout of the input that it is from. */
export interface Task {
  batch: Batch;
  input: number;
  layout: Layout;
}

/** How far the inputs have been read: which of them, and the number of its last record. */
export interface Position {
  input: number;
  record: number;
}

/** A batch's part of the output. */
export interface Part {
  piece: unknown;
  tally: Tally;
  reached: Position;
  headerRow?: number;
  passedOver: Counts;
  dropped: Dropped;
}

/** The models that answer, on this machine or on a Worker. */
export interface Labeller {
  models: Job['models'];
  /** It changes whenever their answers might. */
  identity: unknown;
  /** The output's parts, in order. */
  classify(tasks: AsyncIterable<Task>, job: Job): AsyncIterable<Part>;
  close(): void;
}

/** A file that is one text is its own first record. */
export const numberOf = ({ at }: Entry): number => (typeof at === 'number' ? at : 1);

export function partMaker(job: Job, classify: ClassifyTexts): (task: Task) => Promise<Part> {
  const writer = WRITERS[job.format](job);
  const sieve = job.keep === undefined ? undefined : sieveOf(job.keep, job);
  return async ({ batch, input, layout }) => {
    const entries = await readEntries(batch, layout);
    const [passedOver, dropped] = [new Map(), { rows: 0, by: new Map() }];
    const rows = await classifyEntries(withoutPassedOver(entries, passedOver), { ...job, layout }, classify);
    const tally = tallyOf(rows, job);
    // The gaps in a crawl's numbers are the records that were passed over, and not empty rows.
    if (layout.format === 'warc') tally.lastRow = 0;
    // A workbook's typed cells go by their place.
    if (!isDeepStrictEqual(layout.columns, job.layout.columns)) for (const entry of entries) entry.typed = undefined;
    const piece = writer.write(sieve?.(rows, dropped) ?? rows, tally);
    const reached = { input, record: entries.length > 0 ? numberOf(entries[entries.length - 1]) : 0 };
    return { piece, tally, reached, headerRow: layout.headerRow, passedOver, dropped };
  };
}
