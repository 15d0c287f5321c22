import { expect, test } from 'vitest';
import { meanFromUnlabelled } from './standardisation.ts';

test('a shift that one genre could explain is left alone, and a larger one is followed', () => {
  const usual = { mean: [0, 0], deviation: [1, 1] };
  const mean = meanFromUnlabelled(Array(990).fill(Float32Array.of(1.5, -6)), {
    ...usual,
    centres: [usual.mean, usual.mean],
  });
  expect(mean).toEqual([0, expect.closeTo(-6 * 0.99 + 2)]);
});
