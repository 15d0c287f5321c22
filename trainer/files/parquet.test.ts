import { parquetMetadata } from 'hyparquet';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { scratch } from '../../test/files/scratch.ts';
import { readRows } from './read.ts';

const file = scratch();
const parquet = (columnData, settings = {}): Buffer => Buffer.from(parquetWriteBuffer({ columnData, ...settings }));

test('a cell keeps its value', async () => {
  const bytes = parquet([
    { name: 'body', data: ['Très bon', null], type: 'STRING' },
    { name: 'id', data: [2n ** 62n + 1n, 7n], type: 'INT64' },
    { name: 'seen', data: [new Date('2024-05-01T12:00:00.250Z'), new Date(-1000)], type: 'TIMESTAMP' },
    { name: 'bytes', data: [Uint8Array.of(255, 0), Buffer.from('é')], type: 'BYTE_ARRAY' },
    { name: 'more', data: [{ tags: ['a'] }, null], type: 'JSON' },
  ]);
  const rows = await readRows([file('unnamed', bytes)], { note() {} });
  expect(rows.map(({ text }) => text)).toEqual(['Très bon', '']);
  expect(rows.map(({ fields }) => fields)).toEqual([
    {
      body: 'Très bon',
      id: '4611686018427387905',
      seen: '2024-05-01T12:00:00.25Z',
      bytes: '/wA=',
      more: { tags: ['a'] },
    },
    { body: null, id: 7, seen: '1969-12-31T23:59:59Z', bytes: 'é', more: null },
  ]);
});

const TEXTS = Array.from({ length: 3000 }, (_, at) => `Row ${at}`);
const inGroups = (): Buffer => parquet([{ name: 'text', data: TEXTS, type: 'STRING' }], { rowGroupSize: 1000 });

test('a damaged row group costs its own rows', async () => {
  const bytes = inGroups();
  const start = Number(
    parquetMetadata(new Uint8Array(bytes).buffer).row_groups[1].columns[0].meta_data.data_page_offset,
  );
  const notes = [];
  const rows = await readRows([file('a.parquet', bytes.fill(0xff, start, start + 40))], {
    skipBadRows: true,
    note: (note) => notes.push(note),
  });
  expect(rows.map(({ text }) => text)).toEqual(TEXTS.toSpliced(1000, 1000));
  expect(notes).toEqual([expect.stringMatching(/Left out 1,000 rows.*row 1001: its row group/)]);
});

test('a file that is cut off is refused', async () => {
  await expect(readRows([file('a.parquet', inGroups().subarray(0, -9))])).rejects.toThrow(/incomplete Parquet file/);
});
