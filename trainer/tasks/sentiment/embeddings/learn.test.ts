import { expect, test } from 'vitest';
import { toUnitLength } from '../../../../shared/linear/embeddings.ts';
import { madeUpReviews } from '../../../../test/made-up-reviews.ts';
import { argmax } from '../../../arrays.ts';
import { seededRandom } from '../../../maths/random.ts';
import { SparseRows } from '../../../maths/sparse-rows.ts';
import { dot } from '../../../maths/vectors.ts';
import { textIn } from '../../../papers/zhou/parallel-texts.ts';
import { termsOf } from '../../../papers/zhou/terms.ts';
import { silentProgress } from '../../../progress.ts';
import { learnEmbeddings } from './learn.ts';

const D = 16;
const rows = madeUpReviews(300);
const sides = ['en', 'de'].map((language) => {
  const texts = [...rows.map((row) => termsOf(textIn(row, language), 2)), []];
  const names = [...new Set(texts.flat()), 'unseen'];
  const documents = new SparseRows();
  for (const terms of texts) {
    for (const term of new Set(terms)) documents.add(names.indexOf(term), 1);
    documents.endRow();
  }
  return { names, words: names.length, documents };
});
const learn = (changes = {}) =>
  learnEmbeddings({
    languages: sides,
    parallel: [...rows, 'empty'].map((_, row) => [0, 1].map((language) => ({ language, row }))),
    labels: [...rows.map((_, row) => row % 3), -1],
    classes: 3,
    dimensions: D,
    random: seededRandom(1),
    progress: silentProgress,
    ...changes,
  });
const vectorOf = (matrix, word) => toUnitLength(matrix.slice(word * D, (word + 1) * D));

function expectTranslations([english, german]) {
  for (const [word, translation] of [
    ['awful', 'schrecklich'],
    ['great', 'toll'],
    ['book', 'buch'],
    ['square', 'eckig'],
  ]) {
    const query = vectorOf(english, sides[0].names.indexOf(word));
    const cosines = sides[1].names.map((_, other) => dot(query, 0, vectorOf(german, other), 0, D));
    expect(sides[1].names[argmax(cosines)]).toBe(translation);
  }
}

test('a word is nearest to its translation, an unseen word stays zero, and a seed fixes the result', async () => {
  const matrices = await learn();
  expectTranslations(matrices);
  expect(matrices[0].slice(-D)).toEqual(new Float32Array(D));
  expect(await learn()).toEqual(matrices);
});

test('a new language joins an earlier space without moving it', async () => {
  const [earlier] = await learn();
  const [english, german] = await learn({ start: [earlier, undefined], random: seededRandom(2) });
  expectTranslations([earlier, german]);
  const awful = sides[0].names.indexOf('awful');
  expect(dot(vectorOf(earlier, awful), 0, vectorOf(english, awful), 0, D)).toBeGreaterThan(0.9);
});

test('texts in one language alone teach which words go together', async () => {
  const [english] = await learn({ parallel: rows.map((_, row) => [{ language: 0, row }]), labels: undefined });
  const [awful, boring, blue] = ['awful', 'boring', 'blue'].map((word) =>
    vectorOf(english, sides[0].names.indexOf(word)),
  );
  expect(dot(awful, 0, boring, 0, D)).toBeGreaterThan(dot(awful, 0, blue, 0, D));
});
