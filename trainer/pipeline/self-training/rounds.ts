import type { Progress } from '../../progress.ts';
import { type Setup, Svms, type Targets } from '../svms.ts';

/** The share of each label's expected texts that is trusted, round by round. */
const SHARES = [0.4, 0.5, 0.6, 0.7, 0.8, 0.8, 0.9, 0.9];
export const LAST_SHARE = 0.9;
/** A round's SVM only has to rank the next round's guesses. */
const TOLERANCE = 0.1;

export interface Students {
  latest: Svms;
  /** For each half of the texts, the last SVM that did not learn from it. */
  strangers: Svms[];
}

/**
 * Refits on guesses, round by round. The two halves of the texts take turns, so a guess is never made by a model that
 * has just learned that very row. `targetsOf` makes a round's guesses, and has no student in the first.
 */
export function takeTurns(
  setup: Setup,
  cost: number,
  progress: Progress,
  targetsOf: (half: number, share: number, student?: Svms) => Targets,
): Students {
  const strangers: Svms[] = [];
  const step = progress.start('Self-training', SHARES.length);
  for (const [round, share] of SHARES.entries()) {
    const half = round % 2;
    strangers[1 - half] = new Svms(setup, targetsOf(half, share, strangers[half]), cost, TOLERANCE);
    step.advance();
  }
  step.done();
  return { latest: strangers[SHARES.length % 2], strangers };
}
