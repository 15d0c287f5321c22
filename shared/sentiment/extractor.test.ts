import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cuesOf } from '../../trainer/tasks/sentiment/cues.ts';
import { optionsFor } from '../../trainer/tasks/sentiment/settings.ts';
import { TableBuilder } from '../../trainer/tasks/sentiment/table-builder.ts';
import { alphabetOf } from '../text/alphabet.ts';
import { scan } from '../text/scanner.ts';
import { SentimentExtractor } from './extractor.ts';

const options = optionsFor(['negative', 'positive']);
const SETTINGS = {
  ...options.settings,
  reachAfter: 3,
  reachBefore: 2,
  negated: -0.5,
  beforeContrast: 0.25,
  afterContrast: 1.5,
  aside: 0.5,
  lengthPower: 0,
};

/** Returns a function from a text to its features' values by name. */
function reader(language, phrases, settings = {}, variants = undefined) {
  const alphabet = alphabetOf(variants);
  const builder = new TableBuilder(alphabet);
  const named = phrases.flatMap((phrase) => {
    const id = builder.addPhrase(phrase);
    return [
      [id, phrase],
      [builder.addNegation(id), `¬${phrase}`],
    ];
  });
  for (const [phrase, cue] of cuesOf(language, options)) builder.addCue(phrase, cue);
  const table = builder.build();
  const names = new Map(named.map(([id, name]) => [table.rowOf(id), name]));
  const extractor = new SentimentExtractor(table, { ...SETTINGS, ...settings });
  return (text) => {
    const { ids, values, count } = extractor.extract(scan(text, undefined, alphabet, table)).features();
    const found = {};
    for (let at = 0; at < count; at++) found[names.get(ids[at])] = (found[names.get(ids[at])] ?? 0) + values[at];
    return found;
  };
}

describe('English', () => {
  const read = reader('en', ['good', 'slow', 'top notch', 'waste of money']);

  test.each([
    ['a top notch waste of money', { 'top notch': 1, 'waste of money': 1 }],
    ['good good good', { good: 1 }],
    ['GOOOOOD and sloooow', { good: 1, slow: 1 }],
    ['not a very good one', { good: -0.5, '¬good': 1 }],
    ['not a very very good one', { good: 1 }],
    ['never slow, good', { slow: -0.5, '¬slow': 1, good: 1 }],
    ['not\n\ngood', { good: 1 }],
    ['not only good', { good: 1 }],
    ['good but slow', { good: 0.25, slow: 1.5 }],
    ['Good. However, slow.', { good: 0.25, slow: 1.5 }],
    ['although slow, good', { slow: 0.5, good: 1 }],
    ['Is it good?! Not at all.', { good: -1, '¬good': 2 }],
    ['Is it good? No idea.', { good: 1 }],
    ['It looked good, but it was not', { good: -1, '¬good': 2 }],
  ])('%j', (text, expected) => expect(read(text)).toEqual(expected));

  test('a single line break is a space, and earlier texts leave no trace', () => {
    const word = fc.constantFrom('good', 'slow', 'not', 'but', 'top', 'notch', 'it', '?', '.', ',', 'although', 'Zq');
    fc.assert(
      fc.property(fc.array(word, { maxLength: 30 }), (words) => {
        expect(read(words.join('\n'))).toEqual(read(words.join(' ')));
      }),
      { seed: 2, numRuns: 400 },
    );
  });

  test('no text leaves a trace in a later one, however many lie between', () => {
    for (const between of [0, 253, 254, 255, 256, 509]) {
      expect(read('good')).toEqual({ good: 1 });
      for (let text = 0; text < between; text++) read('slow');
    }
    expect(read('good')).toEqual({ good: 1 });
  });

  test('the paper counts repeats', () => {
    const counted = reader('en', ['good'], { repeats: true, negated: 0 });
    expect(counted('good, good, not good, not good')).toEqual({ good: 2, '¬good': 1 });
  });
});

test('a German negator reaches back', () => {
  expect(reader('de', ['gefällt'])('Gefällt mir nicht')).toEqual({ gefällt: -0.5, '¬gefällt': 1 });
});

test('a Japanese negator only reaches back', () => {
  expect(reader('ja', ['便利', '満足'])('便利ではない満足')).toEqual({ 便利: -0.5, '¬便利': 1, 満足: 1 });
});

test('Chinese: a negator inside a word is none, variants are one, and identity is silent', () => {
  const read = reader('zh', ['好', '书', '人'], {}, ['書', '书']);
  expect(read('不错的好書')).toEqual({ 好: 1, 书: 1 });
  expect(read('黑人不好')).toEqual({ 好: -0.5, '¬好': 1 });
});

describe('a space in a script that needs none', () => {
  const negated = (word) => ({ [word]: -0.5, [`¬${word}`]: 1 });
  const words = { zh: ['贵', '好'], ja: ['便利', '満足'], th: ['แพง', 'ดี'] };

  test.each([
    ['zh', '不贵 好', { ...negated('贵'), 好: 1 }],
    ['zh', '不贵\u3000好', { ...negated('贵'), 好: 1 }],
    ['zh', '不很\n好', negated('好')],
    ['zh', '不 很 好', negated('好')],
    ['zh', '不像 X 好', negated('好')],
    ['zh', '不 贵，不贵 好', { ...negated('贵'), 好: 1 }],
    ['ja', '満足 便利ではない', { 満足: 1, ...negated('便利') }],
    ['ja', '便利 で は ない', negated('便利')],
    ['th', 'ไม่แพง ดี', { ...negated('แพง'), ดี: 1 }],
  ])('%s %j', (language, text, expected) => expect(reader(language, words[language])(text)).toEqual(expected));

  test('ends no clause in a model that did not learn so', () => {
    expect(reader('zh', words.zh, { pauses: undefined })('不贵 好')).toEqual({ ...negated('贵'), ...negated('好') });
  });
});
