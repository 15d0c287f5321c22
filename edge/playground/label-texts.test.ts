import { expect, test } from 'vitest';
import { ApiError, MAX_BODY_BYTES, MAX_TEXTS } from '../api/client.ts';
import { labelTexts } from './label-texts.ts';

test('sends every text once, in order and within the limits, and waits out a 429', async () => {
  const texts = Array.from({ length: 2500 }, (_, index) => String(index).padEnd(index < 100 ? 30_000 : 0));
  let calls = 0;
  const classify = async (request) => {
    expect(request.texts.length).toBeLessThanOrEqual(MAX_TEXTS);
    expect(JSON.stringify(request).length).toBeLessThan(MAX_BODY_BYTES);
    if (++calls === 2) throw new ApiError('Too many requests.', 429, 0.01);
    return { results: request.texts };
  };
  expect(await labelTexts({ classify }, texts, {})).toEqual(texts);
});

test('a text that is too large costs only itself, and any other refusal ends the work', async () => {
  const refusing = (status) => ({ classify: () => Promise.reject(new ApiError('No.', status)) });
  expect(await labelTexts(refusing(413), ['text'], {})).toEqual(['No.']);
  await expect(labelTexts(refusing(401), ['text'], {})).rejects.toThrow('No.');
});
