import { argmax } from '../arrays.ts';
import type { Calibration } from '../learning/calibration.ts';
import { calibratedLogits } from './calibrate.ts';

const STEPS = 60;

/** The share of texts that gets each label. */
export function labelShares(margins: readonly Float64Array[], calibration: Calibration): number[] {
  const shares = calibration.bias.map(() => 0);
  for (const own of margins) shares[argmax(calibratedLogits(own, calibration))] += 1 / margins.length;
  return shares;
}

/** Moves the bias until the texts get each label in these shares. */
export function withShares(
  margins: readonly Float64Array[],
  { scale, bias }: Calibration,
  wanted: readonly number[],
): Calibration {
  let moved = bias;
  for (let step = 0; step < STEPS; step++) {
    const shares = labelShares(margins, { scale, bias: moved });
    moved = moved.map((value, k) => value + 4 * (1 - step / STEPS) * (wanted[k] - shares[k]));
  }
  return { scale, bias: moved };
}
