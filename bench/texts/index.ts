import { readCorpus } from '../../models/recipes/common/documents.ts';
import { ntrexSentences } from '../../models/recipes/documents/ntrex.ts';
import type { Example } from '../../shared/files/row.ts';
import { groupBy, sum } from '../../trainer/arrays.ts';
import { languagesIn } from '../../trainer/languages.ts';
import { seededRandom, shuffle } from '../../trainer/maths/random.ts';
import type { Settings } from '../measure/part.ts';
import { drawTexts, TIMED, writtenSentences } from './written.ts';

export const LENGTHS = ['short', 'medium', 'long'] as const;
export type Length = (typeof LENGTHS)[number];

const LONG_BYTES = 100_000;
const SENTENCES_OF_A_REVIEW = 10;
const DRAWN_REVIEWS = 500;
const SHORTEST_DOCUMENT = 300;
const REVIEW_SETS: Record<string, string> = { en: 'blitzer-amazon', ja: 'webis-cls-10', zh: 'nlpcc2013-clsc' };

/** A string of its own, as a parsed request gives. Slices and joins of other strings are read at other speeds. */
export const detached = (text: string): string => JSON.parse(JSON.stringify(text));

export const testRows = (data: string, corpus: string, language: string): Example[] =>
  readCorpus(data, corpus, new RegExp(`^${language}\\.test\\.`));

export const megabytesOf = (texts: readonly string[]): number =>
  sum(texts.map((text) => Buffer.byteLength(text))) / 1e6;

/** The first texts that reach this many bytes, starting over if they run out. */
export function firstBytes(texts: readonly string[], bytes: number, from = 0): string[] {
  const taken: string[] = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(taken[taken.length - 1])) {
    taken.push(texts[(from + taken.length) % texts.length]);
  }
  return taken;
}

/** What the benchmarks read: the corpora's test files if they are at hand, and model-written text if not. */
export class Texts {
  private readonly data: string | undefined;
  /** Of each sample: too many for a processor to learn its branches, and few enough for the slowest peer. */
  private readonly bytes: number;
  private readonly files = new Map<string, string[]>();

  constructor({ data, quick }: Pick<Settings, 'data' | 'quick'>) {
    this.data = data;
    this.bytes = quick ? 10_000 : 250_000;
  }

  get source(): string {
    return this.data
      ? 'Texts are from test files. Short is a sentence of m-absa, medium is a review, and long is reviews joined to 100 KB.'
      : 'Texts are made of 36 model-written sentences in each language: short is one, medium is ten, and long is ' +
          '100 KB. So small a vocabulary flatters every contender; `--data DIR` uses real text.';
  }

  /** Every review at hand. */
  reviews(language: string): string[] {
    return this.data && REVIEW_SETS[language]
      ? this.read(this.data, `sentiment/${REVIEW_SETS[language]}`, language)
      : drawTexts(this.sentences(language), language, DRAWN_REVIEWS, SENTENCES_OF_A_REVIEW);
  }

  sample(length: Length, language: string): string[] {
    if (length === 'short') return this.take(this.sentences(language));
    const reviews = this.reviews(language);
    if (length === 'medium') return this.take(reviews);
    const count = Math.ceil(this.bytes / LONG_BYTES);
    const starts = Array.from({ length: count }, (_, at) => Math.floor((at * reviews.length) / count));
    return starts.map((from) => detached(firstBytes(reviews, LONG_BYTES, from).join('\n\n')));
  }

  /** Web documents: short ones in English (EWT), and whole pages in French (CORE). */
  documents(language: 'en' | 'fr'): string[] {
    const texts = this.data
      ? this.read(this.data, language === 'en' ? 'genre/ewt' : 'genre/core', language)
      : drawTexts(
          this.reviews(language).map((review) => `${review}\n\n`),
          language,
          DRAWN_REVIEWS,
          5,
        );
    return this.take(texts.filter((text) => text.length >= SHORTEST_DOCUMENT));
  }

  /** The same sentences in each language: NTREX's news, which all 40 have. */
  translations(): Map<string, string[]> {
    if (!this.data) return new Map(TIMED.map((language) => [language, writtenSentences(language)]));
    const byLanguage = groupBy(
      ntrexSentences(this.data, 'test').filter(({ lang }) => languagesIn('sentiment').includes(lang)),
      ({ lang }) => lang,
    );
    // A language may be there in two scripts.
    const count = byLanguage.get('en')?.length;
    return new Map(
      Array.from(byLanguage, ([lang, rows]) => [lang, rows.slice(0, count).map(({ text }) => detached(text))]),
    );
  }

  private sentences(language: string): string[] {
    if (!this.data) return writtenSentences(language);
    return this.read(this.data, 'sentiment/m-absa', language);
  }

  private take(texts: readonly string[]): string[] {
    return shuffle(firstBytes(texts, this.bytes), seededRandom(1)).map(detached);
  }

  private read(data: string, corpus: string, language: string): string[] {
    const key = `${corpus}/${language}`;
    const texts =
      this.files.get(key) ?? shuffle(testRows(data, corpus, language), seededRandom(1)).map(({ text }) => text);
    this.files.set(key, texts);
    return texts;
  }
}
