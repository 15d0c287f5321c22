import { InputError } from '../../shared/base/errors.ts';
import { BLOCK_BYTES, inMebibytes, SAMPLE_BYTES } from '../../shared/files/limits.ts';
import { entriesOf } from '../../shared/files/lines.ts';
import { openTable } from '../../shared/files/open.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import type { Entry, Table } from '../../shared/files/table.ts';

const MAX_FILE_BYTES = 50 * 2 ** 20;

/** A dropped file, through the command line's reader. It is read to its end, so that a refusal comes before any request. */
export async function openFile(file: File, options: ColumnOptions): Promise<Table & { entries: Entry[] }> {
  if (file.size > MAX_FILE_BYTES) {
    throw new InputError(
      `This file is over ${inMebibytes(MAX_FILE_BYTES)}. Use "crosstone classify --endpoint" for it.`,
    );
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < bytes.length; at += BLOCK_BYTES) yield bytes.subarray(at, at + BLOCK_BYTES);
  }
  const source = { head: bytes.subarray(0, SAMPLE_BYTES), isWhole: bytes.length <= SAMPLE_BYTES, chunks: chunks() };
  const table = await openTable(source, file.name, file.name, options);
  const entries: Entry[] = [];
  for await (const batch of table.batches) entries.push(...entriesOf(batch, table.shape));
  if (entries.length === 0) throw new InputError(`${table.shape.name} has no rows.`);
  return { ...table, entries };
}
