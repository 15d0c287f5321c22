import { InputError } from '../../../shared/base/errors.ts';
import { ScriptVariants } from '../../../shared/sentiment/variants.ts';
import { inverseFrequencies } from '../../maths/idf.ts';
import type { SparseRows } from '../../maths/sparse-rows.ts';
import { MIN_DOCUMENTS } from '../../privacy.ts';
import { scriptVariantsOf } from '../../tasks/sentiment/cues.ts';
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
export async function chooseWords(corpus: ParallelTexts, lexicon?: readonly string[]): Promise<Side[]> {
  const { languages, texts, labels, classes, kept } = corpus;
  const variants = await Promise.all(languages.map(scriptVariantsOf));
  const termsIn = (language: number, list: readonly string[]): string[][] => {
    const script = variants[language] && new ScriptVariants(variants[language]);
    const longest = lexicon && language === 0 ? LONGEST_ENTRY : LONGEST_RUN;
    return list.map((text) => termsOf(text, longest, script));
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
  const chosen = rankWords(candidates, labels, classes, MIN_DOCUMENTS).slice(0, SENTIMENT_WORDS);

  return languages.map((language, at) => {
    const words =
      at === 0
        ? chosen
        : findCounterparts(chosen, originals, termsIn(at, texts[at]), MIN_DOCUMENTS).slice(0, SENTIMENT_WORDS);
    if (words.length === 0) {
      const what = lexicon && at === 0 ? 'word of the lexicon' : 'word';
      const remedy = lexicon && at === 0 ? `Give a lexicon in "${language}", or more rows.` : 'Train on more rows.';
      throw new InputError(`No ${what} is in ${MIN_DOCUMENTS} or more of the "${language}" texts. ${remedy}`);
    }
    return sideOf(new SentimentWords(language, words, variants[at]), texts[at]);
  });
}
