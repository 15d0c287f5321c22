import { groupBy } from '../../../trainer/arrays.ts';
import { seededRandom } from '../../../trainer/maths/random.ts';
import {
  type Document,
  isTedTalk,
  readComparable,
  readCorpus,
  readFtd,
  relabel,
  sampleEach,
} from '../common/documents.ts';
import { addGerman } from './german.ts';
import { addTranslations } from './translations.ts';

/** Arguments (A1) are left out, because they mix speeches and editorials with essays. */
const FTD_GENRES: Record<string, string | undefined> = { A8: 'news', A9: 'legal', A1: undefined };
const GINCO_GENRES: Record<string, string> = { 'News/Reporting': 'news', 'Legal/Regulation': 'legal' };
const REVIEWS = ['blitzer-amazon', 'danish-trustpilot', 'muchocine', 'online-shopping-10-cats', 'webis-cls-10'];

/** Undefined for a page that is only partly news or legal, or that may be: editorials, talk, unspecified narrative. */
export function genreOfCore({ labels = [] }: Document): string | undefined {
  const joined = labels.join(' ');
  if (joined === 'NA ne' || joined === 'NA sr') return 'news';
  if (joined === 'IN lt') return 'legal';
  const mayBeNews = labels.includes('NA') && !labels.includes('nb');
  return mayBeNews || /\b(ne|sr|lt|ed|SP|MT)\b/.test(joined) ? undefined : 'other';
}

const genreOfFtd = (page: Document): string | undefined =>
  isTedTalk(page) ? 'speech' : page.label in FTD_GENRES ? FTD_GENRES[page.label] : 'other';

/** Chinese and Japanese news articles, put together again from the language detector's training sentences. */
function eastAsianNews(data: string): Document[] {
  const sentences = readCorpus(data, 'languages', /^ntrex\.train/).filter(({ lang }) => lang === 'zh' || lang === 'ja');
  return [...groupBy(sentences, ({ id, group }) => `${id.replace(/\d+$/, '')}${group}`)].map(([id, own]) => ({
    ...{ id, lang: own[0].lang, label: 'news', source: 'ntrex', group: `ntrex:${own[0].group}` },
    text: own.map(({ text }) => text).join(' '),
  }));
}

/** Stories and talks are scarce but long, so each gives a few more passages. */
function laterPassages(page: Document): Document[] {
  if (page.label !== 'A4' && !isTedTalk(page)) return [];
  const passages = page.text.match(/\p{Lu}.{1200,1500}?[.!?]/gu) ?? [];
  return passages.slice(2, 5).map((text) => ({ ...page, text, label: genreOfFtd(page) as string, isExtra: true }));
}

/** They teach the measures, which all languages share, what the web looks like. */
const pagesInOtherLanguages = (data: string): Document[] =>
  [
    ...relabel(readCorpus(data, 'genre/core', /^(fi|tr)\.dev|^(id|no)\.all/), genreOfCore),
    ...relabel(readCorpus(data, 'genre/ginco', /\.(train|dev)\./), ({ label }) =>
      /^(Promotion|Information|Forum|Instruction|Recipe|Review|Prose|Research)/.test(label)
        ? 'other'
        : GINCO_GENRES[label],
    ),
  ].map((page) => ({ ...page, isExtra: true }));

/** Every labelled document for the genre model, with translations that give each language more kinds of source. */
export async function genreRows(data: string): Promise<Document[]> {
  const random = seededRandom(1);
  const comparable = readComparable(data);
  const toTranslate = sampleEach(
    comparable.filter(({ source, lang }) => !['wmt', 'ntrex'].includes(source) && !['de', 'it'].includes(lang)),
    ({ lang, source }) => lang + source,
    80,
    random,
  );
  const core = relabel(readCorpus(data, 'genre/core', /^(fr|sv)\.dev|^(es|pt|zh|ja)\.all/), genreOfCore);
  const ftd = readFtd(data);
  const pages = [
    ...relabel(
      ftd.filter(({ label }) => label !== 'A22'),
      genreOfFtd,
    ),
    ...core,
  ];
  await addTranslations([...pages, ...toTranslate]);
  const passages = ftd.flatMap(laterPassages);
  await addTranslations(passages);
  addGerman([...pages, ...toTranslate, ...passages], data, comparable, random);

  const reviews = REVIEWS.flatMap((corpus) =>
    relabel(readCorpus(data, `sentiment/${corpus}`, /\.train\./), () => 'other'),
  );
  return [
    ...comparable,
    ...eastAsianNews(data),
    ...pages,
    ...passages,
    ...pagesInOtherLanguages(data),
    ...relabel(
      ftd.filter(({ label }) => label === 'A22'),
      () => 'other',
    ),
    ...relabel(readCorpus(data, 'genre/ewt', /\.dev\./), ({ label }) => (label === 'newsgroup' ? undefined : 'other')),
    ...relabel(
      readCorpus(data, 'genre/gcdt', /\.(train|dev)\./),
      ({ label }) => ({ news: 'news', academic: 'other', bio: 'other' })[label],
    ),
    ...sampleEach(
      reviews.filter(({ text, lang }) => text.length >= 400 || lang === 'zh'),
      ({ lang }) => lang,
      150,
      random,
    ),
  ];
}
