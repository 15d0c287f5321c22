import { groupBy } from '../../../trainer/arrays.ts';
import { seededRandom } from '../../../trainer/maths/random.ts';
import { fingerprint } from '../../../trainer/pipeline/hold-back.ts';
import { type Document, isTedTalk, readCorpus, readFtd, relabel } from '../common/documents.ts';
import { isEvaluationText, textsOf, withoutEvaluationTexts } from '../common/evaluation-texts.ts';
import { linkLists, notices } from './notices.ts';
import { addTranslations } from './translations.ts';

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

/** The English test split: a quarter of ftd's sites and pages, fixed by a hash of their names. */
const isEnglishTest = ({ group = '' }: Document): boolean =>
  fingerprint(group.replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)])) % 4 === 0;

export interface RegisterRows {
  training: Document[];
  test: Document[];
}

export async function registerRows(data: string): Promise<RegisterRows> {
  const random = seededRandom(1);
  const read = (corpus: string, names: RegExp): Document[] => readCorpus(data, `genre/${corpus}`, names);
  const ftd = relabel(readFtd(data), registerOf);
  const pages = [
    ...relabel([...read('core', /\.(train|dev|all)\./), ...read('ginco', /\.(train|dev)\./)], registerOf, 0),
    ...relabel([...read('ewt', /\.dev\./), ...read('gcdt', /\.(train|dev)\./)], registerOf),
    ...ftd.filter((page) => !isEnglishTest(page)),
  ];
  const written = notices(random);
  // A translation of a generated page would teach nothing: every translation here is a machine's.
  await addTranslations([
    ...pages.filter(({ label, source, text }) => label !== 'generated' && source !== 'ud-ewt' && text.length >= 200),
    ...written,
  ]);
  const test = [
    ...['core', 'ginco', 'ewt', 'gcdt'].flatMap((corpus) => relabel(read(corpus, /\.test\./), registerOf, 0)),
    ...ftd.filter(isEnglishTest),
  ];
  const untested = withoutEvaluationTexts(pages, isEvaluationText(textsOf(test)));
  const lists = [...groupBy(untested, ({ lang }) => lang).values()].flatMap((own) =>
    own.length >= 90 ? linkLists(own, random) : [],
  );
  return { training: [...untested, ...written, ...lists], test };
}
