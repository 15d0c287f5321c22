// hyparquet trusts the counts in a page. One wrong byte can have it repeat a value two billion times, which takes a
// minute or all memory, so a column's pages are looked over before it decodes them.
import { crc32 } from 'node:zlib';
import type { AsyncBuffer, ColumnMetaData, SchemaElement } from 'hyparquet';
import { parquetHeader } from 'hyparquet/src/column.js';
import { decompressPage } from 'hyparquet/src/datapage.js';
import { getMaxDefinitionLevel, getMaxRepetitionLevel, getSchemaPath } from 'hyparquet/src/schema.js';
import { readVarInt } from 'hyparquet/src/thrift.js';
import { COMPRESSORS } from './compressors.ts';

type PageHeader = ReturnType<typeof parquetHeader>;

/** Writers pad a page's last run. */
const PADDING = 4096;
const LENGTH_BYTES = 4;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Steps through `count` values of `width` bits in Parquet's hybrid of repeated and bit-packed runs. */
function checkRuns(bytes: Uint8Array, width: number, count: number): void {
  const reader = { view: viewOf(bytes), offset: 0 };
  for (let seen = 0; seen < count && reader.offset < bytes.length; ) {
    const header = readVarInt(reader);
    const [isPacked, length] = [header & 1, header >>> 1];
    seen += isPacked ? 8 * length : length;
    if (seen > count + PADDING) throw new Error('a page repeats more values than it has');
    // hyparquet takes a byte even for an empty packed run, and this must see the runs that it will.
    reader.offset += isPacked ? Math.max(length * width, 1) : Math.ceil(width / 8);
  }
}

/** `widths` are the bits of a repetition level and of a definition level, which come before the values as runs. */
function checkPage(bytes: Uint8Array, header: PageHeader, { codec, type }: ColumnMetaData, widths: number[]): void {
  const { data_page_header: first, data_page_header_v2: second, uncompressed_page_size: size } = header;
  const page = first ?? second;
  if (!page) return;
  const hasRuns = /RLE|DICTIONARY/.test(page.encoding);
  if (!hasRuns && !widths.some(Boolean)) return;

  // The first version packs the levels with the values, each after its length. The second has them apart.
  let rest = second ? bytes : decompressPage(bytes, size, codec, COMPRESSORS);
  const lengths = second && [second.repetition_levels_byte_length, second.definition_levels_byte_length];
  if (lengths?.some((length) => !(length >= 0))) throw new Error("a page's header is incomplete");
  for (const [at, width] of widths.entries()) {
    const start = lengths || width === 0 ? 0 : LENGTH_BYTES;
    if (width > 0) checkRuns(rest.subarray(start), width, page.num_values);
    rest = rest.subarray(start > 0 ? start + viewOf(rest).getUint32(0, true) : (lengths?.[at] ?? 0));
  }
  if (!hasRuns || rest.length === 0) return;
  if (second?.is_compressed) rest = decompressPage(rest, size - (bytes.length - rest.length), codec, COMPRESSORS);
  if (type === 'BOOLEAN') checkRuns(rest.subarray(LENGTH_BYTES), 1, page.num_values);
  else checkRuns(rest.subarray(1), rest[0], page.num_values);
}

/** Throws if a row group's column lies outside the file, fails a checksum, or claims more values than it can have. */
export async function checkColumn(file: AsyncBuffer, column: ColumnMetaData, schema: SchemaElement[]): Promise<void> {
  const start = Number(column.dictionary_page_offset || column.data_page_offset);
  const end = start + Number(column.total_compressed_size);
  if (!(start >= 0 && start <= end && end <= file.byteLength)) throw new Error('it lies outside the file');
  const path = getSchemaPath(schema, column.path_in_schema);
  const widths = [getMaxRepetitionLevel(path), getMaxDefinitionLevel(path)].map((most) => 32 - Math.clz32(most));

  const chunk = await file.slice(start, end);
  const reader = { view: new DataView(chunk), offset: 0 };
  for (let left = Number(column.num_values); left > 0 && reader.offset < chunk.byteLength; ) {
    const header = parquetHeader(reader);
    const bytes = new Uint8Array(chunk, reader.offset, header.compressed_page_size);
    reader.offset += bytes.length;
    if (header.crc !== undefined && header.crc >>> 0 !== crc32(bytes)) throw new Error('a page fails its checksum');
    left -= (header.data_page_header ?? header.data_page_header_v2)?.num_values ?? 0;
    if (left < 0) throw new Error('its pages have more values than it does');
    checkPage(bytes, header, column, widths);
  }
}
