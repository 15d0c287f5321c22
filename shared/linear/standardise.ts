/** A measure in deviations from its mean. One that a text lacks (NaN), or that never varied, is 0. */
export function standardise(value: number, mean: number, deviation: number, limit: number): number {
  const distance = (deviation && (value - mean) / deviation) || 0;
  return Math.abs(distance) > limit ? Math.sign(distance) * limit : distance;
}
