import { expect, test } from 'vitest';
import { seededRandom } from '../maths/random.ts';
import { fingerprint, holdBack } from './hold-back.ts';

const word = (number) => [...String(number)].map((digit) => 'abcdefghij'[digit]).join('');

test('texts that differ only in case, spacing and punctuation are duplicates', () => {
  expect(fingerprint('Very,  GOOD!')).toBe(fingerprint('very good'));
  expect(fingerprint('good very')).not.toBe(fingerprint('very good'));
});

test('groups and duplicates stay on one side, even through a chain', () => {
  const rows = Array.from({ length: 100 }, (_, n) => [
    { n, text: `first ${word(n)}`, group: `g${n}` },
    { n, text: `second ${word(n)}`, group: `g${n}` },
    { n, text: `SECOND, ${word(n)}!` },
  ]).flat();
  const { kept, held } = holdBack(rows, 0.2, seededRandom(1));
  expect(held).toHaveLength(60);
  expect(kept.filter(({ n }) => held.some((row) => row.n === n))).toEqual([]);
});

test('each label gives its share, and never its only row', () => {
  const rows = Array.from({ length: 61 }, (_, n) => ({
    text: word(n),
    label: n < 50 ? 'common' : n < 60 ? 'rare' : 'once',
  }));
  const labels = holdBack(rows, 0.2, seededRandom(1)).held.map(({ label }) => label);
  expect(labels).toEqual([...Array(10).fill('common'), 'rare', 'rare']);
});
