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
  const { rows, columns, classes, labels, costs, competes, random, tolerance = 0.05, maxEpochs = 200 } = problem;
  const { ids, values, offsets } = rows;
  const weights = problem.prior?.slice() ?? new Float32Array(columns * classes);
  const duals = new Float64Array(rows.length * classes);
  const order = Int32Array.from({ length: rows.length }, (_, row) => row).filter((row) => costs[row] > 0);
  const squaredNorms = new Float64Array(rows.length);
  for (const row of order) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) squaredNorms[row] += values[at] * values[at];
  }
  const scores = new Float64Array(classes);
  const steps = new Float64Array(classes);

  /** Updates one row's dual variables, and returns the largest violation that it found. */
  const visit = (row: number): number => {
    const label = labels[row];
    const norm = squaredNorms[row];
    const ridge = 1 / (2 * costs[row]);
    let violation = 0;
    rows.multiply(row, weights, scores);
    steps.fill(0);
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
    if (violation === 0) return 0;
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
      const base = ids[at] * classes;
      const value = values[at];
      for (let k = 0; k < classes; k++) weights[base + k] += value * steps[k];
    }
    return violation;
  };

  for (let epoch = 0; epoch < maxEpochs; epoch++) {
    let worst = 0;
    for (const row of shuffle(order, random)) worst = Math.max(worst, visit(row));
    if (worst <= tolerance) return { weights, converged: true };
  }
  return { weights, converged: false };
}
