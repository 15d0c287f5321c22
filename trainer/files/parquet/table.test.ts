import fc from 'fast-check';
import { parquetMetadata } from 'hyparquet';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { scratch } from '../../../test/files/scratch.ts';
import { readRows } from '../read.ts';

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
const secondGroupIn = (bytes: Buffer): number =>
  Number(parquetMetadata(new Uint8Array(bytes).buffer).row_groups[1].columns[0].meta_data.data_page_offset);

test('a damaged row group costs its own rows', async () => {
  const bytes = inGroups();
  const start = secondGroupIn(bytes);
  const notes = [];
  const rows = await readRows([file('a.parquet', bytes.fill(0xff, start, start + 40))], {
    skipBadRows: true,
    note: (note) => notes.push(note),
  });
  expect(rows.map(({ text }) => text)).toEqual(TEXTS.toSpliced(1000, 1000));
  expect(notes).toEqual([expect.stringMatching(/Left out 1,000 rows.*row 1001: its row group/)]);
});

test.each([
  ['its nulls', (page: Buffer): number => page.indexOf(Buffer.of(0xd0, 0x0f, 1))],
  ["its dictionary's numbers", (page: Buffer): number => page.indexOf(Buffer.of(0xe8, 0x07, 0))],
])('a page that claims two billion repeats in %s is refused before it is decoded', async (_, runIn) => {
  const data = TEXTS.map((_, at) => (at % 1000 < 500 ? 'One' : 'Other'));
  const bytes = parquet([{ name: 'text', data, type: 'STRING' }], { rowGroupSize: 1000, codec: 'UNCOMPRESSED' });
  const start = secondGroupIn(bytes);
  bytes.set([0xfe, 0xff, 0xff, 0xff, 0x0f], start + runIn(bytes.subarray(start)));
  const notes = [];
  const rows = await readRows([file('a.parquet', bytes)], { skipBadRows: true, note: (note) => notes.push(note) });
  expect(rows).toHaveLength(2000);
  expect(notes).toEqual([expect.stringMatching(/row 1001: its row group is damaged.*repeats more values/)]);
});

test("whatever is written over a page's header and first runs, the other row groups are read", () => {
  const property = fc.asyncProperty(fc.nat(50), fc.uint8Array({ minLength: 1, maxLength: 8 }), async (at, damage) => {
    const bytes = inGroups();
    bytes.set(damage, secondGroupIn(bytes) + at);
    const texts = (await readRows([file('a.parquet', bytes)], { skipBadRows: true, note() {} })).map(
      ({ text }) => text,
    );
    expect([...texts.slice(0, 1000), ...texts.slice(-1000)]).toEqual(TEXTS.toSpliced(1000, 1000));
  });
  return fc.assert(property, { seed: 4, numRuns: 60 });
});

test('a file that is cut off is refused', async () => {
  await expect(readRows([file('a.parquet', inGroups().subarray(0, -9))])).rejects.toThrow(/incomplete Parquet file/);
});
