import { expect, test } from 'vitest';
import { comparisonTable } from './comparison.ts';
import { interleave, median } from './timing.ts';

test('contenders take turns in both orders, and warm-ups are not counted', async () => {
  let clock = 0;
  const costs = await interleave({ a: () => clock++, b: async () => clock++ }, { rounds: 3, warmUps: 1 });
  expect(costs).toEqual({ a: [2, 5, 6], b: [3, 4, 7] });
});

test('a spent budget still leaves one round', async () => {
  expect(await interleave({ a: () => 1 }, { rounds: 5, budget: 0 })).toEqual({ a: [1] });
});

test('the median of an even count favours neither side', () => {
  expect([median([10, 1, 2]), median([10, 1, 2, 4])]).toEqual([2, 3]);
});

test('a ratio is the median of the ratios within rounds', () => {
  const { rows } = comparisonTable('', ['a', 'b'], [{ what: 'x', ours: [2, 30, 10], other: [1, 10, 10] }]);
  expect(rows).toEqual([['x', '10', '10', '2 (1–3)']]);
});
