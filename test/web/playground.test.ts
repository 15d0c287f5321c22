import { execSync } from 'node:child_process';
import { buffer as readBytes } from 'node:stream/consumers';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { createApp } from '../../edge/app.ts';
import { SAMPLES } from '../../edge/playground/samples.ts';
import { REASONS } from '../../edge/playground/wording.ts';
import { load } from '../../library/node.ts';
import { readSheets } from '../../shared/files/xlsx/read.ts';
import { workbook } from '../files/workbook.ts';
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

async function choose(page, name, content) {
  await page.locator('body.connected').waitFor();
  await page
    .locator('#file')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

async function download(page, kind) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByText(`Download ${kind}`).click()]);
  const bytes = await readBytes(await file.createReadStream());
  return { name: file.suggestedFilename(), bytes, lines: String(bytes).split('\r\n') };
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
    const { name, lines } = await download(page, 'CSV');

    expect(await page.locator('#distribution ul').first().locator('li').allTextContents()).toEqual([
      'positive1 · 50%',
      'negative1 · 50%',
    ]);
    expect(name).toBe('reviews-labelled.csv');
    const { language, sentiment } = classifier.classify(reviews[0]);
    expect(lines[0]).toContain('id,review,language,sentiment_label,sentiment_confidence,sentiment_reason,genre_label');
    expect(lines[1]).toContain(`"'=1+1","${reviews[0]}",${language},positive,${sentiment.confidence},`);

    await page.getByText('Put an apostrophe before 1 cell').waitFor();
    await page.getByLabel('Guard formulas').uncheck();
    expect((await download(page, 'CSV')).lines[1]).toMatch(/^=1\+1,/);
    expect(errors).toEqual([]);
  });

  test("asks for a workbook's sheet, and gives its cells back as they were", async () => {
    const { page, errors } = await openPlayground();
    const rows = (text) => [['Shop reviews'], ['zip', 'text'], [[2134, '00000'], text]];
    await choose(page, 'shops.xlsx', workbook({ Trend: 'chart', May: rows('Awful'), June: rows('@shop I love it') }));
    await page.getByText('Choose the sheet above').waitFor();
    await page.locator('#sheet').selectOption('June');
    const [sheet] = readSheets((await download(page, 'Excel')).bytes, () => {});
    expect(sheet.rows[1].cells.slice(0, 4)).toEqual(['02134', '@shop I love it', 'en', 'positive']);
    expect(errors).toEqual([]);
  });

  test('asks for a legacy encoding and an unusual column, and says what it left out', async () => {
    const { page, errors } = await openPlayground();
    await choose(page, 'alt.csv', Buffer.from('Nr;Freitext\n1;Sch\xf6n und sehr gut\n\n2;a;b\n', 'latin1'));
    await page.getByText('is not UTF-8 (first at line 2). Choose its encoding above').waitFor();
    await page.locator('#encoding').selectOption('windows-1252');
    await page.getByText('Choose the text column above').waitFor();
    await page.locator('#column').selectOption('Freitext');
    expect((await download(page, 'CSV')).lines[1]).toMatch(/^1;Schön und sehr gut;de;positive;"0,\d+/);
    expect(await page.locator('#file-notes').innerText()).toContain('Left out 1 row');
    expect(await page.locator('#file-problem').innerText()).toMatch(/^1 of 2 rows got an error.*row 4/);
    expect(errors).toEqual([]);
  });
});
