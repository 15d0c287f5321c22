import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { locate } from '../../library/locate.ts';
import { Bundle } from '../../shared/bundle/bundle.ts';
import { encodePack } from '../bundle/encode-pack.ts';
import { writeBundle } from '../bundle/write.ts';
import { findBundles } from './find-bundles.ts';
import { stage } from './stage.ts';

let folder = '';
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'crosstone-stage-'));
});
afterEach(() => rm(folder, { recursive: true }));

const at = (path) => join(folder, path);
const description = { task: 'sentiment', method: 'default', labels: ['a', 'b'], languages: ['en'], features: {} };
const bundle = (path, name) =>
  writeBundle(at(path), {
    description: { ...description, name, metrics: [], sources: [] },
    files: new Map(['model.onnx', 'embeddings/en.bin'].map((file) => [file, encodePack({ meta: path, arrays: {} })])),
  });
async function staged() {
  await stage(await findBundles(at('models')), at('assets'));
  const catalog = JSON.parse(await readFile(at('assets/crosstone-models/catalog.json'), 'utf8'));
  return Object.fromEntries(catalog.map(({ name, manifest }) => [name, manifest.version]));
}

it('stages the shipped bundles and your own, which win by name', async () => {
  const shipped = await staged();
  expect(Object.keys(shipped)).toEqual(expect.arrayContaining(['sentiment', 'genre', 'languages']));

  const own = await bundle('models/Prüfung 2');
  const replacement = await bundle('models/v2', 'sentiment');
  await cp(at('models/v2'), at('models/.half-written'), { recursive: true });
  await mkdir(at('models/notes'));
  await writeFile(at('models/README.md'), '');
  expect(await staged()).toEqual({ ...shipped, sentiment: replacement.version, 'Prüfung 2': own.version });
});

it("removes a deleted bundle, and leaves a site's own assets alone", async () => {
  const { version } = await bundle('models/tickets');
  await staged();
  await writeFile(at('assets/index.html'), '');
  expect(await readdir(at('assets/crosstone-models'))).toContain(version);
  await rm(at('models/tickets'), { recursive: true });
  await staged();
  expect(await readdir(at('assets/crosstone-models'))).not.toContain(version);
  expect(await readdir(at('assets'))).toContain('index.html');
});

it('reads each file that a Worker needs once, and no other', async () => {
  const source = locate('genre');
  const read = vi.fn((file) => source.read(file));
  const genre = await Bundle.open({ ...source, read });
  await stage([genre], at('assets'));
  const needed = Object.keys(genre.manifest.files).filter((file) => !['model.onnx', 'baselines.bin'].includes(file));
  expect(read.mock.calls.flat()).toEqual(['model.json', ...needed]);
});

it.each([
  [
    /tickets is damaged: embeddings\/en.bin does not match/,
    () => writeFile(at('models/tickets/embeddings/en.bin'), 'x'),
  ],
  [/tickets: model.json is missing/, () => rm(at('models/tickets/model.json'))],
  [/Two bundles .* "tickets"/, () => bundle('models/z', 'tickets')],
  [/"text" cannot be a model's name/, () => cp(at('models/tickets'), at('models/text'), { recursive: true })],
  [/the language detector/, () => cp(at('models/tickets'), at('models/languages'), { recursive: true })],
])('writes nothing and says %s', async (message, spoil) => {
  await bundle('models/tickets');
  await spoil();
  await expect(staged()).rejects.toThrow(message);
  expect(existsSync(at('assets'))).toBe(false);
});
