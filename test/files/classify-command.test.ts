import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, test, vi } from 'vitest';
import { scratch } from './scratch.ts';

const file = scratch();
const start = (...args) => spawn(process.execPath, ['--import', 'tsx', 'trainer/cli/main.ts', 'classify', ...args]);

test('a line on a live pipe is answered before the pipe closes', async () => {
  const child = start();
  child.stdin.write('I love this wonderful book\n');
  const [line] = await once(createInterface(child.stdout), 'line');
  expect(JSON.parse(line)).toMatchObject({ language: 'en', sentiment: { label: 'positive' } });
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test.each([
  ['SIGINT', 1],
  ['SIGKILL', 2],
])('%s in mid-run leaves the earlier output intact', async (signal, filesLeft) => {
  const output = file(`${signal}/out.jsonl`, 'earlier');
  const child = start('--output', output);
  child.stdin.write('I love this book\n');
  const written = () => readdirSync(file(signal)).filter((name) => statSync(file(`${signal}/${name}`)).size > 0);
  await vi.waitFor(() => expect(written()).toHaveLength(2), { timeout: 100_000 });
  child.kill(signal);
  await once(child, 'exit');
  expect(readFileSync(output, 'utf8')).toBe('earlier');
  expect(written()).toHaveLength(filesLeft);
});
