/**
 * The exact two-sided sign test: how often a fair coin splits at least this unevenly.
 *
 * @example
 * signTest(1, 9); // 0.0215
 */
export function signTest(wins: number, losses: number): number {
  const trials = wins + losses;
  // In logarithms, because 2^−trials is 0 beyond about a thousand trials.
  let logTerm = -trials * Math.LN2;
  let tail = 0;
  for (let k = 0; k <= Math.min(wins, losses); k++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((trials - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}

export interface PairedTest {
  /** Rows that only the first system got right. */
  wins: number;
  /** Rows that only the second got right. */
  losses: number;
  pValue: number;
}

/**
 * McNemar's exact test of two systems, given whether each was right on each of the same rows.
 *
 * @example
 * mcNemar([true, true, false], [true, false, false]); // { wins: 1, losses: 0, pValue: 1 }
 */
export function mcNemar(first: readonly boolean[], second: readonly boolean[]): PairedTest {
  const wins = first.filter((isRight, row) => isRight && !second[row]).length;
  const losses = second.filter((isRight, row) => isRight && !first[row]).length;
  return { wins, losses, pValue: signTest(wins, losses) };
}
