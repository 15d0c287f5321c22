import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratch } from '../../test/files/scratch.ts';
import { writeOutput } from './output-file.ts';

const file = scratch();

test('an input is never overwritten, by any of its names', async () => {
  const input = file('in/a.csv', 'mine');
  symlinkSync(input, file('soft.csv'));
  linkSync(input, file('hard.csv'));
  symlinkSync(file('in'), file('linked'));
  for (const output of [input, file('soft.csv'), file('hard.csv'), file('linked/a.csv')]) {
    await expect(writeOutput(output, 'ours', [input])).rejects.toThrow(/is the same file as/);
  }
  await expect(writeOutput(`${file('linked')}/new/b.csv`, 'ours', [file('in')])).rejects.toThrow(/lies in/);
  expect(readFileSync(input, 'utf8')).toBe('mine');
});

test('a failure leaves the earlier output, and nothing else', async () => {
  const output = file('failing/out.txt', 'earlier');
  async function* failing() {
    yield 'half';
    throw new Error('stopped');
  }
  await expect(writeOutput(output, failing(), [])).rejects.toThrow('stopped');
  expect(readFileSync(output, 'utf8')).toBe('earlier');
  expect(readdirSync(file('failing'))).toEqual(['out.txt']);
});

test('a replaced file keeps its permissions and its links', async () => {
  const target = file('private.txt', 'earlier');
  chmodSync(target, 0o600);
  symlinkSync(target, file('latest.txt'));
  await writeOutput(file('latest.txt'), ['a', '', 'b'], []);
  expect(readFileSync(target, 'utf8')).toBe('ab');
  expect(statSync(target).mode & 0o777).toBe(0o600);
  expect(lstatSync(file('latest.txt')).isSymbolicLink()).toBe(true);
});

test('a .gz is compressed, in a folder that is made for it', async () => {
  const output = `${file('new')}/deep/out.gz`;
  await writeOutput(output, 'text', []);
  expect(gunzipSync(readFileSync(output)).toString()).toBe('text');
});
