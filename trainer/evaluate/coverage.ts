import { isRight, type Outcome } from './outcome.ts';

/** What a `minConfidence` leaves. */
export interface CoveragePoint {
  minConfidence: number;
  /** The share of all rows that still get a label. */
  coverage: number;
  /** The share of those labels that are right. */
  precision: number;
}

export const confidenceOf = ({ predicted, scores }: Outcome): number =>
  predicted !== null && scores ? scores[predicted] : 0;

/** Precision against coverage, for each `minConfidence` from 0 to 0.99 that leaves any row. */
export function coverageCurve(outcomes: readonly Outcome[]): CoveragePoint[] {
  let kept = outcomes.filter(({ predicted }) => predicted !== null);
  return Array.from({ length: 100 }, (_, hundredths) => hundredths / 100).flatMap((minConfidence) => {
    kept = kept.filter((outcome) => confidenceOf(outcome) >= minConfidence);
    if (kept.length === 0) return [];
    return {
      minConfidence,
      coverage: kept.length / outcomes.length,
      precision: kept.filter(isRight).length / kept.length,
    };
  });
}
