import { expect, test } from 'vitest';
import { standInServer } from '../test/stand-in-server.ts';
import { postJson } from './retry.ts';

const quickly = { firstDelayMs: 1 };

test('passing faults are retried with the same body', async () => {
  const faults = [
    () => [429, 'slow down'],
    () => [529, 'busy'],
    (response) => void response.destroy(),
    (response) => void response.writeHead(200).write('{"cut', () => response.destroy()),
  ];
  const { url, requests } = await standInServer((_, n, response) =>
    n > 4 ? [200, { ok: 1 }] : faults[n - 1](response),
  );
  const causes = [];
  expect(await postJson(url, { a: 1 }, { ...quickly, onRetry: (cause) => causes.push(cause) })).toEqual({ ok: 1 });
  expect(requests.map(({ body }) => body)).toEqual(Array(5).fill({ a: 1 }));
  expect(causes[0]).toMatch(/answered 429$/);
});

test('Retry-After takes the place of the backoff', async () => {
  const { url } = await standInServer((_, n) => (n === 1 ? [429, '', { 'retry-after': '0' }] : [200, []]));
  expect(await postJson(url, {}, { firstDelayMs: 3_600_000 })).toEqual([]);
}, 10_000);

test('it gives up in the end, naming the cause', async () => {
  const { url, requests } = await standInServer(() => [503, 'down\nfor repair']);
  await expect(postJson(url, {}, { ...quickly, retries: 2 })).rejects.toThrow('answered 503: down for repair');
  expect(requests).toHaveLength(3);
});

test('a server that stalls times out', async () => {
  const { url } = await standInServer(() => {});
  await expect(postJson(url, {}, { ...quickly, retries: 1, timeoutMs: 50 })).rejects.toThrow('did not answer in time');
});

test.each([
  [[403, 'bad key'], 'answered 403: bad key'],
  [[307, '', { location: '/elsewhere' }], 'it has moved to /elsewhere'],
  [[200, '<html>'], 'did not answer with JSON'],
])('%j is not tried again', async (reply, message) => {
  const { url, requests } = await standInServer(() => reply);
  await expect(postJson(url, {}, quickly)).rejects.toThrow(message);
  expect(requests).toHaveLength(1);
});

test('a key that cannot be sent is not quoted', async () => {
  const { url } = await standInServer(() => [200, {}]);
  const error = await postJson(url, {}, { headers: { authorization: 'sec\nret' } }).catch((error) => error);
  expect(error.message).toMatch(/^The key for \S+ holds a line break[^\n]*$/);
});
