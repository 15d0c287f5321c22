import { expect, test } from 'vitest';
import { estimateMix, guessLabels, thinMajority } from './self-training.ts';

const logits = (leads) => leads.map((lead) => Float64Array.of(0, lead));

test('the mix is the one that explains the evidence, not its mean', () => {
  // A clue that is right four times in five shows 74% of the time when its label is 90% of the stream.
  const [, positive] = estimateMix(logits([...Array(74).fill(Math.log(4)), ...Array(26).fill(-Math.log(4))]));
  expect(positive).toBeCloseTo(0.9, 2);
});

test('a lead of sixteen to one is thinned to six to one', () => {
  expect([...thinMajority(Int32Array.of(...Array(16).fill(1), 0))]).toEqual([
    ...Array(6).fill(1),
    ...Array(10).fill(-1),
    0,
  ]);
});

test('each label gets its share of its own expected rows, clearest first', () => {
  expect([...guessLabels(logits([9, 14, 8, -9, 13, 12, 7, -12]), 0.5)]).toEqual([-1, 1, -1, -1, 1, 1, -1, 0]);
});
