import { expect, test } from 'vitest';
import { BAD, madeUpReviews } from '../../../test/made-up-reviews.ts';
import { findCounterparts } from './counterparts.ts';
import { termsOf } from './terms.ts';

test("finds each word's translation, also among runs of glyphs", () => {
  const rows = madeUpReviews(200);
  const originals = rows.map(({ text }) => termsOf(text, 2));
  const found = (language) =>
    findCounterparts(
      BAD.map(([word]) => word),
      originals,
      rows.map((row) => termsOf(row.translation[language], 2)),
      3,
    );
  expect(found('de').slice(0, 4)).toEqual(BAD.map((word) => termsOf(word[1], 2)[0]));
  for (const [at, word] of BAD.entries()) expect(word[2]).toContain(found('zh')[at].replace('很', ''));
});

test('looks only near the same place in a long text', () => {
  const filler = (row) => Array.from({ length: 100 }, (_, at) => `${row}-${at}`);
  const originals = [0, 1, 2].map((row) => ['first', ...filler(row), 'last']);
  const translations = [0, 1, 2].map((row) => ['erste', ...filler(row), 'letzte']);
  expect(findCounterparts(['last', 'first'], originals, translations, 3)).toEqual(['letzte', 'erste']);
});
