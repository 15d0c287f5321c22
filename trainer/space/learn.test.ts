import { expect, test } from 'vitest';
import { Lexicon } from '../../shared/space/lexicon.ts';
import { scan } from '../../shared/text/scanner.ts';
import { seededRandom } from '../maths/random.ts';
import { learnHub, learnWords, lexiconOf } from './learn.ts';
import { Matrix } from './matrix.ts';
import { Vocabulary } from './vocabulary.ts';

const [WORDS, WIDTH] = [40, 48];
const random = seededRandom(1);
const noise = (rows) =>
  new Matrix(
    Float32Array.from({ length: rows * WIDTH }, () => random() - 0.5),
    WIDTH,
  );
const meanings = noise(WORDS);
const numbers = [...new Array(WORDS).keys()];
const spell = (language) => (word) =>
  language + [...word.toString(8)].map((digit) => 'aeioumnr'[Number(digit)]).join('');
const sentences = (count, below) =>
  Array.from({ length: count }, () => [0, 1, 2].map(() => Math.floor(random() * below)));
const vocabularyOf = (language) =>
  new Vocabulary(
    language,
    numbers.map((word) => ({ spelling: spell(language)(word), share: 1e-4 })),
  );
const textOf = (words, language) => words.map(spell(language)).join(' ');

test('a word finds its English concept through the teacher or, where the teacher is wrong, through translations', async () => {
  const english = sentences(400, WORDS);
  const sums = english.flatMap((words) =>
    [...meanings.row(0).keys()].map((d) => words.reduce((sum, word) => sum + meanings.row(word)[d], 0)),
  );
  const hub = await learnHub(
    {
      vocabulary: vocabularyOf('en'),
      wordVectors: meanings.pick(numbers),
      sentences: english.map((words) => textOf(words, 'en')),
      sentenceVectors: new Matrix(Float32Array.from(sums), WIDTH),
      translated: [],
    },
    meanings.pick(numbers),
    32,
    WORDS,
  );
  // The teacher knows nothing of the first ten words, and the sentences have none of the last ten.
  const wordVectors = meanings.pick(numbers);
  wordVectors.values.set(noise(10).values);
  const vocabulary = vocabularyOf('de');
  const translated = sentences(600, WORDS - 10).map((words) => ({
    text: textOf(words, 'de'),
    english: textOf(words, 'en'),
  }));
  const lesson = { vocabulary, wordVectors, sentences: [], sentenceVectors: noise(0), translated };
  const { finder, starts, concepts, shares } = new Lexicon(
    await lexiconOf(vocabulary, await learnWords(lesson, hub), hub),
  );
  const strongest = numbers.map((word) => {
    const [row] = finder.find(scan(spell('de')(word))).rows;
    const own = [...shares.subarray(starts[row], starts[row + 1])];
    return hub.concepts[concepts[starts[row] + own.indexOf(Math.max(...own))]];
  });
  expect(strongest).toEqual(numbers);
});
