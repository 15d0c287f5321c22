import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './run-command.ts';

const hasApertium = /eng-spa[\s\S]*spa-ita/.test(spawnSync('apertium', ['-l'], { encoding: 'utf8' }).stdout ?? '');
if (!hasApertium) console.warn('Skipping the tutorial: it needs apertium-eng-spa and apertium-spa-ita.');

test.skipIf(!hasApertium)('the tutorial’s commands run as written', () => {
  const path = scratch();
  cpSync('examples/tickets', path('examples/tickets'), { recursive: true });
  const commands = readFileSync('docs/tutorial.md', 'utf8')
    .replaceAll('\\\n', '')
    .match(/(?<=^npx crosstone ).*/gm);
  const run = (line) =>
    execFileSync(process.execPath, [resolve('dist/cli.js'), ...line.split(/ +/)], {
      cwd: path('.'),
      encoding: 'utf8',
      stdio: 'pipe',
    });
  const outputs = commands.map(run);

  expect(outputs[1]).toMatch(/Not measured: es, it\./);
  expect(readFileSync(path('routed.csv'), 'utf8').trim().split('\n')).toHaveLength(81);
  expect(readFileSync(path('report.html'), 'utf8')).toContain('<svg');
  // Always answering "normal" would score 0.45.
  expect(JSON.parse(run(`${commands.find((line) => line.startsWith('evaluate'))} --json`)).accuracy).toBeGreaterThan(
    0.65,
  );
});
