import fc from 'fast-check';
import { expect, test } from 'vitest';
import { alphabetOf, PLAIN } from '../../../shared/text/alphabet.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { idOf, spell } from '../../../shared/text/spelling.ts';
import { alphabetFor, dictionaryOf } from './dictionary.ts';

const DEPENDENT = [...'ี่า'];
const alphabetWith = (words) => alphabetOf(undefined, dictionaryOf(words, DEPENDENT, PLAIN));

function split(text, alphabet) {
  const tokens = scan(text, undefined, alphabet);
  return Array.from({ length: tokens.count }, (_, at) => spell(tokens, at));
}

const WORDS = ['ไม่', 'ดี', 'ดีใจ', 'น้ำ', 'น้ำใจ', 'อร่อย', 'แต่', 'แต่น', 'น่า', 'จอ', 'จอส', 'สวย', 'good', '很好'];

test.each([
  ['the longest word', 'ดีใจไม่ดี', 'ดีใจ ไม่ ดี'],
  ['a word that a longer one begins with', 'ดีใ', 'ดี ใ'],
  ['a letter that stands for two', 'น้ำใจน้ำ', 'น้ำใจ น้ำ'],
  ['a word that would end within a syllable', 'แต่น่า แต่น', 'แต่ น่า แต่น'],
  ['a shorter word, if the longest strands a letter', 'จอสวยดี จอสดี จอสก', 'จอ สวย ดี จอส ดี จอส ก'],
  ['unknown letters', 'กขอร่อย', 'ก ข อร่อย'],
  ['other scripts', 'ดีgood很好5!', 'ดี good 很 好 5 !'],
  ['an invisible space', 'ดี\u200bใจ', 'ดี ใ จ'],
])('%s', (_, text, expected) => {
  // The first reading also meets each letter for the first time.
  const alphabet = alphabetWith(WORDS);
  expect([split(text, alphabet).join(' '), split(text, alphabet).join(' ')]).toEqual([expected, expected]);
});

test('no word hides a negator', () => {
  const alphabet = alphabetFor('th', ['ไม่', 'ไม่รู้', 'ไม่มี', 'รู้สึก']);
  expect(split('ไม่รู้สึก ไม่มี', alphabet)).toEqual(['ไม่', 'รู้สึก', 'ไม่มี']);
});

test('a word has one id in each Unicode form', () => {
  const alphabet = alphabetWith(WORDS);
  expect(idOf('น้ำใจ'.normalize('NFKD'), alphabet)).toBe(idOf('น้ำใจ', alphabet));
  expect(idOf('น้ำใจ', alphabet)).not.toBe(idOf('น้ำ', alphabet));
});

test('any words split any text as a search for the longest does, going back for a stranded letter', () => {
  const letters = (minLength, maxLength) => fc.string({ unit: fc.constantFrom(...'กขคดี่'), minLength, maxLength });
  fc.assert(
    fc.property(fc.array(letters(2, 5), { maxLength: 80 }), letters(0, 40), (words, text) => {
      const wordsAt = (at) =>
        words
          .filter((word) => text.startsWith(word, at) && !DEPENDENT.includes(text[at + word.length]))
          .sort((a, b) => b.length - a.length);
      const endFrom = (at) => at + (wordsAt(at)[0]?.length ?? 0);
      const expected = [];
      for (let at = 0; at < text.length; at += expected.at(-1).length) {
        const end = endFrom(at);
        expected.push(wordsAt(at).find(({ length }) => endFrom(at + length) > end) ?? wordsAt(at)[0] ?? text[at]);
      }
      expect(split(text, alphabetWith(words))).toEqual(expected);
    }),
    { seed: 1, numRuns: 200 },
  );
});
