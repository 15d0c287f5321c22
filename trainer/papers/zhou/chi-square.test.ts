import { expect, test } from 'vitest';
import { chiSquare, rankWords } from './chi-square.ts';

test('two classes agree with the 2 × 2 formula N(AD − BC)² / ((A + B)(C + D)(A + C)(B + D))', () => {
  // In 30 of 40 positive texts and 10 of 60 negative ones.
  expect(chiSquare([30, 10], [40, 60])).toBeCloseTo((100 * (30 * 50 - 10 * 10) ** 2) / (40 * 60 * 40 * 60), 10);
});

test('three classes agree with the table worked cell by cell', () => {
  // Each class expects 4 texts with the word and 6 without: (16 + 4 + 4) / 4 + (16 + 4 + 4) / 6.
  expect(chiSquare([8, 2, 2], [10, 10, 10])).toBeCloseTo(10, 10);
});

test('a word that is everywhere, or spread evenly, scores nothing, and an empty class changes nothing', () => {
  expect(chiSquare([5, 9], [5, 9])).toBe(0);
  expect(chiSquare([2, 4], [10, 20])).toBe(0);
  expect(chiSquare([3, 0, 1], [4, 0, 4])).toBe(chiSquare([3, 1], [4, 4]));
});

test('ranking counts a word once in a text, and drops rare words', () => {
  const texts = ['the good rare rare', 'the good fine', 'the fine', 'the'].map((text) => text.split(' '));
  expect(rankWords(texts, [1, 1, 1, 0], 2, 2)).toEqual(['good', 'fine', 'the']);
});
