import { expect, test } from 'vitest';
import { scratch } from '../../test/files/scratch.ts';
import { workbook } from '../../test/files/workbook.ts';
import { readRows } from './read.ts';

const file = scratch();
const read = (...given) => readRows([file('a.xlsx', workbook(...given))], { note() {} });
const valueIn = async (cell, options) =>
  (
    await read(
      {
        Rows: [
          ['text', 'value'],
          ['Fine', cell],
        ],
      },
      options,
    )
  )[0].fields.value;

test.each([
  [[2134, '00000'], '02134'],
  [[12345678, '000-00-0000'], '012-34-5678'],
  [[1234567, '000\\.000\\.000'], '001.234.567'],
  [[-5, '0_);(0)'], '-5'],
  [[4.5, '0'], '4.5'],
  [[0.125, '0%'], '0.125'],
  [[1200, '#,##0.00 "kr"'], '1200'],
  [0.1 + 0.2, '0.3'],
  [{ type: 'n', xml: '<v>1234567890123456789</v>' }, '1234567890123456789'],
  [[46_023, 'd.m.yy'], '2026-01-01'],
  [[46_023.5, 'd.m.yy'], '2026-01-01T12:00:00'],
  [[46_023 + 7 / 1440, 'yyyy-mm-dd hh:mm'], '2026-01-01T00:07:00'],
  [[17.75 / 24, 'h:mm AM/PM'], '17:45'],
  [[95 / 86_400, 'mm:ss'], '00:01:35'],
  [[2.125, '[h]:mm'], '51:00'],
  [{ type: 'e', xml: '<f>1/0</f><v>#DIV/0!</v>' }, '#DIV/0!'],
  [{ type: 'str', xml: '<f>A2</f><v>Fine</v>' }, 'Fine'],
  [{ type: 'b', xml: '<v>0</v>' }, 'false'],
  ['&#128512; a_x000D_\nb', '😀 a\nb'],
])('the cell %j is %j', async (cell, text) => expect(await valueIn(cell)).toBe(text));

test("an old Mac's dates and times are the same", async () => {
  expect(await valueIn([44_561, 'd.m.yy'], { date1904: true })).toBe('2026-01-01');
  expect(await valueIn([0.25, 'h:mm'], { date1904: true })).toBe('06:00');
});

test('a shared string is its runs, without their reading', async () => {
  const strings = '<si><t/></si><si><r><t>東</t></r><r><t>京</t></r><rPh><t>トウキョウ</t></rPh></si>';
  expect(await valueIn({ type: 's', xml: '<v>1</v>' }, { strings })).toBe('東京');
});

test('a chart is passed over, and a column with no heading is kept', async () => {
  const rows = await read({
    Trend: 'chart',
    Rows: [
      ['id', 'text'],
      [1, 'Fine'],
      [2, 'Poor', 'call back'],
    ],
  });
  expect(rows.map(({ fields }) => fields)).toEqual([
    { id: '1', text: 'Fine', column_3: '' },
    { id: '2', text: 'Poor', column_3: 'call back' },
  ]);
});
