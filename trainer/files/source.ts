import { stat } from 'node:fs/promises';
import { InputError } from '../../shared/base/errors.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { type Bytes, nameOf, openBytes, STANDARD_INPUT } from './bytes.ts';
import { delimitedTable } from './delimited.ts';
import { documentText, folderTable } from './documents.ts';
import { formatOf, isWorkbook } from './format.ts';
import { jsonTable } from './json.ts';
import { type Layout, layoutOf } from './layout.ts';
import { lineTable } from './lines.ts';
import type { Table } from './table.ts';
import { asUtf8, blocksOf, LINE_FEED, textOf } from './text.ts';

/** An open file. Its batches become rows through `entriesOf` and `toRow`, on any thread. */
export interface Source {
  layout: Layout;
  batches: Table['batches'];
  close(): void;
}

/** The sample's whole lines, or all of it if it has none. */
function sampleText({ head, isWhole }: Bytes): string {
  return textOf(isWhole ? head : head.subarray(0, head.lastIndexOf(LINE_FEED) + 1 || undefined));
}

async function isFolder(file: string): Promise<boolean> {
  const found = await stat(file).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === 'ENOENT' ? new InputError(`There is no file or folder "${file}".`, { cause }) : cause;
  });
  return found.isDirectory();
}

async function openTable(file: string, options: ColumnOptions, signal: AbortSignal): Promise<Table> {
  if (file !== STANDARD_INPUT && (await isFolder(file))) return folderTable(file, options);
  const name = nameOf(file);
  const bytes = await openBytes(file, signal);
  if (isWorkbook(bytes.head, name))
    return (await import('./workbook.ts')).workbookTable(bytes.chunks, file, name, options);

  const text = await asUtf8(bytes, name, options.encoding);
  const head = sampleText(text);
  const format = options.inputFormat ?? formatOf(file, head, options);
  const origin = { file, name, format };
  switch (format) {
    case 'xlsx':
      throw new InputError(`${name} is not a workbook. If it is CSV, add --input-format csv.`);
    case 'csv':
    case 'tsv':
      return delimitedTable(head, blocksOf(text.chunks), origin, options);
    case 'json':
      return jsonTable(text.chunks, origin, options);
    case 'document': {
      const sample = [{ at: '', fields: { text: await documentText(text, name) } }];
      return { shape: { ...origin, columns: ['text'] }, sample, batches: [sample] };
    }
    default:
      return lineTable(text, origin);
  }
}

/** Opens a file, a folder or `-`, and settles its format and columns. */
export async function openSource(file: string, options: ColumnOptions): Promise<Source> {
  const closing = new AbortController();
  try {
    const table = await openTable(file, options, closing.signal);
    return { layout: layoutOf(table, options), batches: table.batches, close: () => closing.abort() };
  } catch (error) {
    closing.abort();
    throw error;
  }
}
