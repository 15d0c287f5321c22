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
import { ntrexArticles } from './ntrex.ts';
import { writtenDocuments } from './written.ts';

/** Arguments (A1) are left out, because they mix speeches and editorials with essays. */
const FTD_GENRES: Record<string, string | undefined> = { A8: 'news', A9: 'legal', A1: undefined };
const GINCO_GENRES: Record<string, string> = { 'News/Reporting': 'news', 'Legal/Regulation': 'legal' };
/** A few talks stand against thousands of speeches in parliament. */
const TALK_WEIGHT = 8;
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

/** Stories and talks are scarce but long, so each gives a few more passages. */
function laterPassages(page: Document): Document[] {
  if (page.label !== 'A4' && !isTedTalk(page)) return [];
  const passages = page.text.match(/\p{Lu}.{1200,1500}?[.!?]/gu) ?? [];
  return passages.slice(2, 5).map((text) => ({ ...page, text, label: genreOfFtd(page) as string, isExtra: true }));
}

const genreOfGinco = ({ label }: Document): string | undefined =>
  /^(Promotion|Information|Forum|Instruction|Recipe|Review|Prose|Research)/.test(label) ? 'other' : GINCO_GENRES[label];

/** Every labelled document for the genre model. */
export function genreRows(data: string): Document[] {
  const random = seededRandom(1);
  const ftd = readFtd(data);
  const tested = new Set(ntrexArticles(data, 'test').map(({ group }) => group));
  const reviews = REVIEWS.flatMap((corpus) =>
    relabel(readCorpus(data, `sentiment/${corpus}`, /\.train\./), () => 'other'),
  );
  return [
    ...readComparable(data).filter(({ group }) => !tested.has(group)),
    ...ntrexArticles(data, 'train').filter(({ lang }) => lang === 'zh' || lang === 'ja'),
    ...relabel(ftd, genreOfFtd),
    ...ftd.flatMap(laterPassages),
    ...writtenDocuments('genre').map((row) => ({ ...row, weight: row.label === 'speech' ? TALK_WEIGHT : 2 })),
    ...relabel(readCorpus(data, 'genre/core', /\.(train|dev|all)\./), genreOfCore),
    ...relabel(readCorpus(data, 'genre/ginco', /\.(train|dev)\./), genreOfGinco),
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
