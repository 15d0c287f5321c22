// Learns one space for many languages from two teachers' vectors. English is the hub that the others are fitted to.
import { concat } from '../../shared/base/concat.ts';
import type { LexiconPack } from '../../shared/space/lexicon.ts';
import { mean, sum } from '../arrays.ts';
import { SparseRows } from '../maths/sparse-rows.ts';
import { dot } from '../maths/vectors.ts';
import { chooseConcepts, mixesOf } from './concepts.ts';
import { fitToSentences, sumsOf } from './fit.ts';
import { leastSquares, principalAxes } from './linear-maps.ts';
import { Matrix, nearestOf, productsOf } from './matrix.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A word with this share of all text starts at half the length of a rare one (Arora et al. 2017). */
const HALVING_SHARE = 1e-3;
/** A word is first translated into its nearest concepts, by a softmax of their cosines that favours common ones. */
const TRANSLATION = { candidates: 16, temperature: 0.05, frequencyPower: 0.5, share: 0.6 };
/** The bridge is fitted to so many of the commonest English words. */
const BRIDGE_WORDS = 20_000;
/** The teacher's vector for a sentence is a less sure target than the sentence's translation. */
const TEACHER_TRUST = 0.85;
/** Lengths are evened out by this power, since a question word says little of a topic but much of an intent. */
const LENGTH_POWER = 0.5;

/** What a language is learned from. The vectors are centred in place. */
export interface Lesson {
  vocabulary: Vocabulary;
  /** Each word on its own, by a teacher that knows translations. */
  wordVectors: Matrix;
  /** Sentences with no English translation, and each one's vector by a teacher that knows meanings. */
  sentences: readonly string[];
  sentenceVectors: Matrix;
  translated: readonly { text: string; english: string }[];
}

export interface Hub {
  vocabulary: Vocabulary;
  /** From the space of the sentences' teacher to ours. */
  mean: Float64Array;
  axes: Matrix;
  /** From the space of the words' teacher to ours, and the concepts as that teacher has them. */
  bridge: Matrix;
  likenesses: Matrix;
  /** The English words' vectors. */
  fitted: Matrix;
  /** The English words that are concepts. */
  concepts: number[];
}

const lengthOf = (vector: Float32Array): number => Math.sqrt(dot(vector, 0, vector, 0, vector.length));

/** Scales vectors to a mean length of 1, and then shortens those of common words. */
function weighed(vectors: Matrix, { words }: Vocabulary): Matrix {
  const typical = mean(words.map((_, word) => lengthOf(vectors.row(word))));
  for (const [word, { share }] of words.entries()) {
    const scale = HALVING_SHARE / (HALVING_SHARE + share) / typical;
    for (let d = 0, vector = vectors.row(word); d < vector.length; d++) vector[d] *= scale;
  }
  return vectors;
}

/** A teacher's vectors less what all the language's words share. */
function centred(vectors: Matrix): Matrix {
  vectors.centre();
  return vectors;
}

/** `meanings` has each English word's vector by the teacher of the sentences. */
export async function learnHub(english: Lesson, meanings: Matrix, dimensions: number, count: number): Promise<Hub> {
  const { vocabulary, wordVectors, sentences, sentenceVectors } = english;
  const centre = sentenceVectors.centre();
  const axes = await principalAxes(sentenceVectors, dimensions);
  const start = weighed(await productsOf(centred(meanings), axes), vocabulary);
  const targets = (await productsOf(sentenceVectors, axes)).directions();
  const fitted = fitToSentences(start, vocabulary.spellings, vocabulary.read(sentences), targets);
  const concepts = await chooseConcepts(fitted, count);
  const words = centred(wordVectors).directions();
  const common = [...vocabulary.words.keys()].slice(0, BRIDGE_WORDS);
  const bridge = await leastSquares(words.pick(common), fitted.pick(common).directions());
  return { vocabulary, mean: centre, axes, bridge, likenesses: words.pick(concepts), fitted, concepts };
}

/** Carries each word over the bridge, and moves it toward the concepts that the teacher finds it like. That drops much noise. */
async function translate(lesson: Lesson, { vocabulary, concepts, ...hub }: Hub): Promise<Matrix> {
  const { candidates, temperature, frequencyPower, share } = TRANSLATION;
  const own = centred(lesson.wordVectors).directions();
  const start = weighed((await productsOf(own, hub.bridge)).directions(), lesson.vocabulary);
  const { count, ids, products } = await nearestOf(own, hub.likenesses, candidates);
  const translations = new SparseRows();
  for (let first = 0; first < ids.length; first += count) {
    const words = Array.from(ids.subarray(first, first + count), (concept) => concepts[concept]);
    const odds = words.map(
      (word, at) =>
        Math.exp((products[first + at] - products[first]) / temperature) *
        vocabulary.words[word].share ** frequencyPower,
    );
    const total = sum(odds);
    for (const [at, word] of words.entries()) translations.add(word, (share * odds[at]) / total);
    translations.endRow();
  }
  return sumsOf(
    translations,
    hub.fitted,
    new Matrix(
      start.values.map((value) => (1 - share) * value),
      start.width,
    ),
  );
}

/** Fits a language's words so that its sentences land on their English translations, or else where the teacher says. */
export async function learnWords(lesson: Lesson, hub: Hub): Promise<Matrix> {
  const { vocabulary, sentences, sentenceVectors, translated } = lesson;
  const start = await translate(lesson, hub);
  sentenceVectors.centre(hub.mean);
  const targets = concat(Float32Array, [
    sumsOf(hub.vocabulary.read(translated.map(({ english }) => english)), hub.fitted).directions().values,
    (await productsOf(sentenceVectors, hub.axes)).directions().values.map((value) => TEACHER_TRUST * value),
  ]);
  const texts = [...translated.map(({ text }) => text), ...sentences];
  return fitToSentences(start, vocabulary.spellings, vocabulary.read(texts), new Matrix(targets, start.width));
}

/** The concepts' vectors, of length 1. */
export const conceptVectors = ({ fitted, concepts }: Hub): Matrix => fitted.pick(concepts).directions();

export async function lexiconOf(vocabulary: Vocabulary, vectors: Matrix, hub: Hub): Promise<LexiconPack> {
  const mixes = await mixesOf(vectors.directions(), conceptVectors(hub));
  for (let word = 0; word < mixes.length; word++) {
    const length = lengthOf(vectors.row(word)) ** LENGTH_POWER;
    for (let at = mixes.offsets[word]; at < mixes.offsets[word + 1]; at++) mixes.values[at] *= length;
  }
  return vocabulary.pack(mixes);
}
