import { expect, test } from 'vitest';
import { seededRandom } from '../../../trainer/maths/random.ts';
import { DAY_MS } from '../dates/days.ts';
import { Groups, MOST_GROUPS } from './groups.ts';
import { reportOf } from './summarise.ts';
import { ReportTally } from './tally.ts';

const dayIn = (month, day = 15) => Date.UTC(2024, month - 1, day) / DAY_MS;

function reportOn(rows, period?) {
  const tally = new ReportTally({ name: 'm', version: '1', labels: ['bad', 'good'], languages: ['en'] }, period);
  tally.columns.push({ column: 'product', groups: new Groups() });
  for (const { product, dated, isBad } of rows) {
    const placed = { language: 'en', values: [product] };
    tally.add({ labels: [isBad ? 'bad' : 'good'], bucket: tally.calendar.bucketOf(dated), placed });
  }
  return reportOf(tally);
}

/** A hundred rows for each product in each of six months. */
const halfYear = (products, isBad) =>
  products.flatMap((product) =>
    Array.from({ length: 600 }, (_, at) => {
      const month = 1 + Math.floor(at / 100);
      return { product, dated: dayIn(month), isBad: isBad(product, month, at % 100) };
    }),
  );

const risesIn = ({ changes }) =>
  changes.found.filter(({ label }) => label === 'bad').map(({ value }) => value ?? 'all');

test('a change is found in the group that has it, even if the next period has just begun', () => {
  const rows = halfYear(['a', 'b', 'c'], (product, month, at) => at < (product === 'b' && month === 6 ? 70 : 20));
  const report = reportOn([...rows, { product: 'a', dated: dayIn(7, 1), isBad: false }]);
  expect(report.changes).toMatchObject({ before: 'March 2024 to May 2024', after: 'June 2024 onwards' });
  expect(risesIn(report)).toEqual(['b', 'all']);
  expect(report.changes.found[0]).toMatchObject({ before: { judged: 300 }, after: { judged: 100 } });
});

test('a change that all groups share is blamed on none', () => {
  expect(risesIn(reportOn(halfYear(['a', 'b', 'c'], (_, month, at) => at < (month === 6 ? 70 : 20))))).toEqual(['all']);
});

test('chance alone seldom makes a change, however many groups there are', () => {
  const random = seededRandom(1);
  const products = Array.from({ length: 20 }, (_, at) => `product ${at}`);
  const reports = Array.from({ length: 40 }, () => reportOn(halfYear(products, () => random() < 0.3)));
  expect(reports[0].changes.comparisons).toBe(42);
  expect(reports.filter(({ changes }) => changes.found.length > 0).length).toBeLessThanOrEqual(2);
});

test('counts stay exact when days give way to months, in any order of the rows', () => {
  const rows = Array.from({ length: 732 }, (_, at) => ({
    product: 'a',
    dated: dayIn(1, 1 + (at % 366)),
    isBad: at < 31,
  }));
  const { overTime } = reportOn(rows);
  expect(overTime.periods.slice(0, 2)).toMatchObject([
    { name: 'January 2024', rows: 62, shares: [{ rows: 31 }, { rows: 31 }] },
    { name: 'February 2024', rows: 58 },
  ]);
  expect(reportOn(rows.toReversed()).overTime).toEqual(overTime);
  expect(reportOn(rows, 'week').overTime.periods).toHaveLength(53);
});

test('a column of ids keeps a bounded number of groups, and loses no row', () => {
  const { byColumn, notes } = reportOn(Array.from({ length: MOST_GROUPS + 50 }, (_, at) => ({ product: `${at}` })));
  expect([byColumn[0].groups.length, byColumn[0].others.rows]).toEqual([MOST_GROUPS, 50]);
  expect(notes[0]).toContain('"product" has over 1,000 different values');
});
