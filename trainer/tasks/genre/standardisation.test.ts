import { expect, test } from 'vitest';
import { NO_WORDS } from './model.ts';
import { restandardise } from './standardisation.ts';

test('a shift that one genre could explain is left alone, and a larger one is followed', () => {
  const usual = { mean: [0, 0], deviation: [1, 1] };
  const model = { ...usual, table: NO_WORDS, abbreviations: [], labels: 2, weights: new Float32Array(6) };
  const stream = Array(990).fill({ measures: Float32Array.of(1.5, -6), rows: new Int32Array(0), value: 0 });
  const { mean } = restandardise(model, stream, { ...usual, centres: [usual.mean, usual.mean] });
  expect(mean).toEqual([0, expect.closeTo(-6 * 0.99 + 2)]);
});
