import { expect, test } from 'vitest';
import { informationGain } from './information-gain.ts';

test('matches a worked example', () => {
  // Values 1, 2 and 3 hold the labels (4, 0), (2, 2) and (0, 4): H = 1, and H(Class | Feature) = ⅓ · 1.
  const values = [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3];
  expect(informationGain(values, [0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1])).toBeCloseTo(2 / 3, 12);
  // (3, 1) and (1, 3) each have an entropy of 2 − ¾ log₂ 3.
  expect(informationGain([5, 9, 5, 9, 5, 9, 5, 9], [0, 1, 0, 1, 0, 1, 1, 0])).toBeCloseTo(0.75 * Math.log2(3) - 1, 12);
});

test('a feature that separates three equal classes gains log₂ 3, and a constant one nothing', () => {
  const labels = [2, 0, 1, 2, 0, 1];
  expect(informationGain([0.9, 0.1, 0.5, 0.8, 0.2, 0.4], labels, 3)).toBeCloseTo(Math.log2(3), 12);
  expect(informationGain([7, 7, 7, 7, 7, 7], labels)).toBeCloseTo(0, 12);
});
