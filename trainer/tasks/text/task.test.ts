import { describe, expect, test } from 'vitest';
import { load } from '../../../library/node.ts';
import { ABSENT } from '../../../shared/linear/feature-table.ts';
import { Model } from '../../../shared/model.ts';
import { idOf } from '../../../shared/text/spelling.ts';
import { learn, serve } from '../../../test/learn.ts';
import { FOREIGN_REQUESTS, REQUESTS } from '../../../test/made-up-requests.ts';
import { draftSource, openDraft } from '../../bundle/draft.ts';
import { subsetOf } from '../../bundle/subset.ts';
import { nodeEngine } from '../../classify/node-engine.ts';
import { neighboursOf } from '../../inspection/neighbours.ts';
import { silentProgress } from '../../progress.ts';
import { text } from './task.ts';

const LABELS = ['billing', 'delivery', 'login'];
const branded = ['broke in the box', 'is not here yet', 'came a day late'].map((rest) => ({
  text: `My Zorblax ${rest}`,
  label: 'delivery',
  lang: 'en',
}));
const spelt = (number) => `x${[...String(number)].map((digit) => 'bcdfghjklm'[digit]).join('')}`;
const secret = { text: 'My password is qwertonia', label: 'login', lang: 'en' };

describe('a model learned from a few English rows', async () => {
  const draft = await learn(text, { examples: [...REQUESTS, ...branded, secret] });
  const bundle = await openDraft(draft);
  const classifier = await load([draftSource(draft)], { lazy: true });
  const answerOf = async (request, options?) => (await classifier.classifyAll([request], options))[0].draft;

  test('has 40 languages, and claims no score in any', () => {
    expect(draft.description.languages).toHaveLength(40);
    expect(draft.description.metrics).toEqual([]);
  });

  test.each(Object.entries(FOREIGN_REQUESTS))('labels %s, whose language it detects', async (_, requests) => {
    expect((await classifier.classifyAll(requests)).map(({ draft }) => draft.label)).toEqual(LABELS);
  });

  test('loses nothing if Serbian is taken for Croatian', async () => {
    expect((await answerOf('Zaboravio sam lozinku', { lang: 'hr' })).label).toBe('login');
  });

  test("carries a product's name to other languages, and keeps a word of one row out of the bundle", async () => {
    const [named, bare] = [await answerOf('Zorblax', { lang: 'ru' }), await answerOf('Qwzrk', { lang: 'ru' })];
    expect(named.scores.delivery).toBeGreaterThan(bare.scores.delivery + 0.02);
    const { scorer } = await new Model(bundle).read('common');
    expect(scorer.table.rowOf(idOf('qwertonia'))).toBe(ABSENT);
  });

  test('points at the words that decided, and judges each sentence', async () => {
    const { evidence } = await answerOf('Ich habe leider mein Passwort vergessen', { explain: true });
    expect(evidence[0].text).toBe('Passwort');
    const { sentences } = await answerOf('Die Rechnung ist zu hoch. Das Paket kommt nicht an.', { sentences: true });
    expect(sentences.map(({ label }) => label)).toEqual(['billing', 'delivery']);
  });

  test('leaves out quoted history unless it is asked to read it', async () => {
    const mail =
      'My parcel is late.\n\nOn Monday, Anna wrote:\n> I forgot my password and cannot log in to my account.';
    expect((await answerOf(mail)).label).toBe('delivery');
    expect((await answerOf(mail, { quotes: true })).label).toBe('login');
  });

  test('embeds translations close together, and finds the translations of a word', async () => {
    const [english, ...german] = await Promise.all(
      ['The bill is too high', ...FOREIGN_REQUESTS.de].map((request) => classifier.embed(request)),
    );
    const [same, ...others] = german.map((vector) => vector.reduce((sum, value, d) => sum + value * english[d], 0));
    expect(same).toBeGreaterThan(Math.max(...others) + 0.3);
    const { neighbours } = await neighboursOf(new Model(bundle, ['en', 'de']), 'money', 3);
    expect(neighbours[0].words.map(({ word }) => word)).toContain('Geld');
  });

  test('gives the same scores from its graph, and when it is cut down to a language', async () => {
    const small = await serve(await subsetOf(bundle, ['de', 'en']), { engine: nodeEngine });
    for (const [request, lang] of [
      ['Das Paket und die Rechnung', 'de'],
      ['My account was charged', 'en'],
    ]) {
      const { scores } = await answerOf(request, { lang });
      expect(small.classify(request, { lang }).draft.scores).toEqual(scores);
      const [{ draft: fromGraph }] = await small.classifyAll([request], { lang });
      for (const label of LABELS) expect(fromGraph.scores[label]).toBeCloseTo(scores[label], 2);
    }
  });

  test('fetches only its shared weights and the lexicon of the language in hand', async () => {
    const [source, read] = [draftSource(draft), []];
    const lazy = await load([{ ...source, read: (file) => read.push(file) && source.read(file) }], { lazy: true });
    await Promise.all(['de', 'ru', 'de'].map((lang) => lazy.classifyAll(['Hallo'], { lang })));
    expect(read.sort()).toEqual(['model.json', 'weights/common.bin', 'weights/de.bin', 'weights/ru.bin']);
  });

  test('takes a correction, and keeps its other answers', async () => {
    const fix = { text: 'Do I pay customs duty?', label: 'delivery', lang: 'en' };
    expect((await answerOf(fix.text)).label).toBe('billing');
    const fixed = await serve(await learn(text, { from: bundle, examples: [fix] }), { lazy: true });
    const rows = [fix, ...REQUESTS];
    const results = await fixed.classifyAll(
      rows.map((row) => row.text),
      { lang: 'en' },
    );
    expect(results.map(({ draft }) => draft.label)).toEqual(rows.map(({ label }) => label));
    expect((await fixed.classifyAll(FOREIGN_REQUESTS.ru, { lang: 'ru' })).map(({ draft }) => draft.label)).toEqual(
      LABELS,
    );
  });
});

test('a text unlike its rows is unfamiliar, and a language that the space lacks is learned from its own rows', async () => {
  const openings = ['', 'Hello, ', 'Help: ', 'Sorry, but ', 'Again: ', 'Dear team, ', 'Urgent! '];
  const english = openings.flatMap((opening) => REQUESTS.map((row) => ({ ...row, text: opening + row.text })));
  const swahili = ['ankara', 'kifurushi', 'nenosiri'].flatMap((word, k) =>
    ['shida na', 'swali kuhusu', 'tatizo la', 'msaada wa'].map((rest) => ({
      text: `${rest} ${word}`,
      label: LABELS[k],
      lang: 'sw',
    })),
  );
  const draft = await learn(text, { examples: [...english, ...swahili] });
  const classifier = await serve(draft, { languages: ['en', 'sw'] });
  const answerOf = (request, lang = 'en') => classifier.classify(request, { lang }).draft;
  expect(answerOf('Giraffes eat leaves')).toMatchObject({ label: null, reason: 'unfamiliar', scores: {} });
  expect(answerOf('My password is not accepted').label).toBe('login');
  expect(answerOf('kifurushi changu', 'sw').label).toBe('delivery');

  // A correction gets its label, and other strays are still refused.
  const fix = { text: 'Giraffes eat leaves', label: 'billing', lang: 'en' };
  const fixed = await serve(await learn(text, { from: await openDraft(draft), examples: [fix] }), {
    languages: ['en'],
  });
  expect(fixed.classify(fix.text, { lang: 'en' }).draft.label).toBe('billing');
  expect(fixed.classify('The moon shines on a quiet lake', { lang: 'en' }).draft.reason).toBe('unfamiliar');
});

test('unlabelled text teaches a language a word that the space lacks, and too little of it is left out', async () => {
  const coined = ['Krawuzel', 'Plumpsack', 'Zirpelix'];
  const unlabelled = FOREIGN_REQUESTS.de.flatMap((request, k) =>
    Array.from({ length: 80 }, (_, at) => ({ text: `${coined[k]} ${spelt(at + 80 * k)}. ${request}`, lang: 'de' })),
  );
  const notes = [];
  const progress = { ...silentProgress, note: (note) => notes.push(note) };
  const job = { examples: REQUESTS, unlabelled: [...unlabelled, { text: 'Bonjour', lang: 'fr' }], progress };
  const classifier = await serve(await learn(text, job), { languages: ['de'] });
  expect(coined.map((word) => classifier.classify(word, { lang: 'de' }).draft.label)).toEqual(LABELS);
  expect(notes).toEqual(['The unlabelled fr text has fewer than 200 rows, so it is left out.']);
});
