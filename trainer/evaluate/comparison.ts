import { accuracy, macroF1 } from './metrics.ts';
import { isRight, type Outcome } from './outcome.ts';
import { mcNemar, type PairedTest } from './statistics.ts';

const SIGNIFICANCE = 0.05;

export interface ModelId {
  name: string;
  version: string;
}

/** The figures of an earlier model on the same rows. `wins` and `losses` are the new model's. */
export interface Comparison extends PairedTest {
  model: ModelId;
  accuracy: number;
  macroF1: number;
  verdict: 'better' | 'worse' | 'no-difference';
}

/** Both lists are in the order of the same rows. */
export function compare(current: readonly Outcome[], earlier: readonly Outcome[], model: ModelId): Comparison {
  const test = mcNemar(current.map(isRight), earlier.map(isRight));
  const direction = test.wins > test.losses ? 'better' : 'worse';
  const verdict = test.pValue < SIGNIFICANCE ? direction : 'no-difference';
  return { model, accuracy: accuracy(earlier), macroF1: macroF1(earlier), ...test, verdict };
}
