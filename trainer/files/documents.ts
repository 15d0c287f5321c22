import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pMapIterable } from 'p-map';
import { InputError } from '../../shared/base/errors.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { type Bytes, openBytes, readWhole } from './bytes.ts';
import { BY_EXTENSION, extensionOf, isWorkbook } from './format.ts';
import { BLOCK_BYTES, MAX_ROW_BYTES } from './limits.ts';
import type { Entry, Table } from './table.ts';
import { asUtf8, isDamaged, NOT_UTF8, textOf } from './text.ts';

/** What file managers and archivers leave behind. */
const CLUTTER = /^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i;

/** A whole file as one text. `bytes` are UTF-8. */
export async function documentText({ chunks }: Bytes, name: string): Promise<string> {
  const text = textOf(await readWhole(chunks, MAX_ROW_BYTES, name, 'for one text.')).trimEnd();
  if (isDamaged(text)) throw new InputError(`${name}: ${NOT_UTF8}`);
  return text;
}

/** Paths below `root`, in an order that is the same on every system. `above` stops a loop of links. */
async function* filesIn(root: string, path: string[] = [], above: string[] = []): AsyncGenerator<string[]> {
  const folder = await realpath(join(root, ...path));
  if (above.includes(folder)) return;
  for (const name of (await readdir(folder)).filter((name) => !CLUTTER.test(name)).sort()) {
    const found = await stat(join(folder, name)).catch(() => undefined);
    if (found?.isDirectory()) yield* filesIn(root, [...path, name], [...above, folder]);
    else if (!found || found.isFile()) yield [...path, name];
  }
}

async function readDocument(root: string, path: string[], options: ColumnOptions): Promise<Entry> {
  const at = path.join('/');
  const fields = { file: at, label: path.length > 1 ? path[0] : '', text: '' };
  const closing = new AbortController();
  try {
    const bytes = await openBytes(join(root, at), closing.signal);
    const format = options.inputFormat ?? BY_EXTENSION.get(extensionOf(at)) ?? 'document';
    if (isWorkbook(bytes.head, 'it') || format !== 'document') {
      return { at, fields, fault: 'in a folder each file is one text, and this one holds rows. Name it directly.' };
    }
    return { at, fields: { ...fields, text: await documentText(await asUtf8(bytes, 'it', options.encoding), 'it') } };
  } catch (error) {
    if (!(error instanceof InputError) && !(error as NodeJS.ErrnoException).syscall) throw error;
    return { at, fields, fault: (error as Error).message.replace(/^it: /, '') };
  } finally {
    closing.abort();
  }
}

/** Each file is a text, labelled with the name of the topmost folder that it is in. */
export function folderTable(folder: string, options: ColumnOptions): Table {
  async function* batches(): AsyncGenerator<Entry[]> {
    const batch: Entry[] = [];
    let size = 0;
    for await (const entry of pMapIterable(filesIn(folder), (path) => readDocument(folder, path, options), {
      concurrency: 8,
    })) {
      batch.push(entry);
      size += String(entry.fields?.text).length + 100;
      if (size < BLOCK_BYTES) continue;
      size = 0;
      yield batch.splice(0);
    }
    yield batch;
  }
  const columns = ['file', 'label', 'text'];
  return { shape: { file: folder, name: folder, format: 'document', columns }, sample: [], batches: batches() };
}
