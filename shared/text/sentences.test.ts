import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scan } from './scanner.ts';
import { sentenceEnd } from './sentences.ts';
import { idOf } from './spelling.ts';

function split(text) {
  const tokens = scan(text);
  const sentences = [];
  for (let from = 0, to = 0; from < tokens.count; from = to) {
    to = sentenceEnd(tokens, from, new Set([idOf('dr')]));
    expect(to).toBeGreaterThan(from);
    sentences.push(text.slice(tokens.starts[from], tokens.ends[to - 1]));
  }
  return sentences;
}

test.each([
  [['Dr. J. Smith paid 3.50 for it.', 'Really?!', '"Yes."', 'Good']],
  [['Mødet er den 3. januar.', 'Det var i 2012.', 'Ja.']],
  [['Well...', 'Maybe.']],
  [['1. Members shall vote.', '2. They may abstain.']],
])('splits %j', (sentences) => {
  expect(split(sentences.join(' '))).toEqual(sentences);
});

test('splits scripts that have their own stops', () => {
  expect(split('很好。不错！「はい。」次')).toEqual(['很好。', '不错！', '「はい。」', '次']);
  expect(split('यह अच्छा है। वह बुरा है।')).toHaveLength(2);
});

test('a heading or list item ends at its line break, but a wrapped line does not', () => {
  expect(split('Great phone\nThe battery lasts\n\nfive stars')).toEqual([
    'Great phone',
    'The battery lasts',
    'five stars',
  ]);
  expect(
    split('Die Abgeordneten haben am Dienstag nach einer langen Debatte das neue\r\nGesetz beschlossen.'),
  ).toHaveLength(1);
});

test('sentences always advance and cover every token', () => {
  const unit = fc.constantFrom('a', 'Dr', '.', '!', '"', ')', ' ', '\n', '。', '好', '3');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => split(text).join('').replace(/\s/g, '') === text.replace(/\s/g, '')),
    { seed: 1 },
  );
});
