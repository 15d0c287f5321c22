import Papa from 'papaparse';
import { asText, labelledColumns } from './columns.ts';
import type { Job } from './job.ts';
import type { Tally } from './tally.ts';
import { startingWith, type Writer } from './writer.ts';

/** Without it, Excel reads UTF-8 as the system's legacy encoding. */
export const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet would run. A signed number is only a number. */
const FORMULA = /^(?![+-]\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$)(?:\s*[=+\-@＝＋－＠]|[\t\r])/i;
/** A spreadsheet may split at any of these, whichever one we use. */
const SEPARATORS = /[,;\t]/;

/** A file with semicolons keeps them, and our numbers get the decimal comma that goes with them. */
export function csvWriter(job: Job, delimiter = job.layout.delimiter === ';' ? ';' : ','): Writer<string> {
  const { headings, renamed, valuesOf } = labelledColumns(job);
  const escapeFormulae = job.formulaGuard !== false && FORMULA;
  const settings = { delimiter, escapeFormulae, quotes: (cell: string): boolean => SEPARATORS.test(cell) };
  const cellOf = (value: unknown): string =>
    typeof value === 'number' && delimiter === ';' ? String(value).replace('.', ',') : asText(value);

  function lines(rows: string[][], tally: Tally): string {
    if (escapeFormulae) for (const cells of rows) for (const cell of cells) if (FORMULA.test(cell)) tally.guarded++;
    return rows.length > 0 ? `${Papa.unparse(rows, settings)}\r\n` : '';
  }
  return {
    renamed,
    write: (rows, tally) =>
      lines(
        rows.map((row) => valuesOf(row).map(cellOf)),
        tally,
      ),
    assemble: (pieces, tally) => startingWith(lines([headings], tally), pieces),
  };
}

export const tsvWriter = (job: Job): Writer<string> => csvWriter(job, '\t');
