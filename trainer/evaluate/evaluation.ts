import type { Reason } from '../../shared/base/result.ts';
import type { Classifier } from '../../shared/classifier.ts';
import { classifyRow } from '../../shared/files/hint.ts';
import type { FileRow } from '../../shared/files/row.ts';
import { groupBy } from '../arrays.ts';
import { nameOf } from '../files/bytes.ts';
import { type CalibrationBin, calibrationBins, confidenceBins, meanGap } from './calibration.ts';
import type { Comparison, ModelId } from './comparison.ts';
import { type CoveragePoint, coverageCurve } from './coverage.ts';
import { nameOfSet } from './label-sets.ts';
import { type Summary, summarise } from './metrics.ts';
import { type Outcome, outcomeOf } from './outcome.ts';

export type TestRow = FileRow & { label: string };

export interface Judgement extends Outcome {
  row: TestRow;
  /** As stated, or else as detected. */
  language: string;
  reason?: Reason;
}

/** The figures for some of the rows. */
export type Slice = Omit<Summary, 'perLabel' | 'confusion'>;

/** What `evaluate --json` prints. */
export interface Evaluation extends Summary {
  model: ModelId;
  abstentions: Partial<Record<Reason, number>>;
  perLanguage: (Slice & { language: string; onTranslations?: boolean })[];
  perFile: (Slice & { file: string })[];
  calibration: CalibrationBin[];
  byConfidence: CalibrationBin[];
  confidenceGap?: number;
  coverage: CoveragePoint[];
  against?: Comparison;
}

/** Of a classifier with one model. */
export function modelId(classifier: Classifier): ModelId {
  const [[name, { version }]] = Object.entries(classifier.models);
  return { name, version };
}

/** Classifies each row as a caller would: from its text, and its language only if that is stated. */
export function judge(classifier: Classifier, rows: readonly TestRow[]): Judgement[] {
  const { name } = modelId(classifier);
  return rows.map((row) => {
    const { language, [name]: answer } = classifyRow(classifier, row);
    if (!row.labelSet) return { ...outcomeOf(row.label, answer), row, language, reason: answer.reason };
    const sets = { truth: row.labelSet, predicted: answer.labels ?? [] };
    const predicted = answer.labels ? nameOfSet(sets.predicted) : null;
    return {
      truth: nameOfSet(sets.truth),
      predicted,
      sets,
      row,
      language,
      reason: answer.labels ? undefined : answer.reason,
    };
  });
}

function sliceOf(outcomes: readonly Outcome[]): Slice {
  const { perLabel: _, confusion: __, ...slice } = summarise(outcomes);
  return slice;
}

/** The model's languages in which no row is written can still be measured on the rows' translations. */
function translatedSlices(classifier: Classifier, judgements: readonly Judgement[]): Evaluation['perLanguage'] {
  const written = new Set(judgements.map(({ language }) => language));
  const unwritten = Object.values(classifier.models)[0].languages.filter((language) => !written.has(language));
  return unwritten.flatMap((lang) => {
    const rows = judgements.flatMap(({ row }) =>
      row.translation?.[lang] ? { ...row, text: row.translation[lang], lang } : [],
    );
    return rows.length === 0 ? [] : { language: lang, onTranslations: true, ...sliceOf(judge(classifier, rows)) };
  });
}

export function evaluationOf(classifier: Classifier, judgements: readonly Judgement[]): Evaluation {
  const reasons = groupBy(
    judgements.flatMap(({ reason }) => reason ?? []),
    (reason) => reason,
  );
  const written = [...groupBy(judgements, ({ language }) => language)]
    .map(([language, part]) => ({ language, ...sliceOf(part) }))
    .sort((a, b) => b.rows - a.rows);
  const byConfidence = confidenceBins(judgements);
  return {
    model: modelId(classifier),
    ...summarise(judgements),
    abstentions: Object.fromEntries([...reasons].map(([reason, { length }]) => [reason, length])),
    perLanguage: [...written, ...translatedSlices(classifier, judgements)],
    perFile: [...groupBy(judgements, ({ row }) => row.file)].map(([file, part]) => ({
      file: nameOf(file),
      ...sliceOf(part),
    })),
    calibration: calibrationBins(judgements),
    byConfidence,
    confidenceGap: meanGap(byConfidence),
    coverage: coverageCurve(judgements),
  };
}
