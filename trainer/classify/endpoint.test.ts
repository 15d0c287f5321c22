import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { createApp } from '../../edge/index.ts';
import { load } from '../../library/node.ts';
import { scratch } from '../../test/files/scratch.ts';
import { response as responseRecord } from '../../test/files/warc.ts';
import { runClassify } from './run.ts';

const file = scratch();
const app = createApp({ classifier: await load(['sentiment']), apiKeys: ['right-key'] });
for (const level of ['log', 'error']) vi.spyOn(console, level).mockImplementation(() => {});

let requests: number;
let answered: string[];
/** The status with which the real app is kept from answering a request. */
let failure: (texts: string[]) => number | undefined;

const server = createServer(async (request, response) => {
  if (request.method === 'GET') {
    const listing = await app.request(request.url, { headers: request.headers });
    return response.writeHead(listing.status, { 'content-type': 'application/json' }).end(await listing.text());
  }
  const body = await buffer(request);
  const { texts } = JSON.parse(body.toString());
  requests++;
  const status = failure(texts);
  if (status) return response.writeHead(status, { 'retry-after': '0' }).end();
  const reply = await app.request(request.url, { method: 'POST', headers: request.headers, body });
  if (reply.ok) answered.push(...texts.filter(Boolean));
  response.writeHead(reply.status).end(await reply.text());
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const endpoint = `http://127.0.0.1:${server.address().port}`;

afterAll(() => server.close());
beforeEach(() => {
  [requests, answered, failure] = [0, [], () => undefined];
  vi.stubEnv('CROSSTONE_API_KEY', 'right-key');
});

const rows = Array.from({ length: 7500 }, (_, id) => ({
  id,
  text: `${id % 2 ? 'Good' : 'Bad'} book ${id}`,
  lang: id % 3 ? 'en' : undefined,
}));
const texts = rows.map(({ text }) => text).sort();
const input = [file('in.jsonl', rows.map((row) => JSON.stringify(row)).join('\n'))];
await runClassify([], { input, output: file('local.jsonl') });
const local = readFileSync(file('local.jsonl'), 'utf8');

test('with a fifth of the requests failing, every row comes out once and in order', async () => {
  failure = () => (requests % 5 === 1 ? [429, 500, 503][requests % 3] : undefined);
  await runClassify([], { input, output: file('flaky.jsonl'), endpoint });
  expect(readFileSync(file('flaky.jsonl'), 'utf8')).toBe(local);
  expect(answered.sort()).toEqual(texts);
});

test('a stopped run leaves the earlier output, and the next sends only what is missing', async () => {
  const options = { input, output: file('resumed.jsonl', 'earlier'), endpoint, jobs: 1 };
  failure = () => (requests > 6 ? 403 : undefined);
  await expect(runClassify([], options)).rejects.toThrow(/answered 403/);
  expect(readFileSync(options.output, 'utf8')).toBe('earlier');
  expect(answered.length).toBeGreaterThan(2000);

  failure = () => undefined;
  await runClassify([], options);
  expect(readFileSync(options.output, 'utf8')).toBe(local);
  expect(answered.sort()).toEqual(texts);
  expect(existsSync(`${options.output}.crosstone-resume`)).toBe(false);
});

test("several files are filtered as they are here, and the service's labels are checked", async () => {
  const page = file('a.warc', responseRecord('https://a.example', '<nav>Secret</nav><p>A wonderful book'));
  const options = { input: [...input, page], keep: 'sentiment == "positive"' };
  await runClassify([], { ...options, output: file('here.jsonl') });
  await runClassify([], { ...options, output: file('there.jsonl'), endpoint });
  expect(readFileSync(file('there.jsonl'), 'utf8')).toBe(readFileSync(file('here.jsonl'), 'utf8'));
  expect(answered.sort()).toEqual(['A wonderful book', ...texts]);
  await expect(runClassify([], { ...options, keep: 'sentiment == "good"', endpoint })).rejects.toThrow(
    /no label "good"/,
  );
});

test('a batch that is too large is halved, and only a text that is too large alone fails', async () => {
  failure = (sent) => (sent.length > 2 || sent.includes('refused') ? 413 : undefined);
  const lines = ['a', 'b', 'refused', 'c', '好'.repeat(800_000), 'd'];
  const options = { input: [file('sizes.txt', lines.join('\n'))], output: file('sizes.jsonl'), endpoint };
  await expect(runClassify([], options)).rejects.toThrow(/^2 of 6 rows.*line 3/);
  expect(answered.sort()).toEqual(['a', 'b', 'c', 'd']);
});

test('a wrong key or model is reported before any row is sent', async () => {
  const options = { input, output: file('never.jsonl'), endpoint };
  await expect(runClassify([], { ...options, model: ['nope'] })).rejects.toThrow(/nope/);
  vi.stubEnv('CROSSTONE_API_KEY', 'wrong-key');
  await expect(runClassify([], options)).rejects.toThrow(/401.*CROSSTONE_API_KEY/);
  expect(requests).toBe(2);
});
