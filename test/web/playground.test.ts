import { execFile, execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { MAX_DETAILED_LENGTH } from '../../edge/api/limits.ts';
import { SAMPLES } from '../../edge/playground/samples.ts';
import { readSheets } from '../../shared/files/xlsx/read.ts';
import { languageName, REASONS } from '../../shared/report/wording.ts';
import { command as report } from '../../trainer/cli/report.ts';
import { workbook } from '../files/workbook.ts';
import { runCommand, scratch } from '../run-command.ts';
import { describeInChromium } from './chromium.ts';
import { answered, choose, classifier, download, openPlayground, stopClock, type } from './playground-page.ts';

const REVIEW = 'The room was wonderful and I love this place.';

describeInChromium('the playground', () => {
  test("shows the library's answers, sentences and evidence, and loads nothing from elsewhere", async () => {
    const { page, url, requests, errors } = await openPlayground();
    const { text } = SAMPLES.find(({ lang }) => lang === 'de');
    const result = classifier.classify(text, { explain: true, sentences: true });
    await page.getByRole('button', { name: 'Deutsch' }).press('Enter');
    await answered(page);

    const texts = (selector) => page.locator(selector).allTextContents();
    const { evidence, sentences, scores } = result.sentiment;
    const answers = [result.sentiment, result.genre, result.register].filter(
      ({ reason }) => reason !== 'unsupported-language',
    );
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

  test("lists aspects under the topics that are typed, and takes topics for a file's report", async () => {
    const { page, errors } = await openPlayground();
    await page.locator('#topics').fill('<i>hardware</i>: battery');
    await type(page, 'Great screen, but the battery is terrible');
    expect(await page.locator('#aspects .tag').allTextContents()).toEqual(['positive', 'negative']);
    expect(await page.locator('#aspects .negative .topic').allTextContents()).toEqual(['<i>hardware</i>']);

    await choose(page, 'shop.csv', 'id,text\n1,This is far too expensive.');
    await page.locator('#report-by input').check();
    await page.locator('#file-topics').fill('price');
    await page.locator('#file-topics').press('Enter');
    expect(String((await download(page, 'report')).bytes)).toMatch(/Most criticised.*<bdi>price</s);
    expect(await page.locator('#report-by input').isChecked()).toBe(true);

    await choose(page, 'other.csv', 'id,text\n1,Good.\n2,Bad.');
    await page.getByText('2 rows labelled').waitFor();
    expect(await page.locator('#report-by input').isChecked()).toBe(false);
    expect(errors).toEqual([]);
  });

  test('shows markup as text, and fits a phone', async () => {
    const { page, errors } = await openPlayground(undefined, { viewport: { width: 320, height: 640 } });
    const text = `See <img src=x onerror="alert(1)"> <b>This is a great product</b> ${'long'.repeat(40)}`;
    await type(page, text);
    expect(await page.locator('main img, :is(#highlights, #sentences, #evidence) b').count()).toBe(0);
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

  test('its JavaScript runs with no package, and prints the answer', async () => {
    const { page } = await openPlayground({ apiKeys: ['sesame'] });
    await page.getByLabel('API key').fill('sesame');
    await page.keyboard.press('Enter');
    await type(page, REVIEW);
    await page.getByText('JavaScript').click();
    const path = scratch({ 'ask.js': await page.locator('#snippet').textContent() });
    const { stdout } = await promisify(execFile)(process.execPath, [path('ask.js')], {
      env: { CROSSTONE_KEY: 'sesame' },
    });
    expect(JSON.parse(stdout).results[0].sentiment.label).toBe('positive');
  });

  test('reads pasted HTML as a page, unless it is told not to', async () => {
    const { page } = await openPlayground();
    const style = '.header .menu a:hover { background-color: white; font-weight: bold; text-align: left }'.repeat(30);
    const { text } = SAMPLES.find(({ lang }) => lang === 'de');
    await type(page, `<style>${style}</style><p>${text.replace('Hotel', '<i>Hotel</i>')}</p>`);
    expect(await page.locator('#detected').textContent()).toBe('detectedGerman');
    expect(await page.locator('#sentences bdi').first().textContent()).toBe(text.slice(0, text.indexOf('.') + 1));
    await page.getByLabel('HTML').uncheck();
    await answered(page);
    expect(await page.locator('#snippet').textContent()).not.toContain('"html"');
  });

  test("a sample's evidence ends with the sample, the user's choice lasts, and typed text comes back", async () => {
    const { page } = await openPlayground();
    const explained = page.getByLabel('Evidence for');
    await page.getByRole('button', { name: 'News' }).click();
    await answered(page);
    expect(await explained.inputValue()).toBe('genre');
    expect(await page.locator('[data-model=register] .meaning').textContent()).toMatch(/^Tells what happened/);
    await type(page, REVIEW);
    expect(await page.locator('mark').allTextContents()).toContain('wonderful');
    expect(await page.locator('#evidence-key').textContent()).toContain('positive (+) or negative (−)');

    for (const comeBack of [() => page.getByText('Restore my text').click(), () => page.keyboard.press('Control+z')]) {
      for (const name of ['Legal', 'Dansk']) await page.getByRole('button', { name }).click();
      await comeBack();
      expect(await page.getByLabel('Your text').inputValue()).toBe(REVIEW);
    }
    await explained.selectOption('genre');
    await type(page, 'Great!');
    expect(await page.locator('#evidence-key').textContent()).toBe('No evidence: too short to judge.');
  });

  test('undoing in the field for topics leaves the text alone', async () => {
    const { page } = await openPlayground();
    await type(page, REVIEW);
    await page.getByRole('button', { name: 'Dansk' }).click();
    await page.locator('#topics').pressSequentially('p');
    await page.keyboard.press('Control+z');
    expect(await page.locator('#topics').inputValue()).toBe('');
    expect(await page.getByLabel('Your text').inputValue()).toBe(SAMPLES.find(({ lang }) => lang === 'da').text);
  });

  test('says once what to do about a language, which models read each, and who chose it', async () => {
    const { page } = await openPlayground();
    await type(page, 'ეს სასტუმრო ძალიან კარგია და მე ის ძალიან მომეწონა.');
    const card = await page.locator('#answer-card').innerText();
    expect(card).toContain('No model here reads Georgian. Translate the text');
    expect(card).not.toContain('Unsupported');

    const lists = Object.values(classifier.models).map(({ languages }) => languages);
    const common = lists[0].filter((code) => lists.every((list) => list.includes(code))).map(languageName);
    expect(await page.locator('optgroup[label="Every model"] option').allTextContents()).toEqual(common.sort());
    await page.locator('#language').selectOption('en');
    await answered(page);
    expect(await page.locator('#detected').textContent()).toBe('chosen by youEnglish');
  });

  test("a phone's first screen has the answer", async () => {
    const { page } = await openPlayground(undefined, { viewport: { width: 360, height: 560 } });
    await type(page, REVIEW);
    const { y, height } = await page.locator('#summary b', { hasText: 'positive' }).boundingBox();
    expect(y).toBeGreaterThan(0);
    expect(y + height).toBeLessThan(280);
  });

  test("lays right-to-left text out from the right, and waits for an input method's word", async () => {
    const { page } = await openPlayground();
    await type(page, 'המלון היה נהדר, but the wifi was terrible');
    await page.locator('#language').selectOption('en');
    await answered(page);
    const directions = await page
      .locator('#text, #highlights, #sentences bdi')
      .evaluateAll((all) => all.map((each) => getComputedStyle(each).direction));
    expect(directions).toEqual(['rtl', 'rtl', 'rtl']);

    await page.locator('#language').selectOption('');
    await type(page, '');
    const sent = [];
    page.on('request', (request) => sent.push(request.postDataJSON().text));
    const keyboard = await page.context().newCDPSession(page);
    await stopClock(page);
    for (const text of ['さ', 'さいこう']) {
      await keyboard.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
      await page.clock.runFor(300);
    }
    expect(await page.locator('#highlights').textContent()).toContain('さいこう');
    await keyboard.send('Input.insertText', { text: '最高です' });
    await page.clock.resume();
    await answered(page);
    expect(sent).toEqual(['最高です']);
  });

  test("offers the command line's report for a file, and asks for the order of day and month", async () => {
    const { page, errors } = await openPlayground();
    const line = (at) =>
      `0${1 + (at % 3)}/0${4 + (at % 2)}/2024,${at % 4 ? 'Kettle' : 'Lamp'},${at % 5 ? REVIEW : 'Awful'}`;
    const csv = ['when,product,text', ...Array.from({ length: 60 }, (_, at) => line(at))].join('\n');
    await choose(page, 'shop.csv', csv);
    await page.getByRole('checkbox', { name: 'product' }).check();
    await page.getByText('Download report').click();
    await page.getByText(/could be 1 April 2024 or 4 January 2024.*Choose the order above/).waitFor();
    await page.getByLabel('Date order').selectOption('day-first');
    const shown = await download(page, 'report');
    expect(shown.name).toBe('shop-report.html');
    expect(String(shown.bytes)).toMatch(/<h1>80% of 60 texts are positive.*<svg.*By <bdi>product/s);

    const path = scratch({ 'shop.csv': csv });
    await runCommand(report, path('shop.csv'), '--by', 'product', '--date-order', 'day-first', '-o', path('r.json'));
    await page.getByLabel('Format').selectOption('json');
    expect(String((await download(page, 'report')).bytes)).toBe(readFileSync(path('r.json'), 'utf8'));
    expect(errors).toEqual([]);
  });

  test('finds a column of dates whose heading has two lines', async () => {
    const { page } = await openPlayground();
    await choose(page, 'shop.csv', `"sent\non",text\n2024-04-01,${REVIEW}\n2024-05-01,${REVIEW}`);
    expect(String((await download(page, 'report')).bytes)).toContain('Over time');
  });

  test('labels a text that is too long for opinions, and says so', async () => {
    const { page } = await openPlayground();
    await choose(page, 'long.csv', `id,text\n1,Awful\n2,${`${REVIEW} `.repeat(MAX_DETAILED_LENGTH / 40)}\n3,${REVIEW}`);
    await page.getByText('Download report').waitFor();
    expect(await page.locator('#file-status').textContent()).toBe('3 rows labelled');
    expect(await page.locator('#file-notes').innerText()).toContain('no opinions in 1 text of over 250,000');
  });

  test("a download that fails says why until the next, and the rows' faults stay in view", async () => {
    const { page } = await openPlayground();
    await choose(page, 'long.csv', `id,text\n1,${`${REVIEW} `.repeat(800)}\n2,a,b\n3,${REVIEW}\n4,${REVIEW}`);
    await page.getByText('Download Excel').click();
    await page.getByText('Write CSV instead').waitFor();
    await download(page, 'CSV');
    expect(await page.getByText('Write CSV instead').count()).toBe(0);
    expect(await page.locator('#file-problem').innerText()).toContain('1 of 4 rows got an error');
  });

  test("a file's rows count under each of their labels", async () => {
    const { page } = await openPlayground(undefined, {}, async (c, next) => {
      await next();
      if (c.req.method !== 'POST') return;
      const reply = await c.res.json();
      for (const { sentiment } of reply.results) sentiment.labels = [sentiment.label, 'neutral'];
      c.res = Response.json(reply);
    });
    await choose(page, 'shop.csv', `id,text\n1,${REVIEW}\n2,This is terrible.`);
    await page.getByText('2 rows labelled').waitFor();
    const bars = await page.locator('#distribution ul').first().locator('li').allTextContents();
    expect(bars).toEqual(['neutral2 · 100%', 'positive1 · 50%', 'negative1 · 50%']);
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
