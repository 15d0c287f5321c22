import { InputError } from '../../shared/base/errors.ts';
import { extensionOf } from '../files/format.ts';
import type { Job } from './job.ts';
import { csvWriter } from './writers/csv.ts';
import { jsonWriter } from './writers/json.ts';
import { tableWriter } from './writers/table.ts';
import type { Writer } from './writers/writer.ts';

const WRITERS = { table: tableWriter, jsonl: jsonWriter, json: jsonWriter, csv: csvWriter, tsv: csvWriter };

export type OutputFormat = keyof typeof WRITERS;
export const OUTPUT_FORMATS = Object.keys(WRITERS) as OutputFormat[];

export const writerFor = (job: Job): Writer => WRITERS[job.format](job);

/** The format that was asked for; else that of the output's extension; else a table for a terminal and JSON Lines. */
export function outputFormat(asked: OutputFormat | undefined, output: string | undefined): OutputFormat {
  if (output === undefined) return asked ?? (process.stdout.isTTY ? 'table' : 'jsonl');
  const extension = extensionOf(output).slice(1);
  if (/^(xlsx?|ods|parquet)$/.test(extension)) {
    throw new InputError(`classify does not write .${extension} files. Name a .csv file, which any spreadsheet opens.`);
  }
  return asked ?? OUTPUT_FORMATS.find((format) => format === extension) ?? 'jsonl';
}
