import { expect, test } from 'vitest';
import { fisherTest, holmAdjusted, wilsonInterval } from './statistics.ts';

test.each([
  [50, 100, 0.4038, 0.5962],
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
])("Wilson's interval for %i of %i", (successes, trials, low, high) => {
  expect(wilsonInterval(successes, trials)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});
// The values are sums of binomial coefficients, in exact fractions.
test.each([
  [[1, 10], [11, 14], 0.00275945618522],
  [[3, 4], [1, 4], 0.485714285714],
  [[0, 20], [0, 30], 1],
  [[20, 20], [0, 30], 2.12182625677e-14],
  [[900, 3000], [340, 1000], 0.0198179961971],
])("Fisher's test of %j against %j", (first, second, pValue) => {
  expect(fisherTest(first, second) / pValue).toBeCloseTo(1, 9);
  expect(fisherTest(second, first) / pValue).toBeCloseTo(1, 9);
});

test("Fisher's test holds for a million rows", () => {
  // The normal approximation: z = 2.
  expect(fisherTest([250_000, 500_000], [251_000, 500_000])).toBeCloseTo(0.0455, 3);
  expect(fisherTest([250_000, 500_000], [300_000, 500_000])).toBe(0);
});

test("Holm's correction keeps the order of the p-values", () => {
  expect(holmAdjusted([0.375, 0.03125, 0.25, 0.875])).toEqual([0.75, 0.125, 0.75, 0.875]);
});
