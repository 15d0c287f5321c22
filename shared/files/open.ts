import { InputError } from '../base/errors.ts';
import { delimitedTable } from './delimited.ts';
import { formatOf, kindOf } from './format.ts';
import { jsonTable } from './json.ts';
import { MAX_ROW_LENGTH } from './limits.ts';
import { lineTable } from './lines.ts';
import type { ColumnOptions } from './row.ts';
import { type Table, tableOf } from './table.ts';
import { type Bytes, decode, type Text, wholeText } from './text.ts';

/** A whole file as one text. */
export const documentText = async (text: Text, name: string): Promise<string> =>
  (await wholeText(text, MAX_ROW_LENGTH, name, 'for one text.')).trimEnd();

const documentTable = (file: string, name: string, text: string): Table =>
  tableOf({ file, name, format: 'document', columns: ['text'] }, [{ at: '', fields: { text } }]);

/**
 * The records of a file in any format. `layoutOf` then settles its columns, and `toRow` makes rows of them.
 *
 * @example
 * const table = await openTable(bytes, 'reviews.csv', 'reviews.csv', {});
 */
export async function openTable(bytes: Bytes, file: string, name: string, options: ColumnOptions): Promise<Table> {
  const kind = kindOf(file, bytes.head, name);
  if (kind === 'workbook') {
    return (await import('./workbook.ts')).workbookTable(bytes.chunks, { file, name, format: 'xlsx' }, options);
  }
  if (kind === 'mail') return documentTable(file, name, await (await import('./mail.ts')).mailText(bytes, name));
  const text = decode(bytes, name, options.encoding, kind === 'page' || options.inputFormat === 'document');
  const named = { file, name, format: options.inputFormat ?? formatOf(file, text, options) };
  switch (named.format) {
    case 'xlsx':
      if (!text.sample) throw new InputError(`${name} is empty.`);
      throw new InputError(`${name} is not a workbook. If it is CSV, add --input-format csv.`);
    case 'parquet':
    case 'warc':
      throw new InputError(`${name} is damaged, or is not in the format ${named.format}.`);
    case 'csv':
    case 'tsv':
      return delimitedTable(text, named, options);
    case 'json':
      return jsonTable(text, named, options);
    case 'document':
      return documentTable(file, name, await documentText(text, name));
    default:
      return lineTable(text, named);
  }
}
