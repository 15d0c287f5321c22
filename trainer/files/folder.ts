import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pMapIterable } from 'p-map';
import { InputError } from '../../shared/base/errors.ts';
import { ChoiceNeeded } from '../../shared/files/choice.ts';
import { BY_EXTENSION, extensionOf, kindOf } from '../../shared/files/format.ts';
import { mailText } from '../../shared/files/mail.ts';
import { documentText } from '../../shared/files/open.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import type { Entry, Table } from '../../shared/files/table.ts';
import { decode } from '../../shared/files/text.ts';
import { openBytes } from './bytes.ts';
import { inSizedBatches } from './streams/batches.ts';

/** What file managers and archivers leave behind. */
const CLUTTER = /^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i;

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

/** The files of a folder that holds nothing but archives or Parquet files, as a crawl or a data set does. */
export async function shardsIn(folder: string): Promise<string[] | undefined> {
  const shards: string[] = [];
  for await (const path of filesIn(folder)) {
    const format = BY_EXTENSION.get(extensionOf(path.join('/')));
    if (format === 'warc' || format === 'parquet') shards.push(join(folder, ...path));
    // Spark leaves notes such as `_SUCCESS`.
    else if (!path.at(-1)?.startsWith('_')) return undefined;
  }
  return shards.length > 0 ? shards : undefined;
}

async function readDocument(root: string, path: string[], options: ColumnOptions): Promise<Entry> {
  const at = path.join('/');
  const file = join(root, at);
  const fields = { file: at, label: path.length > 1 ? path[0] : '', text: '' };
  const closing = new AbortController();
  try {
    const bytes = await openBytes(file, closing.signal);
    const format = options.inputFormat ?? BY_EXTENSION.get(extensionOf(at)) ?? 'document';
    const kind = kindOf(at, bytes.head, file);
    if (kind === 'mail') return { at, fields: { ...fields, text: await mailText(bytes, file) } };
    if (kind === 'workbook' || format !== 'document') {
      return { at, fields, fault: 'in a folder each file is one text, and this one holds rows. Name it directly.' };
    }
    const text = await documentText(decode(bytes, file, options.encoding, kind === 'page'), file);
    return { at, fields: { ...fields, text } };
  } catch (error) {
    // A stray picture costs only itself. Texts in another encoding are seldom strays, so one refuses the folder.
    const isStray = error instanceof InputError ? !(error instanceof ChoiceNeeded) : 'syscall' in (error as Error);
    if (!isStray) throw error;
    return { at, fields, fault: (error as Error).message.replace(`${file} is`, 'it is') };
  } finally {
    closing.abort();
  }
}

/** Each file is a text, labelled with the name of the topmost folder that it is in. */
export function folderTable(folder: string, options: ColumnOptions): Table {
  const entries = pMapIterable(filesIn(folder), (path) => readDocument(folder, path, options), { concurrency: 8 });
  const batches = inSizedBatches(entries, ({ fields }) => String(fields?.text).length);
  const columns = ['file', 'label', 'text'];
  return { shape: { file: folder, name: folder, format: 'document', columns }, sample: [], batches };
}
