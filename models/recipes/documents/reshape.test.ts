import { expect, test } from 'vitest';
import { hardWrapped, opening, shapedLike, withoutBreaks } from './reshape.ts';

const TEXT = 'One two three four. '.repeat(20).trim();

test('wrapping keeps the words, in lines of at most 72 characters', () => {
  const lengths = hardWrapped(TEXT)
    .split('\n')
    .map((line) => line.length);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(72);
  expect(lengths).toHaveLength(6);
  expect(withoutBreaks(hardWrapped(TEXT))).toBe(TEXT);
});

test('an opening ends with a sentence', () => {
  expect(opening(TEXT, 50)).toBe('One two three four. One two three four.');
});

test('a text takes the length and paragraphs of its model', () => {
  const shaped = shapedLike(TEXT, ['x'.repeat(20), 'x'.repeat(60), 'x'.repeat(40)].join('\n\n'));
  expect(shaped.split('\n\n').map((paragraph) => paragraph.length)).toEqual([19, 59, 39]);
});
