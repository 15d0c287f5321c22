import type { ClassifyOptions, Result } from '../../shared/base/result.ts';
import type { FileRow } from '../../shared/files/row.ts';
import { groupBy } from '../arrays.ts';
import type { Layout } from '../files/layout.ts';
import type { Entry } from '../files/table.ts';
import { isBad, toRow } from '../files/to-row.ts';
import type { OutputFormat } from './output-format.ts';
import type { Classified, Writer } from './writers/writer.ts';

/** All that a thread needs to turn a batch into output. */
export interface Job {
  layout: Layout;
  format: OutputFormat;
  options: Pick<ClassifyOptions, 'html' | 'explain' | 'sentences' | 'minConfidence'>;
  /** Each model's name, with its labels where they are known. */
  models: { name: string; labels?: readonly string[] }[];
}

/** A batch's part of the output. */
export interface Part {
  bytes: Uint8Array;
  rows: number;
  faults: number;
  firstFault?: string;
}

/** A result for each text, or the reason why it has none. */
export type ClassifyTexts = (texts: string[], options: ClassifyOptions) => Promise<(Result | string)[]>;

const isPage = ({ text, place }: FileRow, { format }: Layout): boolean =>
  format === 'document' && (/\.html?(\.gz)?$/i.test(place) || /^\s*<(!doctype html|html)/i.test(text));

/** Classifies the readable rows, in one call for each language that they state, and writes all rows in their order. */
export async function processEntries(
  entries: Entry[],
  job: Job,
  classify: ClassifyTexts,
  writer: Writer,
): Promise<Part> {
  const { layout, options } = job;
  const all = entries.map((entry): Classified => {
    const row = toRow(entry, layout);
    return { row, outcome: isBad(row) ? row.fault : '', json: entry.fields && entry.raw };
  });
  const readable = all.filter((item): item is Classified & { row: FileRow } => !isBad(item.row));
  for (const group of groupBy(readable, ({ row }) => (isPage(row, layout) ? `${row.lang} page` : row.lang)).values()) {
    const first = group[0].row;
    const html = options.html || isPage(first, layout) || undefined;
    const texts = group.map(({ row }) => row.text);
    const outcomes = await classify(texts, { ...options, html, lang: first.lang });
    for (let at = 0; at < group.length; at++) group[at].outcome = outcomes[at];
  }
  const failed = all.filter(({ outcome }) => typeof outcome === 'string');
  for (const item of failed) item.outcome = `${item.row.place}: ${item.outcome}`;
  return {
    bytes: writer.write(all),
    rows: all.length,
    faults: failed.length,
    firstFault: failed[0]?.outcome as string,
  };
}
