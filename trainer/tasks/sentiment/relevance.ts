import type { Design } from './design.ts';

/** How many imagined, uninformative texts each feature starts with. */
const SMOOTHING = 4;
/** What is left to a feature that seems to say nothing. */
const FLOOR = 0.1;

/**
 * How far each sparse feature's labels depart from chance: the spread over labels of log(observed / expected).
 * Scaling features by it is the naive Bayes prior of Wang and Manning (2012). Chance is reckoned source by source,
 * so that a word is not rewarded for telling which corpus a text is from.
 */
export function relevance(
  design: Design,
  labels: Int32Array,
  weights: Float32Array,
  strata: Int32Array,
  classes: number,
): Float32Array {
  const { offsets, ids } = design.rows;
  const shares: Float64Array[] = [];
  for (const [row, label] of labels.entries()) {
    shares[strata[row]] ??= new Float64Array(classes);
    if (weights[row] > 0)
      shares[strata[row]][label] += weights[row] * (offsets[row + 1] - offsets[row] - design.firstSparse + 1);
  }
  for (const share of shares) {
    const total = share.reduce((sum, mass) => sum + mass, 1e-9);
    for (let k = 0; k < classes; k++) share[k] /= total;
  }

  // For each column: its observed counts, then its expected ones.
  const counts = new Float32Array(design.columns * 2 * classes);
  for (const [row, label] of labels.entries()) {
    const weight = weights[row];
    if (weight === 0) continue;
    const share = shares[strata[row]];
    for (let at = offsets[row] + design.firstSparse, end = offsets[row + 1]; at < end; at++) {
      const base = ids[at] * 2 * classes;
      counts[base + label] += weight;
      for (let k = 0; k < classes; k++) counts[base + classes + k] += weight * share[k];
    }
  }
  const smoothing = SMOOTHING / classes;
  return new Float32Array(design.columns).map((_, column) => {
    let [least, most] = [Infinity, -Infinity];
    for (let k = column * 2 * classes, end = k + classes; k < end; k++) {
      const ratio = (counts[k] + smoothing) / (counts[k + classes] + smoothing);
      least = Math.min(least, ratio);
      most = Math.max(most, ratio);
    }
    return FLOOR + Math.log(most / least);
  });
}
