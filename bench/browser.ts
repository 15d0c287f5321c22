// The library in Chromium, beside the `sentiment` package in the same page.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import sirv from 'sirv';
import { PACKAGE_ROOT } from '../library/package-root.ts';
import { CHROMIUM, launchChromium } from '../scripts/chromium.ts';
import type * as InPage from './browser/page.ts';
import { megabytesOf } from './library/race.ts';
import { type Comparison, comparisonTable } from './measure/comparison.ts';
import type { Part } from './measure/part.ts';
import { Texts } from './texts/index.ts';

declare const inPage: typeof InPage;

function casesOf(texts: Texts): Record<string, InPage.Case> {
  const [sentences, reviews] = [texts.sample('short', 'en'), texts.sample('medium', 'en')];
  const [model, options] = ['sentiment', { lang: 'en' }];
  return {
    'Sentences, given': { model, texts: sentences, options },
    'Sentences, detected': { model, texts: sentences, options: {} },
    'Reviews, given': { model, texts: reviews, options },
    'Reviews, detected': { model, texts: reviews, options: {} },
    'Sentences with `aspects`, given': { model, texts: sentences, options: { ...options, aspects: true } },
    'Documents with `genre`, given': { model: 'genre', texts: texts.documents('en'), options },
    'Documents with `register`, given': { model: 'register', texts: texts.documents('en'), options },
  };
}

export const run: Part = async function* (settings) {
  if (!CHROMIUM) return yield '**Skipped:** there is no chromium on PATH.';
  const entryPoints = [join(PACKAGE_ROOT, 'bench/browser/page.ts')];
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
  const schedule = settings.quick ? { rounds: 1 } : { rounds: 7, warmUps: 4 };
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(`${site}/package.json`);
    await page.addScriptTag({ content: script.text });
    const lines: Comparison[] = [];
    for (const [what, each] of Object.entries(casesOf(new Texts(settings)))) {
      const job = [`${site}/dist/browser.js`, each, schedule] as const;
      const costs = await page.evaluate((given) => inPage.race(...given), job);
      const [ours, other] = [costs.ours, costs.other].map((rounds) =>
        rounds.map((seconds) => megabytesOf(each.texts) / seconds),
      );
      lines.push({ what, ours, other });
    }
    yield comparisonTable(`English in Chromium ${browser.version()}, MB/s`, ['crosstone', '`sentiment`'], lines);
  } finally {
    await browser.close();
    server.close();
  }
};
