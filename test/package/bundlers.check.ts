import { cpSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createServer } from 'vite';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { describeInChromium, openPage } from '../web/chromium.ts';
import { serveFolder } from '../web/site.ts';
import { languagesIn, modelsIn, resultOf, TEXT } from './expected.ts';
import { jsonFrom, run, tool } from './run.ts';

const project = inject('tooled');
const result = await resultOf('sentiment');
const REMEDY = "Add: import 'crosstone/genre';";

/** A folder with no node_modules in it or above it, as on the machine that a build is deployed to. */
const elsewhere = () => mkdtempSync(join(project, '../deployed-'));

async function webpack(config) {
  const build = promisify(createRequire(join(project, 'package.json'))('webpack'));
  const stats = await build({ context: project, mode: 'production', performance: false, ...config });
  expect(stats.toJson({ all: false, errors: true, warnings: true })).toEqual({ errors: [], warnings: [] });
}

describe('a bundle for a server', () => {
  const answer = (folder, file, model) => jsonFrom(folder, 'node', [file, model, TEXT]);

  test.each([
    ['cjs', 'index.cjs'],
    ['esm', 'index.mjs'],
  ])("esbuild's --format=%s is one file, with the models that it imports", async (format, file) => {
    const folder = elsewhere();
    const options = ['--bundle', '--platform=node', `--format=${format}`, `--outfile=${join(folder, file)}`];
    const { stderr } = await run(project, tool('esbuild'), ['handler.js', '--log-level=warning', ...options]);
    expect(stderr).toBe('');
    expect(readdirSync(folder)).toEqual([file]);
    expect(statSync(join(folder, file)).size).toBeLessThan(20e6);
    expect(await answer(folder, file, 'sentiment')).toEqual(result);
    expect(await answer(folder, file, 'genre')).toContain(REMEDY);
    // Where the package is installed, a bundle needs no import.
    expect(await answer(project, join(folder, file), 'genre')).toEqual(await resultOf('genre'));
  });

  test("a bundle does not take the app's own models/ for the package's", async () => {
    const app = elsewhere();
    writeFileSync(join(app, 'package.json'), '{ "name": "shop", "dependencies": { "crosstone": "*" } }');
    cpSync('models/genre', join(app, 'models/sentiment'), { recursive: true });
    const options = ['--bundle', '--platform=node', '--format=esm', `--outfile=${join(app, 'dist/index.mjs')}`];
    await run(project, tool('esbuild'), ['handler.js', ...options]);
    expect(await answer(app, 'dist/index.mjs', 'sentiment')).toEqual(result);
  });

  test('webpack copies the models that it imports', async () => {
    const [folder, app] = [elsewhere(), elsewhere()];
    // webpack writes the package's path into the bundle, so the package must be gone before that runs.
    for (const path of ['handler.js', 'node_modules/crosstone'])
      cpSync(join(project, path), join(app, path), { recursive: true });
    await webpack({ context: app, target: 'node', entry: './handler.js', output: { path: folder } });
    rmSync(app, { recursive: true });
    expect(modelsIn(folder)).toEqual(['sentiment']);
    expect(await answer(folder, 'main.js', 'sentiment')).toEqual(result);
  });
});

describeInChromium('a site', () => {
  const root = join(project, 'site');
  const classify = (page, model) => page.evaluate(([model, text]) => window.classify(model, text), [model, TEXT]);

  async function expectToWorkAt(url) {
    const { page, requests, errors } = await openPage(url);
    expect(await classify(page, 'sentiment')).toEqual(result);
    expect(languagesIn(requests)).toEqual(['de']);
    await expect(classify(page, 'genre')).rejects.toThrow(REMEDY);
    expect(errors).toEqual([]);
  }

  function folderWithPage() {
    const folder = elsewhere();
    cpSync(join(root, 'index.html'), join(folder, 'index.html'));
    return folder;
  }

  test('vite build holds the models that it imports', async () => {
    const folder = elsewhere();
    await run(root, tool('vite'), ['build', '--outDir', folder]);
    expect(modelsIn(folder)).toEqual(['sentiment']);
    await expectToWorkAt(await serveFolder(folder));
  });

  test("Vite's development server answers and refuses as the build does", async () => {
    const settings = { host: '127.0.0.1', port: 0, watch: null };
    const server = await createServer({ root, configFile: false, logLevel: 'error', server: settings });
    onTestFinished(() => server.close());
    await expectToWorkAt((await server.listen()).resolvedUrls.local[0]);
  });

  test('webpack holds the models that it imports', async () => {
    const folder = folderWithPage();
    const output = { path: folder, publicPath: '/', assetModuleFilename: '[name].[hash][ext]' };
    await webpack({ entry: './site/main.js', output });
    expect(modelsIn(folder)).toEqual(['sentiment']);
    await expectToWorkAt(await serveFolder(folder));
  });

  test('esbuild copies no files, and the remedy in the message works', async () => {
    const folder = folderWithPage();
    await run(root, tool('esbuild'), ['main.js', '--bundle', '--format=esm', `--outdir=${folder}`]);
    const { page } = await openPage(await serveFolder(folder));
    await expect(classify(page, 'sentiment')).rejects.toThrow('npx crosstone export sentiment --out FOLDER');
    await run(project, tool('crosstone', project), ['export', 'sentiment', '--out', join(folder, 'sentiment')]);
    expect(await classify(page, '/sentiment')).toEqual(result);
  });
});
