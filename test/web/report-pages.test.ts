import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { command as evaluate } from '../../trainer/cli/evaluate.ts';
import { command as report } from '../../trainer/cli/report.ts';
import { jsonLines, runCommand, scratch } from '../run-command.ts';
import { describeInChromium, openPage } from './chromium.ts';

const LABELS = ['discussion', 'generated', 'informational', 'instructions', 'lyrical', 'narrative', 'persuasion'];
const rows = Array.from({ length: 28 }, (_, at) => ({
  text: `I think that this is a wonderful hotel, and we loved room ${at}.\n`.repeat(at === 0 ? 60 : 20),
  label: LABELS[at % LABELS.length],
  lang: 'en',
  shop: 'long'.repeat(at % 20),
  date: `2024-0${1 + (at % 3)}-01`,
}));

/** The elements that reach past the page's edge, or hide some of what they hold. */
const clipped = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, section, table, blockquote')]
      .filter(
        (box) =>
          box.scrollWidth > box.clientWidth + 1 || (box.tagName !== 'HTML' && box.scrollHeight > box.clientHeight + 4),
      )
      .map((box) => box.textContent.slice(0, 40)),
  );

describeInChromium('the pages of evaluate and report', () => {
  test.each([
    ['evaluate', evaluate, ['-m', 'register', '--report']],
    ['report', report, ['--by', 'shop', '--output']],
  ])("%s's loads nothing, and hides nothing on a phone or on paper", async (_, command, options) => {
    const path = scratch({ 'in.jsonl': jsonLines(rows) });
    await runCommand(command, path('in.jsonl'), options, path('page.html'));
    const url = pathToFileURL(path('page.html')).href;
    const { page, requests, errors } = await openPage(url, { viewport: { width: 320, height: 640 } });
    expect(await clipped(page)).toEqual([]);

    await page.setViewportSize({ width: 690, height: 1000 });
    await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
    expect(await clipped(page)).toEqual([]);
    const printed = await page
      .locator('blockquote')
      .first()
      .evaluate((quote) => {
        const { color, printColorAdjust } = getComputedStyle(quote);
        return [color, printColorAdjust];
      });
    expect(printed).toEqual(['rgb(27, 31, 39)', 'exact']);
    expect(await page.locator('main').innerText()).toMatch(command === evaluate ? /… and [\d,]+ more characters/ : /…/);
    expect([requests, errors]).toEqual([[url], []]);
  });
});
