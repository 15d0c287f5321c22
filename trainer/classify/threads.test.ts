import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { openInput } from './input.ts';
import { loadModels } from './local.ts';
import { classifyLocally } from './threads.ts';

test('another thread takes its share, with the same answers and in order', async () => {
  const models = { references: ['sentiment'], engine: 'table' };
  const classifier = await loadModels(models);
  const [answer] = await classifier.classifyAll(['I love this book']);
  const here = vi.spyOn(classifier, 'classifyAll');
  const { layout } = await openInput([], [], {});
  const job = { layout, format: 'jsonl', options: {}, models: [{ name: 'sentiment' }] };

  const sent = [];
  async function* batches() {
    while (sent.length - here.mock.calls.length < 40) {
      // Bursts overfill the other thread, so that this one overtakes it.
      if (sent.length % 10 === 0) await setTimeout(50);
      sent.push({ id: sent.length, text: 'I love this book' });
      yield { batch: [{ at: sent.length, fields: sent.at(-1) }], input: 0, layout };
    }
  }
  const written = [];
  for await (const { piece } of classifyLocally(batches(), job, classifier, models, 2)) {
    written.push(JSON.parse(Buffer.from(piece).toString()));
  }
  expect(sent.length).toBeGreaterThan(here.mock.calls.length + 30);
  expect(written).toEqual(sent.map((fields) => ({ ...fields, ...answer })));
});
