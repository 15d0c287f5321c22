import { existsSync, readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { readSheets } from '../shared/files/xlsx/read.ts';
import { writeBundle } from '../trainer/bundle/write.ts';
import { command } from '../trainer/cli/report.ts';
import { text as textTask } from '../trainer/tasks/text/task.ts';
import { workbook } from './files/workbook.ts';
import { learn } from './learn.ts';
import { madeUpTickets } from './made-up-tickets.ts';
import { jsonLines, runCommand, scratch } from './run-command.ts';

const [GOOD, BAD] = ['This is excellent and I love it.', 'Das Gerät ist schrecklich und leider schon kaputt.'];
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function textsIn(path) {
  const { document } = parseHTML(readFileSync(path, 'utf8'));
  return (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
}

/** Forty rows in each of four months. In April the kettle breaks. */
const REVIEWS = [
  'Datum;Product;Review',
  ...Array.from({ length: 160 }, (_, at) => {
    const [month, isKettle] = [1 + Math.floor(at / 40), at % 2 === 0];
    const product = isKettle ? ['Kettle', 'kettle ', 'Ｋettle.'][(at / 2) % 3] : 'Lamp';
    return `${10 + (at % 4)}.0${month}.2024;${product};${isKettle && month === 4 ? BAD : GOOD}`;
  }),
  'soon;;ეს ძალიან კარგია',
  ';Lamp;',
].join('\n');

test('one run writes the same figures as a page, a workbook and JSON', async () => {
  const path = scratch({ 'reviews.csv': REVIEWS });
  const outputs = ['r.html', 'r.xlsx', 'r.json'].flatMap((name) => ['-o', path(name)]);
  const { stderr } = await runCommand(command, path('reviews.csv'), '--by', 'product', '--period', 'month', outputs);
  expect(stderr).toContain('"13.01.2024" (reviews.csv, row 5) is 13 January 2024');
  expect(readJson(path('r.json'))).toMatchObject({
    files: ['reviews.csv'],
    rows: 162,
    judged: 160,
    shares: [
      { label: 'positive', share: 0.875, interval: [expect.closeTo(0.815, 3), expect.closeTo(0.918, 3)] },
      { rows: 20 },
      {},
    ],
    byLanguage: [{ value: 'en', rows: 140 }, { value: 'de', rows: 20 }, { value: 'ka', judged: 0 }, { value: 'und' }],
    byColumn: [
      { column: 'Product', groups: [{ value: 'Lamp', rows: 81 }, { value: 'Kettle', rows: 80 }, { value: '' }] },
    ],
    overTime: { column: 'Datum', undated: 2, periods: [{ start: '2024-01-01', rows: 40 }, {}, {}, {}] },
    unlabelled: [{ reason: 'unsupported-language', languages: [{ language: 'ka', rows: 1 }] }, { reason: 'empty' }],
  });

  const texts = textsIn(path('r.html'));
  expect(texts('h1')).toEqual(['88% of 160 texts are positive, and 13% are negative']);
  expect(texts('.changes p')).toEqual([
    'Kettle (Product): negative rose from 0% to 100%',
    'Overall: negative rose from 0% to 50%',
  ]);
  expect(texts('.changes blockquote')).toEqual([BAD]);
  expect(readJson(path('r.json')).changes.found.find(({ label }) => label === 'positive').quotes).toEqual([]);
  expect(texts('.trends svg')).toHaveLength(3);
  expect(readFileSync(path('r.html'), 'utf8')).not.toContain(path(''));

  const [{ rows }] = readSheets(readFileSync(path('r.xlsx')), () => {});
  expect(rows.map(({ cells }) => cells.slice(0, 4).join())).toContain('Product,Kettle,negative,0.25');
});

test('the page and the workbook both say when there are too few rows to find a change', async () => {
  const path = scratch({ 'in.csv': `date;text\n2024-01-01;${GOOD}\n2024-02-01;${BAD}` });
  for (const name of ['r.html', 'r.xlsx']) await runCommand(command, path('in.csv'), '-o', path(name));
  const [{ rows }] = readSheets(readFileSync(path('r.xlsx')), () => {});
  for (const said of [textsIn(path('r.html'))('p'), rows.flatMap(({ cells }) => cells)])
    expect(said).toContainEqual(expect.stringContaining('too few rows to tell a change'));
});

test("users' text stays text, and a quote holds only what the model read", async () => {
  const markup = '<img src=x onerror=alert(1)></title></style>';
  const rows = [
    { text: `${GOOD} ${markup}`, [markup]: markup },
    { text: `${BAD}\n> my password is hunter2`, [markup]: '__proto__' },
  ];
  const path = scratch({ '<b>.jsonl': jsonLines(rows) });
  await runCommand(command, path('<b>.jsonl'), '--by', markup, '-o', path('r.html'));
  const texts = textsIn(path('r.html'));
  expect(texts('script, img, link, [src], [href]')).toEqual([]);
  expect(texts('tbody th')).toEqual(expect.arrayContaining([markup, '__proto__']));
  expect(
    texts('.quotes blockquote')
      .map((text) => text.trim())
      .sort(),
  ).toEqual([BAD, rows[0].text]);
});

test('each file has its own order of day and month, and a workbook its own dates', async () => {
  const path = scratch({
    'us.csv': `date,text\n03/04/2024,${GOOD}\n03/25/2024,${GOOD}`,
    'uk.csv': `text,date\n${GOOD},04/03/2024\n${GOOD},25/03/2024`,
    'serial.csv': `id,Review date,text\n45001,45376,${GOOD}`,
    'book.xlsx': workbook({
      Sheet: [
        ['text', 'date'],
        [GOOD, [45355, 'dd/mm/yyyy']],
      ],
    }),
  });
  await runCommand(
    command,
    ['us.csv', 'uk.csv', 'serial.csv', 'book.xlsx'].map(path),
    '--period',
    'day',
    '-o',
    path('r.json'),
  );
  expect(readJson(path('r.json')).overTime.periods).toMatchObject([
    { start: '2024-03-04', rows: 3 },
    { start: '2024-03-25', rows: 3 },
  ]);
});

test.each([
  ['date,text\n03/04/2024,Good', [], /could be 3 April 2024 or 4 March 2024.*--date-order day-first/],
  ['text\nGood', ['--by', 'shop'], 'has no column "shop"'],
  ['shop,shop,text\na,b,Good', ['--by', 'shop'], 'several columns called "shop"'],
  ['shop,text\na,Good', ['--date', 'shop'], '"shop" has no dates'],
  ['shop,text\n', [], 'There are no rows in in.csv'],
  ['text\nGood', ['-o', 'report.pdf'], 'must end in .html, .xlsx or .json'],
])('%j with %j is refused, and nothing is written', async (content, options, message) => {
  const path = scratch({ 'in.csv': content });
  await expect(runCommand(command, path('in.csv'), '-o', path('r.html'), options)).rejects.toThrow(message);
  expect(existsSync(path('r.html'))).toBe(false);
});

test('it does not choose between two columns of dates, and reports unreadable rows after writing', async () => {
  const path = scratch({
    'in.jsonl': `${jsonLines([{ text: GOOD, sent: '2024-03-01', born: '1990-05-06' }])}{broken\n`,
  });
  const args = [path('in.jsonl'), '-o', path('r.json')];
  await expect(runCommand(command, args)).rejects.toThrow('could not be read');
  const { overTime, notes, unlabelled } = readJson(path('r.json'));
  expect([overTime, unlabelled]).toEqual([undefined, [{ reason: 'unreadable', rows: 1, languages: [] }]]);
  expect(notes.join()).toContain('in.jsonl, line 2');
  expect((await runCommand(command, args, '--skip-bad-rows')).stderr).toMatch(/dates in "sent", "born".*--date/);
});

test("a multi-label model's rows count under each label, and those with none count too", async () => {
  const rows = madeUpTickets(12, 360, 1, 3);
  const path = scratch({
    'in.jsonl': jsonLines([...rows, { text: 'Hello', lang: 'en' }].map(({ text, lang }) => ({ text, lang }))),
  });
  await writeBundle(path('topics'), await learn(textTask, { examples: rows, languages: ['en'], multiLabel: true }));
  await runCommand(command, path('in.jsonl'), '-m', path('topics'), '-o', path('r.json'), '-o', path('r.html'));
  const { model, judged, shares, unlabelled } = readJson(path('r.json'));
  expect([model.multiLabel, judged, unlabelled[0].reason]).toEqual([true, 361, 'none']);
  const truth = rows.filter(({ labelSet }) => labelSet.includes('topic 3')).length;
  expect(shares.find(({ label }) => label === 'topic 3').rows / truth).toBeCloseTo(1, 1);
  expect(textsIn(path('r.html'))('h2')).toContain('Labels');
});
