import { symlinkSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MAX_ROW_LENGTH, MAX_UNPACKED_WORKBOOK_BYTES, MAX_WORKBOOK_BYTES } from '../../shared/files/limits.ts';
import { scratch } from '../../test/files/scratch.ts';
import { workbook } from '../../test/files/workbook.ts';
import { readRows } from './read.ts';

const file = scratch();
const read = (name, content, options = {}) => readRows([file(name, content)], { note() {}, ...options });
const pairs = async (...given) => (await read(...given)).map(({ text, label }) => [text, label]);

const PAIRS = [
  ['Très bien, merci', 'good'],
  ['Say "no"; never', 'bad'],
];
const RECORDS = PAIRS.map(([text, label]) => ({ text, label }));
const CSV = 'text,label\n"Très bien, merci",good\n"Say ""no""; never",bad\n';
const JSONL = RECORDS.map((record) => JSON.stringify(record)).join('\n');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe('the same rows come from', () => {
  test.each([
    ['clean.csv', CSV],
    ['mark.csv', `\ufeff${CSV}`],
    ['little-endian.csv', utf16(CSV)],
    ['big-endian.csv', utf16(CSV).swap16()],
    ['windows.csv', CSV.replaceAll('\n', '\r\n')],
    ['mac.csv', CSV.replaceAll('\n', '\r')],
    ['unended.csv', CSV.trim()],
    ['empty-rows.csv', `\n${CSV.replaceAll('\n', '\n,\n\n')}`],
    ['title.csv', `Feedback,\nExported,2026-01-05\n\n${CSV}`],
    ['padded.csv', CSV.replaceAll('\n', ',,\n')],
    ['joined.csv', CSV.replace('good\n', 'good\n\ufefftext,label\n')],
    ['semicolons.csv', 'sep=;\n Review Text ;SENTIMENT\nTrès bien, merci;good\n"Say ""no""; never"; bad '],
    ['spaced.csv', 'text, label\n"Très bien, merci", good\n"Say ""no""; never",bad\n'],
    ['spaced-quotes.csv', 'label, text\ngood, "Très bien, merci"\nbad,"Say ""no""; never"\n'],
    ['named-title.csv', `Feedback,\n${CSV}`],
    ['preamble.csv', `Exported,2026-01-05\n${CSV}`],
    ['tabs.tsv', 'text\tlabel\nTrès bien, merci\tgood\nSay "no"; never\tbad'],
    ['packed.csv.gz', gzipSync(CSV)],
    ['unnamed-table', CSV],
    ['lines.jsonl', JSONL],
    ['lines.json', JSONL],
    ['unnamed-lines', gzipSync(utf16(JSONL))],
    ['list.json', JSON.stringify(RECORDS, null, 2)],
    ['wrapped.json', JSON.stringify({ count: 2, data: RECORDS })],
    ['reply.json', JSON.stringify({ message: 'Done', errors: [], result: { reviews: RECORDS } })],
    ['piped-reply', JSON.stringify({ text: 'Done', links: [{ rel: 'next' }], items: RECORDS })],
    ['fasttext.txt', '__label__good Très bien, merci\nSay "no"; never __label__bad\n'],
    ['book.xlsx', workbook({ Notes: [['Read me']], Rows: [['Export'], [], ['text', 'label'], ...PAIRS] })],
  ])('%s', async (name, content) => expect(await pairs(name, content)).toEqual(PAIRS));

  test('a legacy encoding that is named, unless the file has a byte-order mark', async () => {
    const options = { encoding: 'windows-1252' };
    expect(await pairs('legacy.csv', Buffer.from(CSV, 'latin1'), options)).toEqual(PAIRS);
    expect(await pairs('modern.csv', `\ufeff${CSV}`, options)).toEqual(PAIRS);
  });

  test('a table with no header', async () => {
    const options = { header: false, textColumn: ['1'], labelColumn: '2' };
    expect(await pairs('bare.csv', CSV.replace(/.*\n/, ''), options)).toEqual(PAIRS);
  });

  test('a folder for each label', async () => {
    file('tree/good/a.txt', utf16(PAIRS[0][0]));
    file('tree/bad/deep/b.txt', `${PAIRS[1][0]}\r\n`);
    file('tree/bad/.DS_Store', '\0');
    symlinkSync(file('tree'), file('tree/good/loop'));
    expect(await pairs('tree', undefined)).toEqual(PAIRS.toReversed());
  });
});

test.each([
  ['commas.txt', ['Good, I think', 'Bad, I fear', 'Fine, review']],
  ['brackets.txt', ['[1] is wrong', '"Nice" they said', 'review']],
])('%s is plain lines', async (name, lines) => {
  expect((await read(name, lines.join('\n'))).map(({ text }) => text)).toEqual(lines);
});

test('commas are text in a table of one column', async () => {
  const rows = await read('one.csv', 'My export\ntext\nGood, I think\n"Two\r\nlines"\n"Nice" they said\n');
  expect(rows.map(({ text }) => text)).toEqual(['Good, I think', 'Two\nlines', '"Nice" they said']);
});

const texts = async (...given) => (await read(...given)).map(({ text }) => text);

test.each([
  ['words.csv', 'day,kind,via,body\n1,idea,mail,Fine\n\n2,question,text,Poor\n'],
  ['unnamed.csv', ',comment,,\n0,Fine,a,b\n1,Poor,review,message\n'],
  ['counts.csv', 'comments,title\n12,Fine\n3,Poor\n'],
  ['rating-or-review.csv', 'Valoración;Precio (EUR, neto)\nFine;1,20\nPoor;3,40\n'],
  ['strings.json', '{"message":"Done","data":["Fine","Poor"]}'],
])('the text of %s is found', async (name, content) => expect(await texts(name, content)).toEqual(['Fine', 'Poor']));

test('one record is not taken for a wrapper of its own lists', async () => {
  expect(await texts('tweet.json', '{"text":"Fine","hashtags":[{"text":"shop"}]}')).toEqual(['Fine']);
  expect(await texts('review.json', '{"review":"Fine","tags":["shop"]}')).toEqual(['Fine']);
});

test('a cell whose lines look like rows is named, and a letter is not', async () => {
  const notes = [];
  const content = 'n,text\n1,"Hi Ann,\nthanks, it works,\nBest, Bo"\n2,"Too small\n3,Fine\n4,It is 9"\n';
  expect(await read('quotes.csv', content, { note: (note) => notes.push(note) })).toHaveLength(2);
  expect(notes).toEqual([expect.stringMatching(/row 3: a quoted cell holds lines that look like rows/)]);
});

describe('a legacy encoding', () => {
  const latin = (text) => Buffer.from(text, 'latin1');
  const page = (charset) => latin(`<html><meta charset="${charset}"><p>\x93Caf\xe9\x94 \x80</p>`);

  test.each(['csv', 'txt'])(
    'is refused whole from a late byte in a %s, even if bad rows may be skipped',
    async (type) => {
      const content = latin(`text\n${'Plain words\n'.repeat(30_000)}Caf\xe9 au lait\n`);
      await expect(read(`late.${type}`, content, { skipBadRows: true })).rejects.toThrow(/line 30002\).*--encoding/);
    },
  );

  test('refuses a folder, where a picture costs only itself', async () => {
    file('mixed/a.txt', 'Fine');
    file('mixed/b.png', latin('\x89PNG\r\n\x1a\n\0\0\0'));
    expect(await texts('mixed', undefined, { skipBadRows: true })).toEqual(['Fine']);
    file('mixed/c.txt', latin('Caf\xe9 au lait'));
    await expect(read('mixed', undefined, { skipBadRows: true })).rejects.toThrow(/c.txt is not UTF-8.*--encoding/);
  });

  test('is read where a page declares it, in a file or a folder, but not where a cell does', async () => {
    const pages = await texts('site/a.html', page('iso-8859-1'));
    file('site/b.htm', latin('<meta http-equiv="Content-Type" content="text/html; charset=euc-kr"><p>\x8c\x63'));
    pages.push(...(await texts('site', undefined, { encoding: 'gbk' })));
    expect(pages.map((text) => text.split('<p>')[1])).toEqual(['“Café” €</p>', '“Café” €</p>', '똠']);
    expect(await texts('pages.csv', 'html\n<meta charset=gbk>é\n')).toEqual(['<meta charset=gbk>é']);
  });
});

test('stray quotes do not join the rows of a TSV', async () => {
  const rows = [
    ['"Open', 'a'],
    ['plain', 'b'],
    ['12"', 'c'],
    ['"So" good', 'd'],
  ];
  expect(await pairs('quotes.tsv', ['text\tlabel', ...rows.map((row) => row.join('\t'))].join('\n'))).toEqual(rows);
});

test('a subject and a body are joined, and every column is kept', async () => {
  const content = 'Subject,Body,__proto__,,Language\nHi,There,x,y,German\n';
  const [row] = await read('ticket.csv', content, { textColumn: ['subject', 'Body'] });
  expect(row).toMatchObject({ text: 'Hi\n\nThere', lang: 'de', place: expect.stringMatching(/ticket.csv, row 2$/) });
  expect(JSON.stringify(row.fields)).toBe(
    '{"Subject":"Hi","Body":"There","__proto__":"x","column_4":"y","Language":"German"}',
  );
});

test('long ids keep their digits', async () => {
  const [row] = await read('ids.jsonl', '{"id":1234567890123456789,"text":"\\" 1234567890123456789","n":0.5}');
  expect(row.fields).toEqual({ id: '1234567890123456789', text: '" 1234567890123456789', n: 0.5 });
});

test('a first row longer than the sample, and a field that comes late, are read', async () => {
  const long = 'é'.repeat(100_000);
  expect(await pairs('late.jsonl', `{"body":"${long}"}\n{"body":"b","label":0}`)).toEqual([
    [long, undefined],
    ['b', '0'],
  ]);
});

test('a cell may span many blocks, and a quote that never closes costs only its own row', async () => {
  const long = 'a "b"\n'.repeat(100_000);
  const content = `id,text\n1,"${long.replaceAll('"', '""')}"\n2,"Open\n${'3,Fine\n'.repeat(50_000)}`;
  const [first, ...others] = await read('open.csv', content, { skipBadRows: true });
  expect([first.text === long, others.length, others[0].place.slice(-5)]).toEqual([true, 50_000, 'row 4']);
});

test('lines keep their numbers across blocks and batches', async () => {
  const rows = await read('many.txt', Array.from({ length: 30_000 }, (_, at) => `line ${at + 1}`).join('\r\n'));
  expect(rows.filter(({ text, place }) => place.endsWith(text))).toHaveLength(30_000);
});

describe('a message names the place and the cause', () => {
  test.each([
    ['wide.csv', `${CSV}a,b,c\n`, /wide.csv, row 4: it has 3 cells, and the table has 2 columns/],
    ['narrow.csv', `${CSV}a\n`, /row 4: it has 1 cell/],
    ['open.csv', `${CSV}"a,b\nc,d\n`, /row 4: a quoted cell is not closed/],
    ['latin.csv', Buffer.from(CSV, 'latin1'), /latin.csv is not UTF-8 \(first at line 2\).*--encoding/],
    ['unmarked.csv', Buffer.from(CSV, 'utf16le'), /--encoding utf-16le/],
    ['unknown.csv', 'foo,bar\na,b\n', /which column has the text\? It has "foo", "bar"/],
    ['data-words.csv', 'kind,via,Freitext\nidea,mail,Fine\nquestion,tweet,Why?\n', /It has "kind", "via", "Freitext"/],
    ['reply.json', '{"message":"Done","hits":[{"note":"Fine"}]}', /which column has the text\? It has "note"/],
    ['two.csv', 'comment,review\na,b\n', /could be in any of "comment", "review"/],
    ['twice.csv', 'text,text\na,b\n', /by number \(1 or 2\)/],
    ['lang.csv', 'text,lang\na,en\nb,Klingon\n', /row 3: "Klingon" is not a language/],
    ['broken.jsonl', `${JSONL}\n\n{"text":`, /line 4: it is not valid JSON/],
    ['keyless.jsonl', `${JSONL}\n{"body":"a"}`, /line 3: it has no "text"/],
    ['broken.json', '[\n{"text":"a"}\n{"text":"b"}]', /line 3: it is not valid JSON/],
    ['several.txt', '__label__a __label__b text', /line 1: "label" has several labels.*--multi-label/],
    ['cut.csv.gz', gzipSync(CSV).subarray(0, 40), /incomplete gzip/],
    ['sheets.xlsx', workbook({ A: [['text'], ['a']], B: [['text'], ['b']] }), /"A", "B". Choose one with --sheet/],
    ['archive.zip', zipSync({ 'a.csv': Buffer.from(CSV) }), /another kind of zip/],
    ['missing.csv', undefined, /There is no file/],
  ])('%s', (name, content, message) => expect(read(name, content)).rejects.toThrow(message));
});

test('input past a limit is refused, and the rows after it are still found', async () => {
  const content = `a\n${'x'.repeat(MAX_ROW_LENGTH + 1)}\nb\n`;
  await expect(read('long.txt', content)).rejects.toThrow(/line 2: it is longer than 16 MiB/);
  const notes = [];
  const rows = await read('long.txt', undefined, { skipBadRows: true, note: (note) => notes.push(note) });
  expect(rows.map(({ text, place }) => text + place.at(-1))).toEqual(['a1', 'b3']);
  expect(notes).toEqual([expect.stringMatching(/Left out 1 row/)]);

  const small = Buffer.from(zipSync({ a: Buffer.from('a') }, { level: 0 }));
  await expect(read('large.xlsx', Buffer.concat([small], MAX_WORKBOOK_BYTES + 1))).rejects.toThrow(/limit of 20 MiB/);
  // The unpacked size of the first file, in the zip's directory.
  small.writeUInt32LE(MAX_UNPACKED_WORKBOOK_BYTES + 1, small.indexOf('PK\x01\x02') + 24);
  await expect(read('dense.xlsx', small)).rejects.toThrow(/unpacks to over the limit/);
});
