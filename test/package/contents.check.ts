import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { SHIPPED_BUNDLES } from '../../shared/loader.ts';
import { filesIn } from './expected.ts';
import { run, tool } from './run.ts';

const modules = join(inject('bare'), 'node_modules');
const installed = (path) => join(modules, 'crosstone', path);

test('it installs in at most 80 MB, of which code and dependencies are under 10', () => {
  const megabytes = (files, sizeOf) => files.reduce((sum, file) => sum + sizeOf(statSync(file)), 0) / 1e6;
  const all = filesIn(modules);
  const code = all.filter((file) => !['models/', 'languages/'].some((data) => file.startsWith(installed(data))));
  // A disk rounds each file up to whole blocks.
  const onDisk = megabytes(all, ({ size, blocks }) => Math.max(size, blocks * 512));
  const [allFiles, codeFiles] = [all, code].map((files) => megabytes(files, ({ size }) => size));
  const packages = Object.keys(JSON.parse(readFileSync(join(modules, '.package-lock.json'), 'utf8')).packages);
  console.log(
    `Installed: ${allFiles.toFixed(1)} MB (${onDisk.toFixed(1)} MB on disk) in ${packages.length} packages. ` +
      `Code and dependencies: ${codeFiles.toFixed(1)} MB.`,
  );
  expect(onDisk).toBeLessThanOrEqual(80);
  expect(codeFiles).toBeLessThan(10);
});

test('it holds the shipped bundles, the licences of what is compiled in, and nothing else', () => {
  const { files } = JSON.parse(readFileSync('package.json', 'utf8'));
  const listed = new Set([...files.map((path) => path.split('/')[0]), 'LICENSE', 'README.md', 'package.json']);
  expect(readdirSync(installed('.')).sort()).toEqual([...listed].sort());
  expect(readdirSync(installed('models')).sort()).toEqual(SHIPPED_BUNDLES.toSorted());
  const licences = readFileSync(installed('dist/THIRD-PARTY-LICENSES.txt'), 'utf8');
  expect(licences).toContain('TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION');
});

test.each(['package-lock.json', 'test/package/tools/package-lock.json'])('%s names no registry', (lock) => {
  expect(readFileSync(lock, 'utf8')).not.toMatch(/"resolved": "https?:/);
});

test('each set of conditions in `exports` has a default, as Jest 29 does not go back to try the next', () => {
  const isComplete = (target) =>
    typeof target === 'string' || ('default' in target && Object.values(target).every(isComplete));
  const { exports } = JSON.parse(readFileSync(installed('package.json'), 'utf8'));
  expect(Object.keys(exports).filter((entry) => !isComplete(exports[entry]))).toEqual([]);
});

test('publint finds no fault', () => run('.', tool('publint'), ['run', inject('tarball'), '--strict']));

test('its types are right under every module resolution', () =>
  run(inject('tooled'), tool('attw', inject('tooled')), [inject('tarball'), '--no-definitely-typed']));
