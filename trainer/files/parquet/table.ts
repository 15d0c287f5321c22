import { stat } from 'node:fs/promises';
import {
  type AsyncBuffer,
  asyncBufferFromFile,
  type FileMetaData,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
  type RowGroup,
} from 'hyparquet';
import { InputError } from '../../../shared/base/errors.ts';
import { MAX_ROW_LENGTH, ROW_TOO_LONG } from '../../../shared/files/limits.ts';
import type { Fields } from '../../../shared/files/row.ts';
import type { Entry, Named, Table } from '../../../shared/files/table.ts';
import { inSizedBatches } from '../streams/batches.ts';
import { checkColumn } from './check.ts';
import { COMPRESSORS } from './compressors.ts';
import { PARSERS, plainValue } from './values.ts';

const lengthOf = (fields: Fields = {}): number =>
  Object.values(fields).reduce<number>((sum, value) => sum + (typeof value === 'string' ? value.length : 0), 0);

async function readGroup(
  file: AsyncBuffer,
  metadata: FileMetaData,
  group: RowGroup,
  rowStart: number,
): Promise<Fields[]> {
  for (const { meta_data: column } of group.columns) if (column) await checkColumn(file, column, metadata.schema);
  const rowEnd = rowStart + Number(group.num_rows);
  return parquetReadObjects({
    file,
    metadata,
    rowStart,
    rowEnd,
    compressors: COMPRESSORS,
    parsers: PARSERS,
    utf8: false,
  });
}

/** One row group is in memory at a time. Each row of one that cannot be read gets the fault. */
async function* rowsOf(file: AsyncBuffer, metadata: FileMetaData): AsyncGenerator<Entry> {
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows);
    let fault = 'its row group is damaged.';
    const rows = await readGroup(file, metadata, group, rowStart).catch((error: Error) => {
      if ('syscall' in error) throw error;
      fault = `its row group is damaged or cannot be read (${error.message}).`;
      return [];
    });
    for (let at = rowStart + 1; at <= rowEnd; at++) {
      const fields = rows[at - rowStart - 1] && (plainValue(rows[at - rowStart - 1]) as Fields);
      yield !fields ? { at, fault } : lengthOf(fields) > MAX_ROW_LENGTH ? { at, fault: ROW_TOO_LONG } : { at, fields };
    }
    rowStart = rowEnd;
  }
}

/** A footer has no checksum, and one wrong count in it would make endless rows. */
async function footerOf(file: AsyncBuffer): Promise<{ metadata: FileMetaData; columns: string[] }> {
  const metadata = await parquetMetadataAsync(file);
  const rows = metadata.row_groups.reduce((sum, group) => sum + group.num_rows, 0n);
  if (rows !== metadata.num_rows) throw new Error('its counts of rows disagree');
  const columns = parquetSchema(metadata).children.map(({ element }) => element.name);
  if (columns.some((name) => typeof name !== 'string')) throw new Error('a column has no name');
  return { metadata, columns };
}

export async function parquetTable(named: Omit<Named, 'format'>, isPiped: boolean): Promise<Table> {
  const { file: path, name } = named;
  if (isPiped || !(await stat(path)).isFile() || /\.(gz|zstd?)$/i.test(path)) {
    throw new InputError(`${name} is Parquet, which is read from its end. Name a file that is not piped or packed.`);
  }
  const file = await asyncBufferFromFile(path);
  const { metadata, columns } = await footerOf(file).catch((cause: Error) => {
    throw new InputError(`${name} is a damaged or incomplete Parquet file (${cause.message}).`, { cause });
  });
  const rest = inSizedBatches(rowsOf(file, metadata), ({ fields }) => lengthOf(fields));
  const sample: Entry[] = (await rest.next()).value;
  async function* batches(): AsyncGenerator<Entry[]> {
    yield sample;
    yield* rest;
  }
  return { shape: { ...named, format: 'parquet', columns }, sample, batches: batches() };
}
