import { expect, test } from 'vitest';
import { mcNemar, signTest } from './statistics.ts';

test('the sign test sums both tails of the binomial distribution', () => {
  expect(signTest(1, 9)).toBeCloseTo(22 / 1024, 12);
  expect(signTest(9, 1)).toBeCloseTo(22 / 1024, 12);
  expect(signTest(5, 5)).toBe(1);
  expect(signTest(0, 0)).toBe(1);
});

test('the sign test holds for more trials than a double can halve', () => {
  // The normal approximation: z = 99.5 / 50.
  expect(signTest(4900, 5100)).toBeCloseTo(0.0466, 3);
});

test("McNemar's test counts only the rows on which the systems differ", () => {
  const test = mcNemar([true, true, true, false, false], [true, false, false, true, false]);
  expect(test).toMatchObject({ wins: 2, losses: 1 });
});
