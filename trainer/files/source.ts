import { stat } from 'node:fs/promises';
import { InputError } from '../../shared/base/errors.ts';
import { type Layout, layoutOf } from '../../shared/files/layout.ts';
import { openTable } from '../../shared/files/open.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import type { Table } from '../../shared/files/table.ts';
import { nameOf, openBytes, STANDARD_INPUT } from './bytes.ts';
import { folderTable } from './folder.ts';

/** An open file. Its batches become rows through `entriesOf` and `toRow`, on any thread. */
export interface Source {
  layout: Layout;
  batches: Table['batches'];
  close(): void;
}

async function isFolder(file: string): Promise<boolean> {
  if (file === STANDARD_INPUT) return false;
  const found = await stat(file).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === 'ENOENT' ? new InputError(`There is no file or folder "${file}".`, { cause }) : cause;
  });
  return found.isDirectory();
}

/** Opens a file, a folder or `-`, and settles its format and columns. */
export async function openSource(file: string, options: ColumnOptions): Promise<Source> {
  const closing = new AbortController();
  try {
    const table = (await isFolder(file))
      ? folderTable(file, options)
      : await openTable(await openBytes(file, closing.signal), file, nameOf(file), options);
    return { layout: layoutOf(table, options), batches: table.batches, close: () => closing.abort() };
  } catch (error) {
    closing.abort();
    throw error;
  }
}
