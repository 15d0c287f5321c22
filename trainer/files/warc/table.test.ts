import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../../test/files/scratch.ts';
import { response, warcRecord } from '../../../test/files/warc.ts';
import { zstdFrame } from '../../../test/files/zstd.ts';
import { readRows } from '../read.ts';
import { openSource } from '../source.ts';

const file = scratch();
const latin1 = (text: string): Buffer => Buffer.from(text, 'latin1');
const apart = (records: Buffer[]): Buffer[] => records.map((record) => gzipSync(record));

async function read(name: string, parts: Buffer[], options = {}) {
  const notes: string[] = [];
  const { batches, close } = await openSource(file(name, Buffer.concat(parts)), {
    ...options,
    note: (note) => notes.push(note),
  });
  const entries = [];
  for await (const batch of batches) entries.push(...batch);
  close();
  const texts = entries.flatMap(({ fields, fault }) => (fault ? [] : fields.text));
  return { entries, texts, faults: entries.flatMap(({ fault }) => fault ?? []), notes };
}

const TEXTS = Array.from({ length: 8 }, (_, at) => `Page ${at} has these words.`);
const PAGES = TEXTS.map((text, at) => response(`https://a.example/${at}`, `<nav>Home</nav>\r\n\r\n<p>${text}`));

test.each([
  ['a.warc', PAGES],
  ['a.warc.gz', apart(PAGES)],
  ['whole.warc.gz', [gzipSync(Buffer.concat(PAGES))]],
  ['a.warc.zst', PAGES.map(zstdFrame)],
  ['unnamed', apart(PAGES)],
])('%s gives each page its URL and main text', async (name, parts) => {
  const rows = await readRows([file(name, Buffer.concat(parts))]);
  expect(rows.map(({ text }) => text)).toEqual(TEXTS);
  expect(rows[1]).toMatchObject({
    place: `${file(name)}, record 2`,
    fields: { url: 'https://a.example/1', date: '2024-05-01T12:00:00Z' },
  });
});

test("a WET file's text is no markup, and is UTF-8 whatever --encoding says", async () => {
  const record = warcRecord('conversion', 'https://a.example', 'text/plain', 'a <b> é\nc');
  expect((await read('a.warc.wet.gz', apart([record]), { encoding: 'gbk' })).texts).toEqual(['a <b> é\nc']);
});

test('records that are no documents are counted', async () => {
  const { texts, notes } = await read('a.warc', [
    warcRecord('warcinfo', '', 'application/warc-fields', 'software: x'),
    warcRecord('request', 'https://a.example', 'application/http', 'GET / HTTP/1.1\r\nHost: a\r\n\r\n'),
    warcRecord('resource', 'metadata://wget.log', 'text/plain', 'A log'),
    warcRecord('response', 'dns:a.example', 'text/dns', '20240501\na.example. 1 IN A 192.0.2.1'),
    response('https://a.example/a.png', 'PNG', ['Content-Type: image/png']),
    response('https://a.example/b.png', 'PNG\0\0'),
    response('https://a.example/c', 'Unknown', ['Server: x']),
    response('https://a.example/big.mp4', Buffer.alloc(17 * 2 ** 20), ['Content-Type: video/mp4']),
    response('https://a.example/gone', 'Not found', undefined, '404 Not Found'),
    response('https://a.example/d', '<html>Untyped', ['Server: x']),
  ]);
  expect(texts).toEqual(['Untyped']);
  expect(notes).toEqual([
    `${file('a.warc')}: Passed over 9 records: 5 not text, 3 the crawler's own, 1 redirected or failed.`,
  ]);
});

test.each([
  ['its header', ['content-type: TEXT/HTML; Charset="ISO-8859-1"'], latin1('<meta charset=utf-8>Caf\xe9')],
  ['its meta tag', undefined, latin1('<meta charset=windows-1252>Caf\xe9')],
  ['its byte-order mark', ['Content-Type: text/html; charset=gbk'], Buffer.from('\ufeffCafé')],
  ['UTF-8 with a wrong byte in a script', undefined, latin1('<script>\xff</script>Caf\xc3\xa9')],
  ['gzip', ['Content-Type: text/html', 'Content-Encoding: gzip'], gzipSync('Café')],
  ['gzip that the crawler undid', ['Content-Type: text/html', 'Content-Encoding: gzip'], 'Café'],
  ['deflate', ['Content-Type: text/html', 'Content-Encoding: deflate'], deflateSync('Café')],
  ['bare deflate', ['Content-Type: text/html', 'Content-Encoding: deflate'], deflateRawSync('Café')],
  ['Brotli', ['Content-Type: text/html', 'Content-Encoding: br'], brotliCompressSync('Café')],
  ['zstd', ['Content-Type: text/html', 'Content-Encoding: zstd'], zstdFrame('Café')],
  ['chunks', ['Content-Type: text/html', 'Transfer-Encoding: chunked'], '2\r\nCa\r\n3\r\nfé\r\n0\r\n\r\n'],
])('a page is read by %s', async (_, headers, body) => {
  expect((await read('a.warc', [response('https://a.example', body, headers)])).texts).toEqual(['Café']);
});

test('a response with bare line feeds, or with no headers, keeps its body', async () => {
  const records = ['HTTP/1.0 200 OK\nContent-Type: text/html\n\nOne\r\n\r\ntwo', 'HTTP/1.0 200 OK\r\n\r\n<html>Three'];
  const parts = records.map((block) => warcRecord('response', 'https://a.example', 'application/http', block));
  expect((await read('a.warc', parts)).texts).toEqual(['One two', 'Three']);
});

test('heads may be folded, repeat a field, and have a URL in brackets or in any script', async () => {
  const headers = ['Content-Type: text/html;', '\tcharset=latin1', 'Content-Type: text/html; charset=latin1'];
  const { entries } = await read('a.warc', [
    response('<https://a.example/新闻>', latin1('Caf\xe9'), headers),
    warcRecord('resource', '<metadata://wget.log>', 'text/plain', 'A log'),
  ]);
  expect(entries).toMatchObject([{ fields: { url: 'https://a.example/新闻', text: 'Café' } }]);
});

test('a page that cannot be read says why, and costs no other', async () => {
  const undeclared = response('https://a.example', latin1('Caf\xe9 noir'));
  const bomb = response('https://b.example', gzipSync(Buffer.alloc(17 * 2 ** 20)), ['Content-Encoding: gzip']);
  const long = response('https://c.example', 'a'.repeat(17 * 2 ** 20));
  const { texts, faults } = await read('a.warc.gz', apart([undeclared, bomb, long, PAGES[0]]));
  expect(texts).toEqual([TEXTS[0]]);
  expect(faults).toEqual(
    [/not valid UTF-8.*--encoding/, /over 16 MiB/, /longer than 16 MiB/].map((cause) => expect.stringMatching(cause)),
  );
  expect((await read('a.warc', [undeclared], { encoding: 'latin1' })).texts).toEqual(['Café noir']);
});

test('a page that shows a WARC record is one page', async () => {
  const quoting = response('https://a.example', `<pre>\r\n\r\n${PAGES[0]}</pre>`);
  expect((await read('a.warc', [quoting, PAGES[1]])).texts).toEqual([expect.stringContaining('WARC-Type'), TEXTS[1]]);
});

describe('a damaged record costs that record alone', () => {
  const seeded = { seed: 15, numRuns: 150 };
  const victim = fc.nat(PAGES.length - 1);

  async function expectOnlyLost(name: string, parts: Buffer[], at: number, damaged: Buffer) {
    const { texts, faults } = await read(name, parts.with(at, damaged));
    // Damage to a header's unused bytes, or to the line ends after a record, harms nothing.
    expect(texts).toEqual(texts.length === TEXTS.length ? TEXTS : TEXTS.toSpliced(at, 1));
    expect(faults.length).toBeGreaterThanOrEqual(TEXTS.length - texts.length);
  }

  test('with any byte of its gzip changed', () =>
    fc.assert(
      fc.asyncProperty(victim, fc.nat(), fc.integer({ min: 1, max: 255 }), (at, place, change) => {
        const damaged = gzipSync(PAGES[at]);
        damaged[place % damaged.length] ^= change;
        return expectOnlyLost('a.warc.gz', apart(PAGES), at, damaged);
      }),
      seeded,
    ));

  test.each([
    ['a.warc', PAGES],
    ['a.warc.gz', apart(PAGES)],
  ])('cut off anywhere in %s', (name, parts) =>
    fc.assert(
      fc.asyncProperty(victim, fc.nat(), (at, place) =>
        expectOnlyLost(name, parts, at, parts[at].subarray(0, 1 + (place % (parts[at].length - 9)))),
      ),
      seeded,
    ),
  );

  test('with a wrong length', () =>
    fc.assert(
      fc.asyncProperty(victim, fc.oneof(fc.nat(900), fc.constantFrom('', '-1', 'x', 99_999_999_999)), (at, length) => {
        const real = Number(/Length: (\d+)/.exec(String(PAGES[at]))[1]);
        // Only line ends lie this near.
        fc.pre(!(Math.abs(length - real) <= 4));
        return expectOnlyLost('a.warc', PAGES, at, Buffer.from(String(PAGES[at]).replace(/(?<=Length: )\d+/, length)));
      }),
      seeded,
    ));

  test('and a file gzipped whole keeps what came before its cut', async () => {
    const { texts, faults } = await read('a.warc.gz', [gzipSync(Buffer.concat(PAGES), { level: 0 }).subarray(0, -50)]);
    expect([texts, faults]).toEqual([TEXTS.slice(0, -1), [expect.stringMatching(/cut off. No record follows/)]]);
  });
});
