import { mkdir, mkdtemp, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { unstable_readConfig } from 'wrangler';
import { initProject, workerName } from './init.ts';
import { ownSource } from './own-source.ts';

let folder = '';
beforeEach(async () => {
  folder = await realpath(await mkdtemp(join(tmpdir(), 'crosstone-init-')));
});
afterEach(() => rm(folder, { recursive: true }));

it("writes a project that depends on this package and is guarded like this repository's Worker", async () => {
  await initProject(folder);
  const { dependencies } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  expect(resolve(folder, dependencies.crosstone.replace('file:', ''))).toBe(process.cwd());

  const [theirs, ours] = [folder, '.'].map((root) => unstable_readConfig({ config: join(root, 'wrangler.toml') }));
  for (const field of ['compatibility_date', 'assets', 'vars', 'ratelimits', 'observability']) {
    expect(theirs[field]).toEqual(ours[field]);
  }
  expect(ours.vars).not.toHaveProperty('PUBLIC');
});

it('overwrites nothing', async () => {
  await writeFile(join(folder, 'package.json'), 'mine');
  await expect(initProject(folder)).rejects.toThrow('already has package.json');
  await expect(initProject(join(folder, 'package.json'))).rejects.toThrow('is a file');
  expect(await readdir(folder)).toEqual(['package.json']);
});

it.each([
  ['a/My "Café" App_2', 'my-cafe-app-2'],
  ['分类', 'crosstone-worker'],
  ['crosstone', 'crosstone-worker'],
])('names the Worker in %s', (path, name) => expect(workerName(path)).toBe(name));

it.each([
  ['file:../crosstone-1.2.3.tgz', 'file:../../crosstone-1.2.3.tgz'],
  ['git+file:///repos/crosstone#abc', 'git+file:///repos/crosstone#abc'],
  ['https://registry.example/crosstone-1.2.3.tgz', '^1.2.3'],
])('depends on what was installed from %s', async (resolved, expected) => {
  const root = join(folder, 'host/node_modules/crosstone');
  await mkdir(root, { recursive: true });
  await writeFile(join(root, 'package.json'), '{"version": "1.2.3"}');
  const packages = { 'node_modules/crosstone': { resolved } };
  await writeFile(join(root, '../.package-lock.json'), JSON.stringify({ packages }));
  expect(await ownSource(join(folder, 'host/project'), root)).toBe(expected);
});
