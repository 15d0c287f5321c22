import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../test/web/site.ts';
import { load } from './node.ts';

const PLACES = {
  'a path': async (folder) => folder,
  'a file URL': async (folder) => pathToFileURL(folder),
  'a web server': (folder) => listen(sirv(folder, { dev: true })),
};

test.each(Object.keys(PLACES))('an exported folder at %s uses its own detector, if it still has one', async (place) => {
  const folder = mkdtempSync(join(tmpdir(), 'crosstone-export-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const command = ['export', 'sentiment', '--languages', 'de', '--name', 'tone', '--out', folder];
  execFileSync(process.execPath, ['dist/cli.js', ...command], { stdio: 'pipe' });
  const model = await PLACES[place](folder);
  const languageWith = async (options) => (await load([model], options)).classify('Das Essen war sehr gut.').language;
  expect(await languageWith({})).toBe('de');

  writeFileSync(join(folder, 'languages/weights/profiles.bin'), 'not a detector');
  await expect(languageWith({})).rejects.toThrow(/languages\/? is damaged/);
  expect(await languageWith({ detector: 'languages' })).toBe('de');
  rmSync(join(folder, 'languages'), { recursive: true });
  expect(await languageWith({})).toBe('de');
});
