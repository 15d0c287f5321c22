import { buffer as readBytes } from 'node:stream/consumers';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { createApp } from '../../edge/app.ts';
import { load } from '../../library/node.ts';
import { openPage } from './chromium.ts';
import { listen } from './site.ts';

export const classifier = await load(['sentiment', 'genre', 'register']);

/** Mounted under a path, which is the harder case. `before` is middleware, to delay or fail requests with. */
export async function openPlayground(settings = { public: true }, pageOptions = {}, before = (_, next) => next()) {
  const app = new Hono().use(before).route('/nlp', createApp({ classifier, ...settings }));
  const url = `${await listen(getRequestListener(app.fetch, { overrideGlobalObjects: false }))}/nlp`;
  return { url, ...(await openPage(url, pageOptions)) };
}

export const answered = (page) => page.locator('body[data-answers=current]').waitFor();

export async function type(page, text) {
  await page.getByLabel('Your text').fill(text);
  await answered(page);
}

export async function choose(page, name, content) {
  await page.locator('body.connected').waitFor();
  await page
    .locator('#file')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

export async function download(page, kind) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByText(`Download ${kind}`).click()]);
  const bytes = await readBytes(await file.createReadStream());
  return { name: file.suggestedFilename(), bytes, lines: String(bytes).split('\r\n') };
}

/** From now on the page's timers run only when the test lets them. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}
