import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { app } from '../../examples/hono-app/app.ts';
import { load } from '../../library/node.ts';
import { describeInChromium, openPage } from './chromium.ts';
import { serveFolder, userProject } from './site.ts';

const classifier = await load(['sentiment']);
const PRAISE = 'Das Essen war hervorragend, wir kommen gerne wieder!';
const BLAME = 'Terrible quality, it broke after a day and nobody answered.';

test('the Hono app serves its own route and the mounted service', async () => {
  const post = (path, body) => app.request(path, { method: 'POST', body });
  expect(await (await post('/reviews', BLAME)).json()).toEqual({ language: 'en', queue: 'support' });
  expect((await (await post('/nlp/v1/classify', PRAISE)).json()).results).toEqual([classifier.classify(PRAISE)]);
  // The classifier's errors come from one entry of the package, and the service must know them in another.
  expect((await post('/nlp/v1/classify?lang=%21', PRAISE)).status).toBe(400);
});

test('the Hono app publishes only clear praise, however a review is sent', async () => {
  const post = (body, headers) => app.request('/reviews', { method: 'POST', body, headers });
  const asJson = { 'content-type': 'application/json' };
  for (const [review, queue] of [
    [PRAISE, 'publish'],
    [BLAME, 'support'],
    ['这本书太无聊了，非常失望。', 'support'],
    ['ეს ძალიან ცუდი პროდუქტია და არავინ მიპასუხა.', 'moderation'],
    ['The parcel was sent on Tuesday.', 'moderation'],
  ]) {
    const form = new FormData();
    form.set('review', review);
    form.set('title', 'Wonderful, excellent, perfect');
    const replies = [
      post(review),
      post(form),
      post(new URLSearchParams(form)),
      post(JSON.stringify({ review }), asJson),
    ];
    for (const reply of await Promise.all(replies)) expect((await reply.json()).queue, review).toBe(queue);
  }
  for (const reply of [
    post(new URLSearchParams({ text: BLAME })),
    post('{', asJson),
    post('null', asJson),
    post(' '),
  ]) {
    expect((await reply).status).toBe(400);
  }
});

describeInChromium('the examples under Vite', () => {
  const project = userProject('onnxruntime-web');
  cpSync('examples', project, { recursive: true, filter: (path) => !path.endsWith('next-app') });
  const exported = ['sentiment', '--languages', 'de', '--onnx', '--out', join(project, 'onnx-page/public/sentiment')];
  execFileSync(process.execPath, ['dist/cli.js', 'export', ...exported], { stdio: 'pipe' });
  const configOf = (example) => ({ root: join(project, example), configFile: false, logLevel: 'error' });

  async function devServer(example) {
    const server = await createServer({
      ...configOf(example),
      server: { host: '127.0.0.1', port: 0, watch: null, fs: { allow: [project] } },
    });
    onTestFinished(() => server.close());
    return (await server.listen()).resolvedUrls.local[0];
  }

  async function builtSite(example, hosting) {
    await build(configOf(example));
    return serveFolder(join(project, example, 'dist'), hosting);
  }

  test.each([
    ['dev', devServer],
    ['build', builtSite],
  ])("the review form reacts with Node's scores, in vite %s", async (_, start) => {
    const { page, requests, errors } = await openPage(
      await start('review-form', { policy: "default-src 'self'; img-src data:" }),
    );
    for (const [text, reply] of [
      [PRAISE, 'We are glad'],
      [BLAME, 'We are sorry'],
      ['Le repas était délicieux, nous reviendrons avec plaisir !', 'We are glad'],
      ['这本书太无聊了，非常失望。', 'We are sorry'],
    ]) {
      await page.getByRole('textbox').fill(text);
      await page.getByText(reply).waitFor();
      expect(await page.locator('meter').evaluate(({ value }) => value)).toBe(
        classifier.classify(text).sentiment.score,
      );
    }
    const weights = requests.flatMap((url) => /\/(\w+)[\w-]*\.(?:bin|onnx)/.exec(url)?.[1] ?? []);
    expect([...new Set(weights)].filter((name) => name !== 'common').sort()).toEqual([
      'de',
      'en',
      'fr',
      'profiles',
      'zh',
    ]);
    await page.getByRole('textbox').fill('ეს ძალიან ცუდი პროდუქტია');
    await page.getByText('cannot tell the tone in this language').waitFor();
    expect(errors).toEqual([]);
  });

  test.each([
    ['review-form', /\.json$/],
    ['review-form', /\.bin$/],
    ['onnx-page', /\.bin$/],
    ['onnx-page', /\.onnx$/],
    ['onnx-page', /\.wasm$/],
  ])('%s says so when %s cannot be downloaded', async (example, files) => {
    const policy = "default-src 'self' 'wasm-unsafe-eval'; img-src data:";
    const { page } = await openPage('about:blank');
    await page.route(files, (route) => route.abort());
    await page.goto(await builtSite(example, { policy }));
    await page.getByRole('textbox').fill(BLAME);
    await expect(page.getByRole('status').getByText('could not be downloaded').waitFor()).resolves.toBeUndefined();
  });

  test("a site's script stays under 50 KB gzipped", async () => {
    await build(configOf('review-form'));
    const assets = join(project, 'review-form/dist/assets');
    const scripts = readdirSync(assets).filter((file) => /^index.*\.js$/.test(file));
    expect(scripts).toHaveLength(1);
    expect(gzipSync(readFileSync(join(assets, scripts[0]))).length).toBeLessThan(50_000);
  });

  test("the ONNX page gives Node's scores, within the quantisation error", async () => {
    const policy = "default-src 'self' 'wasm-unsafe-eval'; img-src data:";
    const { page, errors } = await openPage(await builtSite('onnx-page', { policy }));
    const lines = (await page.locator('#probabilities', { hasText: 'positive' }).innerText()).split('\n');
    const { scores } = classifier.classify(await page.getByRole('textbox').inputValue()).sentiment;
    expect(Object.fromEntries(lines.map((line) => line.split(': ')).map(([label, p]) => [label, Number(p)]))).toEqual(
      Object.fromEntries(Object.entries(scores).map(([label, p]) => [label, expect.closeTo(p, 1.7)])),
    );
    expect(errors).toEqual([]);
  });
});
