import { expect, test } from 'vitest';
import { FeatureTable, keyOf } from '../linear/feature-table.ts';
import { scan } from '../text/scanner.ts';
import { idOf } from '../text/spelling.ts';
import { MARKS } from './extractor.ts';
import { PaperExtractor, WINDOW } from './paper-extractor.ts';

// "the" is the most common word, and has an IDF of 0. Every other word has 1.
const table = new FeatureTable(Int32Array.of(keyOf(idOf('the'))), Uint8Array.of(1));
const typeRatios = Float32Array.from({ length: WINDOW }, (_, at) => (at === WINDOW - 1 ? 0.5 : 1));
const extractor = new PaperExtractor(table, new Set(), { idf: Float32Array.of(0, 1), typeRatios });

function features(text) {
  const tokens = scan(text);
  return [...extractor.extract(tokens, 0, tokens.count).values];
}
const closeTo = (numbers) => numbers.map((number) => expect.closeTo(number, 5));

test('gives the 78 features of a worked example', () => {
  // 12 tokens: sentences of 2, 4 and 6, in paragraphs of 2 and 10. 7 words, of 5 types.
  const values = features('Cats win\n\nThe cats sat. The dog (12).');
  expect(values).toHaveLength(78);
  expect([values[MARKS.indexOf('.')], values[MARKS.indexOf('(')], values[MARKS.indexOf(',')]]).toEqual(
    closeTo([2 / 12, 1 / 12, 0]),
  );
  expect(values.slice(32, 42)).toEqual(
    closeTo([12, 4, Math.sqrt(8 / 3), 6, 4, 1, 1 / 3, 5 / 12, (5 / 7) * 0.5, 1 / 12]),
  );
  expect(values.slice(43, 48)).toEqual(closeTo([2 / 5, 1 / 5, 1 / 5, 1 / 5, 0]));
  expect(values.slice(53, 55)).toEqual(closeTo([2 / 12, 0]));
});

test('average precision is that of the ten keywords’ places', () => {
  const precisions = Array.from({ length: 10 }, (_, found) => (found + 1) / (found + 3));
  expect(features('the the a b c d e f g h i j')[42]).toBeCloseTo(precisions.reduce((a, b) => a + b) / 10, 5);
});

test('the type/token ratio is the mean over every window', () => {
  const words = Array.from({ length: 420 }, (_, at) => String.fromCharCode(0x4e00 + ((at * at + (at >> 3)) % 257)));
  const windows = Array.from(
    { length: 420 - WINDOW + 1 },
    (_, at) => new Set(words.slice(at, at + WINDOW)).size / WINDOW,
  );
  expect(features(words.join(''))[40]).toBeCloseTo(windows.reduce((a, b) => a + b) / windows.length, 5);
});
