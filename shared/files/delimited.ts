import { isColumnName } from './column-names.ts';
import { bodyOf, columnsOf, findHeader, type Header, isBlank } from './header.ts';
import { BLOCK_BYTES, MAX_ROW_LENGTH, ROW_TOO_LONG } from './limits.ts';
import { counted, tell } from './messages.ts';
import { type CsvRecord, type Dialect, NO_DELIMITER, recordsIn } from './records.ts';
import type { ColumnOptions } from './row.ts';
import { type Entry, inBatches, type Named, type Table } from './table.ts';
import { blocksOf, type Text } from './text.ts';

/** Of equals, the first wins. */
const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_ROWS = 200;
const MOST_NOTES = 5;

interface Reading extends Dialect {
  rows: CsvRecord[];
  header: Header;
  /** How many headings are names that we know. */
  known: number;
  /** The share of rows that have the header's number of cells. */
  evenness: number;
}

const fits = (cells: string[], width: number): boolean =>
  cells.length === width || (cells.length > width && cells.slice(width).every((cell) => !cell.trim()));

function readingOf(sample: string, dialect: Dialect, options: ColumnOptions): Reading {
  const rows = recordsIn(sample, dialect).records.slice(0, SAMPLE_ROWS);
  const header = findHeader(rows, options);
  const below = rows.filter((row) => row.at >= header.at && !isBlank(row));
  if (!dialect.isSpaced && below[0]?.cells?.slice(1).some((cell) => /^ +\S/.test(cell)))
    return readingOf(sample, { ...dialect, isSpaced: true }, options);
  const known = new Set(header.headings.filter((heading) => isColumnName(heading, options))).size;
  const evenness = below.filter(({ cells = [] }) => fits(cells, header.headings.length)).length / (below.length || 1);
  return { ...dialect, rows, header, known, evenness };
}

/** The sample, read with the delimiter that shows the most known names, and then the most even columns. */
function bestReading(sample: string, options: ColumnOptions): Reading {
  const merit = ({ delimiter, header, known, evenness }: Reading): number => {
    if (delimiter === NO_DELIMITER) return 2 * known + 0.5;
    return header.headings.length > 1 ? 2 * known + evenness : -1;
  };
  return [...DELIMITERS.filter((delimiter) => sample.includes(delimiter)), NO_DELIMITER]
    .map((delimiter) => readingOf(sample, { delimiter }, options))
    .reduce((best, reading) => (merit(reading) > merit(best) ? reading : best));
}

/** For a file whose name does not tell. Sentences have commas too, so it takes a header or even columns. */
export function looksLikeTable(sample: string, options: ColumnOptions): boolean {
  if (options.header === false || options.textColumn || options.labelColumn) return true;
  const { delimiter, isSpaced, rows, header, known, evenness } = bestReading(sample, options);
  const isFirst = rows.every((row) => row.at >= header.at || isBlank(row));
  if (known > 1 && (isFirst || evenness > 0.5)) return true;
  if (delimiter === NO_DELIMITER) return rows.length > 1 && /^text$/i.test(header.headings[0] ?? '');
  return isFirst && !isSpaced && (known > 0 ? rows.length > 1 && evenness > 0.5 : rows.length > 2 && evenness === 1);
}

function checked(row: Entry, delimiter: string, width: number): Entry {
  const { at, cells } = row;
  if (!cells || fits(cells, width)) return row;
  const cause =
    cells.length > width
      ? `Put quotes around a cell that holds ${JSON.stringify(delimiter)}`
      : 'A cell is missing, or holds a line break without quotes';
  const fault = `it has ${counted(cells.length, 'cell')}, and the table has ${counted(width, 'column')}. ${cause}.`;
  return { at, raw: cells.join(delimiter), fault };
}

/** CSV and its kin, whatever the delimiter. */
export function delimitedTable({ sample, pieces }: Text, named: Named, options: ColumnOptions): Table {
  const { delimiter, isSpaced, rows, header } = bestReading(sample, options);
  const width = header.headings.length;
  const body = (records: CsvRecord[]): Entry[] => bodyOf(records, header).map((row) => checked(row, delimiter, width));
  let [first, rest, wanted, notes] = [1, '', 0, 0];

  function next(lines: string, isLast: boolean): Iterable<Entry[]> {
    rest += lines;
    if (!isLast && rest.length < wanted) return [];
    const read = recordsIn(rest, { delimiter, isSpaced, width }, { first, isLast });
    for (const { at, mayBeRows } of read.records) {
      if (!mayBeRows || notes++ >= MOST_NOTES) continue;
      const remedy = 'They are read as one cell. If they are rows, remove the stray quote or write it as "".';
      tell(options, `${named.name}, row ${at}: a quoted cell holds lines that look like rows. ${remedy}`);
    }
    first += read.records.length;
    rest = read.rest;
    // A long open cell is parsed again only when it has doubled, which keeps the time linear.
    wanted = rest.length > BLOCK_BYTES ? Math.min(2 * rest.length, MAX_ROW_LENGTH) : 0;
    return inBatches(body(read.records));
  }

  async function* batches(): AsyncGenerator<Entry[]> {
    for await (const block of blocksOf(pieces)) {
      yield* next(block ?? '', block === null);
      if (block === null) yield [{ at: first++, fault: ROW_TOO_LONG }];
    }
    yield* next('', true);
  }
  const shape = { ...named, ...columnsOf(header, rows, named.name, options), delimiter };
  return { shape, sample: body(rows), batches: batches() };
}
