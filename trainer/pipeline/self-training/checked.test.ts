import { expect, test } from 'vitest';
import { labelsOf, learn } from '../../../test/learn.ts';
import { madeUpReviews } from '../../../test/made-up-reviews.ts';
import { manifestOf, openDraft } from '../../bundle/draft.ts';
import { seededRandom } from '../../maths/random.ts';
import { sentiment } from '../../tasks/sentiment/task.ts';
import { losesRows } from './checked.ts';

const examples = madeUpReviews(300).filter(({ label }) => label !== 'neutral');
const train = (job) => learn(sentiment, { examples, languages: ['en', 'de', 'zh'], ...job });
const KNOWN = [
  ['schrecklich', 'langweilig', 'dumm'],
  ['toll', 'herrlich', 'perfekt'],
];
const SLANG = [
  ['qwarf', 'blurx', 'znuff'],
  ['plimz', 'vrool', 'kjoxi'],
];

/** German texts, most of whose words are slang that nothing else teaches. */
function stream(positives: number, negatives: number) {
  const random = seededRandom(2);
  const filler = () => Array.from({ length: 5 }, () => 'bcdfghklmn'[Math.floor(10 * random())]).join('');
  return Array.from({ length: positives + negatives }, (_, row) => {
    const word = () => (random() < 0.6 ? SLANG : KNOWN)[Number(row < positives)][Math.floor(3 * random())];
    return { text: Array.from({ length: 4 }, () => `${word()} ${filler()}`).join(' '), lang: 'de' };
  });
}

/** Each text says one known word twice, so its halves agree already. */
const familiar = Array.from({ length: 300 }, (_, row) => ({ text: `${KNOWN.flat()[row % 6]} `.repeat(2), lang: 'de' }));
const unadapted = await train({});

test('text that helps teaches its words, and another language’s thin text does not stop that', async () => {
  const adapted = await train({ unlabelled: [...stream(200, 200), { text: '很好', lang: 'zh' }] });
  expect(await labelsOf(adapted, SLANG.flat(), 'de')).toEqual([
    ...Array(3).fill('negative'),
    ...Array(3).fill('positive'),
  ]);
  expect(adapted.notes).toEqual([expect.stringMatching(/zh text has fewer than 200 rows.*zh stays unadapted/)]);
  expect(adapted.description.sources).toContainEqual({ name: 'Unlabelled rows', rows: 400 });
});

test.each([
  ['has fewer than 200 rows', stream(50, 50)],
  ['seems to be mostly of one label', stream(360, 40)],
  ['does not clearly help', familiar],
])('text that %s leaves no trace in the bundle', async (reason, unlabelled) => {
  const draft = await train({ unlabelled });
  expect(draft.notes).toEqual([`The unlabelled de text ${reason}, so it is left out and de stays unadapted.`]);
  expect(manifestOf(draft)).toEqual(manifestOf(unadapted));
});

test('an earlier model is adapted with no labelled rows, or else keeps its files', async () => {
  const from = await openDraft(unadapted);
  const adapted = await train({ examples: [], from, unlabelled: stream(200, 200) });
  const isKept = (file: string) => Buffer.compare(adapted.files.get(file), unadapted.files.get(file)) === 0;
  expect(['weights/de.bin', 'weights/en.bin'].map(isKept)).toEqual([false, true]);
  expect(await labelsOf(adapted, ['dumm', 'toll'], 'de')).toEqual(['negative', 'positive']);
  const kept = await train({ examples: [], from, unlabelled: stream(360, 40) });
  expect(manifestOf(kept).files).toEqual(from.manifest.files);
});

test('held-back rows count against a model only when it loses clearly more than it wins', () => {
  const samples = Array.from({ length: 40 }, () => ({ lang: 'de', kind: 'written', labels: [0] }));
  const missing = (from, to): never[] =>
    samples.map((sample, at) => ({ sample, probabilities: at >= from && at < to ? [0, 1] : [1, 0] }) as never);
  expect(losesRows('de', missing(0, 5), missing(3, 20))).toBe(true);
  expect(losesRows('de', missing(0, 5), missing(3, 9))).toBe(false);
  expect(losesRows('en', missing(0, 5), missing(3, 20))).toBe(false);
});
