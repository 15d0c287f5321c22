import { isColumnName, isTextName, plainName } from './column-names.ts';
import { counted, quoted, tell } from './messages.ts';
import type { ColumnOptions } from './row.ts';
import type { Entry, Shape } from './table.ts';

const MAX_ROWS_ABOVE = 20;
const MAX_TITLES_WITHOUT_GAP = 3;

export interface Header {
  /** Its row's number, or 0 if there is none. */
  at: number;
  headings: string[];
}

const median = (counts: number[]): number => counts.sort((a, b) => a - b)[counts.length >> 1] ?? 0;
const isFilled = (cell: string): boolean => cell.trim() !== '';
const filled = ({ cells = [] }: Entry): string[] => cells.filter(isFilled);
const reach = ({ cells = [] }: Entry): number => cells.findLastIndex(isFilled) + 1;
export const isBlank = ({ cells, fault }: Entry): boolean => !fault && !cells?.some(isFilled);

/**
 * The header is the first row with the shape of the table. Data may hold any word, so a name such as "tweet" makes a
 * header only of a row that its place allows to be one.
 */
function headerAmong(rows: Entry[], options: ColumnOptions): Entry {
  const [usualCount, usualReach] = [median(rows.map((row) => filled(row).length)), median(rows.map(reach))];
  const isFull = (row: Entry): boolean =>
    filled(row).length >= (reach(row) >= usualReach ? Math.min(usualCount, Math.max(2, usualCount / 2)) : usualCount);
  const namesText = (row: Entry): boolean => filled(row).some((cell) => isTextName(cell, options));
  const top = rows.slice(0, MAX_ROWS_ABOVE);
  const first = Math.max(top.findIndex(isFull), 0);
  if (namesText(top[first])) return top[first];

  // Above it may stand a header that leaves columns unnamed. A word alone in the first column is rather a title.
  const margin = Math.min(...top.map(({ cells = [] }) => cells.findIndex(isFilled))) + 1;
  const isTitle = (row: Entry): boolean => reach(row) === margin && plainName(filled(row)[0]) !== 'text';
  // Or it is itself a title, such as "Exported, 5 March", and the header is set apart from it or holds only names.
  const gap = top.findIndex((row, at) => at > first && row.at !== (top[at - 1].at as number) + 1);
  const mayBeHeader = (row: Entry, at: number): boolean =>
    at < first
      ? !isTitle(row)
      : at === gap ||
        options.textColumn !== undefined ||
        (at <= first + MAX_TITLES_WITHOUT_GAP && filled(row).every((cell) => isColumnName(cell, options)));
  return top.find((row, at) => namesText(row) && mayBeHeader(row, at)) ?? top[first];
}

export function findHeader(sample: readonly Entry[], options: ColumnOptions): Header {
  const rows = sample.filter((row) => reach(row) > 0);
  if (options.header === false || rows.length === 0)
    return { at: 0, headings: Array(median(rows.map(({ cells = [] }) => cells.length))).fill('') };
  const { at, cells = [] } = headerAmong(rows, options);
  const width = rows.reduce((most, row) => Math.max(most, reach(row)), 0);
  return { at: at as number, headings: cells.slice(0, width) };
}

/** A unique name for each column. Says which rows above the header are passed over. */
export function columnsOf(
  { at, headings }: Header,
  sample: readonly Entry[],
  name: string,
  options: ColumnOptions,
): Pick<Shape, 'columns' | 'headings' | 'headerRow'> {
  const above = sample.filter((row) => (row.at as number) < at && !isBlank(row));
  if (above.length > 0) {
    const title = quoted(filled(above[0])[0] ?? above[0].raw ?? '');
    tell(options, `${name}: the header is row ${at}, below ${counted(above.length, 'title row')} (${title}).`);
  }
  const written = new Set(headings.map((heading) => heading.trim()));
  const columns = new Set<string>();
  for (const [index, heading] of headings.entries()) {
    let column = heading.trim();
    if (!column || columns.has(column)) {
      do column = `${column || 'column'}_${index + 1}`;
      while (written.has(column) || columns.has(column));
    }
    columns.add(column);
  }
  return { columns: [...columns], headings: at > 0 ? headings : undefined, headerRow: at };
}

/** The rows below the header, less blank ones and the header's repeats in files that were joined. */
export function bodyOf<Kind extends Entry>(rows: readonly Kind[], { at, headings }: Header): Kind[] {
  const isRepeat = ({ cells }: Entry): boolean =>
    at > 0 && headings.length > 1 && headings.every((heading, column) => cells?.[column] === heading);
  return rows.filter((row) => (row.at as number) > at && !isBlank(row) && !isRepeat(row));
}
