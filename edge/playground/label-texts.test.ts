import { expect, test, vi } from 'vitest';
import { ApiError, MAX_BODY_BYTES, MAX_TEXTS } from '../api/client.ts';
import { labelTexts } from './label-texts.ts';

const quiet = { signal: new AbortController().signal, onProgress() {}, onWait() {} };

test('sends every text once, in order and within the limits, and waits out a 429', async () => {
  const texts = Array.from({ length: 2500 }, (_, index) => String(index).padEnd(index < 100 ? 30_000 : 0));
  let calls = 0;
  const send = async (batch) => {
    expect(batch.length).toBeLessThanOrEqual(MAX_TEXTS);
    expect(JSON.stringify(batch).length).toBeLessThan(MAX_BODY_BYTES);
    if (++calls === 2) throw new ApiError('Too many requests.', 429, 0.01);
    return batch;
  };
  expect(await labelTexts(texts, { ...quiet, send })).toEqual(texts);
});

test('a text that is too large costs only itself, and any other refusal waits for the user', async () => {
  const refusingOnce = (status) => vi.fn(async (batch) => batch).mockRejectedValueOnce(new ApiError('No.', status));
  expect(await labelTexts(['text'], { ...quiet, send: refusingOnce(413) })).toEqual(['No.']);
  const onStuck = vi.fn(async () => {});
  expect(await labelTexts(['text'], { ...quiet, send: refusingOnce(403), onStuck })).toEqual(['text']);
  expect(onStuck).toHaveBeenCalledOnce();
});

test('work that was cancelled is not tried again', async () => {
  const send = vi.fn().mockRejectedValue(new TypeError());
  await expect(labelTexts(['text'], { ...quiet, send, signal: AbortSignal.abort('cancelled') })).rejects.toBe(
    'cancelled',
  );
  expect(send).toHaveBeenCalledOnce();
});
