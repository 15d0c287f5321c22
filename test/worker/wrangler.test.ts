// The Worker as wrangler.toml configures it, in workerd behind the real asset router.
import { existsSync } from 'node:fs';
import { InferenceClient } from '@huggingface/inference';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { buildWorkers, HEADERS, startWorker } from '../../bench/http/workerd.ts';
import { createClient, MAX_BODY_BYTES } from '../../edge/api/client.ts';
import { ASSET_FOLDER, assetPath, CATALOG_FILE } from '../../edge/service/catalog.ts';
import { load } from '../../library/node.ts';
import { retainedMegabytes } from '../../scripts/isolate-memory.ts';
import { SHIPPED_MODELS } from '../../shared/loader.ts';
import { nodeEngine } from '../../trainer/classify/node-engine.ts';
import { scratch } from '../run-command.ts';
import { wranglerDev } from './wrangler-dev.ts';

const KEY = 'test-key';
const SENTENCES = [
  "The staff were not friendly, but the view wasn't bad at all.",
  'Das Gerät ist leider nach 2 Wochen kaputtgegangen!',
  'Un hôtel charmant, et le petit-déjeuner était parfait.',
  '¿Quién dijo que la película era aburrida?',
  '这本书写得很好，但是结局让人失望。',
  'とても使いやすくて、気に入っています。',
  'Article 4 (2): the Member States shall notify the Commission by 1 May.',
];
const TEXTS = [
  ...SENTENCES,
  '👍',
  'qzxv',
  ...SENTENCES.map((text) => `${text} ${text}\n\n`.repeat(20)),
  SENTENCES.join(' ').repeat(9),
];

const workers = {};
const clientOf = (engine) => createClient(workers[engine].url, { key: KEY });
const library = await load(SHIPPED_MODELS, { lazy: true });

beforeAll(async () => {
  const bindings = { API_KEYS: { type: 'secret_text', value: KEY } };
  workers.table = await wranglerDev({ bindings });
  workers.onnx = await wranglerDev({ bindings, env: 'onnx' });
});
afterAll(() => Promise.all(Object.values(workers).map((worker) => worker.stop())));

it.each(['table', 'onnx'])('lets nobody download a model from the %s Worker, with or without a key', async (engine) => {
  const manifest = library.models.sentiment;
  for (const file of [CATALOG_FILE, assetPath(manifest, 'embeddings/en.bin'), assetPath(manifest, 'weights/en.bin')]) {
    expect(existsSync(`.wrangler/assets/${ASSET_FOLDER}/${file}`)).toBe(true);
    for (const headers of [{}, { authorization: `Bearer ${KEY}` }, { 'sec-fetch-mode': 'navigate' }]) {
      const response = await fetch(`${workers[engine].url}/${ASSET_FOLDER}/${file}`, { headers });
      expect(await response.json()).toMatchObject({ status: 404 });
    }
  }
});

it("serves Hugging Face's own client", async () => {
  const endpointUrl = `${workers.table.url}/models/sentiment`;
  const inputs = 'A wonderful book.';
  const [{ sentiment }] = await library.classifyAll([inputs]);
  const labels = await new InferenceClient(KEY, { endpointUrl }).textClassification({ inputs });
  expect(labels).toHaveLength(3);
  expect(labels[0]).toEqual({ label: 'positive', score: sentiment.confidence });
  await expect(new InferenceClient('wrong', { endpointUrl }).textClassification({ inputs })).rejects.toThrow(
    'not valid',
  );
});

it('answers again after cutting off an upload', async () => {
  const post = (body) =>
    fetch(`${workers.table.url}/v1/classify`, {
      method: 'POST',
      headers: { authorization: `Bearer ${KEY}`, 'content-type': 'text/plain' },
      body: new Blob([body]).stream(),
      duplex: 'half',
    }).then((response) => response.json());
  expect(await post('a'.repeat(MAX_BODY_BYTES + 100_000))).toMatchObject({ status: 413 });
  expect(await post('Wonderful!')).toHaveProperty('results');
});

it('answers a burst on a cold ONNX Worker', async () => {
  expect(await clientOf('onnx').health()).toEqual({ status: 'ok', engine: 'onnx' });
  const burst = Array.from({ length: 12 }, () => clientOf('onnx').classify({ text: 'A wonderful book.' }));
  for (const { results } of await Promise.all(burst)) expect(results[0].sentiment.label).toBe('positive');
});

describe.each(SHIPPED_MODELS)('three engines on %s', (name) => {
  const { labels, languages } = library.models[name];
  const scoresOf = (results) => results.flatMap((result) => labels.map((label) => result[name].scores?.[label] ?? -1));
  const gap = (a, b) => Math.max(...scoresOf(a).map((score, at) => Math.abs(score - scoresOf(b)[at])));

  it('give the same scores in every language', async () => {
    const onNode = await load([name], { lazy: true, engine: nodeEngine });
    let widest = 0;
    for (const lang of [undefined, ...languages]) {
      const options = { lang, models: [name] };
      const table = (await clientOf('table').classify({ texts: TEXTS, ...options })).results;
      const web = (await clientOf('onnx').classify({ texts: TEXTS, ...options })).results;
      const node = await onNode.classifyAll(TEXTS, options);
      expect(table.filter((result) => result[name].label !== null).length).toBeGreaterThan(1);
      expect(table).toEqual(await library.classifyAll(TEXTS, options));
      expect(gap(web, node)).toBeLessThan(1e-4);
      widest = Math.max(widest, gap(table, web), gap(table, node));
    }
    expect(widest).toBeLessThan(0.02);
    // Folding rounds the weights, so exact agreement would mean that no graph ran.
    if (name === 'sentiment') expect(widest).toBeGreaterThan(0);
  });
});

// In bare workerd, because wrangler's inspector takes minutes to relay all the assets that were fetched.
it('stays under 100 MB with every model, language and embedding loaded, after the longest texts', async () => {
  const folder = scratch()('.');
  buildWorkers(folder);
  const server = await startWorker(folder, 'worker', true);
  onTestFinished(server.stop);
  const client = createClient(server.url, { key: HEADERS.authorization.replace('Bearer ', '') });
  for (const [name, { languages, task }] of Object.entries(library.models)) {
    for (const lang of [undefined, ...languages]) {
      await client.classify({ texts: TEXTS, lang, models: [name] });
      if (task === 'sentiment') await client.embed({ text: TEXTS[0], lang, model: name });
    }
  }
  const longest = 'The room was not good, but I liked the view. '.repeat(MAX_BODY_BYTES / 46);
  for (const lang of library.models.sentiment.languages) await client.classify({ text: longest, lang });
  const megabytes = await retainedMegabytes(server.inspector);
  console.log(`The Worker holds ${megabytes.toFixed(0)} MB.`);
  expect(megabytes).toBeLessThan(100);
});
