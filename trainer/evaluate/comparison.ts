import type { Evaluation, Judgement, ModelId } from './evaluation.ts';
import { count, percent } from './markdown.ts';
import { accuracy, isRight, macroF1 } from './metrics.ts';
import { mcNemar, type PairedTest } from './statistics.ts';
import type { Table } from './table.ts';

const SIGNIFICANCE = 0.05;

/** The figures of an earlier model on the same rows. `wins` and `losses` are the new model's. */
export interface Comparison extends PairedTest {
  model: ModelId;
  accuracy: number;
  macroF1: number;
  verdict: 'better' | 'worse' | 'no-difference';
}

/** Both lists are in the order of the same rows. */
export function compare(current: readonly Judgement[], earlier: readonly Judgement[], model: ModelId): Comparison {
  const test = mcNemar(current.map(isRight), earlier.map(isRight));
  const direction = test.wins > test.losses ? 'better' : 'worse';
  const verdict = test.pValue < SIGNIFICANCE ? direction : 'no-difference';
  return { model, accuracy: accuracy(earlier), macroF1: macroF1(earlier), ...test, verdict };
}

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
