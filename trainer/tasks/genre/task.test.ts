import { describe, expect, test } from 'vitest';
import { Model } from '../../../shared/model.ts';
import { learn, serve as open } from '../../../test/learn.ts';
import { madeUpDocuments } from '../../../test/made-up-documents.ts';
import { openDraft as bundleOf, manifestOf } from '../../bundle/draft.ts';
import { nodeEngine } from '../../classify/node-engine.ts';
import { strongestFeatures } from '../../inspection/strongest.ts';
import { petrenz } from '../../papers/petrenz/paper.ts';
import { genre } from './task.ts';

const even = (count) => ({ report: count, statute: count, talk: count });
const examples = [...madeUpDocuments('nl', even(35)), ...madeUpDocuments('pl', even(35))];
const train = ({ method = 'default', ...job }) => learn(method === 'paper' ? petrenz : genre, job);

async function accuracy(draft, lang, rename = (label) => label) {
  const classifier = await open(draft);
  const rows = madeUpDocuments(lang, even(40), 2);
  return (
    rows.filter(({ text, label }) => classifier.classify(text, { lang }).draft.label === rename(label)).length /
    rows.length
  );
}

const base = await train({ examples });

describe.each(['default', 'paper'])('the %s method', async (method) => {
  const job = { examples, method, unlabelled: madeUpDocuments('cs', even(15)) };
  const draft = await train(job);

  test('learns its languages, and one that has no labels', async () => {
    for (const lang of ['nl', 'cs']) expect(await accuracy(draft, lang)).toBeGreaterThan(0.93);
    expect(draft.description.metrics.map(({ language }) => language)).toEqual(['nl', 'pl']);
  });

  test('gives the same bundle for the same seed', async () => {
    expect(manifestOf(await train(job)).version).toBe(manifestOf(draft).version);
  });

  test('scores as its ONNX graph does', async () => {
    const [table, graph] = await Promise.all([open(draft), open(draft, { engine: nodeEngine })]);
    for (const lang of draft.description.languages) {
      const [first, second, third] = madeUpDocuments(lang, even(1), 3).map(({ text }) => text);
      // Mixed texts have scores away from 0 and 1, where a difference would show.
      const texts = [
        `${first} ${third}`,
        `${second.slice(0, 200)}\n\n${third}`,
        `${first} ${second} ${third} ${'#'.repeat(50)}`,
      ];
      for (const [at, { draft: answer }] of (await graph.classifyAll(texts, { lang })).entries()) {
        const { scores } = table.classify(texts[at], { lang }).draft;
        for (const label of Object.keys(scores))
          expect(Math.abs(answer.scores[label] - scores[label])).toBeLessThan(0.01);
      }
    }
  });

  test('abstains on a few words, and explains in words', async () => {
    const classifier = await open(draft);
    expect(classifier.classify('Ja, goed!', { lang: 'nl' }).draft).toEqual({ label: null, reason: 'too-short' });
    const [{ text }] = madeUpDocuments('nl', { statute: 1 }, 4);
    const { evidence } = classifier.classify(text, { lang: 'nl', explain: true }).draft;
    expect(evidence.some(({ text, weight }) => /^many .*(parentheses|colons|numbers)/.test(text) && weight > 0)).toBe(
      true,
    );
  });
});

describe('from an earlier model', async () => {
  const from = await bundleOf(base);

  test('a stream that is 90% one genre adds its language, and leaves the others alone', async () => {
    const draft = await train({ from, unlabelled: madeUpDocuments('cs', { report: 90, statute: 5, talk: 5 }) });
    expect(draft.description.languages).toEqual(['cs', 'nl', 'pl']);
    expect(await accuracy(draft, 'cs')).toBeGreaterThan(0.95);
    const [{ text }] = madeUpDocuments('pl', { talk: 1 }, 5);
    const [before, after] = (await Promise.all([open(base), open(draft)])).map(
      (each) => each.classify(text, { lang: 'pl' }).draft,
    );
    expect(after.confidence).toBeCloseTo(before.confidence, 3);
  });

  test('rows with some of its labels keep the others working', async () => {
    const draft = await train({ from, examples: madeUpDocuments('nl', { report: 10, talk: 10 }, 6) });
    expect(draft.description.labels).toEqual(base.description.labels);
    for (const lang of ['nl', 'pl']) expect(await accuracy(draft, lang)).toBeGreaterThan(0.95);
  });

  test('new labels of any name reach its other languages', async () => {
    const rename = (label) => (label === 'statute' ? '__proto__' : 'constructor');
    const rows = madeUpDocuments('nl', even(10), 6).map((row) => ({ ...row, label: rename(row.label) }));
    expect(await accuracy(await train({ from, examples: rows }), 'pl', rename)).toBeGreaterThan(0.95);
  });

  test('is refused with too little text, or with the paper’s method', async () => {
    await expect(train({ from, unlabelled: madeUpDocuments('cs', even(2)) })).rejects.toThrow(/20 or more unlabelled/);
    await expect(train({ from, examples, method: 'paper' })).rejects.toThrow(/cannot start from another model/);
  });
});

test('names the strongest measures and words of each label', async () => {
  const names = (await strongestFeatures(new Model(await bundleOf(base)), 'nl', 12))[2].features.map(
    ({ name }) => name,
  );
  expect(names).toHaveLength(12);
  expect(names).toEqual(expect.arrayContaining(['many question marks', expect.stringMatching(/^nl|^[?!]/)]));
});

test('one label is refused, and one row of each of two is enough', async () => {
  await expect(train({ examples: examples.slice(0, 5) })).rejects.toThrow(/at least two labels/);
  expect((await train({ examples: [examples[0], examples[40]] })).description.labels).toEqual(['report', 'statute']);
});
