// Finds the columns that a report is broken down by.
import { InputError } from '../../base/errors.ts';
import { ChoiceNeeded } from '../../files/choice.ts';
import { ColumnFinder } from '../../files/column-finder.ts';
import { plainName } from '../../files/column-names.ts';
import { asText } from '../../files/labelled/columns.ts';
import type { Layout } from '../../files/layout.ts';
import { quoted } from '../../files/messages.ts';
import type { Fields } from '../../files/row.ts';
import { own } from '../../files/table.ts';
import type { Readings } from '../dates/formats.ts';

const CELLS_TRIED = 50;
/** These may be dates, but ids, prices and versions such as 1.2.24 look the same. There the column's name must agree. */
const DOUBTFUL = /^(\d+([.,]\d+)?|\d\d?\.\d\d?\.\d\d)$/;
const DATE_NAME = /\b(date|datum|fecha|timestamp|created)\b/;

export const cellIn = (fields: Fields, column: string): string => asText(own(fields, column)).trim();

/** By name or by number, as the text's column is found. */
export function namedColumn(layout: Layout, wanted: string): string {
  try {
    return new ColumnFinder(layout, []).named(wanted, 'group');
  } catch (error) {
    if (!(error instanceof ChoiceNeeded)) throw error;
    throw new InputError(`${layout.name} has several columns called ${quoted(wanted)}. Give its number, from 1.`);
  }
}

/** The columns whose first cells are mostly dates. What they hold tells more than a name, and in any language. */
export function dateColumns(layout: Layout, rows: readonly Fields[], readingsIn: (cell: string) => Readings): string[] {
  return layout.columns.filter((column) => {
    if (layout.text.includes(column)) return false;
    const cells = rows.flatMap((fields) => cellIn(fields, column) || []).slice(0, CELLS_TRIED);
    const isNamed = DATE_NAME.test(plainName(column));
    const isDate = (cell: string): boolean =>
      (isNamed || !DOUBTFUL.test(cell)) && Object.keys(readingsIn(cell)).length > 0;
    return 2 * cells.filter(isDate).length > cells.length;
  });
}
