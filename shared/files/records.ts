import Papa from 'papaparse';
import { MAX_ROW_LENGTH, ROW_TOO_LONG } from './limits.ts';
import type { Entry } from './table.ts';

/** The delimiter of a table with one column, whose commas are text. */
export const NO_DELIMITER = '\uffff';
const BAD_QUOTES = 'a quoted cell is not closed properly. Inside quotes, write " as "".';

export interface Dialect {
  delimiter: string;
  /** A space follows each delimiter, as people type it. */
  isSpaced?: boolean;
  /** The number of columns, once it is known. */
  width?: number;
}

/** `mayBeRows` marks valid CSV that two stray quotes have probably made out of several rows. */
export type CsvRecord = Entry & { at: number; mayBeRows?: boolean };

/** Papa Parse sees an opening quote only right after a delimiter. Each match is a whole cell, so none changes inside. */
const withoutSpaceBeforeQuotes = (text: string, delimiter: string): string =>
  text.replace(new RegExp(`(^|[${delimiter}]) *((?:"[^"]*"?)+)`, 'gm'), '$1$2');

function linesLookLikeRows(raw: string, { delimiter, isSpaced, width = 0 }: Dialect): boolean {
  const lineEnd = raw.indexOf('\n');
  if (width < 2 || lineEnd < 0 || lineEnd === raw.length - 1) return false;
  // In prose a space follows a comma.
  const between = new RegExp(`[${delimiter}]${isSpaced || delimiter === '\t' ? '' : '(?! )'}`);
  return raw.split('\n').every((line) => !line || line.split(between).length >= width);
}

/**
 * The records in whole lines of CSV, numbered from `first`. Unless the text is the last, a record whose quotes are still
 * open is its `rest`. A record with broken quotes is read again line by line, so that it costs no other row.
 */
export function recordsIn(
  lines: string,
  dialect: Dialect,
  { first = 1, isLast = true } = {},
): { records: CsvRecord[]; rest: string } {
  const { delimiter, isSpaced } = dialect;
  const text = isSpaced ? withoutSpaceBeforeQuotes(lines, delimiter) : lines;
  const settings = { delimiter, newline: '\n' } as const;
  // Most tab-separated files and plain lists quote nothing, so a quote that fits no rule is text there.
  const mayQuoteNothing = delimiter === '\t' || delimiter === NO_DELIMITER;
  const records: CsvRecord[] = [];
  const add = (cells: string[]): number =>
    records.push({ at: first + records.length, cells: isSpaced ? cells.map((cell) => cell.trimStart()) : cells });

  function addLine(raw: string): void {
    const { data, errors } = Papa.parse<string[]>(raw, settings);
    if (errors.length === 0) add(data[0] ?? []);
    else if (mayQuoteNothing) add(raw.split(delimiter));
    else records.push({ at: first + records.length, fault: BAD_QUOTES, raw });
  }

  let [start, rest] = [0, ''];
  Papa.parse<string[]>(text, {
    ...settings,
    step({ data, errors, meta }) {
      const raw = text.slice(start, meta.cursor);
      start = meta.cursor;
      const mayBeRows = errors.length === 0 && linesLookLikeRows(raw, dialect);
      if (errors[0]?.code === 'MissingQuotes' && !isLast && raw.length <= MAX_ROW_LENGTH) rest = raw;
      else if (errors.length > 0 || (mayBeRows && mayQuoteNothing)) raw.replace(/\n$/, '').split('\n').forEach(addLine);
      else if (raw.length > MAX_ROW_LENGTH + 1) records.push({ at: first + records.length, fault: ROW_TOO_LONG });
      else if (mayBeRows) records[add(data) - 1].mayBeRows = true;
      else if (raw) add(data);
    },
  });
  return { records, rest };
}
