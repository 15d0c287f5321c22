import { readdirSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test, vi } from 'vitest';
import { load } from '../../library/node.ts';
import { classifyRow } from '../../shared/files/hint.ts';
import { readSheets } from '../../shared/files/xlsx/read.ts';
import { scratch } from '../../test/files/scratch.ts';
import { workbook } from '../../test/files/workbook.ts';
import { readRows } from '../files/read.ts';
import { runClassify } from './run.ts';

const file = scratch();
const classifier = await load(['sentiment']);
const told = vi.spyOn(console, 'error').mockImplementation(() => {});

async function classify(name, content, outputName, options = {}) {
  const output = file(outputName);
  told.mockClear();
  const failure = await runClassify([], { input: [file(name, content)], output, ...options }).catch(
    (error) => error.message,
  );
  const text = readFileSync(output, 'utf8');
  return { text, failure, notes: told.mock.calls.flat(), lines: text.trimEnd().split('\n') };
}
const table = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;

test("a JSON line keeps its own spelling and gains the library's result", async () => {
  const line = '{"id": 1234567890123456789, "price": 1.50, "text": "A wonderful book", "label": ["a", "b"]';
  const options = { explain: true, sentences: true, minConfidence: 0.2 };
  const { lines, failure } = await classify('a.jsonl', `${line}}\r\n`, 'out.jsonl', options);
  expect(failure).toBeUndefined();
  expect(lines).toEqual([`${line},${JSON.stringify(classifier.classify('A wonderful book', options)).slice(1)}`]);
});

test('a column with one of our names is kept', async () => {
  const content = 'text,language,sentiment,crosstone_sentiment,sentiment_label,Error\nAwful,en,a,b,c,d\n';
  const own = table(content)[0];
  const [json] = JSON.parse((await classify('a.csv', content, 'out.json')).text);
  expect(json).toMatchObject({
    ...own,
    crosstone_language: 'en',
    crosstone_crosstone_sentiment: { label: 'negative' },
  });
  const [csv] = table((await classify('a.csv', content, 'out.csv')).text);
  expect(csv).toMatchObject({ ...own, crosstone_sentiment_label: 'negative', crosstone_error: '' });
});

test('a CSV opens in a spreadsheet with its text as text', async () => {
  const { text } = await classify('a.csv', 'text,=head\n=1+1,-4.5\n"@SUM(A1)\nx",-1+1\na;=2,é\n', 'out.csv');
  expect(text.startsWith('\ufefftext,"\'=head",language,sentiment_label,sentiment_confidence')).toBe(true);
  expect(text).toContain('\r\n"a;=2",é,');
  expect(table(text).map((row) => Object.values(row).slice(0, 2))).toEqual([
    ["'=1+1", '-4.5'],
    ["'@SUM(A1)\nx", "'-1+1"],
    ['a;=2', 'é'],
  ]);
  expect((await classify('a.csv', 'id;text\n1;A wonderful book\n', 'out.csv')).lines[1]).toMatch(
    /^1;A wonderful book;en;positive;"?0,\d+/,
  );
});

test('the formula guard counts its cells, and can be turned off', async () => {
  const content = 'text,=head\n@shop thanks,-4.5\nFine,+1 555 0199\n';
  expect((await classify('a.csv', content, 'out.csv')).notes[1]).toMatch(/before 3 cells.*--no-formula-guard/);
  const { text, notes } = await classify('a.csv', content, 'out.csv', { formulaGuard: false });
  expect(table(text)).toMatchObject(table(content));
  expect(notes).toHaveLength(1);
});

test("a workbook keeps each cell's value, type and format", async () => {
  const written = async (name, content) => {
    await classify(name, content, 'out.xlsx');
    return readSheets(readFileSync(file('out.xlsx')), () => {})[0].rows[1];
  };
  const cells = ['=) lovely', [2134, '00000'], [0.125, '0%'], [0.75, 'h:mm'], { type: 'e', xml: '<v>#REF!</v>' }, '12'];
  const fromWorkbook = await written('a.xlsx', workbook({ Rows: [['text', ...'bcdef'], cells] }));
  expect(fromWorkbook.cells.slice(0, 8)).toEqual([
    '=) lovely',
    '02134',
    '0.125',
    '18:00',
    '#REF!',
    '12',
    'en',
    'positive',
  ]);
  expect(fromWorkbook.typed.slice(0, 6)).toEqual([
    undefined,
    { type: 'n', value: '2134', format: '00000' },
    { type: 'n', value: '0.125', format: '0%' },
    { type: 'n', value: '0.75', format: 'h:mm' },
    { type: 'e', value: '#REF!' },
    undefined,
  ]);
  const fromCsv = await written('a.csv', 'text,a,b,c,d\n=1+1,007,1.50,1234567890123456789,-4.5\n');
  expect(fromCsv.cells.slice(0, 5)).toEqual(['=1+1', '007', '1.50', '1234567890123456789', '-4.5']);
  expect(fromCsv.typed.findIndex(Boolean)).toBe(4);
});

test.each([
  [
    'late.csv',
    Buffer.from(`text\n${`${'Fine '.repeat(100)}\n`.repeat(600)}Caf\xe9 au lait\n`, 'latin1'),
    /line 602.*--encoding/,
  ],
  ['long.csv', `text\n${'word '.repeat(7000)}\n`, /cell A2 can hold 32,767 characters/],
])('%s is refused, and leaves no output', async (name, content, message) => {
  const options = { input: [file(name, content)], output: file('refused/out.xlsx'), skipBadRows: true };
  await expect(runClassify([], options)).rejects.toThrow(message);
  expect(readdirSync(file('refused'))).toEqual([]);
});

test('a locale decides only where the text tells no language, and never costs a label', async () => {
  const content = 'locale,text\nen-US,Das Zimmer war schmutzig und viel zu laut\nde-AT,👍\nsw-KE,👍\n';
  const results = (await classify('a.csv', content, 'out.jsonl')).lines.map((line) => JSON.parse(line));
  expect(results.map(({ language, sentiment }) => `${language} ${sentiment.label}`)).toEqual([
    'de negative',
    'de positive',
    'und positive',
  ]);
  expect(results).toMatchObject((await readRows([file('a.csv')])).map((row) => classifyRow(classifier, row)));
});

test('it ends with the rows that it left out, and those that each model left without a label', async () => {
  const content = 'text,lang\nI love it,en\n\n,en\nAsante sana,sw\n,\nKaribu tena,sw\n\n';
  const { notes } = await classify('a.csv', content, 'out.jsonl', { model: ['sentiment', 'genre'] });
  expect(notes.slice(1)).toEqual([
    'Left out 2 rows that were empty or repeated the header.',
    'sentiment gave no label to 3 of 4 rows (75.0%): 2 unsupported-language (sw 2), 1 empty.',
    expect.stringMatching(/^genre gave no label to 4 of 4 rows .*1 too-short/),
  ]);
});

test('an unreadable row gets an error in its place, and the run fails with the count', async () => {
  const content = 'id,text\n1,Good\n2,"Bad" one\n3\n4,a,b\n5,"Awful, really"\n';
  const { lines, failure } = await classify('a.csv', content, 'out.jsonl');
  expect(failure).toMatch(/^3 of 5 rows got an error.*a.csv, row 3: a quoted cell/);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { id: '1', sentiment: { label: 'positive' } },
    { text: '2,"Bad" one', error: expect.stringContaining('row 3') },
    { text: '3', error: expect.stringContaining('1 cell') },
    { text: '4,a,b', error: expect.stringContaining('3 cells') },
    { id: '5', sentiment: { label: 'negative' } },
  ]);
  const json = await classify('a.jsonl', '{"text":"a"}\n{ }\n[1]\n{"text":{},"error":7}\n', 'out.json');
  expect(JSON.parse(json.text).map(Object.keys).slice(1)).toEqual([
    ['crosstone_error'],
    ['text', 'crosstone_error'],
    ['text', 'error', 'crosstone_error'],
  ]);
});

test('a large file keeps its order, and a field that comes late is not lost', async () => {
  const rows = Array.from({ length: 1000 }, (_, id) => ({
    id,
    text: id % 3 ? 'I love it' : 'I hate it',
    filler: 'x'.repeat(800),
  }));
  const content = [...rows, { text: 'Good', late: 1 }].map((row) => JSON.stringify(row)).join('\n');
  const { text, failure } = await classify('large.jsonl', content, 'out.csv', { lang: 'en' });
  const written = table(text);
  expect(failure).toBeUndefined();
  expect(written.pop().other_fields).toBe('{"late":1}');
  expect(written.map((row) => `${row.id} ${row.sentiment_label}`)).toEqual(
    rows.map(({ id }) => `${id} ${id % 3 ? 'positive' : 'negative'}`),
  );
});

test('the ONNX engine agrees with the table', async () => {
  const score = async (engine) =>
    JSON.parse((await classify('a.txt', 'A good book', 'out.jsonl', { engine })).text).sentiment.score;
  expect(await score('onnx')).toBeCloseTo(await score('table'), 1);
});

test('a page is read as a page, and a table shows no control character', async () => {
  const page = '<p>I love it</p><script>awful terrible horrible</script>';
  expect(JSON.parse((await classify('a.html', page, 'out.jsonl')).text)).toMatchObject(
    classifier.classify(page, { html: true }),
  );
  const { lines } = await classify('a.txt', 'I love it \x1b[2J', 'out.txt', { format: 'table', lang: 'en' });
  expect(lines[1]).toMatch(/^en +positive +\d+% {2}I love it \[2J$/);
});

test('a file given as a text, and an output that is the input, are refused', async () => {
  const input = file('a.csv', 'text\na\n');
  await expect(runClassify([input], {})).rejects.toThrow(/write --input/);
  await expect(runClassify([], { input: [input], output: input })).rejects.toThrow(/same file/);
});
