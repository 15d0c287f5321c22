/** A measure in deviations from its mean. One that a text lacks (NaN), or that never varied, is 0. */
export const standardise = (value: number, mean: number, deviation: number, limit: number): number =>
  (deviation && Math.max(-limit, Math.min(limit, (value - mean) / deviation))) || 0;
