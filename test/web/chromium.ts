import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);

let browser: Browser;

/** `describe`, with a browser for `openPage`. Where there is none, it says so and skips. */
export function describeInChromium(name, suite) {
  if (!executablePath) process.stderr.write(`Skipping "${name}" in the browser: there is no chromium on PATH.\n`);
  describe.skipIf(!executablePath)(`${name}, in Chromium`, () => {
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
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
