import { type Random, shuffle } from './random.ts';
import type { SparseRows } from './sparse-rows.ts';

export interface SvmProblem {
  /** No id may occur twice in a row. For a bias, give every row a constant column. */
  rows: SparseRows;
  columns: number;
  classes: number;
  /** Each row's class or, if `isMultiLabel`, all of its classes. */
  labels: ArrayLike<number | readonly number[]>;
  isMultiLabel?: boolean;
  /** Each row's C. A row whose cost is 0 is left out. */
  costs: ArrayLike<number>;
  /** Each column's s²: a column with a larger one is penalised less. All 1 by default. */
  variances?: Float32Array;
  /** [rows, classes]: margins that the weights only add to. */
  offsets?: Float32Array;
  /** For a row: 1 for each class that its annotators could choose. A two-class corpus says nothing about neutral. */
  rivalsOf?: (row: number) => Uint8Array | undefined;
  /** The lead that a row's class should have. 1 by default. */
  margin?: number;
  /** To start from: those of a fit that gave each row the same label, or left it out. */
  duals?: Float32Array;
  random: Random;
  /** Stop when a row's largest projected gradient is no more than this on average. */
  tolerance?: number;
  maxEpochs?: number;
}

export interface Svm {
  /** [columns, classes] */
  weights: Float32Array;
  /** [rows, classes] */
  duals: Float32Array;
  /** False if it stopped at `maxEpochs`. */
  converged: boolean;
}

/** With more classes, most are far from a row's margin, and are passed over for a while (Hsieh et al.'s shrinking). */
const MANY_CLASSES = 12;
/** How far a class must lie beyond the margin for that, and how many passes there are from one look at all to the next. */
const SAFE_LEAD = 1.15;
const LOOKS_EVERY = 4;

/**
 * A linear SVM with the squared hinge loss. For one label to a row it is Weston and Watkins's (1999), and minimises
 *
 *   ½ ‖W / s‖² + Σᵢ Cᵢ Σ_{k ≠ yᵢ} max(0, μ − (m_{yᵢ} − m_k))²,  where m = offsetsᵢ + W xᵢ, and μ is the margin.
 *
 * For several, the sum is over all classes, of max(0, μ ∓ m_k)². Both are solved by coordinate descent on the dual
 * (Hsieh et al. 2008), with one variable for each row and class.
 */
export function fitSvm(problem: SvmProblem): Svm {
  const { rows, columns, classes, labels, isMultiLabel, costs, offsets, rivalsOf, random } = problem;
  const { variances = new Float32Array(columns).fill(1), margin = 1, tolerance = 0.01, maxEpochs = 200 } = problem;
  // Where only differences between classes matter, the last can be the origin, and one column fewer is read. But a step
  // of that class then moves all the others.
  const hasOrigin = !isMultiLabel && classes <= MANY_CLASSES;
  const width = hasOrigin ? classes - 1 : classes;
  const weights = new Float32Array(columns * width);
  const duals = new Float32Array(rows.length * classes);
  const order = Int32Array.from({ length: rows.length }, (_, row) => row).filter((row) => costs[row] > 0);
  const squaredNorms = new Float64Array(rows.length);
  for (const row of order) squaredNorms[row] = rows.squaredLength(row, variances);
  const [margins, steps] = [new Float64Array(classes), new Float64Array(classes)];
  const [ownMargins, ownSteps] = [margins.subarray(0, width), steps.subarray(0, width)];
  const isFar = new Uint8Array(classes > MANY_CLASSES ? duals.length : 0);
  const near = new Int32Array(classes);
  let violation = 0;

  /** Moves one dual variable, given the lead that should reach the margin and what a unit step adds to it. Returns the step. */
  const descend = (row: number, k: number, lead: number, curvature: number): number => {
    const dual = duals[row * classes + k];
    if (dual === 0 && lead >= margin) {
      if (lead >= SAFE_LEAD * margin && isFar.length > 0) isFar[row * classes + k] = 1;
      return 0;
    }
    const ridge = 1 / (2 * costs[row]);
    const gradient = lead - margin + ridge * dual;
    const step = Math.max(-dual, -gradient / (curvature + ridge));
    violation = Math.max(violation, Math.abs(gradient));
    duals[row * classes + k] += step;
    return step;
  };

  const isPassedOver = (row: number, k: number): boolean => isFar.length > 0 && isFar[row * classes + k] === 1;

  const findMargins = (row: number): void => {
    let count = 0;
    for (let k = 0; k < width; k++) if (!isPassedOver(row, k)) near[count++] = k;
    if (2 * count > width) rows.multiply(row, weights, ownMargins);
    else rows.multiplySome(row, weights, ownMargins, near, count);
    if (offsets) for (let k = 0; k < classes; k++) margins[k] += offsets[row * classes + k];
  };

  const stepAmongRivals = (row: number, label: number, norm: number): void => {
    const rivals = rivalsOf?.(row);
    for (let k = 0; k < classes; k++) {
      if (k === label || rivals?.[k] === 0 || isPassedOver(row, k)) continue;
      steps[k] = -descend(row, k, margins[label] + steps[label] * norm - margins[k], 2 * norm);
      steps[label] -= steps[k];
    }
  };

  const stepEachAlone = (row: number, own: readonly number[], norm: number): void => {
    for (let k = 0; k < classes; k++) {
      if (isPassedOver(row, k)) continue;
      const sign = own.includes(k) ? 1 : -1;
      steps[k] = sign * descend(row, k, sign * margins[k], norm);
    }
  };

  const takeSteps = (row: number): void => {
    if (hasOrigin) for (let k = 0; k < width; k++) steps[k] -= steps[width];
    rows.addTo(row, weights, ownSteps, variances);
  };

  const resume = (row: number, earlier: Float32Array): void => {
    const label = labels[row];
    let total = 0;
    for (let k = 0; k < classes; k++) {
      const dual = earlier[row * classes + k];
      duals[row * classes + k] = dual;
      steps[k] = typeof label !== 'number' && label.includes(k) ? dual : -dual;
      total += dual;
    }
    if (typeof label === 'number') steps[label] = total;
    takeSteps(row);
  };

  if (problem.duals) for (const row of order) resume(row, problem.duals);
  let converged = false;
  for (let epoch = 0; epoch < maxEpochs && !converged; epoch++) {
    let total = 0;
    // From nothing, the first pass sees the classes too early to judge them.
    if (epoch % LOOKS_EVERY === (problem.duals ? 0 : 1)) isFar.fill(0);
    for (const row of shuffle(order, random)) {
      for (let k = 0; k < classes; k++) margins[k] = steps[k] = 0;
      findMargins(row);
      violation = 0;
      if (isMultiLabel) stepEachAlone(row, labels[row] as number[], squaredNorms[row]);
      else stepAmongRivals(row, labels[row] as number, squaredNorms[row]);
      takeSteps(row);
      total += violation;
    }
    converged = total <= tolerance * order.length;
  }
  return { weights: hasOrigin ? centred(weights, classes) : weights, duals, converged };
}

/** Every step sums to zero over the classes, and so does each column. */
function centred(relative: Float32Array, classes: number): Float32Array {
  const last = classes - 1;
  const weights = new Float32Array((relative.length / last) * classes);
  for (let from = 0, to = 0; from < relative.length; from += last, to += classes) {
    let origin = 0;
    for (let k = 0; k < last; k++) origin -= relative[from + k] / classes;
    for (let k = 0; k < classes; k++) weights[to + k] = origin + (k < last ? relative[from + k] : 0);
  }
  return weights;
}
