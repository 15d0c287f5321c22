import { InputError } from '../../../shared/base/errors.ts';
import { alphabetOf } from '../../../shared/text/alphabet.ts';
import { variantsOf } from '../../languages.ts';
import { inverseFrequencies } from '../../maths/idf.ts';
import type { SparseRows } from '../../maths/sparse-rows.ts';
import { MIN_DOCUMENTS } from '../../pipeline/privacy.ts';
import { rankWords } from './chi-square.ts';
import { findCounterparts } from './counterparts.ts';
import { SentimentWords } from './features.ts';
import type { ParallelTexts } from './parallel-texts.ts';
import { termsOf } from './terms.ts';

const SENTIMENT_WORDS = 2000;
/** The longest run of Chinese or Japanese characters that is taken for a word. */
const LONGEST_RUN = 2;
/** The same for a lexicon's entries, which are known to be words. */
const LONGEST_ENTRY = 4;

/** One language's features, and the texts in terms of them. */
export interface Side {
  words: SentimentWords;
  documents: SparseRows;
  idf: Float32Array;
}

export function sideOf(words: SentimentWords, texts: readonly string[]): Side {
  const documents = words.extract(texts);
  return { words, documents, idf: inverseFrequencies(documents, words.names.length) };
}

/** Chooses the source language's sentiment words by χ², among the lexicon's if there is one, and their counterparts. */
export function chooseWords(corpus: ParallelTexts, lexicon?: readonly string[]): Side[] {
  const { languages, samples, texts, labels, classes, kept } = corpus;
  const termsIn = (language: number, list: readonly string[]): string[][] => {
    const alphabet = alphabetOf(variantsOf(languages[language]));
    const longest = lexicon && language === 0 ? LONGEST_ENTRY : LONGEST_RUN;
    return list.map((text) => termsOf(text, longest, alphabet));
  };
  /** Those of the words that the three-text rule lets into a bundle. */
  const publishable = (language: number, words: readonly string[]): string[] => {
    const holders = new Map(words.map((word) => [word, new Set<number>()]));
    const fresh = samples[language].map((sample) => sample.fresh);
    for (const [row, terms] of termsIn(language, fresh).entries())
      for (const term of terms) holders.get(term)?.add(samples[language][row].document);
    return words.filter((word) => (holders.get(word) as Set<number>).size >= MIN_DOCUMENTS).slice(0, SENTIMENT_WORDS);
  };
  const originals = termsIn(0, texts[0]);
  // An entry is a candidate if it is one term: a word, or a run of glyphs that holds all its other terms.
  const entries = termsIn(0, lexicon ?? []).map((terms) =>
    terms.find((term) => terms.every((part) => term.includes(part))),
  );
  const listed = new Set(entries);
  const candidates = originals
    .slice(0, kept)
    .map((terms) => (lexicon ? terms.filter((term) => listed.has(term)) : terms));
  const chosen = publishable(0, rankWords(candidates, labels, classes, MIN_DOCUMENTS));

  return languages.map((language, at) => {
    const words =
      at === 0 ? chosen : publishable(at, findCounterparts(chosen, originals, termsIn(at, texts[at]), MIN_DOCUMENTS));
    if (words.length === 0) {
      const what = lexicon && at === 0 ? 'word of the lexicon' : 'word';
      const remedy = lexicon && at === 0 ? `Give a lexicon in "${language}", or more rows.` : 'Train on more rows.';
      throw new InputError(`No ${what} is in ${MIN_DOCUMENTS} or more of the "${language}" texts. ${remedy}`);
    }
    return sideOf(new SentimentWords(language, words), texts[at]);
  });
}
