import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './run-command.ts';

test('the tutorial’s commands run as written', () => {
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
  const [trained, , evaluated] = commands.map(run);

  expect(trained).toMatch(/Not measured: ar, .*es, .*it, /);
  expect(readFileSync(path('routed.csv'), 'utf8').trim().split('\n')).toHaveLength(81);
  expect(readFileSync(path('report.html'), 'utf8')).toContain('<svg');
  // Always answering "normal" would score 45.
  expect(Number(/Accuracy +([\d.]+)%/.exec(evaluated)[1])).toBeGreaterThan(65);
  expect(JSON.parse(run(`${commands[2]} --json`)).accuracy).toBe(1);
});
