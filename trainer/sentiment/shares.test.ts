import { expect, test } from 'vitest';
import { labelShares, withShares } from './shares.ts';

test('the bias moves until the labels have the wanted shares', () => {
  const margins = Array.from({ length: 500 }, (_, row) => Float64Array.of(0, Math.sin(row), Math.cos(3 * row)));
  const shares = labelShares(margins, withShares(margins, { scale: 3, bias: [0, 0, 0] }, [0.1, 0.7, 0.2]));
  for (const [label, wanted] of [0.1, 0.7, 0.2].entries()) expect(Math.abs(shares[label] - wanted)).toBeLessThan(0.01);
});
