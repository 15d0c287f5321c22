import type { Example } from '../../../shared/files/row.ts';
import { groupBy } from '../../../trainer/arrays.ts';
import type { Random } from '../../../trainer/maths/random.ts';
import { type Document, readCorpus } from '../common/documents.ts';
import { learnGloss } from './gloss.ts';
import { openingToTranslate } from './translations.ts';

/** English and German sentences: review sentences, and the paragraphs of news articles that have equally many. */
function sentencePairs(data: string, comparable: readonly Document[]): [string, string][] {
  const reviews = readCorpus(data, 'sentiment/m-absa', /^en\.train/);
  const articles = groupBy(
    comparable.filter(({ label, group }) => label === 'news' && group),
    ({ group }) => group,
  );
  return [
    ...reviews.map(({ text, translation }): [string, string] => [text, translation?.de ?? '']),
    ...[...articles.values()].flatMap((versions) => {
      const [en, de] = ['en', 'de'].map(
        (language) => versions.find(({ lang }) => lang === language)?.text.split('\n\n') ?? [],
      );
      return en.length === de.length ? en.map((paragraph, i): [string, string] => [paragraph, de[i]]) : [];
    }),
  ];
}

/** No corpus has German web pages and Apertium has no German, so rows that exist in English are glossed into it. */
export function addGerman(
  rows: readonly Example[],
  data: string,
  comparable: readonly Document[],
  random: Random,
): void {
  const gloss = learnGloss(sentencePairs(data, comparable), random);
  for (const row of rows) {
    const english = row.lang === 'en' ? openingToTranslate(row) : row.translation?.en;
    if (english) row.translation = { ...row.translation, de: gloss(english) };
  }
}
