import { execSync } from 'node:child_process';
import { text as readText } from 'node:stream/consumers';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { createApp } from '../../edge/app.ts';
import { SAMPLES } from '../../edge/playground/samples.ts';
import { REASONS } from '../../edge/playground/wording.ts';
import { load } from '../../library/node.ts';
import { describeInChromium, openPage } from './chromium.ts';
import { listen } from './site.ts';

const classifier = await load(['sentiment', 'genre', 'register']);

/** Mounted under a path, which is the harder case. */
async function openPlayground(settings = { public: true }, pageOptions = {}) {
  const app = new Hono().route('/nlp', createApp({ classifier, ...settings }));
  const url = `${await listen(getRequestListener(app.fetch, { overrideGlobalObjects: false }))}/nlp`;
  return { url, ...(await openPage(url, pageOptions)) };
}

async function type(page, text) {
  await page.getByLabel('Your text').fill(text);
  await page.waitForFunction(
    (typed) =>
      document.querySelector('#sentences bdi')?.textContent &&
      typed.startsWith(document.querySelector('#sentences bdi').textContent),
    text,
  );
}

describeInChromium('the playground', () => {
  test("shows the library's answers, sentences and evidence, and loads nothing from elsewhere", async () => {
    const { page, url, requests, errors } = await openPlayground();
    const { text } = SAMPLES.find(({ lang }) => lang === 'de');
    const result = classifier.classify(text, { explain: true, sentences: true });
    await page.getByRole('button', { name: 'Deutsch' }).press('Enter');
    await page.locator('#detected', { hasText: 'German' }).waitFor();

    const texts = (selector) => page.locator(selector).allTextContents();
    const { evidence, sentences, scores } = result.sentiment;
    const answers = [result.sentiment, result.genre, result.register];
    expect(await texts('[data-model] .verdict')).toEqual(answers.map(({ label, reason }) => label ?? REASONS[reason]));
    const widths = await page
      .locator('[data-model=sentiment] .fill')
      .evaluateAll((bars) => bars.map(({ style }) => style.getPropertyValue('--amount')));
    expect(widths).toEqual(Object.values(scores).map((score) => score.toFixed(4)));
    expect(await texts('#sentences .tag')).toEqual(sentences.map(({ label }) => label));
    const strong = evidence.filter(({ weight }) => Math.abs(weight / evidence[0].weight) >= 0.3);
    expect(await texts('mark')).toEqual(strong.sort((a, b) => a.start - b.start).map((item) => item.text));
    expect(requests.filter((request) => !request.startsWith(url))).toEqual([]);
    expect(errors).toEqual([]);
  });

  test('shows markup as text, and fits a phone', async () => {
    const { page, errors } = await openPlayground(undefined, { viewport: { width: 320, height: 640 } });
    const text = `<img src=x onerror="alert(1)"> <b>This is a great product</b> ${'long'.repeat(40)}`;
    await type(page, text);
    expect(await page.locator('main :is(img, b)').count()).toBe(0);
    expect(await page.locator('#highlights').textContent()).toContain(text);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(errors).toEqual([]);
  });

  test('asks for a key, and keeps it out of a curl command that a shell reads as it was meant', async () => {
    const { page } = await openPlayground({ apiKeys: ['sesame'] });
    await page.getByLabel('API key').fill('wrong');
    await page.keyboard.press('Enter');
    await page.getByText('That key is not valid').waitFor();
    await page.keyboard.type('sesame\n');

    const text = `It's "great" and worth the $PRICE \`echo no\` $(echo no) \\ !!\nReally.`;
    await type(page, text);
    const command = await page.locator('#snippet').textContent();
    expect(command).not.toContain('sesame');
    const printed = execSync(`curl() { printf '%s\\0' "$@"; }; ${command}`, {
      env: { CROSSTONE_KEY: 'k' },
      encoding: 'utf8',
    });
    const given = printed.split('\0');
    expect(given).toContain('Authorization: Bearer k');
    expect(JSON.parse(given.at(-2)).text).toBe(text);
  });

  test('says how to open a locked service', async () => {
    const { page } = await openPlayground({});
    expect(await page.getByRole('alert').filter({ hasText: 'locked' }).innerText()).toContain('API_KEYS');
  });

  test('labels a dropped CSV, and offers it for download', async () => {
    const { page, errors } = await openPlayground();
    const reviews = ['Wonderful, I love it!', 'Das Zimmer war schmutzig und viel zu laut.'];
    const csv = `id,review\n=1+1,"${reviews[0]}"\n2,${reviews[1]}\n`;
    const dataTransfer = await page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], 'reviews.csv'));
      return transfer;
    }, csv);
    await page.locator('#drop').waitFor();
    await page.dispatchEvent('#drop', 'drop', { dataTransfer });
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download labelled').click()]);

    expect(await page.locator('#distribution ul').first().locator('li').allTextContents()).toEqual([
      'positive1 · 50%',
      'negative1 · 50%',
    ]);
    expect(download.suggestedFilename()).toBe('reviews-labelled.csv');
    const lines = (await readText(await download.createReadStream())).split('\r\n');
    const { language, sentiment } = classifier.classify(reviews[0]);
    expect(lines[0]).toContain('id,review,language,sentiment_label,sentiment_confidence,genre_label');
    expect(lines[1]).toContain(`"'=1+1","${reviews[0]}",${language},positive,${sentiment.confidence},`);
    expect(errors).toEqual([]);
  });
});
