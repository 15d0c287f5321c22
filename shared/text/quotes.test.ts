import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutQuotes } from './quotes.ts';

const own = (text) => withoutQuotes(text).replace(/\s+/g, ' ').trim();

test.each([
  ['marked lines', 'It works now.\n\nOn Monday, Anna wrote:\n> The site is down!\n>\n> Help!'],
  ['an unmarked reply', 'It works now.\n\nOn 3 May 2024 at 09:15, Anna <anna@example.org> wrote:\nThe site is down!'],
  ['a German reply', 'It works now.\r\n\r\nAm 03.05.24 um 09:15 schrieb Anna:\r\n> Nichts geht!\r\n'],
  ['a Japanese reply', 'It works now.\n\n2024年5月3日(金) 9:15 Anna <anna@example.org>:\n壊れています。'],
  [
    'a header',
    'It works now.\n\nVon: Anna <anna@example.org>\nGesendet: 3. Mai 2024 09:15\nAn: Support\n\nNichts geht!',
  ],
  [
    'a ruled header',
    'It works now.\n-----Original Message-----\nFrom: Anna\nSent: 5/3/2024 9:15 AM\nTo: Support\nDown!',
  ],
  ['a last line that introduces', 'It works now.\nOn 2024-01-02 10:30, Anna wrote:'],
  ['blanks after an introduction', 'It works now.\r\nOn 2024-01-02 10:30, Anna wrote: \r\nDown!'],
  ['a signature', 'It works now.\n-- \nAnna Berg\nHead of Fraud and Refunds\n+46 8 123 456'],
  ['a closing', 'It works now.\n\nKind regards,\nAnna Berg\nAcme Ltd.\n\n> The site is down!'],
])('%s is left out', (_, text) => {
  expect(own(text)).toBe('It works now.');
});

test('answers between quotations stay', () => {
  const text = 'On 3 May 2024 at 09:15, Anna wrote:\n> Is it down?\nNot now.\n> And the app?\nIt crashes.';
  expect(own(text)).toBe('Not now. It crashes.');
});

test.each([
  ['nothing but a quotation', '> The site is down!\n> Help!'],
  ['a greeting', 'Hi team,\nSite down\nPlease help'],
  ['a list', 'Good phone.\nCons:\n> weak battery\n> slow'],
  ['an update under a rule', 'Good phone.\n--\nUpdate: it broke after a week.'],
  ['a form', 'Hello\nName: Anna\nEmail: anna@example.org\nProblem: the site is down'],
  ['a face', 'It broke.\n>:( never again'],
  [
    'a forwarded message',
    'See below.\n---------- Forwarded message ---------\nFrom: Anna <anna@example.org>\nDate: 3 May 2024 09:15\nTo: Bo\nDown!',
  ],
])('%s stays whole', (_, text) => {
  expect(withoutQuotes(text)).toBe(text);
});

test('line ends, and blanks before them, change nothing', () => {
  const line = fc.constantFrom(
    'Works now.',
    '',
    'On 2024-01-02 10:30, Anna wrote:',
    '> Down!',
    '--',
    'Kind regards,',
    'Anna',
    'From: anna@example.org',
    'Date: 2024 9:15',
  );
  const end = fc.constantFrom('\n', '\r\n', ' \r\n', '   \n', '\t\n');
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 6 }), end, (lines, lineEnd) => {
      // A last line that is quoted makes sure that the rules are applied.
      const expected = own(['It broke.', ...lines, '> Old'].join('\n'));
      fc.pre(!lines.at(-1).endsWith(':') && !lines.at(-2)?.endsWith(':'));
      expect(own(['It broke.', ...lines].join(lineEnd))).toBe(expected);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('what stays of any text keeps its place', () => {
  const piece = fc.constantFrom('\n', '\r\n', '> ', '--', 'Regards,', 'From: a@b', 'Date: 2024 9:15', ':', 'Word', ' ');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join('');
      const kept = withoutQuotes(text);
      expect(kept.split('').map((unit, at) => (unit === ' ' ? text[at] : unit))).toEqual(text.split(''));
    }),
    { seed: 1, numRuns: 500 },
  );
});
