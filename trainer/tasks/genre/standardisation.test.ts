import { expect, test } from 'vitest';
import { fitStandardisation, meanFromUnlabelled } from './standardisation.ts';

test('a shift that one genre could explain is left alone, and a larger one is followed', () => {
  const usual = { mean: [0, 0], deviation: [1, 1] };
  const mean = meanFromUnlabelled(Array(990).fill(Float32Array.of(1.5, -6)), {
    ...usual,
    centres: [usual.mean, usual.mean],
  });
  expect(mean).toEqual([0, expect.closeTo(-6 * 0.99 + 2)]);
});

test('a language keeps a sure prior, and otherwise follows its rows', () => {
  const rowsIn = (lang) => Array(5000).fill({ measures: Float32Array.of(1), label: 0, lang });
  const prior = { of: () => [1.5], isSure: (language) => language === 'sure' };
  const { means, pooled } = fitStandardisation([...rowsIn('sure').slice(0, 50), ...rowsIn('other')], 1, prior);
  expect(means.get('sure')).toEqual([1.5]);
  expect(means.get('other')[0] + pooled.centres[0][0]).toBeCloseTo(1, 1);
});
