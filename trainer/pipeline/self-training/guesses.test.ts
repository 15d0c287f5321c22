import { expect, test } from 'vitest';
import { guessLabels, thinMajority } from './guesses.ts';

const logits = (leads) => leads.map((lead) => Float64Array.of(0, lead));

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
