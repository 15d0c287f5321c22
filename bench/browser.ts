// The library in Chromium, beside the `sentiment` package in the same page.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import sirv from 'sirv';
import { PACKAGE_ROOT } from '../library/package-root.ts';
import { CHROMIUM, launchChromium } from '../scripts/chromium.ts';
import { type Comparison, comparisonTable } from './measure/comparison.ts';
import type { Part } from './measure/part.ts';
import { Texts } from './texts/index.ts';
import { casesOf, comparisonOf, scheduleOf } from './word-list/cases.ts';
import type * as InPage from './word-list/race.ts';

declare const inPage: typeof InPage;

export const run: Part = async function* (settings) {
  if (!CHROMIUM) return yield '**Skipped:** there is no chromium on PATH.';
  const entryPoints = [join(PACKAGE_ROOT, 'bench/word-list/race.ts')];
  const [script] = buildSync({
    entryPoints,
    bundle: true,
    globalName: 'inPage',
    write: false,
    logLevel: 'error',
  }).outputFiles;
  const server = createServer(sirv(PACKAGE_ROOT, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(`${site}/package.json`);
    await page.addScriptTag({ content: script.text });
    const lines: Comparison[] = [];
    for (const each of casesOf(new Texts(settings))) {
      const job = [`${site}/dist/browser.js`, each, scheduleOf(settings)] as const;
      lines.push(comparisonOf(each, await page.evaluate((given) => inPage.race(...given), job)));
    }
    yield comparisonTable(`Chromium ${browser.version()}, MB/s`, ['crosstone', '`sentiment`'], lines);
  } finally {
    await browser.close();
    server.close();
  }
};
