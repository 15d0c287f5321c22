import { groupBy } from '../../arrays.ts';
import type { Random } from '../../maths/random.ts';
import { SparseRows } from '../../maths/sparse-rows.ts';
import { fitSvm } from '../../maths/svm.ts';
import { type Linear, marginsOf, standardised } from './model.ts';
import type { Point } from './vectors.ts';

/** The sizes of the inputs, against a text's words, whose vector is about 1 long. A larger one is penalised less. */
const MEASURE_SCALE = { alone: 0.06, withWords: 0.03 };
const BIAS_SCALE = 0.5;
const EARLIER_SCALE = 0.2;
/** How much a copy counts against the text as written. */
const COPY_WEIGHT = 0.3;
/** A language needs this many documents of a label before its words may speak for or against it. */
const LEAST_KNOWN = 3;
/** Held-back accuracy settles well before the solver does. */
const EPOCHS = 8;

export interface LayerProblem {
  points: readonly Point[];
  labels: number;
  /** Each language's reading and standardisation, and an earlier model whose margins are further inputs. */
  starts: ReadonlyMap<string, Linear>;
  /** For each of the earlier model's labels, its place among the new ones, or −1. */
  kept: readonly number[];
  useWords: boolean;
  cost: number;
  /** A label's documents count by its rarity in their language to this power: at 1, all labels weigh the same. */
  balance: number;
  random: Random;
}

/** The labels that enough of these points have. */
export function knownLabels(points: readonly Point[], least: number = LEAST_KNOWN): number[] {
  const byLabel = groupBy(
    points.filter(({ isExcerpt }) => !isExcerpt),
    ({ label }) => label,
  );
  return [...byLabel].filter(([, own]) => own.length >= least).map(([label]) => label);
}

function weightsOf(points: readonly Point[], power: number): number[] {
  const byLabel = groupBy(points, ({ label }) => label);
  const balance = new Map(
    [...byLabel].map(([label, own]) => [label, (points.length / own.length / byLabel.size) ** power]),
  );
  return points.map(
    ({ label, isExcerpt, sample }) =>
      (balance.get(label) as number) * (isExcerpt || sample.isTranslation ? COPY_WEIGHT : 1),
  );
}

/** The root of each table row's inverse document frequency, scaled so that a typical text's vector is 1 long. */
function rowScales(points: readonly Point[], rows: number): Float32Array {
  const documents = new Float32Array(rows);
  for (const point of points) for (const row of point.rows) documents[row]++;
  const idf = documents.map((count) => count && Math.sqrt(Math.log((points.length + 1) / count)));
  let squares = 1e-9;
  for (const { rows: own, value } of points) for (const row of own) squares += (idf[row] * value) ** 2;
  return idf.map((value) => value * Math.sqrt(points.length / squares));
}

/**
 * Fits one SVM to all languages, and returns a function that folds it into any language's start.
 * Equal words and stems in different languages share their weights.
 */
export function fitLayer(problem: LayerProblem): (start: Linear, language?: string) => Linear {
  const { labels, starts, kept, useWords, cost, random } = problem;
  const measures = problem.points[0].measures.length;
  const measureScale = useWords ? MEASURE_SCALE.withWords : MEASURE_SCALE.alone;
  const firstEarlier = measures + 1;
  const firstWord = firstEarlier + kept.length;
  const columnOfKey = new Map<number, number>();
  const words = new Map<string, { columns: Int32Array; scales: Float32Array }>();
  const rows = new SparseRows();
  const targets: number[] = [];
  const costs: number[] = [];
  const rivals: number[][] = [];
  const everyLabel = knownLabels(problem.points, 1);

  for (const [language, points] of groupBy(problem.points, ({ sample }) => sample.lang)) {
    const start = starts.get(language) as Linear;
    const columns = (useWords ? start.table.keys : new Int32Array(0)).map((key) => {
      if (!columnOfKey.has(key)) columnOfKey.set(key, firstWord + columnOfKey.size);
      return columnOfKey.get(key) as number;
    });
    const scales = rowScales(useWords ? points : [], columns.length);
    words.set(language, { columns, scales });
    const known = useWords ? knownLabels(points) : everyLabel;
    const weights = weightsOf(points, problem.balance);
    for (const [index, point] of points.entries()) {
      const inputs = standardised(start, point.measures);
      for (let id = 0; id < measures; id++) if (inputs[id] !== 0) rows.add(id, inputs[id] * measureScale);
      rows.add(measures, BIAS_SCALE);
      for (const [k, margin] of marginsOf(start, point).entries()) rows.add(firstEarlier + k, margin * EARLIER_SCALE);
      if (useWords) for (const row of point.rows) rows.add(columns[row], scales[row] * point.value);
      rows.endRow();
      targets.push(point.label);
      costs.push(cost * weights[index]);
      rivals.push(known);
    }
  }

  const columns = firstWord + columnOfKey.size;
  const prior = new Float32Array(columns * labels);
  for (const [k, label] of kept.entries())
    if (label >= 0) prior[(firstEarlier + k) * labels + label] = 1 / EARLIER_SCALE;
  const competes = (row: number, rival: number): boolean => rivals[row].includes(rival);
  const svm = { rows, columns, classes: labels, labels: targets, costs, competes, prior, random };
  const learnt = fitSvm({ ...svm, tolerance: 0.1, maxEpochs: EPOCHS }).weights;

  return (start, language = '') => {
    const size = measures + start.table.keys.length + 1;
    const weights = new Float32Array(size * labels);
    const add = (row: number, column: number, scale: number): void => {
      for (let k = 0; k < labels; k++) weights[row * labels + k] += scale * learnt[column * labels + k];
    };
    for (let id = 0; id < measures; id++) add(id, id, measureScale);
    add(size - 1, measures, BIAS_SCALE);
    const own = words.get(language);
    if (own) for (const [row, column] of own.columns.entries()) add(measures + row, column, own.scales[row]);
    for (const [at, weight] of start.weights.entries()) {
      add(Math.floor(at / start.labels), firstEarlier + (at % start.labels), weight * EARLIER_SCALE);
    }
    return { ...start, labels, weights };
  };
}
