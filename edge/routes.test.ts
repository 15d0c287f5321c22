import fc from 'fast-check';
import { Hono } from 'hono';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { ASSETS, problemOf, replyOf, service } from '../test/worker/service.ts';
import { ApiError, createClient, MAX_BODY_BYTES, MAX_DETAILED_LENGTH, MAX_SPANS } from './api/client.ts';
import { ClassifyReply, EmbedReply, HealthReply, HuggingFaceReply, ModelsReply } from './api/replies.ts';
import { createApp } from './index.ts';

const GOOD = 'This is a wonderful book and I loved every page.';
const BAD = '这本书太无聊了，非常失望。';
const GEORGIAN = 'ეს წიგნი ძალიან კარგია და ორჯერ წავიკითხე.';
const { send, post, postRaw } = service();
const classify = (body) => replyOf(ClassifyReply, post('/v1/classify', body));

beforeAll(() => void vi.spyOn(console, 'log').mockImplementation(() => {}));

describe('POST /v1/classify', () => {
  it('answers a batch in order, and lets no text spoil the others', async () => {
    const { results, models } = await classify({ texts: [GOOD, '', GEORGIAN, BAD] });
    expect(results).toMatchObject([
      { language: 'en', sentiment: { label: 'positive' } },
      { sentiment: { label: null, reason: 'empty' } },
      { sentiment: { label: null, reason: 'unsupported-language' } },
      { language: 'zh', sentiment: { label: 'negative' } },
    ]);
    const listed = await replyOf(ModelsReply, send('/v1/models'));
    expect(models).toEqual({ sentiment: listed.models.find((model) => model.default).version });
  });

  it('tells which of a model’s languages are measured', async () => {
    const { models } = await replyOf(ModelsReply, send('/v1/models'));
    const { languages, measured } = models.find(({ name }) => name === 'register');
    expect(languages).toEqual(expect.arrayContaining(['de', 'fi']));
    expect([measured.includes('de'), measured.includes('fi')]).toEqual([false, true]);
  });

  it('finds aspects, and takes topics in the body or the query', async () => {
    const text = 'Great screen, but far too expensive';
    const { results } = await classify({ text, topics: { display: [], price: ['cost'] } });
    const aspects = [
      { text: 'screen', label: 'positive', topic: 'display' },
      { label: 'negative', topic: 'price' },
    ];
    expect(results).toMatchObject([{ sentiment: { aspects } }]);
    const plain = await replyOf(ClassifyReply, postRaw('/v1/classify?topics=display,price', text, 'text/plain'));
    expect(plain.results).toMatchObject([{ sentiment: { aspects } }]);
    expect(await problemOf(post('/v1/classify', { text, topics: [''] }))).toMatch(/^400 Each name and word in topics/);
    expect(await problemOf(post('/v1/classify', { text, topics: 'price' }))).toMatch(/^400 .*must be a list of names/);
  });

  it('takes every option', async () => {
    const options = { lang: 'EN-gb', html: true, explain: true, sentences: true, minConfidence: 1 };
    const text = '<p>Good.</p><p>Too slow.</p>';
    const { results } = await classify({ text, models: ['genre', 'sentiment', 'genre'], ...options });
    expect(Object.keys(results[0])).toEqual(['language', 'genre', 'sentiment']);
    const { reason, sentences, evidence } = results[0].sentiment;
    expect(reason).toBe('uncertain');
    expect(sentences.map(({ start, end }) => text.slice(start, end))).toEqual(['Good.', 'Too slow.']);
    expect(evidence.length).toBeGreaterThan(0);
    expect(await classify({ text: BAD, translation: { en: GOOD } })).not.toEqual(await classify({ text: BAD }));
  });

  it.each([{}, { explain: true }])(
    'gives a text its own language before that of the request, with %o',
    async (more) => {
      const texts = [{ text: 'Super', lang: 'fr-CA' }, 'Super', { text: 'Super' }, { text: BAD, lang: 'fr' }];
      const { results } = await classify({ texts, lang: 'de', ...more });
      expect(results.map(({ language }) => language)).toEqual(['fr', 'de', 'de', 'fr']);
      expect(results[3]).toEqual((await classify({ text: BAD, lang: 'fr', ...more })).results[0]);
    },
  );

  it('reads bare texts, pages, other charsets and what `curl -d` sends', async () => {
    const raw = (query, body, type) => replyOf(ClassifyReply, postRaw(`/v1/classify${query}`, body, type));
    expect(await raw('?models=sentiment,genre&explain&minConfidence=0.1&sentences=false', GOOD, 'text/plain')).toEqual(
      await classify({ text: GOOD, models: ['sentiment', 'genre'], explain: true, minConfidence: 0.1 }),
    );
    const plain = await classify({ text: GOOD });
    expect(await raw('', `<style>awful</style><p>${GOOD}`, 'Text/HTML; charset=UTF-8')).toEqual(plain);
    expect(await raw('', `\ufeff{"text": "${GOOD}"}`, 'application/x-www-form-urlencoded')).toEqual(plain);
    const gbk = Uint8Array.of(0xba, 0xdc, 0xba, 0xc3);
    expect(await raw('', gbk, 'text/plain; charset=gbk')).toEqual(await classify({ text: '很好' }));
  });

  it("reads a page in the charset of its byte-order mark, or else its Content-Type's, or else its own", async () => {
    const raw = (bytes, type, query = '') => replyOf(ClassifyReply, postRaw(`/v1/classify${query}`, bytes, type));
    const page = (charset, text, mark = '') =>
      Uint8Array.from(`${mark}<meta charset="${charset}"><p>${text}`, (letter) => letter.charCodeAt(0));
    const [gbk, utf8] = ['\xba\xdc\xba\xc3', '\xe5\xbe\x88\xe5\xa5\xbd'];
    const plain = await classify({ text: '很好' });
    expect(await raw(page('gb2312', gbk), 'text/html')).toEqual(plain);
    expect(await raw(page('gb2312', gbk), 'text/plain', '?html')).toEqual(plain);
    expect(await raw(page('latin1', gbk), 'text/html; charset=gbk')).toEqual(plain);
    expect(await raw(page('latin1', utf8, '\xef\xbb\xbf'), 'text/html; charset=gbk')).toEqual(plain);
    expect(await problemOf(postRaw('/v1/classify', page('utf-8', gbk), 'text/html'))).toMatch(/^400 .*not valid UTF-8/);
  });

  it("uses the owner's DEFAULT_MODELS", async () => {
    const { post } = service({ PUBLIC: 'true', DEFAULT_MODELS: 'genre, sentiment' });
    const { models } = await replyOf(ClassifyReply, post('/v1/classify', { texts: [] }));
    expect(Object.keys(models)).toEqual(['genre', 'sentiment']);
  });
});

describe('bad input', () => {
  it.each([
    ['{"text": ', /^400 The body is not JSON/],
    ['', /^400 .*it is empty/],
    ['null', /^400 The body must be an object, not null/],
    ['["a"]', /^400 The body must be an object, not a list/],
    ['{}', /^400 Give either "text" or "texts"/],
    ['{"text": "a", "texts": []}', /^400 .*not both/],
    ['{"text": 7}', /^400 "text" must be a string, not 7/],
    ['{"texts": ["a", null]}', /^400 "texts.1" must be a string, or an object/],
    ['{"txet": "a"}', /^400 "txet" is not a field.*text, texts/],
    ['{"text": "a", "__proto__": {}}', /^400 "__proto__" is not a field/],
    ['{"text": "a", "models": ["__proto__"]}', /^400 No model is called "__proto__". The models are sentiment/],
    ['{"text": "a", "models": ["languages"]}', /^400 No model is called/],
    ['{"text": "a", "models": []}', /^400 "models" must name at least one/],
    ['{"text": "a", "minConfidence": 80}', /^400 "minConfidence" must be from 0 to 1/],
    ['{"text": "a", "lang": "German"}', /^400 "German" is not a language tag/],
    ['{"text": "a", "translation": ["b"]}', /^400 "0" is not a language tag/],
    ['{"texts": ["a", "b"], "translation": {"de": "c"}}', /^400 .*single text/],
    [Uint8Array.of(0x22, 0xff, 0x22), /^400 The body is not valid UTF-8/],
  ])('refuses %s', async (body, expected) => {
    expect(await problemOf(postRaw('/v1/classify', body, 'application/json'))).toMatch(expected);
  });

  it.each([
    ['?explian=true', 'a', 'text/plain', /^400 "explian" is not an option/],
    ['?explain=maybe', 'a', 'text/plain', /^400 "explain" must be true or false/],
    ['?explain=true', '{"text": "a"}', 'application/json', /^400 .*options go in the body/],
    ['', '{"texts": ["a", "b"]}', 'text/plain;charset=UTF-8', /^415 This body is a JSON request/],
    ['', 'a', 'text/plain; charset=klingon', /^415 The charset/],
    ['', 'a', 'image/png', /^415 /],
  ])('refuses %s %s as %s', async (query, body, type, expected) => {
    expect(await problemOf(postRaw(`/v1/classify${query}`, body, type))).toMatch(expected);
  });

  it('names wrong routes and methods', async () => {
    expect(await problemOf(send('/v2/classify'))).toMatch(/^404 /);
    expect(await problemOf(send('/v1/classify'))).toMatch(/^405 .*takes POST/);
    expect(await problemOf(post('/models/__proto__', { inputs: 'a' }))).toMatch(/^404 No model/);
    expect(await problemOf(post('/models/%E0%A4', { inputs: 'a' }))).toMatch(/^404 No model/);
  });

  it('never fails on any body', async () => {
    const text = fc.string({
      unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom('\ud800', '<', 'good ')),
    });
    const name = fc.constantFrom('sentiment', 'genre', 'constructor');
    const lang = fc.constantFrom('en', 'zh-Hant', 'und', 'xx');
    const mostly = (arbitrary) => fc.oneof({ arbitrary, weight: 9 }, { arbitrary: fc.jsonValue(), weight: 1 });
    const shape = (required, fields) => {
      const entries = Object.entries(fields).map(([field, arbitrary]) => [field, mostly(arbitrary)]);
      return mostly(fc.record(Object.fromEntries(entries), { requiredKeys: [required] }));
    };
    const flags = { html: fc.boolean(), explain: fc.boolean(), sentences: fc.boolean() };
    const requests = fc.oneof(
      fc.tuple(
        fc.constant('/v1/classify'),
        shape('text', {
          text,
          lang,
          ...flags,
          models: fc.array(name, { maxLength: 2 }),
          translation: fc.dictionary(lang, text),
        }),
      ),
      fc.tuple(fc.constant('/v1/embed'), shape('texts', { texts: fc.array(text), lang, model: name })),
      fc.tuple(
        name.map((each) => `/models/${each}`),
        shape('inputs', { inputs: text, parameters: fc.record({ top_k: fc.integer() }) }),
      ),
    );
    const seen = new Set();
    const property = fc.asyncProperty(requests, async ([path, body]) => {
      const response = await post(path, body);
      seen.add(response.status);
      const schema = { '/v1/classify': ClassifyReply, '/v1/embed': EmbedReply }[path] ?? HuggingFaceReply;
      if (response.ok) await replyOf(schema, response);
      else expect(await problemOf(response)).toMatch(/^4/);
    });
    await fc.assert(property, { seed: 6, numRuns: 400 });
    expect([...seen].sort()).toEqual([200, 400, 404]);
  });
});

describe('limits', () => {
  it('takes 1,000 texts and 2 MiB, and no more', async () => {
    expect((await classify({ texts: Array(1000).fill('good') })).results).toHaveLength(1000);
    expect(await problemOf(post('/v1/classify', { texts: Array(1001).fill('a') }))).toMatch(/^413 .*1000 texts/);
    expect(await problemOf(post('/models/sentiment', { inputs: Array(1001).fill('a') }))).toMatch(/^413 .*1000 texts/);
    const padded = (bytes) => postRaw('/v1/classify', 'good'.padEnd(bytes), 'text/plain');
    await replyOf(ClassifyReply, padded(MAX_BODY_BYTES));
    expect(await problemOf(padded(MAX_BODY_BYTES + 1))).toMatch(/^413 .*2 MiB/);
  });

  it('stops reading a body that never ends', async () => {
    let sent = 0;
    const endless = new ReadableStream({
      pull(controller) {
        sent += 65_536;
        controller.enqueue(new Uint8Array(65_536).fill(32));
      },
    });
    expect(await problemOf(postRaw('/v1/classify', endless, 'text/plain'))).toMatch(/^413 /);
    expect(sent).toBeLessThan(MAX_BODY_BYTES * 3.25);
    const stalled = new ReadableStream({
      start: (controller) => controller.enqueue(new Uint8Array(MAX_BODY_BYTES + 1)),
    });
    expect(await problemOf(postRaw('/v1/classify', stalled, 'text/plain'))).toMatch(/^413 /);
  });

  it('refuses a text that would not fit in memory', async () => {
    expect(await problemOf(post('/v1/embed', { text: '㌖'.repeat(200_000) }))).toMatch(/^413 .*words and marks/);
    expect(await problemOf(postRaw('/v1/classify', '<b>'.repeat(100_100), 'text/html'))).toMatch(/^413 .*elements/);
  });

  it('refuses a reply that would not fit in memory', async () => {
    const text = 'a'.repeat(MAX_DETAILED_LENGTH + 1);
    expect(await problemOf(post('/v1/classify', { text, explain: true }))).toMatch(/^413 .*characters/);
    const texts = Array(101).fill('好。'.repeat(MAX_SPANS / 100));
    expect(await problemOf(post('/v1/classify', { texts, lang: 'zh', sentences: true }))).toMatch(/^413 A reply/);
  });
});

describe('the other routes', () => {
  it('embeds, with null for a language that the model lacks', async () => {
    const { vectors } = await replyOf(EmbedReply, post('/v1/embed', { texts: [GOOD, GEORGIAN, '', BAD] }));
    const lengths = vectors.map((vector) => vector && Number(Math.hypot(...vector).toFixed(3)));
    expect(lengths).toEqual([1, null, 0, 1]);
    expect(await problemOf(post('/v1/embed', { text: GEORGIAN, lang: 'ka' }))).toMatch(/^400 .*does not support/);
    expect(await problemOf(post('/v1/embed', { text: GOOD, model: 'genre' }))).toMatch(/^400 .*no embeddings/);
  });

  it("answers in Hugging Face's format", async () => {
    const request = { inputs: [GOOD, '', BAD], parameters: { top_k: 1 } };
    const reply = await replyOf(HuggingFaceReply, post('/models/sentiment', request));
    expect(reply.map((labels) => labels.map(({ label }) => label))).toEqual([['positive'], [], ['negative']]);
  });

  it.each([
    [{ truncation: true, max_length: 2, padding: 'max_length' }, 3],
    [{ return_all_scores: true, function_to_apply: 'softmax' }, 3],
    [{ return_all_scores: false }, 1],
    [{ return_all_scores: false, top_k: 2 }, 2],
    [{ return_all_scores: false, top_k: null }, 3],
  ])("takes Hugging Face's parameters %j", async (parameters, labels) => {
    const ask = (more) => replyOf(HuggingFaceReply, post('/models/sentiment', { inputs: GOOD, ...more }));
    const [all] = await ask({});
    expect(await ask({ parameters, options: { wait_for_model: true } })).toEqual([all.slice(0, labels)]);
  });

  it('refuses to pass probabilities off as raw scores', async () => {
    const request = { inputs: GOOD, parameters: { function_to_apply: 'none' } };
    expect(await problemOf(post('/models/sentiment', request))).toMatch(/^400 .*calibrated probabilities/);
  });

  it('serves the playground under its policy, and its health', async () => {
    const page = await send('/');
    expect(page.headers.get('content-type')).toMatch(/^text\/html/);
    expect(page.headers.get('content-security-policy')).toContain('default-src');
    expect(await replyOf(HealthReply, send('/healthz'))).toEqual({ status: 'ok', engine: 'table' });
  });

  it('documents every route', async () => {
    const { paths, components } = await (await send('/openapi.json')).json();
    const routes = createApp().routes.map(({ path }) => path.replace(':name', '{name}'));
    expect([...Object.keys(paths), '/openapi.json', '/']).toEqual(routes);
    expect(components.schemas.ClassifyRequest).toMatchObject({
      additionalProperties: false,
      properties: { texts: { maxItems: 1000 } },
    });
  });
});

it('mounts in another app, where the client finds it and the host keeps its own routes', async () => {
  const host = new Hono().route('/nlp', createApp({ apiKeys: ['k'] })).get('/nlp/own', (c) => c.text('own'));
  const { send } = service({}, host);
  const client = createClient('https://shop.test/nlp/', { key: 'k', fetch: send });
  expect((await client.classify({ text: GOOD })).results[0].sentiment.label).toBe('positive');
  expect(await (await send('/nlp/own')).text()).toBe('own');
  expect((await (await send('/nlp/openapi.json')).json()).servers).toEqual([{ url: '/nlp' }]);

  const refusal = await createClient('https://shop.test/nlp', { fetch: send })
    .models()
    .catch((error) => error);
  expect(refusal).toBeInstanceOf(ApiError);
  expect(refusal).toMatchObject({ status: 401, message: expect.stringContaining('needs a key') });
  await expect(createClient('https://shop.test', { fetch: send }).health()).rejects.toThrow('not as a crosstone');
});

it('fetches only the weights that requests need, and each once in a burst', async () => {
  const fetched = [];
  const fetch = (url) => {
    fetched.push(url.replace(/.*crosstone-models\/(\w+\/)?/, ''));
    return ASSETS.fetch(url);
  };
  const { post } = service({ PUBLIC: 'true', ASSETS: { fetch } });
  const burst = Array.from({ length: 20 }, () => post('/v1/classify', { text: GOOD, lang: 'en' }));
  for (const response of burst) await replyOf(ClassifyReply, response);
  expect(fetched.filter((file) => file !== 'weights/common.bin')).toEqual(['catalog.json', 'weights/en.bin']);
});

it("keeps a cold batch in every language within the free plan's 50 subrequests", async () => {
  const fetch = vi.fn((url) => ASSETS.fetch(url));
  const { post, send } = service({ PUBLIC: 'true', ASSETS: { fetch } });
  const { models } = await replyOf(ModelsReply, send('/v1/models'));
  const { languages } = models.find(({ name }) => name === 'sentiment');
  const texts = [GOOD, ...[...languages, ...languages].map((lang) => ({ text: GOOD, lang }))];
  expect((await replyOf(ClassifyReply, post('/v1/classify', { texts }))).results).toHaveLength(81);
  expect(fetch.mock.calls.length).toBeLessThanOrEqual(50);
});

it('recovers from a load that failed or never ended', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const fetch = vi.fn((url) => ASSETS.fetch(url));
  fetch.mockResolvedValueOnce(new Response(null, { status: 502 })).mockReturnValueOnce(new Promise(() => {}));
  const { send } = service({ ASSETS: { fetch } });
  expect(await problemOf(send('/healthz'))).toMatch(/^500 .*502/);
  void send('/healthz');
  await replyOf(HealthReply, send('/healthz'));
});
