import { beforeEach, describe, expect, it, vi } from 'vitest';
import { problemOf, service, THREE_A_MINUTE } from '../test/worker/service.ts';

const REQUEST = { text: 'good', lang: 'en' };
const bearer = (key) => ({ authorization: `Bearer ${key}` });
const statusOf = async ({ post }, headers) => (await post('/v1/classify', REQUEST, headers)).status;

let logs = [];
beforeEach(() => {
  logs = [];
  for (const level of ['log', 'error']) vi.spyOn(console, level).mockImplementation((line) => logs.push(line));
});

describe('a Worker whose owner has chosen nothing', () => {
  it.each([{}, { PUBLIC: 'false' }, { API_KEYS: ' , ' }])('is locked with %j, and says how to open it', async (env) => {
    const { send, post } = service(env);
    const replies = [post('/v1/classify', REQUEST, bearer('')), post('/v1/embed', REQUEST), send('/v1/models')];
    for (const reply of [...replies, post('/models/sentiment', { inputs: 'good' })]) {
      expect(await problemOf(reply)).toMatch(/^403 .*API_KEYS.*PUBLIC/);
    }
    for (const path of ['/', '/healthz', '/openapi.json']) expect((await send(path)).status).toBe(200);
  });

  it('stays locked for a request that looks local', async () => {
    const headers = {
      host: 'localhost:8787',
      'cf-connecting-ip': '127.0.0.1',
      'x-forwarded-for': '127.0.0.1',
      public: 'true',
    };
    expect((await service({}).post('http://localhost:8787/v1/classify', REQUEST, headers)).status).toBe(403);
  });
});

it('accepts each of several keys and nothing else, even when PUBLIC is set', async () => {
  const worker = service({ API_KEYS: 'old-key, new-key\n', PUBLIC: 'true' });
  for (const key of ['old-key', 'new-key']) expect(await statusOf(worker, bearer(key))).toBe(200);
  for (const key of ['', 'old', 'old-keyold-key', 'OLD-KEY', 'old-key, new-key']) {
    expect(await statusOf(worker, bearer(key))).toBe(401);
  }
  expect((await worker.post('/v1/classify', REQUEST)).headers.get('www-authenticate')).toBe('Bearer');
});

it('limits each key, and each address that has none', async () => {
  // The binding counts within the clock's minutes.
  const left = 60_000 - (Date.now() % 60_000);
  if (left < 3000) await new Promise((resolve) => setTimeout(resolve, left));
  const worker = service({ API_KEYS: 'a,b', RATE_LIMITER: THREE_A_MINUTE, RATE_LIMIT_PERIOD: 60 });
  const fourTimes = async (headers) => {
    const statuses = [];
    while (statuses.length < 4) statuses.push(await statusOf(worker, headers));
    return statuses;
  };
  expect(await fourTimes({ 'cf-connecting-ip': '192.0.2.1' })).toEqual([401, 401, 401, 429]);
  expect(await statusOf(worker, { 'cf-connecting-ip': '192.0.2.2' })).toBe(401);
  expect(await fourTimes({ ...bearer('a'), 'cf-connecting-ip': '192.0.2.1' })).toEqual([200, 200, 200, 429]);
  expect(await statusOf(worker, bearer('b'))).toBe(200);
  expect((await worker.post('/v1/classify', REQUEST, bearer('a'))).headers.get('retry-after')).toBe('60');
});

it('lets only listed origins read replies, refusals included', async () => {
  const allowed = (response) => response.headers.get('access-control-allow-origin');
  const origin = 'https://shop.test';
  const { send, post } = service({ API_KEYS: 'k', CORS_ORIGINS: 'https://other.test, https://Shop.test/' });
  const preflight = await send('/v1/classify', {
    method: 'OPTIONS',
    headers: { origin, 'access-control-request-headers': 'authorization' },
  });
  expect([preflight.status, allowed(preflight)]).toEqual([204, origin]);
  expect(preflight.headers.get('access-control-allow-headers')).toBe('authorization');
  expect(allowed(await post('/v1/classify', REQUEST, { origin, ...bearer('k') }))).toBe(origin);
  const refusal = await post('/v1/classify', REQUEST, { origin });
  expect(allowed(refusal)).toBe(origin);
  expect(await problemOf(refusal)).toMatch(/^401 /);
  expect(allowed(await post('/v1/classify', REQUEST, { origin: 'https://shop.test.example' }))).toBeNull();
  expect(allowed(await service().post('/v1/classify', REQUEST, { origin }))).toBeNull();
});

it('logs JSON that holds no text and no key', async () => {
  const { post, postRaw } = service({ API_KEYS: 'SECRET', LOG_REQUESTS: 'true' });
  await post('/v1/classify', { text: 'SECRET' }, bearer('SECRET'));
  await post('/v1/classify', { SECRET: 'SECRET' }, bearer('SECRET'));
  await post('/models/SECRET', { inputs: 'a' }, bearer('SECRET'));
  await postRaw('/SECRET?SECRET', 'SECRET', 'text/plain');
  const RATE_LIMITER = { limit: () => Promise.reject(new TypeError('cannot read\n    at SECRET')) };
  expect(await problemOf(service({ RATE_LIMITER }).post('/v1/classify', REQUEST))).not.toContain('SECRET');

  expect(logs.map((line) => JSON.parse(line))).toMatchObject([
    { level: 'info', route: '/v1/classify', status: 200 },
    { level: 'warn', status: 400 },
    { route: '/models/:name', status: 404 },
    { route: '*', status: 404 },
    { level: 'error', status: 500, error: 'TypeError' },
  ]);
  expect(logs.join()).not.toContain('SECRET');
});
