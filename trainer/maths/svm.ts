import { type Random, shuffle } from './random.ts';
import type { SparseRows } from './sparse-rows.ts';

export interface SvmProblem {
  /** No id may occur twice in a row. For a bias, give every row a constant column. */
  rows: SparseRows;
  columns: number;
  classes: number;
  labels: ArrayLike<number>;
  /** Each row's C. A row whose cost is 0 is left out. */
  costs: ArrayLike<number>;
  /** Whether a row's annotators could have chosen a class. A two-class corpus says nothing about neutral. */
  competes?: (row: number, rival: number) => boolean;
  /** W₀, the weights to stay close to. Zero by default. */
  prior?: Float32Array;
  random: Random;
  /** Stop when no dual variable's projected gradient is larger. */
  tolerance?: number;
  maxEpochs?: number;
}

export interface Svm {
  /** [columns, classes] */
  weights: Float32Array;
  /** False if it stopped at `maxEpochs`. */
  converged: boolean;
}

/**
 * A linear multi-class SVM with the squared hinge loss (Weston and Watkins 1999), which minimises
 *
 *   ½ ‖W − W₀‖² + Σᵢ Cᵢ Σ_{k ≠ yᵢ} max(0, 1 − (w_{yᵢ} − w_k) · xᵢ)²
 *
 * by coordinate descent on the dual (Hsieh et al. 2008), with one variable for each row and rival class.
 */
export function fitSvm(problem: SvmProblem): Svm {
  const { rows, columns, classes, labels, costs, competes, prior, random, tolerance = 0.05, maxEpochs = 200 } = problem;
  const { values, offsets } = rows;
  // Only differences between classes matter, so the last class is the origin, and one column fewer is read.
  const last = classes - 1;
  const relative = new Float32Array(columns * last);
  for (let column = 0; prior && column < columns; column++) {
    for (let k = 0; k < last; k++)
      relative[column * last + k] = prior[column * classes + k] - prior[column * classes + last];
  }
  const duals = new Float64Array(rows.length * classes);
  const order = Int32Array.from({ length: rows.length }, (_, row) => row).filter((row) => costs[row] > 0);
  const squaredNorms = new Float64Array(rows.length);
  for (const row of order) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) squaredNorms[row] += values[at] * values[at];
  }
  const [scores, steps] = [new Float64Array(classes), new Float64Array(classes)];
  const [relativeScores, relativeSteps] = [scores.subarray(0, last), new Float64Array(last)];

  /** Updates one row's dual variables, and returns the largest violation that it found. */
  const visit = (row: number): number => {
    const label = labels[row];
    const norm = squaredNorms[row];
    const ridge = 1 / (2 * costs[row]);
    let violation = 0;
    rows.multiply(row, relative, relativeScores);
    for (let k = 0; k < classes; k++) steps[k] = 0;
    for (let rival = 0; rival < classes; rival++) {
      if (rival === label || (competes && !competes(row, rival))) continue;
      const dual = duals[row * classes + rival];
      const gradient = scores[label] + steps[label] * norm - scores[rival] - 1 + ridge * dual;
      if (dual === 0 && gradient >= 0) continue;
      violation = Math.max(violation, Math.abs(gradient));
      const step = Math.max(-dual, -gradient / (2 * norm + ridge));
      duals[row * classes + rival] += step;
      steps[label] += step;
      steps[rival] = -step;
    }
    for (let k = 0; k < last; k++) relativeSteps[k] = steps[k] - steps[last];
    rows.addTo(row, relative, relativeSteps);
    return violation;
  };

  let converged = false;
  for (let epoch = 0; epoch < maxEpochs && !converged; epoch++) {
    let worst = 0;
    for (const row of shuffle(order, random)) worst = Math.max(worst, visit(row));
    converged = worst <= tolerance;
  }
  return { weights: absoluteWeights(relative, classes, prior), converged };
}

/** Every step sums to zero over the classes, so each column keeps the sum that its prior had. */
function absoluteWeights(relative: Float32Array, classes: number, prior: Float32Array | undefined): Float32Array {
  const last = classes - 1;
  const weights = new Float32Array((relative.length / last) * classes);
  for (let from = 0, to = 0; from < relative.length; from += last, to += classes) {
    let origin = 0;
    for (let k = 0; k < classes; k++)
      origin += ((prior ? prior[to + k] : 0) - (k < last ? relative[from + k] : 0)) / classes;
    for (let k = 0; k < classes; k++) weights[to + k] = origin + (k < last ? relative[from + k] : 0);
  }
  return weights;
}
