import { expect, test } from 'vitest';
import { DateColumn, DateOrderNeeded } from './date-column.ts';
import { DAY_MS, dayOf, isoDate } from './days.ts';
import { periodFor } from './periods.ts';
import { dateReader } from './reader.ts';

const read = dateReader(['de', 'es', 'fr', 'ja', 'ko', 'pl', 'ru']);

function datesIn(cells, order?) {
  const column = new DateColumn('when', read, order);
  const dates = cells.map((cell, at) => column.read(cell, `row ${at + 1}`));
  return { notes: column.close(), dates: dates.map((dated) => dated && isoDate(dayOf(dated))) };
}

test.each([
  ...['2024-03-25', '2024/3/25', '2024. 3. 25.', '20240325', '25/03/2024', '3/25/24', '25.3.24', '25. 3. 2024'],
  ...['25 March 2024', 'march 25th, 2024', '25-Mar-24', 'Monday, March 25, 2024 at 2:05 PM'],
  ...['25. März 2024', '25 de marzo de 2024', '25 mars 2024', '2024年3月25日', '2024년 3월 25일', '25 марта 2024 г.'],
  ...['2024-03-25T23:59:59.999', '2024-03-25 00:00:00 UTC', '25.03.2024, 14:05 Uhr', '3/25/2024 11:30:00 PM'],
  ...['2024-03-25T10:00:00Z', '2024-03-26T01:00:00+05:30', '2024-03-24 23:30:00.5-05', '3/24/2024 9:30 PM -0500'],
  ...['Sun, 24 Mar 2024 23:30:00 -0500', 'Mon Mar 25 23:30:00 +0000 2024', 'Mon Mar 25 2024 09:00:00 GMT+0100 (CET)'],
  ...['45376', '45376,75', '1711400000', '1711400000123'],
])('%s is 25 March 2024', (cell) => {
  expect(datesIn([cell]).dates).toEqual(['2024-03-25']);
});

test.each(['2024-09', '9/2024', 'September 2024', 'Sept 2024', 'Sep 2024'])('%s is a month', (cell) => {
  expect(datesIn([cell]).dates).toEqual(['2024-09-01']);
});

test.each([
  '31/02/2024',
  '2024-02-30',
  '13/13/2024',
  '25 March',
  '2024',
  'yesterday',
  '1970-01-01',
  '9999-12-31',
  '4.5',
])('%s is counted as unreadable, and never made into some date', (cell) => {
  const { dates, notes } = datesIn(['2024-03-25', cell, '']);
  expect(dates).toEqual(['2024-03-25', undefined, undefined]);
  expect(notes[1]).toContain(`1 row with an unreadable date, first "${cell}" (row 2)`);
});

test('one date settles the order of those before it and after it', () => {
  expect(datesIn(['03/04/2024', '25/04/2024', '01/05/2024']).dates).toEqual(['2024-04-03', '2024-04-25', '2024-05-01']);
  expect(datesIn(['03/04/2024', '04/25/2024', '01/05/2024']).dates).toEqual(['2024-03-04', '2024-04-25', '2024-01-05']);
});

test('an order that nothing shows, or that changes, is asked for', () => {
  const doubtful = ['01/01/2024', '03/04/2024', '2024-04-25'];
  expect(() => datesIn(doubtful)).toThrow(
    /"03\/04\/2024" \(row 2\) could be 3 April 2024 or 4 March 2024.*--date-order/,
  );
  expect(datesIn(doubtful, 'month-first').dates[1]).toBe('2024-03-04');
  const mixed = ['25/04/2024', '04/25/2024'];
  expect(() => datesIn(mixed)).toThrow(DateOrderNeeded);
  expect(datesIn(mixed, 'day-first').dates).toEqual(['2024-04-25', undefined]);
});

test('a column of other things is refused', () => {
  expect(() => datesIn(['', 'Kettle'])).toThrow('"when" has no dates: it starts with "Kettle" (row 2)');
});

test('the period suits the span of the dates and their number', () => {
  const start = Date.UTC(2024, 0, 1) / DAY_MS;
  const days = (count) => Array.from({ length: count }, (_, at) => start + at);
  const periods = [1, 20, 90, 365, 2000].map((count) => periodFor(days(count), 100 * count, 'day'));
  expect(periods).toEqual(['day', 'day', 'week', 'month', 'quarter']);
  expect(periodFor(days(28), 100, 'day')).toBe('week');
  expect(periodFor([start, start + 31, start + 60], 1000, 'day')).toBe('month');
});
