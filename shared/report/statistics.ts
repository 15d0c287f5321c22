/** The normal quantile of a two-sided 95% interval. */
const Z = 1.959964;

/**
 * Wilson's 95% interval for a proportion. Unlike the normal one, it holds for few rows and near 0 or 1.
 *
 * @example
 * wilsonInterval(81, 263); // [0.255, 0.366]
 */
export function wilsonInterval(successes: number, trials: number): [low: number, high: number] {
  if (trials === 0) return [0, 1];
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const radius = (Z / (trials + Z ** 2)) * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  return [successes === 0 ? 0 : centre - radius, successes === trials ? 1 : centre + radius];
}

/** About half the width of the 95% interval for a difference of proportions, from their own intervals. */
export const marginOfDifference = (...intervals: readonly [low: number, high: number][]): number =>
  Math.hypot(...intervals.map(([low, high]) => (high - low) / 2));

/** Terms this far below the largest no longer change a sum, nor any p-value that is worth telling from 0. */
const NEGLIGIBLE = 1e-30;
/** Tables that are equally likely may differ by rounding. */
const ROUNDING = 1 + 1e-7;

type Sample = readonly [successes: number, trials: number];

/**
 * Fisher's exact two-sided test of two proportions: how often chance splits the successes in a way no likelier than this.
 *
 * @example
 * fisherTest([1, 10], [11, 14]); // 0.0028
 */
export function fisherTest([first, firstTrials]: Sample, [second, secondTrials]: Sample): number {
  const successes = first + second;
  /** The hypergeometric P(k + 1) / P(k), which needs no factorial. */
  const step = (k: number): number =>
    ((firstTrials - k) * (successes - k)) / ((k + 1) * (secondTrials - successes + k + 1));
  const mode = Math.floor(((firstTrials + 1) * (successes + 1)) / (firstTrials + secondTrials + 2));
  const weights = new Map<number, number>();
  for (let k = mode, weight = 1; weight > NEGLIGIBLE; weight *= step(k++)) weights.set(k, weight);
  for (let k = mode, weight = 1; weight > NEGLIGIBLE; weight /= step(--k)) weights.set(k, weight);
  const observed = (weights.get(first) ?? 0) * ROUNDING;
  let [tails, total] = [0, 0];
  for (const weight of weights.values()) {
    total += weight;
    if (weight <= observed) tails += weight;
  }
  return tails / total;
}

/**
 * Holm's correction, in the same order. The chance that any falls below 0.05 when nothing differs is at most 0.05.
 *
 * @example
 * holmAdjusted([0.04, 0.01]); // [0.04, 0.02]
 */
export function holmAdjusted(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let largest = 0;
  for (const [rank, at] of [...pValues.keys()].sort((a, b) => pValues[a] - pValues[b]).entries()) {
    largest = Math.max(largest, Math.min(1, pValues[at] * (pValues.length - rank)));
    adjusted[at] = largest;
  }
  return adjusted;
}
