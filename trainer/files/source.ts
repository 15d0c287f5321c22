import { stat } from 'node:fs/promises';
import { InputError } from '../../shared/base/errors.ts';
import { BY_EXTENSION, extensionOf, startsAsParquet, startsAsWarc } from '../../shared/files/format.ts';
import { type Layout, layoutOf } from '../../shared/files/layout.ts';
import { tell } from '../../shared/files/messages.ts';
import { openTable } from '../../shared/files/open.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import type { Entry, Table } from '../../shared/files/table.ts';
import { nameOf, openBytes, STANDARD_INPUT } from './bytes.ts';
import type { Counts } from './counts.ts';
import { passedOverNote, readEntries, withoutPassedOver } from './entries.ts';
import { folderTable } from './folder.ts';
import { warcTable } from './warc/table.ts';

/** An open file. Its batches become rows through `entriesOf` and `toRow`, on any thread. */
export interface Source {
  layout: Layout;
  batches: Table['batches'];
  close(): void;
}

export async function isFolder(file: string): Promise<boolean> {
  if (file === STANDARD_INPUT) return false;
  const found = await stat(file).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === 'ENOENT' ? new InputError(`There is no file or folder "${file}".`, { cause }) : cause;
  });
  return found.isDirectory();
}

async function fileTable(file: string, options: ColumnOptions, signal: AbortSignal): Promise<Table> {
  const named = { file, name: nameOf(file) };
  const said = options.inputFormat ?? BY_EXTENSION.get(extensionOf(file));
  const bytes = await openBytes(file, signal, said === 'warc');
  if (said === 'warc' || startsAsWarc(bytes.head)) return warcTable(bytes, named, options);
  if (said === 'parquet' || startsAsParquet(bytes.head))
    return (await import('./parquet/table.ts')).parquetTable(named, file === STANDARD_INPUT);
  return openTable(bytes, file, named.name, options);
}

/** As `openSource`, but a crawl's records are left for `readEntries`, so that another thread can do that work. */
export async function openRawSource(file: string, options: ColumnOptions): Promise<Source> {
  const closing = new AbortController();
  try {
    const table = (await isFolder(file)) ? folderTable(file, options) : await fileTable(file, options, closing.signal);
    return { layout: layoutOf(table, options), batches: table.batches, close: () => closing.abort() };
  } catch (error) {
    closing.abort();
    throw error;
  }
}

/** Opens a file, a folder or `-`, and settles its format and columns. */
export async function openSource(file: string, options: ColumnOptions): Promise<Source> {
  const source = await openRawSource(file, options);
  const { layout, batches } = source;
  async function* pages(): AsyncGenerator<Entry[]> {
    const passedOver: Counts = new Map();
    for await (const batch of batches) yield withoutPassedOver(await readEntries(batch, layout), passedOver);
    const note = passedOverNote(passedOver);
    if (note) tell(options, `${layout.name}: ${note}`);
  }
  return layout.format === 'warc' ? { ...source, batches: pages() } : source;
}
