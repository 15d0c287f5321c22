import type { Calibration } from '../../shared/bundle/language-files.ts';
import { sigmoids, softmax } from '../../shared/linear/softmax.ts';

/** A held-back row's margins, one per class. */
export interface Scored {
  margins: Float64Array;
  labels: readonly number[];
  weight: number;
  /** 1 for each class that its annotators could choose. All by default. */
  rivals?: Uint8Array;
}

/** An SVM's margin of 1 is typically about this many log-odds. */
export const USUAL_SCALE = 2.5;

export const usualCalibration = (classes: number): Calibration => ({
  scale: USUAL_SCALE,
  bias: new Array(classes).fill(0),
});

export function probabilitiesOf(
  { margins, rivals }: Pick<Scored, 'margins' | 'rivals'>,
  { scale, bias }: Calibration,
  isMultiLabel: boolean,
  into: Float64Array = new Float64Array(margins.length),
): Float64Array {
  for (let k = 0; k < into.length; k++) into[k] = rivals?.[k] === 0 ? -Infinity : scale * margins[k] + bias[k];
  (isMultiLabel ? sigmoids : softmax)(into);
  return into;
}

/** The weighted cross-entropy, which unlike accuracy tells two good models apart on few rows. */
export function crossEntropy(rows: readonly Scored[], calibration: Calibration, isMultiLabel: boolean): number {
  let loss = 0;
  for (const row of rows) {
    for (const [k, probability] of probabilitiesOf(row, calibration, isMultiLabel).entries()) {
      if (row.labels.includes(k)) loss -= row.weight * Math.log(probability + 1e-6);
      else if (isMultiLabel) loss -= row.weight * Math.log(1 - probability + 1e-6);
    }
  }
  return loss;
}

/**
 * Temperature scaling with a bias per class (Guo et al. 2017). Minimises the rows' cross-entropy plus
 * ½ `stiffness` ‖θ − start‖², which keeps a few rows, or perfectly separated ones, from giving extreme answers.
 */
export function fitCalibration(
  rows: readonly Scored[],
  start: Calibration,
  stiffness: number,
  isMultiLabel: boolean,
  hasBias = true,
): Calibration {
  const fitted = structuredClone(start);
  const probabilities = new Float64Array(start.bias.length);
  let longest = 2;
  const newtonStep = (gradient: number, curvature: number, drift: number): number =>
    Math.max(-longest, Math.min(longest, (gradient + stiffness * drift) / (curvature + stiffness)));

  const moveScale = (): number => {
    let [gradient, curvature] = [0, 0];
    for (const row of rows) {
      const { margins, labels, weight } = row;
      probabilitiesOf(row, fitted, isMultiLabel, probabilities);
      let [mean, squares] = [0, 0];
      for (let k = 0; k < margins.length; k++) {
        mean += probabilities[k] * margins[k];
        squares += probabilities[k] * (isMultiLabel ? 1 - probabilities[k] : 1) * margins[k] ** 2;
      }
      gradient += weight * labels.reduce((rest, k) => rest - margins[k], mean);
      curvature += weight * (isMultiLabel ? squares : squares - mean ** 2);
    }
    const step = newtonStep(gradient, curvature, fitted.scale - start.scale);
    fitted.scale -= step;
    return Math.abs(step);
  };

  const moveBiases = (): number => {
    const [gradients, curvatures] = [probabilities.map(() => 0), probabilities.map(() => 0)];
    for (const row of rows) {
      probabilitiesOf(row, fitted, isMultiLabel, probabilities);
      for (const k of row.labels) gradients[k] -= row.weight;
      for (let k = 0; k < probabilities.length; k++) {
        gradients[k] += row.weight * probabilities[k];
        // Rival classes all move at once, each against the others, which can double the curvature.
        curvatures[k] += 2 * row.weight * probabilities[k] * (1 - probabilities[k]);
      }
    }
    const steps = fitted.bias.map((bias, k) => newtonStep(gradients[k], curvatures[k], bias - start.bias[k]));
    fitted.bias = fitted.bias.map((bias, k) => bias - steps[k]);
    return Math.max(...steps.map(Math.abs));
  };

  // Newton's steps can swing round a steep minimum, so they shrink until they are too small to matter.
  while (Math.max(moveScale(), hasBias ? moveBiases() : 0) > 2e-3) longest *= 0.9;
  // A scale below zero would turn a weak model's answers round on the word of a few rows.
  return { ...fitted, scale: Math.max(fitted.scale, 0.05) };
}
