import { type Cell, workbookBytes } from '../xlsx/write.ts';
import { asText, labelledColumns } from './columns.ts';
import type { Classified, Job } from './job.ts';
import { startingWith, type Writer } from './writer.ts';

/** What a spreadsheet shows just as it is written, unlike "007", "1.50" or a long id. */
const PLAIN_NUMBER = /^(?=.{1,11}$)(?!-0$)-?(0|[1-9]\d*)(\.\d*[1-9])?$/;

/** A workbook's cells keep their types and formats. A CSV has none, so there a plain number becomes a number. */
export function xlsxWriter(job: Job): Writer<Cell[][]> {
  const { headings, renamed, valuesOf } = labelledColumns(job);
  const untyped = job.layout.delimiter ? job.layout.columns.length : 0;

  function cellOf(value: unknown, column: number): Cell {
    const text = asText(value);
    if (typeof value === 'boolean') return { type: 'b', value: value ? '1' : '0' };
    const isNumber =
      typeof value === 'number'
        ? Number.isFinite(value) && !/^-?\d{16}/.test(text)
        : column < untyped && PLAIN_NUMBER.test(text);
    return isNumber ? { type: 'n', value: text } : text;
  }
  const cellsOf = (row: Classified): Cell[] =>
    valuesOf(row).map((value, column) => row.entry.typed?.[column] ?? cellOf(value, column));

  return {
    renamed,
    write: (rows) => rows.map(cellsOf),
    assemble: (pieces) => workbookBytes(startingWith([headings], pieces)),
  };
}
