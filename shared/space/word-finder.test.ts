import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOf, tableOf } from '../linear/feature-table.ts';
import { scan } from '../text/scanner.ts';
import { idOf } from '../text/spelling.ts';
import { WordFinder } from './word-finder.ts';

const WORDS = ['konto', 'stand', 'wechsel', 'kurs', 'ist', 'hóa đơn', 'hóa', '密', '密码', '码头', '头', 'ลืม', 'รหัส'];
const table = tableOf(new Map(WORDS.map((word) => [keyOf(idOf(word)), 0])));
const finder = new WordFinder(table, { words: 2, glyphs: 4, piece: 4 });

function wordsOf(text) {
  const { rows, count } = finder.find(scan(text));
  return Array.from(rows.subarray(0, count), (row) => WORDS.find((word) => table.rowOf(idOf(word)) === row));
}

test.each([
  ['each word once', 'Konto, konto ist 12!', ['konto', 'ist']],
  ['the parts of a compound, longest first', 'Kontowechselkurses', ['wechsel', 'konto', 'kurs']],
  ['no piece that is too short', 'Liste', []],
  ['syllables that belong together', 'hóa đơn hóa', ['hóa đơn', 'hóa']],
  ['the longest run of glyphs', '密码头', ['密码', '头']],
  ['no run across a space', '密 码头', ['密', '码头']],
  ['Thai', 'ฉันลืมรหัส', ['ลืม', 'รหัส']],
])('it finds %s', (_, text, words) => {
  expect(wordsOf(text)).toEqual(words);
});

test('in any text its words are distinct, and lie in order among the tokens', () => {
  const piece = fc.oneof(fc.constantFrom(...WORDS, ' '), fc.string({ unit: 'binary', maxLength: 2 }));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const tokens = scan(pieces.join(''));
      const { rows, firsts, lengths, values, count } = finder.find(tokens);
      expect(new Set(rows.subarray(0, count)).size).toBe(count);
      for (let at = 0; at < count; at++) {
        expect(firsts[at] + lengths[at]).toBeLessThanOrEqual(at + 1 < count ? firsts[at + 1] : tokens.count);
        expect(values[at] > 0 && values[at] <= 1).toBe(true);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
