import { expect, test } from 'vitest';
import { describeInChromium } from './chromium.ts';
import { answered, choose, download, openPlayground, stopClock, type } from './playground-page.ts';

const BAD = 'This is terrible, a waste of money.';
const badGateway = () => new Response('<h1>Bad gateway</h1>', { status: 502 });
const hang = () => new Promise(() => {});

/** A playground whose requests to classify meet `trouble.now`, which may delay them or answer in their place. */
async function openTroubled(settings?) {
  const trouble = { now: (_request) => undefined };
  const opened = await openPlayground(settings, {}, async (c, next) => {
    const reply = c.req.method === 'POST' && (await trouble.now(await c.req.raw.clone().json()));
    return reply || next();
  });
  return { trouble, ...opened };
}

const verdict = (page) => page.locator('[data-model=sentiment] .verdict').textContent();
const badge = (page) => page.locator('#answer-card .freshness').textContent();
const rows = (count) => `id,text\n${Array.from({ length: count }, (_, at) => `${at},Great ${at}`).join('\n')}`;

describeInChromium('the playground, when requests are slow or fail', () => {
  test('answers follow a typist who is faster than the service, and say that they are behind', async () => {
    const { page, trouble } = await openTroubled();
    await type(page, 'Wonderful, I love it.');
    const held = [];
    trouble.now = () => new Promise((release) => held.push(release));
    await stopClock(page);
    await page.getByLabel('Your text').fill(BAD);
    await page.clock.runFor(100);
    await expect.poll(() => held.length, { timeout: 10_000 }).toBe(1);
    await page.keyboard.insertText(' And');
    expect([await verdict(page), await badge(page)]).toEqual(['positive', 'Updating…']);

    held[0]();
    await page.locator('[data-model=sentiment] .verdict', { hasText: 'negative' }).waitFor();
    expect(await badge(page)).toBe('Updating…');
    expect(await page.locator('#highlights').textContent()).toContain(`${BAD} And`);
    trouble.now = () => undefined;
    await page.clock.resume();
    await answered(page);
    expect(await page.locator('#sentences bdi').allTextContents()).toEqual([BAD, 'And']);
  });

  test('a request that hangs ends, holds up no newer text, and can be made again', async () => {
    const { page, trouble } = await openTroubled();
    await answered(page);
    await page.clock.install();
    async function hangOn(text, wait) {
      const arrived = new Promise((resolve) => Object.assign(trouble, { now: () => hang(resolve()) }));
      await page.getByLabel('Your text').fill(text);
      await arrived;
      trouble.now = () => undefined;
      await page.clock.runFor(wait);
    }
    await hangOn(BAD, 30_000);
    await page.getByText('did not answer in time').waitFor();
    expect(await badge(page)).toBe('Out of date');
    await page.getByRole('button', { name: 'Try again' }).click();
    await answered(page);
    expect(await verdict(page)).toBe('negative');

    await hangOn('Hello', 3000);
    await type(page, 'Wonderful, I love it.');
    expect([await verdict(page), await page.locator('#text-problem').textContent()]).toEqual(['positive', '']);
  });

  test('the connection is blamed when it fails, and for nothing else', async () => {
    const { page, trouble } = await openTroubled();
    await answered(page);
    trouble.now = () => Response.json({ results: [{}] });
    await page.getByLabel('Your text').fill('Hello');
    await page.getByRole('button', { name: 'Try again' }).waitFor();
    expect(await page.locator('#text-problem').textContent()).not.toContain('connection');
    await page.context().setOffline(true);
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.getByText('Check your connection').waitFor();
  });

  test('a service that is down at the start can be tried again', async () => {
    let isDown = true;
    const { page } = await openPlayground(undefined, {}, (c, next) =>
      isDown && c.req.path.endsWith('models') ? badGateway() : next(),
    );
    await page.getByText('The service failed (502)').waitFor();
    isDown = false;
    await page.getByRole('button', { name: 'Try again' }).click();
    await answered(page);
    expect(await verdict(page)).toBe('positive');
  });

  test('a file outlasts one 502 by itself, and an outage with a click, and no answered row is sent again', async () => {
    const { page, trouble } = await openTroubled();
    await answered(page);
    const starts = [];
    let isDown = true;
    trouble.now = ({ texts: [first] }) => {
      starts.push(first);
      return starts.length === 2 || (isDown && first === 'Great 2000') ? badGateway() : undefined;
    };
    await choose(page, 'many.csv', rows(2500));
    await page.getByText('Paused at 2,000 of 2,500 rows').waitFor();
    isDown = false;
    await page.getByRole('button', { name: 'Continue' }).click();
    const { lines } = await download(page, 'CSV');
    expect(lines.slice(1, -1).map((line) => Number.parseInt(line, 10))).toEqual([...Array(2500).keys()]);
    expect(starts).toEqual(['Great 0', 'Great 1000', 'Great 1000', ...Array(5).fill('Great 2000')]);
  });

  test('a key that changes in the middle of a file is asked for, and the work goes on', async () => {
    const apiKeys = ['old'];
    const { page, trouble } = await openTroubled({ apiKeys });
    const enter = async (key) => {
      await page.getByLabel('API key').fill(key);
      await page.keyboard.press('Enter');
    };
    await enter('old');
    await answered(page);
    trouble.now = ({ texts }) => void (texts[0] === 'Great 1000' && apiKeys.fill('new'));
    await choose(page, 'many.csv', rows(1500));
    await page.getByText('That key is not valid').waitFor();
    expect(await page.locator('#file-status').textContent()).toContain('1,000 of 1,500');
    await enter('new');
    await page.getByText('1,500 rows labelled').waitFor();
    expect(await page.getByLabel('API key').isVisible()).toBe(false);
  });
});
