// Between a file's syntax and its meaning. All of it can be sent to another thread.
import type { Fields, Format } from './row.ts';
import type { TypedCell } from './xlsx/cells.ts';

/** One record: a table's `cells`, or named `fields`, or a `fault`. */
export interface Entry {
  /** The number of its row or line, or the name of its file. */
  at: number | string;
  cells?: string[];
  /** Of a workbook, the cells that are not text. */
  typed?: (TypedCell | undefined)[];
  fields?: Fields;
  fault?: string;
  /** As it was written, for a JSON line and for what could not be parsed. */
  raw?: string;
  /** A crawl's record that is yet to be read. Of one that `isTooLong`, only the start. */
  record?: Uint8Array;
  isTooLong?: boolean;
  /** Why a crawl's record makes no row. */
  passedOver?: string;
}

/** Lines that are yet to be parsed, so that the thread that uses them does that work. */
interface Lines {
  first: number;
  text: string;
}

export type Batch = Entry[] | Lines;

export interface Named {
  file: string;
  /** For messages: the file, and a workbook's sheet. */
  name: string;
  format: Format;
}

export interface Shape extends Named {
  /** Unique names. In JSON, those of the first records. */
  columns: string[];
  /** A table's header as it was written, where a name may be blank or repeated. */
  headings?: string[];
  headerRow?: number;
  delimiter?: string;
  /** A workbook's sheets, and the one that is read. */
  sheets?: string[];
  sheet?: string;
  /** Of a crawl's pages that declare none. */
  encoding?: string;
  /** Later records may have further fields. */
  isOpenEnded?: boolean;
}

export interface Table {
  shape: Shape;
  /** The first records. */
  sample: Entry[];
  batches: AsyncIterable<Batch> | Iterable<Batch>;
}

/** Memory goes by rows as much as by bytes, so a block of very short ones makes several batches. */
export const BATCH_ENTRIES = 1500;

export function* inBatches(entries: Entry[]): Generator<Entry[]> {
  for (let at = 0; at < entries.length; at += BATCH_ENTRIES) yield entries.slice(at, at + BATCH_ENTRIES);
}

/** For records that are all in memory. */
export const tableOf = (shape: Shape, entries: Entry[]): Table => ({
  shape,
  sample: entries.slice(0, BATCH_ENTRIES),
  batches: inBatches(entries),
});

export const keysOf = (entries: readonly Entry[]): string[] => [
  ...new Set(entries.flatMap(({ fields = {} }) => Object.keys(fields))),
];

export const own = (fields: Fields, column: string | undefined): unknown =>
  column !== undefined && Object.hasOwn(fields, column) ? fields[column] : undefined;

/** Copied for each row. Its keys are its own, so a column may be called `__proto__`. */
const blanks = new WeakMap<string[], Fields>();

export function fieldsOf({ fields, cells }: Entry, { columns }: Shape): Fields | undefined {
  if (!cells) return fields;
  if (!blanks.has(columns)) blanks.set(columns, Object.fromEntries(columns.map((column) => [column, ''])));
  const filled = { ...blanks.get(columns) };
  for (let at = 0; at < columns.length; at++) filled[columns[at]] = cells[at] ?? '';
  return filled;
}
