import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { locate } from '../../../library/locate.ts';
import { Bundle } from '../../../shared/bundle/bundle.ts';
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
const train = ({ method = 'default', ...job }) =>
  learn(method === 'paper' ? petrenz : genre, { languages: [], ...job });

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

test('a bundle of release 0.1.0 can still be corrected, and given a language', async () => {
  const from = await Bundle.open(locate('test/fixtures/bundles/v1-genre-default'));
  const [lang] = from.manifest.languages;
  const draft = await train({
    from,
    examples: madeUpDocuments(lang, even(10), 6),
    unlabelled: madeUpDocuments('cs', even(15)),
  });
  for (const each of [lang, 'cs']) expect(await accuracy(draft, each)).toBeGreaterThan(0.9);
});

describe('from English rows alone', async () => {
  const talks = String(readFileSync('languages/en/documents.tsv')).match(/(?<=^talk\t).*/gm);
  const recipes = ['onions', 'potatoes', 'carrots', 'apples', 'mushrooms', 'beans', 'tomatoes', 'eggs'].flatMap(
    (food) => [
      `Wash the ${food} and cut them into small pieces. Heat the oil in a pan, add salt and pepper, and fry for ten minutes. Pour in the water, stir well and serve hot with bread.`,
      `Mix the flour, sugar and butter in a bowl. Add the ${food} and the milk. Put the dough in the oven and bake until it is brown, and then let it cool on a plate.`,
    ],
  );
  const examples = Object.entries({ talk: talks, recipe: recipes }).flatMap(([label, texts]) =>
    texts.map((text) => ({ lang: 'en', label, text })),
  );
  const draft = await train({ examples, languages: ['ko', 'pl', 'th'] });
  const classifier = await open(draft);

  test('gives the languages that are asked for, and measures only its own', () => {
    expect(draft.description.languages).toEqual(['en', 'ko', 'pl', 'th']);
    expect(draft.description.metrics.map(({ language }) => language)).toEqual(['en']);
  });

  test.each([
    [
      'pl',
      'talk',
      'Szanowni państwo, drodzy przyjaciele, dziękuję wam, że jesteście tu dziś z nami. Chcę wam powiedzieć, dlaczego wierzę w naszą szkołę i jak bardzo jestem z was wszystkich dumny. Dziękuję bardzo.',
    ],
    [
      'pl',
      'recipe',
      'Pokrój cebulę i ziemniaki na małe kawałki. Rozgrzej masło na patelni, dodaj sól oraz pieprz i smaż przez pięć minut. Wlej mleko, dobrze wymieszaj, dodaj ser i podawaj na gorąco z chlebem.',
    ],
    [
      'ko',
      'talk',
      '여러분, 안녕하십니까. 오늘 이 자리에 와 주셔서 정말 감사합니다. 저는 오늘 우리가 왜 서로를 믿어야 하는지 이야기하고 싶습니다. 저는 여러분 모두가 정말 자랑스럽습니다. 우리는 함께 할 수 있습니다. 감사합니다.',
    ],
    [
      'ko',
      'recipe',
      '양파와 감자를 씻어서 작은 조각으로 자른다. 팬에 기름을 넣고 소금과 후추를 뿌린 다음 십 분 동안 볶는다. 물과 우유를 붓고 설탕을 조금 넣어 잘 섞은 뒤 빵과 함께 접시에 담는다.',
    ],
    [
      'th',
      'talk',
      'สวัสดีครับทุกท่าน ขอบคุณที่มาในวันนี้ ผมอยากจะเล่าให้พวกคุณฟังว่าทำไมผมถึงเชื่อในโรงเรียนของเรา ผมภูมิใจในตัวพวกคุณทุกคน ขอบคุณมากครับ',
    ],
    [
      'th',
      'recipe',
      'ล้างมันฝรั่งและหั่นเป็นชิ้นเล็ก ใส่น้ำมันลงในกระทะ เติมเกลือและพริกไทย แล้วทอดสิบนาที เทนมและน้ำตาลลงไป ผสมให้เข้ากัน เสิร์ฟกับขนมปัง',
    ],
  ])('knows a %s %s', (lang, label, text) => {
    expect(classifier.classify(text, { lang }).draft.label).toBe(label);
  });
});

test('rows in a language that the space lacks give only that language', async () => {
  const draft = await train({ examples: madeUpDocuments('mt', even(15)), languages: undefined });
  expect(draft.description.languages).toEqual(['mt']);
  expect(await accuracy(draft, 'mt')).toBeGreaterThan(0.95);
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
