import { describe, expect, test } from 'vitest';
import { learn, serve } from '../../../test/learn.ts';
import { madeUpTickets } from '../../../test/made-up-tickets.ts';
import { openDraft } from '../../bundle/draft.ts';
import { nodeEngine } from '../../classify/node-engine.ts';
import { sentiment } from '../../tasks/sentiment/task.ts';

async function accuracy(draft, rows) {
  const classifier = await serve(draft);
  return (
    rows.filter(({ text, label }) => classifier.classify(text, { lang: 'en' }).draft.label === label).length /
    rows.length
  );
}

async function expectGraphToAgree(draft, rows) {
  const classifier = await serve(draft, { engine: nodeEngine });
  // Two rows in one have scores away from 0 and 1, where a difference would show.
  const texts = rows.slice(0, 6).map(({ text }, at) => `${text} ${rows[at + 6].text}`);
  for (const [at, { draft: answer }] of (await classifier.classifyAll(texts, { lang: 'en' })).entries()) {
    const { scores } = classifier.classify(texts[at], { lang: 'en' }).draft;
    for (const label of Object.keys(scores)) expect(answer.scores[label]).toBeCloseTo(scores[label], 2);
  }
}

describe('--from a model of twenty labels', async () => {
  const base = await learn(sentiment, { examples: madeUpTickets(20, 600) });
  const from = await openDraft(base);
  const fresh = madeUpTickets(20, 400, 2);
  const renamed = (rows, rename) => rows.map(({ labelSet: _, ...row }) => ({ ...row, label: rename(row.label) }));
  const ofLabels = (count) => madeUpTickets(20, 600, 3).filter((_, row) => row % 20 < count);

  test.each([1, 3])('corrections of %i of them keep all, and claim no score', async (count) => {
    const fixed = await learn(sentiment, { from, examples: ofLabels(count) });
    expect(fixed.description).toMatchObject({ labels: base.description.labels, metrics: [] });
    expect(await accuracy(fixed, fresh)).toBeGreaterThan((await accuracy(base, fresh)) - 0.02);
    expect(fixed.notes).toEqual([expect.stringContaining('keeps the 20 labels of draft')]);
  });

  test('a new label joins them', async () => {
    const rows = madeUpTickets(21, 630, 3).filter((_, row) => row % 21 > 16);
    const grown = await learn(sentiment, { from, examples: rows });
    expect(grown.notes[0]).toContain('and gains "topic 20"');
    expect(await accuracy(grown, madeUpTickets(21, 420, 4))).toBeGreaterThan(0.9);
    expect(await accuracy(grown, rows)).toBeGreaterThan(0.95);
  });

  test.each([
    [undefined, (label) => label.replace(/[12]/, 'new $&'), 3, 'replace the 20'],
    ['keep', (label) => label.replace(/[12]/, 'new $&'), 22, 'keeps the 20'],
    ['replace', (label) => label, 3, 'replace the 20'],
  ])('with --labels %s, rows of three labels give the right set (%#)', async (labels, rename, count, note) => {
    const draft = await learn(sentiment, { from, labels, languages: [], examples: renamed(ofLabels(3), rename) });
    expect(draft.description.labels).toHaveLength(count);
    expect(draft.notes[0]).toContain(note);
  });
});

test('a thousand labels are learned, stored as lists, and served alike by both engines', async () => {
  const examples = madeUpTickets(1000, 6000);
  const draft = await learn(sentiment, { examples }, { costs: [0.3], folds: 0, phrases: false });
  const { arrays } = await (await openDraft(draft)).readPack('weights/en.bin');
  expect(arrays.counts).toBeDefined();
  expect(await accuracy(draft, madeUpTickets(1000, 1000, 2))).toBeGreaterThan(0.8);
  await expectGraphToAgree(draft, examples);
  await expect(learn(sentiment, { examples: madeUpTickets(1001, 8000) })).rejects.toThrow('at most 1000');
});

test('a multi-label model gives a text all its labels, or none', async () => {
  const draft = await learn(sentiment, { examples: madeUpTickets(8, 1500, 1, 3), multiLabel: true });
  expect(draft.description.metrics[0].figures.microF1).toBeGreaterThan(0.95);
  const classifier = await serve(draft);
  const rows = madeUpTickets(8, 100, 2, 3);
  const answers = rows.map(({ text }) => classifier.classify(text, { lang: 'en' }).draft.labels?.sort().join());
  expect(rows.filter(({ labelSet }, at) => labelSet.sort().join() === answers[at]).length).toBeGreaterThan(90);
  expect(classifier.classify('ta te ti', { lang: 'en' }).draft).toMatchObject({ label: null, reason: 'none' });
  await expectGraphToAgree(draft, rows);
});

test('a language over its budget keeps the features that tell most', async () => {
  const examples = madeUpTickets(4, 2000);
  const [whole, pruned] = await Promise.all(
    [{}, { budget: 150 }].map((options) => learn(sentiment, { examples }, options)),
  );
  expect(pruned.files.get('weights/en.bin').length).toBeLessThan(whole.files.get('weights/en.bin').length);
  expect(await accuracy(pruned, madeUpTickets(4, 200, 2))).toBeGreaterThan(0.98);
});

test('a solver that stops at its limit says so', async () => {
  const contradicting = madeUpTickets(2, 300).map((row, at) => ({
    ...row,
    labelSet: undefined,
    label: at % 7 < 3 ? 'a' : 'b',
  }));
  const { notes } = await learn(sentiment, { examples: contradicting }, { costs: [1e4] });
  expect(notes).toEqual([expect.stringMatching(/had not settled after 100 passes/)]);
});
