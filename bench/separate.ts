// The parts that are programs of their own, and print Markdown.
import { execFileSync } from 'node:child_process';
import type { Part } from './measure/part.ts';

function output(args: string[], defaults: Record<string, string> = {}): string {
  return execFileSync(process.execPath, ['--import', 'tsx', ...args], {
    env: { ...defaults, ...process.env },
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
  }).trim();
}

const runOf = (file: string): string[] => ['--input-type=module', '--eval', `await (await import('${file}')).run();`];

export const cli: Part = async function* ({ quick }) {
  yield output(runOf('./bench/cli.ts'), quick ? { MB: '1', ROUNDS: '1' } : {});
};

export const paperTraining: Part = async function* ({ data, quick }) {
  if (!data) throw new Error('It needs the NLP&CC corpus: add --data DIR.');
  yield output(['bench/paper-training.ts', '--data', data, ...(quick ? ['--epochs', '1'] : [])]);
};
