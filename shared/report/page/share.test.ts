import { expect, test } from 'vitest';
import { toldApart } from './share.ts';

test.each([
  [0.2, 0.314, '20%', '31%'],
  [0.2, 0.214, '20.0%', '21.4%'],
  [0, 0.0004, '0.00%', '0.04%'],
  [0.0101, 0.0104, '1.01%', '1.04%'],
  [0.99, 0.9996, '99.00%', '99.96%'],
])('a change from %d to %d reads as %s to %s', (before, after, ...figures) => {
  expect(toldApart(before, after)).toEqual(figures);
});
