import { InputError } from '../../shared/base/errors.ts';
import { counted, quoted, tell } from '../../shared/files/messages.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { isColumnName, isTextName } from './column-names.ts';
import type { Entry } from './table.ts';

const MAX_ROWS_ABOVE = 20;

export interface Header {
  /** Its row's number, or 0 if there is none. */
  at: number;
  headings: string[];
  /** How many of them are names that we know. */
  known: number;
  fault?: string;
}

const median = (counts: number[]): number => counts.sort((a, b) => a - b)[counts.length >> 1] ?? 0;
const isFilled = (cell: string): boolean => cell.trim() !== '';
const filled = ({ cells = [] }: Entry): number => cells.filter(isFilled).length;
export const isBlank = ({ cells, fault }: Entry): boolean => !fault && !cells?.some(isFilled);

/** The first row that names our columns, or else the first that is as full as most rows are. Titles are neither. */
export function findHeader(sample: readonly Entry[], options: ColumnOptions): Header {
  const rows = sample.filter((row) => filled(row) > 0);
  const width = rows.reduce((most, { cells = [] }) => Math.max(most, cells.findLastIndex(isFilled) + 1), 0);
  if (options.header === false || rows.length === 0)
    return { at: 0, headings: Array(median(rows.map(({ cells = [] }) => cells.length))).fill(''), known: 0 };

  const known = ({ cells = [] }: Entry): number => new Set(cells.filter((cell) => isColumnName(cell, options))).size;
  const namesText = ({ cells = [] }: Entry): boolean => cells.some((cell) => isTextName(cell, options));
  const usual = median(rows.map(filled));
  const isTitle = (row: Entry): boolean => filled(row) === 1 && isFilled(row.cells?.[0] ?? '');
  const top = rows.slice(0, MAX_ROWS_ABOVE);
  const header =
    top.find((row, at) => namesText(row) && (known(row) > 1 || (width === 1 && at < 4))) ??
    top.find((row) => filled(row) >= usual || (namesText(row) && !isTitle(row))) ??
    top[0];
  return {
    at: header.at as number,
    headings: header.cells?.slice(0, width) ?? [],
    known: known(header),
    fault: header.fault,
  };
}

/** A unique name for each column. Says which rows above the header are passed over. */
export function columnsOf(header: Header, sample: readonly Entry[], name: string, options: ColumnOptions): string[] {
  if (header.fault) throw new InputError(`${name}, row ${header.at}: ${header.fault}`);
  const above = sample.filter((row) => (row.at as number) < header.at && !isBlank(row));
  if (above.length > 0) {
    const title = quoted(above[0].cells?.find(isFilled) ?? above[0].raw ?? '');
    tell(options, `${name}: the header is row ${header.at}, below ${counted(above.length, 'title row')} (${title}).`);
  }
  const written = new Set(header.headings.map((heading) => heading.trim()));
  const columns = new Set<string>();
  for (const [at, heading] of header.headings.entries()) {
    let column = heading.trim();
    if (!column || columns.has(column)) {
      do column = `${column || 'column'}_${at + 1}`;
      while (written.has(column) || columns.has(column));
    }
    columns.add(column);
  }
  return [...columns];
}

/** The rows below the header, less blank ones and the header's repeats in files that were joined. */
export function bodyOf(rows: readonly Entry[], { at, headings }: Header): Entry[] {
  const isRepeat = ({ cells }: Entry): boolean =>
    at > 0 && headings.length > 1 && headings.every((heading, column) => cells?.[column] === heading);
  return rows.filter((row) => (row.at as number) > at && !isBlank(row) && !isRepeat(row));
}
