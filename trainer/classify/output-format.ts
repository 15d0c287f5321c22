import { InputError } from '../../shared/base/errors.ts';
import { extensionOf } from '../../shared/files/format.ts';
import { csvWriter, tsvWriter } from '../../shared/files/labelled/csv.ts';
import type { Job } from '../../shared/files/labelled/job.ts';
import type { Writer } from '../../shared/files/labelled/writer.ts';
import { xlsxWriter } from '../../shared/files/labelled/xlsx.ts';
import { jsonLinesWriter, jsonWriter } from './writers/json.ts';
import { tableWriter } from './writers/table.ts';

export const OUTPUT_FORMATS = ['table', 'jsonl', 'json', 'csv', 'tsv', 'xlsx'] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

export const WRITERS: Record<OutputFormat, (job: Job) => Writer> = {
  table: tableWriter,
  jsonl: jsonLinesWriter,
  json: jsonWriter,
  csv: csvWriter,
  tsv: tsvWriter,
  xlsx: xlsxWriter,
};

/** The format that was asked for; else that of the output's extension; else a table for a terminal and JSON Lines. */
export function outputFormat(asked: OutputFormat | undefined, output: string | undefined): OutputFormat {
  const isShown = output === undefined && process.stdout.isTTY;
  if (isShown && asked === 'xlsx')
    throw new InputError('A workbook is no text for a terminal. Add --output FILE.xlsx.');
  const extension = extensionOf(output ?? '').slice(1);
  if (/^(xls|ods|parquet|warc|wet)$/.test(extension)) {
    throw new InputError(`classify does not write .${extension} files. Name an .xlsx, .csv or .jsonl file.`);
  }
  if (/\.zstd?$/i.test(output ?? ''))
    throw new InputError('classify does not write zstd. End the name in .gz, or pipe the rows to zstd.');
  return asked ?? OUTPUT_FORMATS.find((format) => format === extension) ?? (isShown ? 'table' : 'jsonl');
}
