import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { SAMPLES } from '../../edge/playground/samples.ts';
import { load } from '../../library/node.ts';
import { writeBundle } from '../../trainer/bundle/write.ts';
import { text } from '../../trainer/tasks/text/task.ts';
import { learn } from '../learn.ts';
import { FOREIGN_REQUESTS, REQUESTS } from '../made-up-requests.ts';
import { describeInChromium, openPage } from './chromium.ts';
import { serveFolder, userProject } from './site.ts';

const PACKAGE = '/node_modules/crosstone';
const OPTIONS = { explain: true, sentences: true };

test('the browser library is under 50 KB gzipped, and has no eval', () => {
  const code = readFileSync('dist/browser.js', 'utf8');
  expect(gzipSync(code).length).toBeLessThan(50_000);
  expect(code).not.toMatch(/\beval\(|\bFunction\(/);
});

describeInChromium('a plain <script type="module">', () => {
  const root = userProject();
  writeFileSync(join(root, 'index.html'), '<link rel="icon" href="/"><script type="module" src="/main.js"></script>');
  writeFileSync(join(root, 'main.js'), `import { load } from '${PACKAGE}/dist/browser.js'; window.load = load;`);

  async function classifyInPage(models, loadOptions, texts, hosting = {}, options = OPTIONS) {
    const { page, requests, errors } = await openPage(await serveFolder(root, hosting));
    const results = await page.evaluate(
      async ([models, loadOptions, texts, options]) => {
        const classifier = await window.load(models, loadOptions);
        return classifier.classifyAll(texts, options);
      },
      [models, loadOptions, texts, options],
    );
    expect(errors).toEqual([]);
    const paths = requests.map((url) => new URL(url).pathname).filter((path) => /\.(bin|onnx)$/.test(path));
    return { results, downloads: paths.filter((path) => !path.endsWith('/common.bin')).sort() };
  }

  test("gives Node's results, for every shipped model and language", async () => {
    const models = ['sentiment', 'genre', 'register'];
    const texts = [...SAMPLES.map(({ text }) => text), '', '👍', 'a.b \ud800'];
    const { results } = await classifyInPage(models, {}, texts);
    expect(results).toEqual(await (await load(models)).classifyAll(texts, OPTIONS));
  });

  test.each([{ languages: ['de'] }, { lazy: true }])('downloads one language with %j', async (options) => {
    const { downloads } = await classifyInPage(['sentiment'], options, ['Das Essen war wirklich sehr gut.']);
    expect(downloads).toEqual([
      `${PACKAGE}/models/languages/weights/profiles.bin`,
      `${PACKAGE}/models/sentiment/weights/de.bin`,
    ]);
  });

  test("gives Node's aspects and topics", async () => {
    const [texts, options] = [['Das Essen war gut, aber viel zu teuer.'], { topics: ['food', 'price'] }];
    const { results } = await classifyInPage(['sentiment'], { lazy: true }, texts, {}, options);
    expect(results[0].sentiment.aspects.map(({ topic }) => topic)).toEqual(['food', 'price']);
    expect(results).toEqual(await (await load(['sentiment'], { lazy: true })).classifyAll(texts, options));
  });

  test("gives Node's results with a model from `train text`, and downloads only the texts' languages", async () => {
    const folder = join(root, 'requests');
    writeBundle(folder, await learn(text, { examples: REQUESTS }));
    const texts = [...FOREIGN_REQUESTS.de, ...FOREIGN_REQUESTS.ru];
    const { results, downloads } = await classifyInPage(['requests'], { lazy: true }, texts);
    expect(results).toEqual(await (await load([folder], { lazy: true })).classifyAll(texts, OPTIONS));
    expect(downloads.filter((path) => path.startsWith('/requests'))).toEqual([
      '/requests/weights/de.bin',
      '/requests/weights/ru.bin',
    ]);
  });

  // With `single`, the host answers any unknown path with the page, as Vite and most app hosts do.
  test.each([false, true])('finds the detector in, beside or without an export (single: %s)', async (single) => {
    const folder = join(root, `hosted-${single}`);
    const command = ['export', 'sentiment', '--languages', 'de', 'en', '--out', join(folder, 'sentiment')];
    execFileSync(process.execPath, ['dist/cli.js', ...command], { stdio: 'pipe' });
    const texts = ['Das Essen war wirklich sehr gut.', 'The food was awful.'];
    const expected = await (await load(['sentiment'])).classifyAll(texts, OPTIONS);

    async function expectDetectorAt(place) {
      const { results, downloads } = await classifyInPage([`hosted-${single}/sentiment`], {}, texts, { single });
      expect(results).toEqual(expected);
      expect(downloads.filter((path) => path.includes('languages'))).toEqual([`${place}/weights/profiles.bin`]);
    }
    cpSync(join(folder, 'sentiment/languages'), join(folder, 'languages'), { recursive: true });
    await expectDetectorAt(`/hosted-${single}/sentiment/languages`);
    rmSync(join(folder, 'sentiment/languages'), { recursive: true });
    await expectDetectorAt(`/hosted-${single}/languages`);
    rmSync(join(folder, 'languages'), { recursive: true });
    await expectDetectorAt(`${PACKAGE}/models/languages`);
  });

  test("says what to serve when the package's models are missing", async () => {
    const { page } = await openPage(await serveFolder(root));
    await page.route('**/models/**', (route) => route.fulfill({ status: 404 }));
    await expect(page.evaluate(() => window.load(['sentiment']))).rejects.toThrow("Serve the package's models/");
  });

  test('says where it looked for a model that is not there', async () => {
    await expect(classifyInPage(['/models/tickets'], {}, [], { single: true })).rejects.toThrow(
      /no model bundle at http:.*\/models\/tickets\//,
    );
  });
});
