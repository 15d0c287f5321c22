import type { Metric } from '../../../shared/bundle/manifest.ts';
import { softmax } from '../../../shared/linear/softmax.ts';
import { argmax, groupBy, mean } from '../../arrays.ts';
import { figuresOf } from '../../evaluate/measure.ts';
import type { Outcome } from '../../evaluate/metrics.ts';
import type { Calibration } from '../../maths/calibration.ts';
import { calibratedLogits } from '../../maths/calibration.ts';
import type { Sample } from './samples.ts';

/** A text's margins under a model that did not learn from it. */
export interface HeldBack {
  sample: Sample;
  margins: Float64Array;
}

export const probabilitiesOf = (margins: Float64Array, calibration: Calibration): Float64Array => {
  const probabilities = calibratedLogits(margins, calibration);
  softmax(probabilities);
  return probabilities;
};

export function outcomeOf({ sample, margins }: HeldBack, labels: readonly string[], calibration: Calibration): Outcome {
  const probabilities = probabilitiesOf(margins, calibration);
  const scores = Object.fromEntries(labels.map((label, k) => [label, probabilities[k]]));
  return { truth: labels[sample.label], predicted: labels[argmax(probabilities)], scores };
}

/** The mean cross-entropy, which unlike accuracy tells two good models apart on few rows. */
export const lossOf = (rows: readonly HeldBack[], calibration: Calibration): number =>
  mean(rows.map(({ sample, margins }) => -Math.log(probabilitiesOf(margins, calibration)[sample.label] + 1e-6)));

/** Each language's figures, on texts written in it if there are any, and otherwise on translations. */
export function metricsOf(results: readonly { sample: Sample; outcome: Outcome }[], set = 'held back'): Metric[] {
  return [...groupBy(results, ({ sample }) => sample.lang)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([language, all]) => {
      const native = all.filter(({ sample }) => !sample.isTranslation);
      const outcomes = (native.length > 0 ? native : all).map(({ outcome }) => outcome);
      const mark = native.length > 0 ? {} : { onTranslations: true };
      return { set, language, rows: outcomes.length, ...mark, figures: figuresOf(outcomes) };
    });
}
