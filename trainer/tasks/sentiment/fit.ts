import { argmax } from '../../arrays.ts';
import type { Calibration } from '../../maths/calibration.ts';
import type { Progress } from '../../progress.ts';
import { calibrateByLanguage, heldLoss, scoreHeld } from './calibrate.ts';
import type { Learner } from './learner.ts';

/** An SVM with its C, and its calibration in any language. */
export interface Fit {
  cost: number;
  weights: Float32Array;
  calibrationOf(language: string): Calibration;
}

/** Fits with each C, and keeps the one that does best on the held-back rows. */
export function fitBest(
  learner: Learner,
  labels: Int32Array,
  costs: readonly number[],
  usesSparse: boolean,
  progress: Progress,
): Fit {
  const { classes, options } = learner;
  const step = progress.start(usesSparse ? 'Fitting the SVM' : 'Fitting the other languages', costs.length);
  const trials = costs.map((cost) => {
    const weights = learner.fit(labels, cost, { usesSparse });
    step.advance();
    return { cost, weights, held: scoreHeld(learner, weights, options.calibrationBalance) };
  });
  step.done();
  const { cost, weights, held } =
    trials[trials.length > 1 ? argmax(trials.map((trial) => -heldLoss(trial.held, classes))) : 0];
  return { cost, weights, calibrationOf: calibrateByLanguage(held, classes, options.calibrationStiffness) };
}
