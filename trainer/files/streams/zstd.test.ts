import { expect, test } from 'vitest';
import { scratch } from '../../../test/files/scratch.ts';
import { zstdFrame } from '../../../test/files/zstd.ts';
import { readRows } from '../read.ts';

const file = scratch();
const textsOf = async (name: string, bytes: Buffer) => (await readRows([file(name, bytes)])).map(({ text }) => text);

/** `yes '{"text":"Good"}' | head -n 20000 | zstd`, which has several blocks and a checksum. */
const PACKED = Buffer.from(
  '28b52ffd0458c40000807b2274657874223a22476f6f64227d0a0100daff279f4b4c0000087b0100fcff3910024d0000087b0100fc611d08019b950c25',
  'hex',
);

test('a file from the zstd program is read, and refused wherever it is cut', async () => {
  expect(await textsOf('a.jsonl.zst', PACKED)).toEqual(Array(20_000).fill('Good'));
  for (let length = 4; length < PACKED.length - 4; length++)
    await expect(textsOf('a.jsonl.zst', PACKED.subarray(0, length))).rejects.toThrow(/incomplete zstd file/);
});

test('the name under .zst tells the format, and frames may follow each other', async () => {
  const skippable = Buffer.from('502a4d180400000000000000', 'hex');
  const frames = [skippable, zstdFrame('text\nOne, two\nThr'), skippable, zstdFrame('ee\n')];
  expect(await textsOf('a.csv.zst', Buffer.concat(frames))).toEqual(['One, two', 'Three']);
});
