import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { CHROMIUM, launchChromium } from '../../scripts/chromium.ts';

let browser: Browser;

/** `describe`, with a browser for `openPage`. Where there is none, it says so and skips. */
export function describeInChromium(name, suite) {
  if (!CHROMIUM) process.stderr.write(`Skipping "${name}" in the browser: there is no chromium on PATH.\n`);
  describe.skipIf(!CHROMIUM)(`${name}, in Chromium`, () => {
    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterAll(() => browser?.close());
    suite();
  });
}

/** A page that lasts for one test, with the URLs that it requested and the errors that it met. */
export async function openPage(url, options = {}) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const requests = [];
  const errors = [];
  page.on('request', (request) => requests.push(request.url()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => /Content Security Policy/i.test(message.text()) && errors.push(message.text()));
  await page.goto(url);
  return { page, requests, errors };
}
