import Papa from 'papaparse';
import { CELLS_STAY_TEXT, numberCell } from '../../shared/spreadsheet.ts';
import type { Result } from '../client.ts';

export const MAX_FILE_BYTES: number = 50 * 2 ** 20;

export interface Table {
  header: string[];
  /** Each as long as the header. */
  rows: string[][];
  delimiter: string;
}

const UTF_16: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };
const TEXT_COLUMN = /^(text|review|comment|body|content|message|feedback)$/i;
/** Excel's note of the delimiter, above the header. */
const SEPARATOR_LINE = /^sep=.\n/i;

const filled = (cells: string[]): number => cells.filter((cell) => cell.trim() !== '').length;

function decode(bytes: Uint8Array): string {
  try {
    const text = new TextDecoder(UTF_16[bytes.subarray(0, 2).join()] ?? 'utf-8', { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {}
  throw new Error('This file is not UTF-8 text. In your spreadsheet, save it as "CSV UTF-8".');
}

/** Reads a CSV or TSV file whose first row names the columns. */
export function readTable(bytes: Uint8Array): Table {
  // An empty line in its place keeps the rows' numbers.
  const text = decode(bytes).replace(/\r\n?/g, '\n').replace(SEPARATOR_LINE, '\n');
  // The header alone decides the delimiter, since texts are full of commas and semicolons.
  const { delimiter } = Papa.parse(/\S.*/.exec(text)?.[0] ?? '').meta;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  if (errors.length > 0) throw new Error(`Row ${(errors[0].row ?? 0) + 1} has a quotation mark that is not closed.`);

  const [header, ...rows] = data.filter(filled);
  if (rows.length === 0) throw new Error('This file has no rows below its header.');
  const overlong = data.findIndex((cells) => filled(cells.slice(header.length)) > 0);
  if (overlong >= 0) {
    const remedy = `Delete any rows above the header, and put quotes around texts with "${delimiter}".`;
    throw new Error(`Row ${overlong + 1} has more cells than the first. ${remedy}`);
  }
  if (filled(header) * 2 < filled(rows[0])) {
    throw new Error('The first row looks like a title. Delete the rows above the one that names the columns.');
  }
  return { header, rows: rows.map((cells) => header.map((_, column) => cells[column] ?? '')), delimiter };
}

/** The column with a telling name, or else the one with the most text. */
export function textColumn({ header, rows }: Table): number {
  const named = header.findIndex((name) => TEXT_COLUMN.test(name.trim()));
  const lengths = header.map((_, column) => rows.reduce((sum, cells) => sum + cells[column].length, 0));
  return named >= 0 ? named : lengths.indexOf(Math.max(...lengths));
}

/** The table with each row's result beside it. The byte order mark is what tells Excel that it is UTF-8. */
export function labelledCsv({ header, rows, delimiter }: Table, names: readonly string[], results: Result[]): string {
  const unused = (name: string): string => (header.includes(name) ? unused(`${name}_new`) : name);
  const added = ['language', ...names.flatMap((name) => [`${name}_label`, `${name}_confidence`])].map(unused);
  const labelled = results.map((result, row) => [
    ...rows[row],
    result.language,
    ...names
      .map((name) => result[name])
      .flatMap(({ label, confidence }) => [label, confidence && numberCell(confidence, delimiter)]),
  ]);
  return `\ufeff${Papa.unparse([[...header, ...added], ...labelled], { delimiter, ...CELLS_STAY_TEXT })}\r\n`;
}
