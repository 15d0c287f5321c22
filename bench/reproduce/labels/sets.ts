import { type Document, readCorpus, sampleEach } from '../../../models/recipes/common/documents.ts';
import type { Example } from '../../../shared/files/row.ts';
import { seededRandom } from '../../../trainer/maths/random.ts';

/** clinc150's label for a request that none of its intents covers. */
export const OUT_OF_SCOPE = 'oos';
const FEW = 10;

/** English rows to learn from, and test rows in every language that the set has. */
export interface LabelSet {
  train: Example[];
  test: Example[];
  multiLabel: boolean;
}

function read(data: string, set: string, choose = (rows: Document[]): Document[] => rows): LabelSet {
  const exampleOf = ({ text, lang, label, labels }: Document): Example =>
    labels ? { text, lang, label: labels.join(', '), labelSet: labels } : { text, lang, label };
  const train = choose(readCorpus(data, 'labels', new RegExp(`^${set}\\.en\\.train\\.`))).map(exampleOf);
  const test = readCorpus(data, 'labels', new RegExp(`^${set}\\.\\w+\\.test\\.`)).map(exampleOf);
  return { train, test, multiLabel: train[0].labelSet !== undefined };
}

export const LABEL_SETS: Record<string, (data: string) => LabelSet> = {
  massive: (data) => read(data, 'massive'),
  xsid: (data) => read(data, 'xsid'),
  'review-topics': (data) => read(data, 'review-topics'),
  // Some of its sources have a space before each punctuation mark, which gives their topics away.
  'review-topics, evenly spaced': (data) => {
    const { train, test, multiLabel } = read(data, 'review-topics');
    const respaced = (row: Example): Example => ({ ...row, text: row.text.replace(/\s*(\p{P})\s*/gu, '$1 ') });
    return { train: train.map(respaced), test: test.filter(({ lang }) => lang === 'en').map(respaced), multiLabel };
  },
  'news-topics': (data) => read(data, 'news-topics'),
  banking77: (data) => read(data, 'banking77'),
  [`banking77, ${FEW} rows a label`]: (data) =>
    read(data, 'banking77', (rows) => sampleEach(rows, ({ label }) => label, FEW, seededRandom(1))),
  clinc150: (data) => read(data, 'clinc150', (rows) => rows.filter(({ label }) => label !== OUT_OF_SCOPE)),
  'nlupp-banking': (data) => read(data, 'nlupp-banking'),
  'nlupp-hotels': (data) => read(data, 'nlupp-hotels'),
};
