import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FeatureTable, keyOf } from '../linear/feature-table.ts';
import { scan } from '../text/scanner.ts';
import { idOf } from '../text/spelling.ts';
import { DefaultExtractor, endingId, stemId } from './default-extractor.ts';
import { FIRST_LAYOUT, STRUCTURE_MEASURES } from './structure.ts';

const ids = [idOf('été'), idOf('a été'), stemId(idOf('regle')), endingId(idOf('ent')), idOf('absent')];
const table = new FeatureTable(Int32Array.from(ids, keyOf).sort(), new Uint8Array(ids.length).fill(1));
const MEASURES = STRUCTURE_MEASURES + 1;
const extractor = new DefaultExtractor(table, new Set(), MEASURES);

function features(text) {
  const tokens = scan(text);
  const { ids, values, count } = extractor.extract(tokens, 0, tokens.count);
  return {
    rows: [...ids.subarray(MEASURES, count)].map((id) => id - MEASURES),
    values: [...values.subarray(0, count)],
  };
}
const TEXT = 'Le règlement a été modifié cet été. Le Conseil, qui a délibéré (2), a voté le règlement en 2021.';

test('finds each word, pair, stem and ending once', () => {
  expect(features(TEXT).rows.toSorted()).toEqual(
    ids
      .slice(0, 4)
      .map((id) => table.rowOf(id))
      .toSorted(),
  );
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
