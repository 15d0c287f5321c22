import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { sum } from '../trainer/arrays.ts';
import { command } from '../trainer/cli/translate.ts';
import { readExamples } from '../trainer/files/examples.ts';
import { jsonLines, runCommand, scratch } from './run-command.ts';
import { standInServer } from './stand-in-server.ts';

afterEach(() => vi.unstubAllEnvs());

const TICKETS =
  'Text,Label,Customer\nThe app is slow,urgent,ann@example.com\nThank you for the help,normal,bo@example.com\n';
const numbered = (count) => Array.from({ length: count }, (_, n) => ({ text: `ticket ${n}`, lang: 'en' }));
const shout = (text) => text.toUpperCase();
const libre = ({ body }) => [200, { translatedText: body.q.map(shout) }];
const deepl = ({ body }) => [200, { translations: body.text.map((text) => ({ text: shout(text) })) }];

/** Waits between retries pass at once, on a clock that is returned. The longer timeout of an attempt is left alone. */
function skipWaits() {
  const real = setTimeout;
  let now = 0;
  vi.stubGlobal('setTimeout', (callback, ms, ...rest) => {
    const isWait = ms >= 500 && ms < 100_000;
    if (isWait) now += ms;
    return real(callback, isWait ? 0 : ms, ...rest);
  });
  onTestFinished(() => vi.unstubAllGlobals());
  return () => now;
}

/** Translates `in` to `out.jsonl`, and returns that file's rows. */
async function translate(path, to, engine, ...more) {
  const { stderr } = await runCommand(
    command,
    path('in'),
    '--to',
    to,
    '--engine',
    engine,
    '--output',
    path('out.jsonl'),
    more,
  );
  return { stderr, rows: readFileSync(path('out.jsonl'), 'utf8').trim().split('\n').map(JSON.parse) };
}

test('libretranslate is sent the text alone, and training can read the result', async () => {
  vi.stubEnv('LIBRETRANSLATE_API_KEY', 'key');
  const { url, requests } = await standInServer(libre);
  const path = scratch({ in: TICKETS });
  const { rows } = await translate(path, 'es,en', 'libretranslate', '--url', url);
  const q = ['The app is slow', 'Thank you for the help'];
  expect(requests.map(({ path, body }) => [path, body])).toEqual([
    ['/translate', { q, source: 'en', target: 'es', format: 'text', api_key: 'key' }],
  ]);
  const record = { text: q[0], label: 'urgent', lang: 'en', translation: { es: 'THE APP IS SLOW' } };
  expect(rows[0]).toEqual({ ...record, Customer: 'ann@example.com' });
  expect((await readExamples([path('out.jsonl')]))[0]).toMatchObject(record);
  expect(existsSync(path('out.jsonl.partial'))).toBe(false);
});

test("batches shrink to a LibreTranslate server's limit", async () => {
  const tooMany = [400, { error: 'Invalid request: request (25) exceeds text limit (4)' }];
  const { url, requests } = await standInServer((request) => (request.body.q.length > 4 ? tooMany : libre(request)));
  const { rows } = await translate(scratch({ in: jsonLines(numbered(60)) }), 'es', 'libretranslate', '--url', url);
  expect(rows.map(({ translation }) => translation.es)).toEqual(numbered(60).map(({ text }) => shout(text)));
  expect(requests.filter(({ body }) => body.q.length > 4)).toHaveLength(1);
});

/** Refuses as LibreTranslate's app.py does, in the same order. `now` tells the time in milliseconds. */
function libreWith({ characters = Infinity, inAll = Infinity, perMinute = Infinity, now = Date.now }) {
  const taken = [];
  const exceeds = (size, limit) => [400, { error: `Invalid request: request (${size}) exceeds text limit (${limit})` }];
  return (request) => {
    const { q, source } = request.body;
    const sizes = q.map((text) => [...text].length);
    const used = taken.filter((time) => time > now() - 60_000).length;
    if (used + q.length > perMinute) return [429, { error: `Slowdown: ${perMinute} per 1 minute` }];
    if (Math.max(...sizes) > characters) return exceeds(Math.max(...sizes), characters);
    if (sum(sizes) > inAll) return exceeds(sum(sizes), inAll);
    if (source === 'is') return [400, { error: 'is is not supported' }];
    taken.push(...q.map(now));
    return libre(request);
  };
}

const LONG = Array.from({ length: 30 }, (_, n) => `Sentence ${n} says that the café was shut.`).join(' ');

test.each([
  ['for one text', libreWith({ characters: 120 })],
  ['for all texts together', libreWith({ inAll: 120 })],
  ['in a proxy', (request) => (request.headers['content-length'] > 400 ? [413, 'Too large'] : libre(request))],
])("a long text is cut between sentences to LibreTranslate's limit %s", async (_, answer) => {
  const accepted = [];
  const { url } = await standInServer((request) => {
    const reply = answer(request);
    if (reply[0] === 200) accepted.push(...request.body.q);
    return reply;
  });
  const input = [...numbered(30), { text: LONG, lang: 'en' }];
  const { rows } = await translate(scratch({ in: jsonLines(input) }), 'es', 'libretranslate', '--url', url);
  expect(rows.map(({ translation }) => translation.es)).toEqual(input.map(({ text }) => shout(text)));
  expect(accepted.join('')).toBe(input.map(({ text }) => text).join(''));
  expect(accepted.slice(30).filter((piece) => !/\. ?$/.test(piece))).toEqual([]);
});

test('a server that finds everything too large stops the run', async () => {
  const { url } = await standInServer(() => [413, 'Too large']);
  const run = translate(scratch({ in: jsonLines([{ text: LONG, lang: 'en' }]) }), 'es', 'libretranslate', '--url', url);
  await expect(run).rejects.toThrow('answered 413');
});

test.each([30, 8])(
  "LibreTranslate's minute of %i texts is waited out, with one refusal for each",
  async (perMinute) => {
    const now = skipWaits();
    const { url, requests } = await standInServer(libreWith({ perMinute, now }));
    const { rows } = await translate(scratch({ in: jsonLines(numbered(60)) }), 'es', 'libretranslate', '--url', url);
    expect(rows.map(({ translation }) => translation.es)).toEqual(numbered(60).map(({ text }) => shout(text)));
    expect(requests.length).toBeLessThanOrEqual(2 * Math.ceil(60 / Math.min(perMinute, 25)));
  },
);

function stubKeys() {
  for (const name of ['DEEPL_AUTH_KEY', 'CLOUDFLARE_ACCOUNT_ID', 'CLOUDFLARE_API_TOKEN']) vi.stubEnv(name, 'key');
}

const workersAi = ({ body }) => [200, { result: { translated_text: shout(body.text) } }];
const aiError = (code, message) => [429, { success: false, errors: [{ code, message }] }];

test.each([
  ['libretranslate', [429, { error: 'Slowdown: 500 per 1 day' }], '500 per 1 day'],
  ['workers-ai', aiError(3036, 'Account limited'), 'daily allowance for Workers AI is spent'],
  ['workers-ai', aiError(4006, 'you have used up your daily free allocation'), 'daily allowance'],
])('%s is not asked again after %j', async (engine, refusal, message) => {
  stubKeys();
  const { url, requests } = await standInServer(() => refusal);
  await expect(translate(scratch({ in: jsonLines(numbered(1)) }), 'es', engine, '--url', url)).rejects.toThrow(message);
  expect(requests).toHaveLength(1);
});

test('Workers AI is asked again when it is only out of capacity', async () => {
  stubKeys();
  const now = skipWaits();
  const { url } = await standInServer((request) => (now() < 60_000 ? aiError(3040, 'Capacity') : workersAi(request)));
  const { rows } = await translate(scratch({ in: jsonLines(numbered(1)) }), 'es', 'workers-ai', '--url', url);
  expect(rows[0].translation.es).toBe('TICKET 0');
});

const noIcelandic = [400, { message: "Bad request. Reason: Value for 'source_lang' not supported." }];

test.each([
  ['libretranslate', 'is', libreWith({})],
  ['deepl', 'is', (request) => (request.body.source_lang === 'IS' ? noIcelandic : deepl(request))],
  ['workers-ai', 'eu', workersAi],
])('%s lacks %s: a stray row is kept and reported, and a whole file is refused', async (engine, lang, answer) => {
  stubKeys();
  const { url } = await standInServer(answer);
  const [stray, german] = [
    { text: 'Takk', lang },
    { text: 'Danke', lang: 'de' },
  ];
  const path = scratch({ in: jsonLines([stray, ...numbered(2), german]) });
  const { rows, stderr } = await translate(path, 'es', engine, '--url', url);
  expect(rows.map(({ translation }) => translation?.es)).toEqual([undefined, 'TICKET 0', 'TICKET 1', 'DANKE']);
  expect(stderr).toContain(`not translated: 1 row from ${lang} to es`);
  const whole = translate(scratch({ in: jsonLines([stray]) }), 'es', engine, '--url', url);
  await expect(whole).rejects.toThrow(`Cannot translate 1 row from ${lang} to es`);
});

test('deepl gets requests within its limits, and nothing twice', async () => {
  vi.stubEnv('DEEPL_AUTH_KEY', 'key:fx');
  const { url, requests } = await standInServer((request, n) => (n === 1 ? [429, ''] : deepl(request)));
  const long = Array.from({ length: 9000 }, (_, n) => `Très long n° ${n}.`).join(' ');
  const known = { text: 'known', lang: 'en', translation: { pt: 'sabido' } };
  const input = [...numbered(70), ...numbered(5), known, { text: long, lang: 'en' }];
  const { rows } = await translate(scratch({ in: jsonLines(input) }), 'pt', 'deepl', '--url', `${url}/v2/`);
  expect(rows.map(({ translation }) => translation.pt)).toEqual(
    input.map((row) => row.translation?.pt ?? shout(row.text)),
  );
  for (const { path, headers, body } of requests) {
    expect([path, headers.authorization, body.target_lang]).toEqual([
      '/v2/translate',
      'DeepL-Auth-Key key:fx',
      'PT-BR',
    ]);
    expect(body.text.length).toBeLessThanOrEqual(50);
    expect(Number(headers['content-length'])).toBeLessThanOrEqual(128 * 1024);
  }
  expect(requests.slice(1).flatMap(({ body }) => body.text)).toHaveLength(70 + 2);
});

test('a spent quota stops the run, and the next run pays only for the rest', async () => {
  vi.stubEnv('DEEPL_AUTH_KEY', 'key');
  const { url, requests } = await standInServer((request, n) => (n === 2 ? [456, ''] : deepl(request)));
  const path = scratch({ in: jsonLines(numbered(120)) });
  await expect(translate(path, 'de', 'deepl', '--url', url)).rejects.toThrow(/quota is spent.\n.*again to resume/);
  expect((await translate(path, 'de', 'deepl', '--url', url)).rows).toHaveLength(120);
  expect(requests.map(({ body }) => body.text[0])).toEqual(['ticket 0', 'ticket 50', 'ticket 50', 'ticket 100']);
});

test('workers-ai is sent one text at a time', async () => {
  vi.stubEnv('CLOUDFLARE_ACCOUNT_ID', 'abc');
  vi.stubEnv('CLOUDFLARE_API_TOKEN', 'token');
  const { url, requests } = await standInServer(workersAi);
  const { rows } = await translate(scratch({ in: TICKETS }), 'zh-Hans', 'workers-ai', '--url', url);
  expect(rows.map(({ translation }) => translation.zh)).toEqual(['THE APP IS SLOW', 'THANK YOU FOR THE HELP']);
  expect(requests[0]).toMatchObject({
    path: '/client/v4/accounts/abc/ai/run/@cf/meta/m2m100-1.2b',
    headers: { authorization: 'Bearer token' },
    body: { source_lang: 'en', target_lang: 'zh' },
  });
});

test.each([[{ translatedText: ['only one'] }], [{ translatedText: ['one', null] }], [{}], ['null']])(
  'the reply %j is refused',
  async (reply) => {
    const { url } = await standInServer(() => [200, reply]);
    const run = translate(scratch({ in: TICKETS }), 'es', 'libretranslate', '--url', url);
    await expect(run).rejects.toThrow('one translation for each text');
  },
);

test('a run that is killed leaves the earlier output, and resumes', async () => {
  const path = scratch({ in: jsonLines(numbered(60)), 'out.jsonl': 'earlier' });
  const { url, requests } = await standInServer((request, n) =>
    n === 2 ? void child.kill('SIGKILL') : libre(request),
  );
  const options = ['--to', 'es', '--engine', 'libretranslate', '--url', url, '--output', path('out.jsonl')];
  const child = spawn(process.execPath, [
    '--import',
    'tsx',
    'trainer/cli/main.ts',
    'translate',
    path('in'),
    ...options,
  ]);
  await once(child, 'exit');
  expect(readFileSync(path('out.jsonl'), 'utf8')).toBe('earlier');

  appendFileSync(path('out.jsonl.partial'), '\n[["cut sho');
  const { rows } = await translate(path, 'es', 'libretranslate', '--url', url);
  expect(rows.map(({ translation }) => translation.es)).toEqual(numbered(60).map(({ text }) => shout(text)));
  expect(requests.map(({ body }) => body.q[0])).toEqual(['ticket 0', 'ticket 25', 'ticket 25', 'ticket 50']);
});

test.each([
  'slow\tlento\napp\taplicación\n',
  '\ufeffEnglish;Spanish\r\nslow;lento\r\n\r\n"app";"aplicación"\r\n',
  'My words\nes,en\nlento,slow\naplicación,app',
  'note,Spanish,English\nnew,lento,slow\n,aplicación,app\n',
  Buffer.from('\ufeffslow lento\napp aplicación\n', 'utf16le'),
])('word list %# is read', async (words) => {
  const path = scratch({ in: TICKETS, words });
  const { rows } = await translate(path, 'es', 'dictionary', '--dictionary', path('words'));
  expect(rows[0].translation.es).toBe('The aplicación is lento');
});

test('a row in a language that the engine lacks is kept and reported', async () => {
  const path = scratch({ in: jsonLines([...numbered(2), { text: 'Hallo', lang: 'de' }]), words: 'ticket\tbillete' });
  const { rows, stderr } = await translate(path, 'es', 'dictionary', '--dictionary', path('words'));
  expect(rows.map(({ translation }) => translation?.es)).toEqual(['billete 0', 'billete 1', undefined]);
  expect(stderr).toMatch(/not translated: 1 row from de to es \(first: .*line 3\)/);
});

test('mistakes are refused before anything is sent or written', async () => {
  vi.stubEnv('DEEPL_AUTH_KEY', '');
  const { url, requests } = await standInServer(deepl);
  const path = scratch({ in: TICKETS, words: 'a\tb\nc\n d\te\n' });
  await expect(translate(path, 'es', 'deepl', '--url', url)).rejects.toThrow('needs DEEPL_AUTH_KEY');
  await expect(translate(path, 'es', 'dictionary', '--dictionary', path('words'))).rejects.toThrow('row 2');
  await expect(translate(path, 'es,it', 'dictionary', '--dictionary', path('words'))).rejects.toThrow(
    'for each language',
  );
  await expect(translate(path, 'tlh', 'apertium')).rejects.toThrow('Cannot translate 2 rows from en to tlh');
  expect([requests, existsSync(path('out.jsonl'))]).toEqual([[], false]);

  await expect(translate(scratch({ in: 'text\n' }), 'es', 'apertium', '--input-format', 'csv')).rejects.toThrow(
    'has no rows',
  );
  writeFileSync(path('same.jsonl'), jsonLines(numbered(1)));
  const overwrite = runCommand(
    command,
    path('same.jsonl'),
    '--to',
    'es',
    '--engine',
    'apertium',
    '--output',
    path('same.jsonl'),
  );
  await expect(overwrite).rejects.toThrow('being read');
});
