import { expect, test } from 'vitest';
import { percent } from '../../shared/report/wording.ts';
import { toneOfEvidence } from './wording.ts';

test.each([
  ['positive', 1, 'positive'],
  ['positive', -1, 'negative'],
  ['Negative', 1, 'negative'],
  ['Negative', -1, 'positive'],
  ['neutral', 1, 'plain'],
  ['__proto__', -1, 'against'],
])('evidence for %s of weight %d looks %s', (label, weight, tone) => {
  expect(toneOfEvidence(label, weight)).toBe(tone);
});

test('a percentage is never rounded to certainty', () => {
  expect([0, 0.004, 0.5, 0.996, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});
