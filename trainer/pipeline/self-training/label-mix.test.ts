import { expect, test } from 'vitest';
import { calledMix, estimateMix, leadOf, shiftsFor } from './label-mix.ts';

const calls = (...counts: number[]) =>
  counts.flatMap((count, label) => Array(count).fill(Float64Array.from(counts, (_, k) => Number(k === label))));

test('the mix is the one that explains the evidence, not its mean', () => {
  // A clue that is right four times in five shows 74% of the time when its label is 90% of the stream.
  const clues = Array.from({ length: 100 }, (_, at) => Float64Array.of(0, Math.log(at < 74 ? 4 : 1 / 4)));
  expect(estimateMix(clues)[1]).toBeCloseTo(0.9, 2);
});

test('a lead is over the next label, and a rare one does not lengthen it', () => {
  const leads = [calls(59, 39), calls(24, 74), calls(48, 4, 48)].map((logits) => leadOf(calledMix(logits)));
  expect(leads).toEqual([expect.closeTo(1.5), expect.closeTo(3), 1]);
});

test('the shifts make the texts be called in the wanted mix', () => {
  const logits = Array.from({ length: 200 }, (_, at) => Float64Array.of(0, at / 20 - 8));
  const shifts = shiftsFor(Float64Array.of(0.4, 0.6), logits);
  expect(calledMix(logits.map((own) => own.map((logit, k) => logit + shifts[k])))[1]).toBeCloseTo(0.6, 1);
});
