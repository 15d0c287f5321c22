import { expect, test } from 'vitest';
import { fisherTest, holmAdjusted, wilsonInterval } from './statistics.ts';

test.each([
  [50, 100, 0.4038, 0.5962],
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
])("Wilson's interval for %i of %i", (successes, trials, low, high) => {
  expect(wilsonInterval(successes, trials)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});
