import Papa from 'papaparse';
import type { Answer } from '../../../shared/base/result.ts';
import { CELLS_STAY_TEXT, numberCell } from '../../../shared/spreadsheet.ts';
import { own } from '../../files/table.ts';
import type { Job } from '../job.ts';
import { type Classified, freeName, type Writer } from './writer.ts';

const asCell = (value: unknown): string =>
  typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');

/** The user's columns, then ours. A file with semicolons keeps them, and gets the decimal comma that goes with them. */
export function csvWriter({ layout, format, models, options }: Job): Writer {
  const { columns, headings = columns, isOpenEnded } = layout;
  const delimiter = format === 'tsv' ? '\t' : layout.delimiter === ';' ? ';' : ',';
  const settings = { delimiter, ...CELLS_STAY_TEXT };
  const lines = (rows: string[][]): string => (rows.length > 0 ? `${Papa.unparse(rows, settings)}\r\n` : '');
  const ourCell = (value: unknown): string =>
    typeof value === 'number' ? numberCell(value, delimiter) : asCell(value);

  const parts: (keyof Answer)[] = ['label', 'confidence', 'reason'];
  if (options.explain) parts.push('evidence');
  if (options.sentences) parts.push('sentences');
  const ours = ['language', ...models.flatMap(({ name }) => parts.map((part) => `${name}_${part}`))];
  const last = isOpenEnded ? ['error', 'other_fields'] : ['error'];
  const taken = new Set(columns.map((column) => column.toLowerCase()));
  const names = [...ours, ...last].map((name) => freeName(name, (free) => taken.has(free.toLowerCase())));
  const known = new Set(columns);

  function cellsOf({ row: { fields }, outcome }: Classified): string[] {
    const cells = columns.map((column) => asCell(own(fields, column)));
    if (typeof outcome === 'string') cells.push(...ours.map(() => ''), outcome);
    else {
      cells.push(outcome.language);
      for (const { name } of models) for (const part of parts) cells.push(ourCell(outcome[name][part]));
      cells.push('');
    }
    if (isOpenEnded) {
      const others = Object.entries(fields).filter(([key]) => !known.has(key));
      cells.push(others.length > 0 ? asCell(Object.fromEntries(others)) : '');
    }
    return cells;
  }

  return {
    head: lines([[...headings, ...names]]),
    renamed: names.filter((name, at) => at < ours.length && name !== ours[at]),
    write: (rows) => Buffer.from(lines(rows.map(cellsOf))),
  };
}
