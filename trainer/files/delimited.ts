import { counted } from '../../shared/files/messages.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { bodyOf, columnsOf, findHeader, type Header, isBlank } from './header.ts';
import { NO_DELIMITER, RecordSplitter } from './split-records.ts';
import { type Entry, inBatches, type Shape, type Table } from './table.ts';
import { type Block, textOf } from './text.ts';

/** Of equals, the first wins. */
const DELIMITERS = ['\t', ';', ', ', ',', '|', NO_DELIMITER];
const SAMPLE_ROWS = 200;

interface Reading {
  delimiter: string;
  rows: Entry[];
  header: Header;
  /** The share of rows that have the header's number of cells. */
  evenness: number;
}

const fits = (cells: string[], width: number): boolean =>
  cells.length === width || (cells.length > width && cells.slice(width).every((cell) => !cell.trim()));

/** The sample, read with the delimiter that shows the most known names, and then the most even columns. */
function bestReading(head: string, options: ColumnOptions): Reading {
  const readings = DELIMITERS.filter((delimiter) => delimiter === NO_DELIMITER || head.includes(delimiter)).map(
    (delimiter) => {
      const rows = new RecordSplitter(delimiter).split(head, false).slice(0, SAMPLE_ROWS);
      const header = findHeader(rows, options);
      const width = header.headings.length;
      const below = rows.filter((row) => (row.at as number) >= header.at && !isBlank(row));
      const evenness = below.filter(({ cells = [] }) => fits(cells, width)).length / (below.length || 1);
      return { delimiter, rows, header, evenness };
    },
  );
  const merit = ({ delimiter, header, evenness }: Reading): number => {
    if (delimiter === NO_DELIMITER) return 2 * header.known + 0.5;
    return header.headings.length > 1 ? 2 * header.known + evenness : -1;
  };
  return readings.reduce((best, reading) => (merit(reading) > merit(best) ? reading : best));
}

/** For a file whose name does not tell. Sentences have commas too, so it takes a header or even columns. */
export function looksLikeTable(head: string, options: ColumnOptions): boolean {
  if (options.header === false || options.textColumn || options.labelColumn) return true;
  const { delimiter, rows, header, evenness } = bestReading(head, options);
  const isFirst = rows.every((row) => (row.at as number) >= header.at || isBlank(row));
  if (header.known > 1 && (isFirst || evenness > 0.5)) return true;
  if (delimiter === NO_DELIMITER) return rows.length > 1 && /^text$/i.test(header.headings[0] ?? '');
  const isProse = delimiter === ', ' || header.headings.some((heading) => heading.startsWith(' '));
  return (
    isFirst && !isProse && (header.known > 0 ? rows.length > 1 && evenness > 0.5 : rows.length > 2 && evenness === 1)
  );
}

function checked(row: Entry, delimiter: string, width: number): Entry {
  const { at, cells, fault } = row;
  if (!cells || fits(cells, width)) return row;
  const cause =
    cells.length > width
      ? `Put quotes around a cell that holds ${JSON.stringify(delimiter)}`
      : 'A cell is missing, or holds a line break without quotes';
  return {
    at,
    raw: cells.join(delimiter),
    fault: fault ?? `it has ${counted(cells.length, 'cell')}, and the table has ${counted(width, 'column')}. ${cause}.`,
  };
}

/** CSV and its kin, whatever the delimiter. */
export function delimitedTable(
  head: string,
  blocks: AsyncIterable<Block>,
  origin: Omit<Shape, 'columns'>,
  options: ColumnOptions,
): Table {
  const { delimiter, rows, header } = bestReading(head, options);
  const columns = columnsOf(header, rows, origin.name, options);
  const body = (entries: Entry[]): Entry[] =>
    bodyOf(entries, header).map((row) => checked(row, delimiter, columns.length));

  async function* batches(): AsyncGenerator<Entry[]> {
    const splitter = new RecordSplitter(delimiter, columns.length);
    for await (const block of blocks) {
      yield* inBatches(body(block ? splitter.split(textOf(block), false) : splitter.skip()));
    }
    yield* inBatches(body(splitter.split('', true)));
  }
  const headings = header.at > 0 ? header.headings : undefined;
  return { shape: { ...origin, columns, headings, delimiter }, sample: body(rows), batches: batches() };
}
