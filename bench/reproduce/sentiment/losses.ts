import { join } from 'node:path';
import type { Row } from '../../../shared/files/row.ts';
import { toUnitLength } from '../../../shared/linear/embeddings.ts';
import { argmax, mean } from '../../../trainer/arrays.ts';
import { readRows } from '../../../trainer/files/read.ts';
import { markdownTable, percent } from '../../../trainer/format/markdown.ts';
import { seededRandom } from '../../../trainer/maths/random.ts';
import { SparseRows } from '../../../trainer/maths/sparse-rows.ts';
import { fitSvm } from '../../../trainer/maths/svm.ts';
import { addScaled, dot } from '../../../trainer/maths/vectors.ts';
import { rankWords } from '../../../trainer/papers/zhou/chi-square.ts';
import { textIn } from '../../../trainer/papers/zhou/parallel-texts.ts';
import { termsOf } from '../../../trainer/papers/zhou/terms.ts';
import { silentProgress } from '../../../trainer/progress.ts';
import { type Losses, learnEmbeddings } from '../../../trainer/tasks/sentiment/embeddings/learn.ts';
import { accuracyOf, marginsOf, SEED } from './domain.ts';
import type { Section } from './figures.ts';

const LANGUAGES = ['en', 'de', 'zh'];
const LABELS = ['negative', 'positive', 'neutral'];
const DIMENSIONS = 64;
const VARIANTS: [string, Partial<Losses>][] = [
  ['All three', {}],
  ['Without reconstruction', { reconstruction: 0 }],
  ['Without contrast (the paper’s two losses)', { contrast: false }],
  ['Without labels', { supervision: 0 }],
];

function toRows(lists: Iterable<[id: number, value: number]>[]): SparseRows {
  const rows = new SparseRows();
  for (const entries of lists) {
    for (const [id, value] of entries) rows.add(id, value);
    rows.endRow();
  }
  return rows;
}

function embed(words: number[], matrix: Float32Array): Float32Array {
  const vector = new Float32Array(DIMENSIONS);
  for (const word of words) addScaled(vector, 0, 1, matrix, word * DIMENSIONS, DIMENSIONS);
  return toUnitLength(vector);
}

const nearest = (query: Float32Array, vectors: Float32Array[]): number =>
  argmax(vectors.map((vector) => dot(query, 0, vector, 0, DIMENSIONS)));

/** The positive and negative rows' vectors, with a constant for the bias. */
function polar(rows: Row[], vectors: Float32Array[]): { rows: SparseRows; labels: number[] } {
  const chosen = [...rows.keys()].filter((row) => rows[row].label !== 'neutral');
  return {
    rows: toRows(chosen.map((row) => [...vectors[row], 1].entries())),
    labels: chosen.map((row) => Number(rows[row].label === 'positive')),
  };
}

/** What each loss of the default method's embeddings contributes. */
export async function losses(data: string): Promise<Section> {
  const read = (split: string): Promise<Row[]> => readRows([join(data, `sentiment/m-absa/en.${split}.jsonl.gz`)]);
  const [train, dev] = [await read('train'), await read('dev')];
  const labels = train.map(({ label = '' }) => LABELS.indexOf(label));
  const sides = LANGUAGES.map((language) => {
    const termsIn = (rows: Row[]): string[][] => rows.map((row) => [...new Set(termsOf(textIn(row, language), 2))]);
    const words = rankWords(termsIn(train), labels, LABELS.length, 3);
    const numbers = new Map(words.map((word, number) => [word, number]));
    const numbered = (rows: Row[]): number[][] =>
      termsIn(rows).map((terms) => terms.flatMap((term) => numbers.get(term) ?? []));
    return { words, train: numbered(train), dev: numbered(dev) };
  });

  const table: string[][] = [];
  for (const [name, variant] of VARIANTS) {
    const random = seededRandom(SEED);
    const matrices = await learnEmbeddings({
      languages: sides.map((side) => ({
        words: side.words.length,
        documents: toRows(side.train.map((ids) => ids.map((id) => [id, 1]))),
      })),
      parallel: train.map((_, row) => LANGUAGES.map((_, language) => ({ language, row }))),
      labels,
      classes: LABELS.length,
      dimensions: DIMENSIONS,
      random,
      progress: silentProgress,
      losses: variant,
    });
    const vectors = sides.map((side, at) => side.dev.map((words) => embed(words, matrices[at])));
    const retrieval = vectors
      .slice(1)
      .map((queries) =>
        mean(queries.map((query, row) => Number(dev[nearest(query, vectors[0])].text === dev[row].text))),
      );
    const english = polar(
      train,
      sides[0].train.map((words) => embed(words, matrices[0])),
    );
    const { weights } = fitSvm({
      ...english,
      columns: DIMENSIONS + 1,
      classes: 2,
      costs: english.labels.map(() => 0.2),
      random,
    });
    const polarity = vectors
      .map((each) => polar(dev, each))
      .map((given) => accuracyOf(marginsOf(given.rows, weights), given.labels));
    const awful = embed([sides[0].words.indexOf('awful')], matrices[0]);
    const neighbours = [1, 2].map(
      (at) =>
        sides[at].words[
          nearest(
            awful,
            sides[at].words.map((_, word) => embed([word], matrices[at])),
          )
        ],
    );
    table.push([name, ...[...retrieval, ...polarity].map((figure) => percent(figure)), neighbours.join(', ')]);
  }
  const header = [
    'Losses',
    'Retrieval de',
    'Retrieval zh',
    'Polarity en',
    'Polarity de',
    'Polarity zh',
    'Nearest to “awful”',
  ];
  return {
    text: `## What each of the embeddings' losses adds\n\nLearned from m-absa's training sentences in three languages, and scored on its ${dev.length} dev sentences, on which the learner's settings were also chosen. Retrieval is the share of translations whose nearest English sentence is their original. Polarity is the accuracy of an SVM that learned from English vectors only.\n\n${markdownTable(header, table)}`,
  };
}
