import { softmax } from '../../shared/linear/softmax.ts';

/** Probabilities are softmax(scale × margins + bias). */
export interface Calibration {
  scale: number;
  bias: number[];
}

export function calibratedLogits(margins: ArrayLike<number>, { scale, bias }: Calibration): Float64Array {
  return Float64Array.from(margins, (margin, k) => scale * margin + bias[k]);
}

/** A held-back row's margins, one per class. */
export interface Scored {
  margins: ArrayLike<number>;
  label: number;
  weight?: number;
  /** The classes that its annotators could choose from. All by default. */
  competes?: (rival: number) => boolean;
}

/** An SVM's margin of 1 is typically about this many log-odds. */
export const USUAL_SCALE = 2.5;

/**
 * Temperature scaling with a bias per class (Guo et al. 2017). Minimises the rows' weighted cross-entropy plus
 * ½ `stiffness` ‖θ − θ₀‖², which keeps a few rows, or perfectly separated ones, from giving extreme answers.
 */
export function fitCalibration(
  rows: readonly Scored[],
  classes: number,
  start: Calibration = { scale: USUAL_SCALE, bias: new Array(classes).fill(0) },
  stiffness = 1,
): Calibration {
  const origin = [...start.bias, start.scale];
  const theta = [...origin];
  const probabilities = new Float64Array(classes);

  // Newton steps on one parameter at a time: the problem is convex and tiny.
  for (let sweep = 0, moved = Infinity; sweep < 60 && moved > 1e-3; sweep++) {
    moved = 0;
    for (let parameter = classes; parameter >= 0; parameter--) {
      let gradient = stiffness * (theta[parameter] - origin[parameter]);
      let curvature = stiffness;
      for (const { margins, label, weight = 1, competes } of rows) {
        for (let k = 0; k < classes; k++) {
          probabilities[k] =
            k === label || !competes || competes(k) ? theta[classes] * margins[k] + theta[k] : -Infinity;
        }
        softmax(probabilities);
        let mean = 0;
        let meanSquare = 0;
        for (let k = 0; k < classes; k++) {
          const input = parameter === classes ? margins[k] : Number(k === parameter);
          mean += probabilities[k] * input;
          meanSquare += probabilities[k] * input * input;
          if (k === label) gradient -= weight * input;
        }
        gradient += weight * mean;
        curvature += weight * (meanSquare - mean * mean);
      }
      const step = Math.max(-1, Math.min(1, gradient / curvature));
      theta[parameter] -= step;
      moved = Math.max(moved, Math.abs(step));
    }
  }
  // A scale below zero would turn a weak model's answers round on the word of a few rows.
  return { scale: Math.max(theta[classes], 0.05), bias: theta.slice(0, classes) };
}
