import { groupBy } from '../../../trainer/arrays.ts';
import { seededRandom } from '../../../trainer/maths/random.ts';
import { fingerprint } from '../../../trainer/pipeline/hold-back.ts';
import {
  type Document,
  isTedTalk,
  readComparable,
  readCorpus,
  readFtd,
  relabel,
  sampleEach,
} from '../common/documents.ts';
import { isEvaluationText, textsOf, withoutEvaluationTexts } from '../common/evaluation-texts.ts';
import { linkLists, notices } from './notices.ts';
import { writtenDocuments } from './written.ts';

/** Each register's labels in CORE, ftd, ginco, ewt and gcdt. A label that is not here fits none, and is left out. */
const SCHEME = {
  narrative: 'NA, A4, A8, A11, News/Reporting, Opinionated News, Prose, news',
  informational: 'IN, A9, A14, A16, Information/Explanation, Legal/Regulation, Research Article, academic, bio',
  instructions: 'HI, A7, Instruction, Recipe',
  opinion: 'OP, A1, A17, Opinion/Argumentation, Review, reviews',
  persuasion: 'IP, A12, Promotion, Promotion of a Product, Promotion of Services, Invitation',
  discussion: 'ID, Forum, answers',
  spoken: 'SP, Interview, interview',
  lyrical: 'LY',
  generated: 'MT, A22, List of Summaries/Excerpts',
};
const REGISTERS = new Map(
  Object.entries(SCHEME).flatMap(([register, labels]) => labels.split(', ').map((label) => [label, register])),
);

/** A page that was machine-translated is generated, whatever else it is. Other mixed pages have no single register. */
function registerOf(page: Document): string | undefined {
  if (isTedTalk(page)) return 'spoken';
  // These United Nations papers are "argument" in ftd, but are reports and minutes and not anyone's opinion piece.
  if (page.label === 'A1' && page.id.endsWith('-un')) return undefined;
  return page.label.split('+').includes('MT') ? 'generated' : REGISTERS.get(page.label);
}

/** Of these two there are few pages, so each counts for more. */
const WEIGHTS: Record<string, number> = { spoken: 5, lyrical: 3 };
const WRITTEN_WEIGHT = 0.5;
/** CORE counts a formal speech as spoken. More of them would teach only parliament. */
const SPEECHES_OF_A_SOURCE = 6;

/** The registers among a CORE page's labels. */
export const registersOf = ({ label }: Document): string[] =>
  label.split('+').flatMap((each) => REGISTERS.get(each) ?? []);

/** The English test split: a quarter of ftd's sites and pages, fixed by a hash of their names. */
const isEnglishTest = ({ group = '' }: Document): boolean =>
  fingerprint(group.replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)])) % 4 === 0;

export interface RegisterRows {
  training: Document[];
  test: Document[];
}

export function registerRows(data: string): RegisterRows {
  const random = seededRandom(1);
  const read = (corpus: string, names: RegExp): Document[] => readCorpus(data, `genre/${corpus}`, names);
  const ftd = relabel(readFtd(data), registerOf);
  const pages = [
    ...relabel([...read('core', /\.(train|dev|all)\./), ...read('ginco', /\.(train|dev)\./)], registerOf, 0),
    ...relabel([...read('ewt', /\.dev\./), ...read('gcdt', /\.(train|dev)\./)], registerOf),
    ...ftd.filter((page) => !isEnglishTest(page)),
  ];
  const test = [
    ...['core', 'ginco', 'ewt', 'gcdt'].flatMap((corpus) => relabel(read(corpus, /\.test\./), registerOf, 0)),
    ...ftd.filter(isEnglishTest),
  ];
  const untested = withoutEvaluationTexts(pages, isEvaluationText(textsOf(test)));
  const lists = [...groupBy(untested, ({ lang }) => lang).values()].flatMap((own) =>
    own.length >= 90 ? linkLists(own, random) : [],
  );
  const languages = new Set(untested.map(({ lang }) => lang));
  // A language's only pages must not be these, or all its own words would speak for their labels.
  const written = writtenDocuments('register').filter(({ lang }) => languages.has(lang));
  const speeches = readComparable(data).filter(({ label, lang }) => label === 'speech' && languages.has(lang));
  const spoken = sampleEach(speeches, ({ source }) => source, SPEECHES_OF_A_SOURCE, random);
  const training = [...untested, ...notices(random), ...written, ...relabel(spoken, () => 'spoken'), ...lists];
  return {
    training: training.map((row) => ({
      ...row,
      weight: (WEIGHTS[row.label] ?? 1) * (written.includes(row) ? WRITTEN_WEIGHT : 1),
    })),
    test,
  };
}
