import { languageName } from '../../shared/report/wording.ts';
import { count, percent } from '../format/markdown.ts';
import type { Table } from '../format/table.ts';
import type { Comparison } from './comparison.ts';
import type { Evaluation, Slice } from './evaluation.ts';
import type { Confusion, Summary } from './metrics.ts';

const MOST_IN_MATRIX = 10;
const MOST_LISTED = 15;
/** A slice of fewer rows is weak or strong by chance. */
const FEWEST_TO_RANK = 10;
const THRESHOLDS = [0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99];

export interface Headline {
  name: string;
  value: string;
  detail: string;
}

const interval = ({ accuracyInterval }: Slice): string => accuracyInterval.map((end) => percent(end)).join('–');

export function headlines(evaluation: Evaluation): Headline[] {
  const { accuracy, macroF1, microF1, polarity, confidenceGap, abstained, rows, perLabel, abstentions } = evaluation;
  const majority = Math.max(...perLabel.map((label) => label.rows)) / rows;
  const reasons = Object.entries(abstentions).map(([reason, times]) => `${count(times)} ${reason}`);
  const figures: [string, number | undefined, string][] = [
    ['Micro F1', microF1, 'over all the labels of all rows'],
    [microF1 === undefined ? 'Accuracy' : 'All labels right', accuracy, `95% interval ${interval(evaluation)}`],
    ['Commonest label', microF1 === undefined ? majority : undefined, 'the accuracy to beat'],
    ['Macro F1', macroF1, 'every label counts the same'],
    ['Polarity', polarity, 'positive against negative'],
    ['Confidence gap', confidenceGap, 'from accuracy; lower is better'],
    ['No label given', abstained > 0 ? abstained / rows : undefined, `counted wrong: ${reasons.join(', ')}`],
  ];
  return figures.flatMap(([name, figure, detail]) =>
    figure === undefined ? [] : { name, value: `${percent(figure)}%`, detail },
  );
}

export const labelTable = ({ perLabel }: Summary): Table => ({
  title: 'By label, %',
  header: ['Label', 'Rows', 'Precision', 'Recall', 'F1'],
  rows: perLabel.map(({ label, rows, precision, recall, f1 }) => [
    label,
    count(rows),
    ...[precision, recall, f1].map((figure) => percent(figure)),
  ]),
});

function sliceTable(kind: string, slices: readonly [string, Slice][]): Table {
  const isSmall = ({ rows }: Slice): number => Number(rows < FEWEST_TO_RANK);
  const ranked = slices.toSorted(([, a], [, b]) => isSmall(a) - isSmall(b) || a.accuracy - b.accuracy);
  const smallOnes = slices.some(([, slice]) => isSmall(slice))
    ? `, and those with under ${FEWEST_TO_RANK} rows last`
    : '';
  return {
    title: `By ${kind.toLowerCase()}, %`,
    note: slices.length > 1 ? `The weakest comes first${smallOnes}.` : undefined,
    header: [kind, 'Rows', 'Accuracy', '95% interval', 'Macro F1'],
    rows: ranked.map(([name, slice]) => [
      name,
      count(slice.rows),
      percent(slice.accuracy),
      interval(slice),
      percent(slice.macroF1),
    ]),
  };
}

/** By language, and by file if there are several. */
export function sliceTables({ perLanguage, perFile }: Evaluation): Table[] {
  const translated = perLanguage.filter(({ onTranslations }) => onTranslations);
  const byLanguage = sliceTable(
    'Language',
    perLanguage
      .filter((slice) => !translated.includes(slice))
      .map((slice) => [`${languageName(slice.language)} (${slice.language})`, slice]),
  );
  if (translated.length > 0) {
    const languages = translated.map(({ language }) => languageName(language)).join(', ');
    const unmeasured = `Not measured: ${languages}. The rows are only translated into them, and real text is much harder.`;
    byLanguage.note = `${byLanguage.note ?? ''} ${unmeasured}`.trim();
  }
  const byFile = sliceTable(
    'File',
    perFile.map((slice) => [slice.file, slice]),
  );
  return perFile.length > 1 ? [byLanguage, byFile] : [byLanguage];
}

/** With more labels, a matrix is too wide to read. */
export const fitsMatrix = ({ labels }: Confusion): boolean => labels.length <= MOST_IN_MATRIX;

export function confusedPairs({ labels, counts }: Confusion): Table {
  const pairs = counts.flatMap((row, truth) =>
    row.flatMap((times, given) => (times > 0 && truth !== given ? { truth, given, times } : [])),
  );
  return {
    title: 'Most confused pairs',
    header: ['True label', "The model's", 'Rows'],
    rows: pairs
      .sort((a, b) => b.times - a.times)
      .slice(0, MOST_LISTED)
      .map(({ truth, given, times }) => [labels[truth], labels[given], count(times)]),
  };
}

/** All labels if they are few, and else those that it does worst on. */
export function weakestLabels(summary: Summary): Table {
  const { perLabel } = summary;
  if (perLabel.length <= MOST_LISTED) return labelTable(summary);
  const weakest = labelTable({ ...summary, perLabel: perLabel.toSorted((a, b) => a.f1 - b.f1).slice(0, MOST_LISTED) });
  return { ...weakest, title: 'The weakest labels, %', note: `--json and --report have all ${perLabel.length}.` };
}

export function confusionTable(confusion: Confusion): Table {
  if (!fitsMatrix(confusion)) return confusedPairs(confusion);
  const { labels, counts, abstained } = confusion;
  const hasAbstentions = abstained.some((times) => times > 0);
  return {
    title: 'Confusion matrix',
    note: "Rows are true labels, and columns are the model's.",
    header: ['', ...labels, ...(hasAbstentions ? ['(none)'] : [])],
    rows: labels.map((label, k) => [label, ...[...counts[k], ...(hasAbstentions ? [abstained[k]] : [])].map(count)]),
  };
}

export const thresholdTable = ({ coverage }: Evaluation): Table => ({
  title: 'Choosing minConfidence',
  note: 'Below minConfidence the model answers "uncertain". Take the lowest value that is right often enough.',
  header: ['minConfidence', 'Rows labelled, %', 'Right among those, %'],
  rows: coverage
    .filter(({ minConfidence }) => THRESHOLDS.includes(minConfidence))
    .map((point) => [point.minConfidence.toFixed(2), percent(point.coverage), percent(point.precision)]),
});

export const confidenceTable = ({ byConfidence }: Evaluation): Table => ({
  title: 'Rows by confidence',
  note: "This is each answer's confidence, which minConfidence is compared with.",
  header: ['Confidence', 'Rows', 'Mean confidence, %', 'Right, %'],
  rows: byConfidence.map(({ from, confidence, rows, accuracy }) => [
    `${from.toFixed(1)}–${(from + 0.1).toFixed(1)}`,
    count(rows),
    percent(confidence),
    percent(accuracy),
  ]),
});

export function comparisonTable(evaluation: Evaluation, against: Comparison): Table {
  const row = (role: string, { model, accuracy, macroF1 }: Evaluation | Comparison, alone: number): string[] => [
    `${role}: ${model.name} (${model.version})`,
    percent(accuracy),
    percent(macroF1),
    count(alone),
  ];
  const finding =
    against.verdict === 'no-difference' ? 'not significantly different' : `significantly ${against.verdict}`;
  const p = against.pValue < 0.001 ? 'p < 0.001' : `p = ${against.pValue.toFixed(3)}`;
  return {
    title: 'Against the old model',
    note: `The new model is ${finding} (McNemar's exact test, ${p}).`,
    header: ['Model', 'Accuracy, %', 'Macro F1, %', 'Rows only it got right'],
    rows: [row('new', evaluation, against.wins), row('old', against, against.losses)],
  };
}
