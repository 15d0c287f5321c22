import type { ClassifyOptions, Result } from '../../shared/result.ts';
import { groupBy } from '../arrays.ts';
import type { Layout } from '../corpus/layout.ts';
import type { BadRow, FileRow } from '../corpus/row.ts';
import type { Entry } from '../corpus/table.ts';
import { isBad, toRow } from '../corpus/to-row.ts';
import type { OutputFormat } from './output-format.ts';
import type { Writer } from './writers/writer.ts';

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
  const rows = entries.map((entry) => toRow(entry, layout));
  const outcomes = rows.map((row): Result | string => (row as BadRow).fault);
  const readable = [...rows.keys()].filter((at) => !isBad(rows[at]));
  const good = rows as FileRow[];
  for (const group of groupBy(readable, (at) =>
    isPage(good[at], layout) ? `${good[at].lang} page` : good[at].lang,
  ).values()) {
    const first = good[group[0]];
    const html = options.html || isPage(first, layout) || undefined;
    const results = await classify(
      group.map((at) => good[at].text),
      { ...options, html, lang: first.lang },
    );
    for (let i = 0; i < group.length; i++) outcomes[group[i]] = results[i];
  }

  const faults: string[] = [];
  const lines = rows.map((row, at) => {
    const outcome = outcomes[at];
    const json = entries[at].fields && entries[at].raw;
    if (typeof outcome !== 'string') return writer.row(row, outcome, json);
    faults.push(`${row.place}: ${outcome}`);
    return writer.row(row, faults[faults.length - 1], json);
  });
  return { bytes: Buffer.from(lines.join('')), rows: rows.length, faults: faults.length, firstFault: faults[0] };
}
