import type { Evaluation, Slice } from './evaluation.ts';
import { count, percent } from './markdown.ts';
import type { Confusion, Summary } from './metrics.ts';
import type { Table } from './table.ts';

const THRESHOLDS = [0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99];

export interface Headline {
  name: string;
  value: string;
  detail: string;
}

const interval = ({ accuracyInterval }: Slice): string => accuracyInterval.map((end) => percent(end)).join('–');

export function headlines(evaluation: Evaluation): Headline[] {
  const { accuracy, macroF1, polarity, calibrationError, abstained, rows, perLabel, abstentions } = evaluation;
  const majority = Math.max(...perLabel.map((label) => label.rows)) / rows;
  const reasons = Object.entries(abstentions).map(([reason, times]) => `${count(times)} ${reason}`);
  const figures: [string, number | undefined, string][] = [
    ['Accuracy', accuracy, `95% interval ${interval(evaluation)}`],
    ['Commonest label', majority, 'the accuracy to beat'],
    ['Macro F1', macroF1, 'every label counts the same'],
    ['Polarity', polarity, 'positive against negative'],
    ['Calibration error', calibrationError, 'lower is better'],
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
  return {
    title: `By ${kind.toLowerCase()}, %`,
    header: [kind, 'Rows', 'Accuracy', '95% interval', 'Macro F1'],
    rows: slices.map(([name, slice]) => [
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
  const byLanguage = sliceTable(
    'Language',
    perLanguage.map((slice) => [slice.language + (slice.onTranslations ? ' *' : ''), slice]),
  );
  if (perLanguage.some(({ onTranslations }) => onTranslations)) {
    byLanguage.note = "* Measured on the rows' translations, and left out of every other figure.";
  }
  const byFile = sliceTable(
    'File',
    perFile.map((slice) => [slice.file, slice]),
  );
  return perFile.length > 1 ? [byLanguage, byFile] : [byLanguage];
}

export function confusionTable({ labels, counts, abstained }: Confusion): Table {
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

export const calibrationTable = ({ calibration }: Evaluation): Table => ({
  title: 'Rows by confidence',
  note: 'Confidence is renormalised over the labels that these rows have.',
  header: ['Mean confidence, %', 'Rows', 'Right, %'],
  rows: calibration.map(({ confidence, rows, accuracy }) => [percent(confidence), count(rows), percent(accuracy)]),
});
