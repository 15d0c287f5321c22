// The texts are model-written.
import { readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { readSheets } from '../shared/files/xlsx/read.ts';
import type { Report } from '../shared/report/report.ts';
import { command as classify } from '../trainer/cli/classify.ts';
import { command as report } from '../trainer/cli/report.ts';
import { runCommand, scratch } from './run-command.ts';

const TEXTS = [
  'Great screen, but the battery is terrible. The battery is awful.',
  'Der Akku ist wirklich sehr schlecht.',
  `${'And then we went there and came back again. '.repeat(9)}The battery is terrible </3`,
];
const rowAt = (at: number): string => `2024-0${1 + (at % 2)}-15,"${TEXTS[at % 3]}"`;
const REVIEWS = ['date,text', ...Array.from({ length: 12 }, (_, at) => rowAt(at))].join('\n');

async function reportWith(...options: string[]): Promise<{ json: Report; path: (name: string) => string }> {
  const path = scratch({ 'reviews.csv': REVIEWS });
  const outputs = ['r.html', 'r.xlsx', 'r.json'].flatMap((name) => ['-o', path(name)]);
  await runCommand(report, path('reviews.csv'), '--period', 'month', outputs, options);
  return { json: JSON.parse(readFileSync(path('r.json'), 'utf8')), path };
}

test('a report groups things across languages, and counts a row once', async () => {
  const { json, path } = await reportWith();
  expect(json.opinions?.subjects.slice(0, 2)).toMatchObject([
    {
      name: 'battery',
      rows: 12,
      shares: [{}, {}, { label: 'negative', rows: 12 }],
      periods: [{ rows: 6 }, { rows: 6 }],
    },
    { name: 'screen', shares: [{ label: 'positive', rows: 4 }, {}, {}] },
  ]);
  const { document } = parseHTML(readFileSync(path('r.html'), 'utf8'));
  expect(document.querySelector('.opinions .negative .subject')?.textContent).toMatch(/^battery 12 rows criticise it/);
  const [sheet] = readSheets(readFileSync(path('r.xlsx')), () => {});
  expect(JSON.stringify(sheet)).toContain('opinions on battery');
});

test('with topics it counts those, and what fits none', async () => {
  const { json } = await reportWith('--topics', 'power: battery', 'parking');
  expect(json.opinions).toMatchObject({
    groupedBy: 'topic',
    subjects: [{ name: 'power', rows: 12 }, { name: 'parking' }],
    withoutTopic: 4,
  });
  expect((await reportWith('--no-aspects')).json.opinions).toBeUndefined();
});

test('a long text is quoted around its aspect, as text', async () => {
  const path = scratch({ 'long.txt': TEXTS[2] });
  await runCommand(report, path('long.txt'), '-o', path('r.html'));
  expect(readFileSync(path('r.html'), 'utf8')).toMatch(/>…[^<]{1,90}The battery is terrible &lt;\/3</);
});

test('classify writes aspects in a table and in CSV', async () => {
  const path = scratch();
  await runCommand(classify, 'Viel zu teuer', '-o', path('t'), '--format', 'table', '--topics', 'price,delivery');
  expect(readFileSync(path('t'), 'utf8')).toMatch(/negative -\d\.\d\d {2}Viel zu teuer \(price\)/);
  await runCommand(classify, TEXTS[1], '-o', path('t.csv'), '--aspects');
  expect(readFileSync(path('t.csv'), 'utf8')).toMatch(/sentiment_aspects.*""text"":""Akku""/s);
});
