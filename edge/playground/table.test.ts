import fc from 'fast-check';
import { expect, test } from 'vitest';
import { labelledCsv, readTable, textColumn } from './table.ts';

const read = (text, encoding = 'utf8') => readTable(Buffer.from(text, encoding));
const result = { language: 'en', tone: { label: 'good', confidence: 0.9 } };

test.each([
  ['plain', 'id,text\n1,Très bon\n'],
  ['with a byte order mark and CRLF', '\ufeffid,text\r\n1,Très bon\r\n'],
  ['with mixed line ends', 'id,text\r\n1,Très bon\n'],
  ["with Excel's sep line", 'sep=;\r\nid;text\r\n1;Très bon'],
  ['with semicolons', 'id;text\n1;Très bon'],
  ['with blank rows and cells', '\nid,text\n\n1,Très bon,,\n,\n'],
  ['as UTF-16 with tabs', '\ufeffid\ttext\r\n1\tTrès bon\r\n', 'utf16le'],
])('reads a file %s', (_, text, encoding = undefined) => {
  expect(read(text, encoding)).toMatchObject({ header: ['id', 'text'], rows: [['1', 'Très bon']] });
});

test('takes no delimiter from the texts', () => {
  expect(read('text\na; b; c\nd; e; f').rows).toEqual([['a; b; c'], ['d; e; f']]);
});

test.each([
  ['id,text\n1,"open\n2,next', /Row 2 has a quotation mark/],
  ['id,text\n1,fine\n2,good, but slow', /Row 3 has more cells/],
  ['Reviews,,\nid,text,stars\n1,fine,4', /looks like a title/],
  ['id,text\n', /no rows/],
  ['', /no rows/],
  ['text\nTrès bon', /not UTF-8/],
])('refuses %j', (text, message) => {
  expect(() => read(text, 'latin1')).toThrow(message);
});

test('picks the text column by its name, or else by its length', () => {
  expect(textColumn(read('url,Review\nhttps://example.com/1,ok'))).toBe(1);
  expect(textColumn(read('a,b,c\n1,some words,2'))).toBe(1);
});

test('keeps formulas as text, numbers as numbers, and columns that are already there', () => {
  const table = read('a;b;c;language\n=1+1;"@x\ny";-5,5;English');
  expect(labelledCsv(table, ['tone'], [result])).toBe(
    `\ufeffa;b;c;language;language_new;tone_label;tone_confidence\r\n"'=1+1";"'@x\ny";"-5,5";English;en;good;"0,9"\r\n`,
  );
});

test('any cell survives being written and read', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a,;"\n\t é😀') }).map((text) => `x${text}`);
  const property = fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), (rows) => {
    const csv = labelledCsv(
      { header: ['a', 'b'], rows, delimiter: ',' },
      ['tone'],
      rows.map(() => result),
    );
    expect(read(csv).rows.map((cells) => cells.slice(0, 2))).toEqual(rows);
  });
  fc.assert(property, { seed: 1 });
});
