import type { Design } from './design.ts';

/** How many imagined, uninformative texts each feature starts with. */
const SMOOTHING = 4;
/** What is left to a feature that seems to say nothing. */
const FLOOR = 0.1;

/** Rows of one source and language, with their labels and how much each counts. */
export type Stratum = { row: number; labels: readonly number[]; weight: number }[];

/**
 * How far each sparse feature's labels depart from chance: the spread over labels of log(observed / expected).
 * Scaling features by it is the naive Bayes prior of Wang and Manning (2012). Chance is reckoned source by source,
 * so that a word is not rewarded for telling which corpus a text is from.
 */
export function relevance({ rows, columns, firstSparse, labels: classes }: Design, strata: Stratum[]): Float32Array {
  const { offsets, ids } = rows;
  const [observed, expected] = [new Float32Array(columns * classes), new Float32Array(columns * classes)];
  const masses = new Float32Array(columns);
  for (const stratum of strata) {
    const shares = new Float64Array(classes);
    let total = 1e-9;
    for (const { row, labels, weight } of stratum) {
      const mass = weight * (offsets[row + 1] - offsets[row] - firstSparse + 1);
      total += mass;
      for (const label of labels) shares[label] += mass;
      for (let at = offsets[row] + firstSparse; at < offsets[row + 1]; at++) {
        masses[ids[at]] += weight;
        for (let i = 0; i < labels.length; i++) observed[ids[at] * classes + labels[i]] += weight;
      }
    }
    for (let column = firstSparse; column < columns; column++) {
      for (let k = 0; masses[column] > 0 && k < classes; k++)
        expected[column * classes + k] += (masses[column] * shares[k]) / total;
      masses[column] = 0;
    }
  }
  const smoothing = SMOOTHING / classes;
  return masses.map((_, column) => {
    let [least, most] = [Infinity, -Infinity];
    for (let at = column * classes, end = at + classes; at < end; at++) {
      const ratio = (observed[at] + smoothing) / (expected[at] + smoothing);
      least = Math.min(least, ratio);
      most = Math.max(most, ratio);
    }
    return FLOOR + Math.log(most / least);
  });
}
