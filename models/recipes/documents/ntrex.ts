import { groupBy } from '../../../trainer/arrays.ts';
import { type Document, readCorpus } from '../common/documents.ts';

export const ntrexSentences = (data: string, split: 'train' | 'test'): Document[] =>
  ['languages', 'text'].flatMap((corpus) => readCorpus(data, corpus, new RegExp(`^ntrex\\..*${split}\\.`)));

/** NTREX's news articles, which are the same in every language, put together again from their sentences. */
export function ntrexArticles(data: string, split: 'train' | 'test'): Document[] {
  const sentences = ntrexSentences(data, split);
  return [...groupBy(sentences, ({ id, group }) => `${id.replace(/\d+$/, '')}${group}`)].map(([id, own]) => ({
    ...{ id, lang: own[0].lang, label: 'news', source: 'ntrex', group: `ntrex:${own[0].group}` },
    text: own.map(({ text }) => text).join(' '),
  }));
}
