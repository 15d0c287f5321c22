// The mix of labels that a model finds in a stream.
import { softmax } from '../../../shared/linear/softmax.ts';
import { argmax } from '../../arrays.ts';

/** Logits times this give probabilities that are nearly calls, but can still be solved for. */
const SHARPNESS = 4;
const STEPS = 100;

/** The mean of the texts' probabilities, with each label's logit shifted. */
export function mixUnder(shifts: Float64Array, logits: readonly Float64Array[]): Float64Array {
  const posterior = new Float64Array(shifts.length);
  const mix = new Float64Array(shifts.length).fill(1e-9);
  for (const own of logits) {
    for (let k = 0; k < mix.length; k++) posterior[k] = own[k] + shifts[k];
    softmax(posterior);
    for (let k = 0; k < mix.length; k++) mix[k] += posterior[k] / logits.length;
  }
  return mix;
}

/** The mix of labels under which these logits are most likely (Saerens et al. 2002). */
export function estimateMix(logits: readonly Float64Array[]): Float64Array {
  const classes = logits[0].length;
  let mix: Float64Array = new Float64Array(classes).fill(1 / classes);
  for (let step = 0; step < 30; step++) mix = mixUnder(mix.map(Math.log), logits);
  return mix;
}

/** The share of the texts in which each label leads. Every label starts with one text, so that none is ruled out. */
export function calledMix(logits: readonly Float64Array[]): Float64Array {
  const counts = logits[0].map(() => 1);
  for (const own of logits) counts[argmax(own)]++;
  return counts.map((count) => count / (logits.length + counts.length));
}

/** How many times as common as the next label the commonest is. */
export function leadOf(mix: Float64Array): number {
  const [most, next] = mix.toSorted().reverse();
  return most / next;
}

/** What must be added to each label's logit for the texts to be called in this mix. */
export function shiftsFor(mix: Float64Array, logits: readonly Float64Array[]): Float64Array {
  const sharp = logits.map((own) => own.map((logit) => SHARPNESS * logit));
  const shifts = new Float64Array(mix.length);
  for (let step = 0; step < STEPS; step++)
    for (const [k, share] of mixUnder(shifts, sharp).entries()) shifts[k] += Math.log(mix[k] / share);
  return shifts.map((shift) => shift / SHARPNESS);
}
