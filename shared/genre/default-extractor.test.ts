import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOf, tableOf } from '../linear/feature-table.ts';
import { scan } from '../text/scanner.ts';
import { idOf } from '../text/spelling.ts';
import { DefaultExtractor, pairId } from './default-extractor.ts';
import { FIRST_LAYOUT, STRUCTURE_MEASURES } from './structure.ts';
import { endingId, stemId } from './word-parts.ts';

const IDS = {
  été: idOf('été'),
  'a été': pairId(idOf('a'), idOf('été'), false),
  'regl-': stemId(idOf('regl')),
  'regle-': stemId(idOf('regle')),
  '-ent': endingId(idOf('ent')),
  réglet: idOf('réglet'),
  ...Object.fromEntries(['图', '书', '图书', '图书馆'].map((word) => [word, idOf(word)])),
};
const table = tableOf(new Map(Object.values(IDS).map((id) => [keyOf(id), 1])));
const nameOf = new Map(Object.entries(IDS).map(([name, id]) => [table.rowOf(id), name]));
const MEASURES = STRUCTURE_MEASURES + 1;
const extractor = new DefaultExtractor(table, new Set(), MEASURES, table, { words: 1, glyphs: 3 });

function features(text) {
  const tokens = scan(text, undefined, undefined, table);
  const { ids, values, count } = extractor.extract(tokens, 0, tokens.count);
  return {
    names: [...ids.subarray(MEASURES, count)].map((id) => nameOf.get(id - MEASURES)),
    values: [...values.subarray(0, count)],
  };
}
const TEXT = 'Le règlement a été modifié cet été. Le Conseil, qui a délibéré (2), a voté le règlement en 2021.';

test('an unknown word is its longest stem and its ending, and a known one is only itself', () => {
  expect(features(TEXT).names).toEqual(['-ent', 'regle-', 'été', 'a été']);
  expect(features('réglet').names).toEqual(['réglet']);
});

test('a script without spaces is read by the longest words that fit', () => {
  expect(features('图书馆有图书和书').names).toEqual(['图书馆', '图书', '书']);
});

test('a word counts for more if it comes early, or again', () => {
  const filler = 'x '.repeat(200);
  const valueIn = (text) => features(text).values[MEASURES];
  const late = valueIn(`${filler}x été`);
  expect(valueIn(`été ${filler}x`) / late).toBeCloseTo(2.8, 1);
  expect(valueIn(`${filler}été été`) / late).toBeCloseTo(Math.SQRT2, 2);
});

test('Unicode form and wrapping change nothing, and paragraphs only their own measures', () => {
  expect(features(TEXT.normalize('NFD'))).toEqual(features(TEXT));
  expect(features(TEXT.replace('a voté', 'a\r\nvoté'))).toEqual(features(TEXT));
  const broken = features(TEXT.replace('. ', '.\n\n')).values;
  expect(broken.slice(FIRST_LAYOUT, STRUCTURE_MEASURES)).toEqual([Math.fround(Math.log(8)), 1, 0]);
  expect(broken.fill(Number.NaN, FIRST_LAYOUT, STRUCTURE_MEASURES)).toEqual(features(TEXT).values);
});

test('any text gives finite values, and leaves nothing behind for the next', () => {
  const expected = features(TEXT);
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.string(), (rare, common) => {
      expect(features(`été ${rare}${common}`).values.toSpliced(FIRST_LAYOUT, 3).every(Number.isFinite)).toBe(true);
      expect(features(TEXT)).toEqual(expected);
    }),
    { seed: 1 },
  );
});
