import { expect, test } from 'vitest';
import { STRUCTURE_MEASURES } from '../../../shared/genre/structure.ts';
import { DESCRIBED, languageOf } from '../../languages.ts';
import { Concepts } from '../../space/shipped-concepts.ts';
import { CLASS_NAMES, ConceptClasses } from './classes.ts';
import { DEFAULT_MEASURES } from './measures.ts';

const NAMES = Object.keys(CLASS_NAMES);
const concepts = await Concepts.open();

test('every measure has a name', () => {
  expect(DEFAULT_MEASURES).toHaveLength(STRUCTURE_MEASURES + NAMES.length);
});

test('English lists every class, and no language lists an unknown one', () => {
  expect(Object.keys(languageOf('en').classes)).toEqual(NAMES);
  expect(NAMES).toEqual(
    expect.arrayContaining([...new Set(DESCRIBED.flatMap((each) => Object.keys(languageOf(each).classes ?? {})))]),
  );
});

test.each([
  ['pl', 'poniedziałek', 'weekday'],
  ['ko', '경찰', 'crime'],
  ['el', 'ζάχαρη', 'food'],
  ['hu', 'mondta', 'said'],
  ['nl', 'fiets', undefined],
])('the space puts %s "%s" in the class %s', async (language, word, name) => {
  const mix = (await concepts.meaningsIn(language)).mixOf(word);
  expect(NAMES[new ConceptClasses(concepts).of(mix) - 1]).toBe(name);
});
