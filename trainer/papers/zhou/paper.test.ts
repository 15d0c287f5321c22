import { beforeAll, expect, test } from 'vitest';
import { learn, serve } from '../../../test/learn.ts';
import { madeUpReviews } from '../../../test/made-up-reviews.ts';
import { zhou } from './paper.ts';

const examples = madeUpReviews(210, ['praise', '__proto__', 'fact']);
const train = (changes = {}) => learn(zhou, { examples, ...changes });

let draft: Awaited<ReturnType<typeof train>>;
let classify: (text: string, options: object) => { label: string };
beforeAll(async () => {
  draft = await train();
  const classifier = await serve(draft);
  classify = (text, options) => classifier.classify(text, options).draft;
});

test.each([
  ['de', 'Das Lied ist herrlich und toll.', 'praise'],
  ['de', 'Das Lied ist nicht toll.', '__proto__'],
  ['de', 'Das Zimmer ist blau.', 'fact'],
  ['zh', '电影很精彩，很完美。', 'praise'],
  ['zh', '電影很無聊。', '__proto__'],
])('English labels reach %s with no translation at hand: %s', (lang, text, label) => {
  expect(classify(text, { lang }).label).toBe(label);
});

test('a translation is a second view', () => {
  const labelWith = (en) => classify('Das Buch.', { lang: 'de', translation: { en } }).label;
  expect([labelWith('Great, superb.'), labelWith('Awful, boring.')]).toEqual(['praise', '__proto__']);
});

test('the rows’ own language is scored on held-back rows, and a seed fixes the bundle', async () => {
  const { languages, metrics } = draft.description;
  expect(metrics.map(({ language }) => language)).toEqual(['en']);
  for (const { figures } of metrics) expect(figures.accuracy).toBeGreaterThan(0.85);
  const again = await train();
  expect(again.description.languages).toEqual(languages);
  for (const [file, bytes] of draft.files) expect(Buffer.compare(bytes, again.files.get(file)), file).toBe(0);
});

const untranslated = (row) => ({ ...row, translation: undefined });
test.each([
  [{ examples: examples.map(untranslated) }, /crosstone translate/],
  [{ examples: examples.map((row) => (row.label === 'fact' ? untranslated(row) : row)) }, /No row labelled "fact"/],
  [{ examples: examples.slice(0, 9) }, /10 or more/],
  [{ lexicon: ['formidable'] }, /No word of the lexicon .* "en"/],
  [{ unlabelled: examples }, /--unlabelled/],
])('refuses what it cannot learn from (%#)', async (changes, message) => {
  await expect(train(changes)).rejects.toThrow(message);
});
