import { existsSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { describe, expect, test, vi } from 'vitest';
import { load, mainText } from '../../library/node.ts';
import { Classifier } from '../../shared/classifier.ts';
import { scratch } from '../../test/files/scratch.ts';
import { response } from '../../test/files/warc.ts';
import { jsonLines } from '../../test/run-command.ts';
import { runClassify } from './run.ts';

const file = scratch();
const told = vi.spyOn(console, 'error').mockImplementation(() => {});

async function classify(input: string[], name: string, options = {}) {
  told.mockClear();
  const failure = await runClassify([], { input, output: file(name), jobs: 1, ...options }).catch(
    (error) => error.message,
  );
  const text = existsSync(file(name)) ? readFileSync(file(name), 'utf8') : undefined;
  return { text, failure, notes: told.mock.calls.flat() };
}
const table = (text: string) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;

test('a crawl is filtered, with the answers that its pages get from the library', async () => {
  const pages = ['<nav>Awful</nav><p>I love this &lt;b&gt; book<p>&gt; It is wonderful', '<p>I hate this awful book'];
  const records = [
    ...pages.map((page, at) => response(`https://a.example/${at}`, page)),
    response('https://a.example/x', '', ['Content-Type: image/png']),
  ];
  const input = [
    file('a.warc.gz', Buffer.concat([...records.map((record) => gzipSync(record)), Buffer.from('debris')])),
  ];
  const { text, notes, failure } = await classify(input, 'kept.jsonl', { keep: 'sentiment == "positive"', html: true });
  const result = (await load(['sentiment'])).classify(pages[0], { html: true });
  expect(JSON.parse(text)).toMatchObject({ url: 'https://a.example/0', text: mainText(pages[0]), ...result });
  expect(notes).toEqual([
    `Wrote 1 row to ${file('kept.jsonl')}.`,
    'Kept 1 of 3 rows.',
    'The others by sentiment: 1 negative, 1 unreadable.',
    'Passed over 1 record: 1 not text.',
  ]);
  expect(failure).toMatch(/^1 of 3 rows got an error.*record 4: it is damaged/);
});

test('a misspelt label, a missing file and a file named twice are refused before any row', async () => {
  const input = file('a.txt', 'Good\n');
  expect(await classify([input], 'no.jsonl', { keep: 'sentiment == "postive"' })).toMatchObject({
    text: undefined,
    failure: expect.stringMatching(/no label "postive"/),
  });
  expect((await classify([input, file('lost.txt')], 'no.jsonl')).failure).toMatch(/no file or folder/);
  expect((await classify([input, input], 'no.jsonl')).failure).toMatch(/twice/);
  expect(existsSync(file('no.jsonl.crosstone-resume'))).toBe(false);
});

test('--keep reads the decimal commas of a file with semicolons', async () => {
  const { text } = await classify([file('a.csv', 'text;stars\nGood;4,5\nBad;1,5\n')], 'stars.jsonl', {
    keep: 'stars > 4',
  });
  expect(JSON.parse(text)).toMatchObject({ text: 'Good', stars: '4,5' });
});

test('a folder of archives is read file by file', async () => {
  file('shards/_SUCCESS', '');
  for (const name of ['b/1.warc', 'a.warc']) file(`shards/${name}`, response(name, 'Good'));
  expect(table((await classify([file('shards')], 'shards.csv')).text).map(({ url }) => url)).toEqual([
    'a.warc',
    'b/1.warc',
  ]);
  expect((await classify([file('shards')], 'shards/out.csv')).failure).toMatch(/lies in/);
});

test('each file has its own columns, and none is lost', async () => {
  const input = [
    file('a.csv', 'id,body\n1,Good\n\n2,Bad\n'),
    file('b.csv', 'body;id\n\nFine;3\n'),
    file('c.jsonl', '{"text":"Awful"}\n'),
  ];
  const { text, notes } = await classify(input, 'all.csv', { lang: 'en' });
  expect(table(text).map(({ id, body, other_fields }) => [id, body, other_fields])).toEqual([
    ['1', 'Good', ''],
    ['2', 'Bad', ''],
    ['3', 'Fine', ''],
    ['', '', '{"text":"Awful"}'],
  ]);
  expect(notes).toEqual([
    expect.stringMatching(/text from "body"/),
    expect.stringMatching(/^Wrote 4/),
    expect.stringMatching(/^Left out 2/),
  ]);
});

test.each([
  ['a.txt', 'I love it. The end is awful.'],
  ['a.html', '<nav>Home</nav><p>I <b>love</b> it.<aside>Ads</aside><p>The end is &#97;wful.'],
])('in a table, each sentence of %s has its text', async (name, content) => {
  const [row] = table((await classify([file(name, content)], 'sentences.csv', { sentences: true })).text);
  expect(JSON.parse(row.sentiment_sentences)).toMatchObject([
    { text: 'I love it.', label: 'positive' },
    { text: 'The end is awful.', label: 'negative' },
  ]);
});

describe('an interrupted run', () => {
  const rows = (from: number) =>
    Array.from({ length: 2000 }, (_, id) => ({ id: from + id, text: id % 3 ? 'I love it' : 'I hate it' }));
  const input = [
    file('1.jsonl', jsonLines(rows(0))),
    file('2.csv.gz', gzipSync(Papa.unparse(rows(2000)))),
    file('3.warc', Buffer.concat(rows(4000).map(({ id, text }) => response(`https://a.example/${id}`, text)))),
  ];
  const options = { keep: 'sentiment == "positive"', lang: 'en' };
  const { classifyAll } = Classifier.prototype;

  /** Fails once this many texts have been classified. */
  async function runFor(most: number, name: string, given = options, files = input) {
    let classified = 0;
    const spy = vi.spyOn(Classifier.prototype, 'classifyAll').mockImplementation(function (texts, settings) {
      if (classified >= most) throw new Error('The power is out.');
      classified += texts.length;
      return classifyAll.call(this, texts, settings);
    });
    return { ...(await classify(files, name, given).finally(() => spy.mockRestore())), classified };
  }

  test.each([
    [1, 'jsonl'],
    [2000, 'json'],
    [2001, 'csv'],
    [4500, 'jsonl'],
  ])('after %i rows resumes with each row once, in %s', async (most, format) => {
    const name = `resumed-${most}.${format}`;
    const whole = await classify(input, name, options);
    rmSync(file(name));
    const first = await runFor(most, name);
    expect([first.text, first.notes.at(-1)]).toEqual([undefined, expect.stringMatching(/again to resume/)]);
    const second = await runFor(Infinity, name);
    expect(first.classified + second.classified).toBe(6000);
    expect([second.text, second.notes.slice(1)]).toEqual([whole.text, whole.notes]);
    expect(existsSync(file(`${name}.crosstone-resume`))).toBe(false);
  });

  test('does again the part that was being saved', async () => {
    await runFor(2000, 'torn.jsonl');
    const journal = file('torn.jsonl.crosstone-resume/rows');
    truncateSync(journal, statSync(journal).size - 1000);
    const { text, classified } = await runFor(Infinity, 'torn.jsonl');
    expect(classified).toBeGreaterThan(4000);
    expect(text).toBe((await classify(input, 'whole.jsonl', options)).text);
  });

  test('uses nothing that was saved under other options, and of changed inputs only what came before', async () => {
    await runFor(2000, 'other.jsonl');
    expect((await runFor(Infinity, 'other.jsonl', { ...options, keep: 'sentiment == "negative"' })).classified).toBe(
      6000,
    );

    await runFor(4500, 'mended.jsonl');
    const { text, classified } = await runFor(Infinity, 'mended.jsonl', options, [
      input[0],
      file('new.txt', 'I love you'),
    ]);
    expect([classified, text.trimEnd().split('\n').length]).toEqual([1, 1334]);
  });
});
