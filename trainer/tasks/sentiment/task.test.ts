import { describe, expect, test } from 'vitest';
import { labelsOf, learn as learnTask, serve } from '../../../test/learn.ts';
import { madeUpReviews } from '../../../test/made-up-reviews.ts';
import { manifestOf, openDraft } from '../../bundle/draft.ts';
import { nodeEngine } from '../../classify/node-engine.ts';
import { sentiment } from './task.ts';

const learn = (examples, more = {}) => learnTask(sentiment, { examples, ...more });
const englishOnly = (rows) => rows.map(({ translation: _, ...row }) => row);
const GERMAN = ['Das Lied ist herrlich.', 'Das Buch ist nicht toll.', 'Das Handy ist eckig.'];

const reviews = madeUpReviews(300);
const draft = await learn(reviews);

test('English labels carry to the translations’ languages, which get no score', async () => {
  expect(await labelsOf(draft, GERMAN, 'de')).toEqual(['positive', 'negative', 'neutral']);
  expect(await labelsOf(draft, ['房间很完美。', '電影很無聊。'], 'zh')).toEqual(['positive', 'negative']);
  expect(draft.description.metrics.map(({ language }) => language)).toEqual(['en']);
});

test('the same seed gives the same bundle, and another seed another', async () => {
  expect(manifestOf(await learn(reviews))).toEqual(manifestOf(draft));
  expect(manifestOf(await learn(reviews, { seed: 2 })).version).not.toBe(manifestOf(draft).version);
});

test('the graph gives the folded weights’ scores', async () => {
  const classifier = await serve(draft, { engine: nodeEngine });
  const texts = [...GERMAN, 'Xyz'];
  for (const [at, { draft: answer }] of (await classifier.classifyAll(texts, { lang: 'de' })).entries()) {
    const { scores } = classifier.classify(texts[at], { lang: 'de' }).draft;
    for (const label of Object.keys(scores)) expect(Math.abs(answer.scores[label] - scores[label])).toBeLessThan(0.02);
  }
});

test('a label that is one row in twenty is still found, whatever it is called', async () => {
  const skewed = englishOnly(madeUpReviews(900, ['__proto__', 'constructor', 'a b'])).filter(
    ({ label }, row) => label !== '__proto__' || row % 30 === 0,
  );
  expect(await labelsOf(await learn(skewed), ['The song is superb.', 'The song is ugly.'], 'en')).toEqual([
    '__proto__',
    'constructor',
  ]);
});

test('Thai is read as words, also by a model that starts from this one', async () => {
  const rows = englishOnly(reviews);
  const first = await learn(rows, { languages: ['th'] });
  const later = await learn(rows, { languages: ['th'], from: await openDraft(first) });
  for (const each of [first, later]) {
    const { label, evidence } = (await serve(each)).classify('เพลงนี้น่าเบื่อ', { lang: 'th', explain: true }).draft;
    expect([label, evidence[0].text]).toEqual(['negative', expect.stringMatching(/^(น่า)?เบื่อ$/)]);
  }
});

describe('through the space alone', async () => {
  const withFaces = englishOnly(reviews).flatMap((row, at) =>
    at < 30 && row.label !== 'neutral'
      ? { ...row, text: `Day ${'abcdefghij'[at % 10]}${at} ${row.label === 'positive' ? ':D' : '👎'}` }
      : row,
  );
  const carried = await learn(withFaces, { languages: ['nl', 'ru', 'zh'] });

  test.each([
    ['nl', 'Het boek is geweldig.', 'Het boek is saai.', 'Het boek is niet geweldig.'],
    ['ru', 'Фильм идеальный.', 'Фильм ужасный.', 'Фильм не идеальный.'],
    ['zh', '这本书很完美。', '这本书很无聊。', '这本书不完美。'],
  ])('English labels reach %s, with its negation', async (lang, ...texts) => {
    expect(await labelsOf(carried, texts, lang)).toEqual(['positive', 'negative', 'negative']);
  });

  test('a Russian negator spares the word before it', async () => {
    expect(await labelsOf(carried, ['Фильм идеальный не правда ли'], 'ru')).toEqual(['positive']);
  });

  test('emoji and emoticons reach a language with no rows', async () => {
    const classifier = await serve(carried);
    const [smile, plain, frown] = ['Boek :D', 'Boek', 'Boek 👎'].map(
      (text) => classifier.classify(text, { lang: 'nl' }).draft.score,
    );
    expect(smile).toBeGreaterThan(plain + 0.2);
    expect(frown).toBeLessThan(plain - 0.2);
  });

  test('the graph has the tuned vectors, and gives the same scores', async () => {
    const classifier = await serve(carried, { engine: nodeEngine });
    const [{ draft: answer }] = await classifier.classifyAll(['Een saai, mooi boek'], { lang: 'nl' });
    expect(answer.score).toBeCloseTo(classifier.classify('Een saai, mooi boek', { lang: 'nl' }).draft.score, 2);
  });
});

describe('unlabelled text', () => {
  const stream = (positives, negatives) =>
    madeUpReviews(900).flatMap(({ translation, label }, row) => {
      const slang = { positive: row < 9 * positives && 'knorke', negative: row < 9 * negatives && 'ranzig' }[label];
      return slang
        ? {
            text: `${translation.de} Echt ${slang} x${[...String(row)].map((digit) => 'abcdefghij'[digit]).join('')}`,
            lang: 'de',
          }
        : [];
    });
  const polar = reviews.filter(({ label }) => label !== 'neutral');

  test('teaches its own words', async () => {
    const adapted = await learn(polar, { unlabelled: stream(50, 50) });
    expect(await labelsOf(adapted, ['knorke', 'ranzig', ...GERMAN.slice(0, 2)], 'de')).toEqual([
      'positive',
      'negative',
      'positive',
      'negative',
    ]);
  });

  test('that is nearly all of one label does not tilt the model', async () => {
    const adapted = await learn(polar, { unlabelled: stream(95, 5) });
    expect(await labelsOf(adapted, ['Echt dumm', 'Echt toll'], 'de')).toEqual(['negative', 'positive']);
    expect(adapted.description.metrics.every(({ figures }) => figures.accuracy > 0.95)).toBe(true);
  });

  test('adapts an earlier model with no labelled rows', async () => {
    const from = await openDraft(await learn(englishOnly(polar), { languages: ['de'] }));
    const adapted = await learn([], { from, unlabelled: stream(50, 50) });
    expect(await labelsOf(adapted, GERMAN.slice(0, 2), 'de')).toEqual(['positive', 'negative']);
    expect(manifestOf(adapted).files['weights/de.bin']).not.toEqual(from.manifest.files['weights/de.bin']);
    expect(await labelsOf(adapted, ['The book is great.', 'The book is awful.'], 'en')).toEqual([
      'positive',
      'negative',
    ]);
  });

  test('that cannot be shown to help leaves an earlier model as it is', async () => {
    const from = await openDraft(draft);
    const kept = await learn([], { from, unlabelled: stream(95, 5) });
    expect(kept.notes).toContainEqual(expect.stringContaining('de stays unadapted'));
    expect(manifestOf(kept).version).toBe(from.manifest.version);
  });

  test('is refused in a language that nothing bridges to', async () => {
    const unlabelled = stream(9, 9).map((row) => ({ ...row, lang: 'sw' }));
    await expect(learn(englishOnly(polar), { unlabelled })).rejects.toThrow(
      /Nothing bridges to "sw".*\n.*translate FILE --to sw/,
    );
  });
});

describe('from an earlier model', () => {
  const fromDraft = async (rows) => learn(rows, { from: await openDraft(draft), languages: ['de'] });

  test('languages that the new rows lack keep working', async () => {
    expect(await labelsOf(await fromDraft(englishOnly(reviews.slice(0, 30))), GERMAN, 'de')).toEqual([
      'positive',
      'negative',
      'neutral',
    ]);
  });

  test('with the same labels, those languages keep their files and their feature ids are not reused', async () => {
    const fixed = await fromDraft(englishOnly(reviews.slice(0, 30)));
    expect(fixed.files.get('weights/zh.bin')).toEqual(draft.files.get('weights/zh.bin'));
    const classifier = await serve(fixed, { engine: nodeEngine });
    const [english, chinese] = [
      classifier.features('The book', { lang: 'en' }),
      classifier.features('书', { lang: 'zh' }),
    ];
    expect(Math.min(...english.ids)).toBeGreaterThan(Math.max(...chinese.ids));
  });

  test('new labels reach its other languages with no translation', async () => {
    const topics = englishOnly(reviews).flatMap((row) => {
      const [isMedia, isStay] = [/book|film|song/, /room|meal/].map((pattern) => pattern.test(row.text));
      return isMedia === isStay ? [] : { ...row, label: isMedia ? 'media' : 'stay' };
    });
    expect(await labelsOf(await fromDraft(topics), ['Das Buch ist toll.', 'Das Zimmer ist toll.'], 'de')).toEqual([
      'media',
      'stay',
    ]);
  });
});

test('a few stray rows do not make a language', async () => {
  const stray = { text: 'Le livre est bon.', label: 'positive', lang: 'oc', translation: { af: 'Het boek is goed.' } };
  expect((await learn([...englishOnly(reviews), stray])).description.languages).toEqual(['en']);
});
