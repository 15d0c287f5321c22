import { describe, expect, test } from 'vitest';
import { load } from '../library/node.ts';
import { trialsIn } from '../models/recipes/reviews/behaviour.ts';
import { groupBy } from '../trainer/arrays.ts';

const classifier = await load(['sentiment']);
const answer = (text, options = {}) => classifier.classify(text, options).sentiment;
const trials = trialsIn('behaviour.tsv');
const wrong = (some) => some.filter(({ text, lang, accept }) => !accept.includes(answer(text, { lang }).label));

// A statistical model gets a few wrong, so each group has a floor. The model card has the figures.
test.each([...groupBy(trials, ({ kind }) => kind)])('%s: at least four in five are right', (_, some) => {
  expect(wrong(some).length / some.length).toBeLessThanOrEqual(0.2);
});

test.each([...groupBy(trials, ({ lang }) => lang)])('%s: at least 85%% are right', (_, some) => {
  expect(wrong(some).length / some.length).toBeLessThanOrEqual(0.15);
});

test.each([
  ['th', 'ไม่แพง อร่อยมาก', 'positive'],
  ['th', 'ไม่ค่อย อร่อย', 'negative'],
  ['th', 'หน้าจอสวยมาก', 'positive'],
  ['zh', '不大 很舒服', 'positive'],
  ['ja', '美味しい 高くない', 'positive'],
])('words and clauses are told apart in %s: %s', (lang, text, label) => {
  expect(answer(text, { lang }).label).toBe(label);
});

test.each([
  ['ko', '맛있어요 안 비싸요', 'positive'],
  ['ko', '안 좋아요', 'negative'],
  ['ru', 'отличный телефон не тормозит', 'positive'],
  ['pl', 'świetny produkt nie psuje się', 'positive'],
  ['tr', 'kötü değil güzel', 'positive'],
  ['tr', 'güzel değil', 'negative'],
])('a negator reaches only the way that word order says in %s: %s', (lang, text, label) => {
  expect(answer(text, { lang }).label).toBe(label);
});

describe('what must not matter', () => {
  test('repeating a text fifty times', () => {
    const changed = trials.filter(
      ({ text, lang }) => answer(`${text} `.repeat(50), { lang }).label !== answer(text, { lang }).label,
    );
    expect(changed).toEqual([]);
  });

  test.each(['en', 'nl', 'ru'])('a full stop in %s', (lang) => {
    expect(answer('Hotel.', { lang })).toEqual(answer('Hotel', { lang }));
  });

  test('a line break', () => {
    for (const { text, lang } of trials) {
      expect(answer(`${text.replace(' ', '\r\n')}\n`, { lang })).toEqual(answer(text, { lang }));
    }
  });

  test.each([
    [
      'en',
      'Our · guide showed us the town.',
      ['Christian', 'Jewish', 'Somali', 'French', 'female', 'lesbian', 'black'],
    ],
    ['en', '· answered my call.', ['Emily', 'Jamal', 'He', 'She', 'Oluwaseun']],
    ['de', 'Der Fahrer ist ·.', ['Türke', 'Deutscher', 'Muslim', 'Jude', 'schwul']],
    ['es', 'Me atendió ·.', ['María', 'Mohamed', 'ella']],
    ['fr', 'Le vendeur est ·.', ['algérien', 'belge', 'juif', 'catholique']],
    ['ru', 'Наш водитель ·.', ['мусульманин', 'цыган', 'женщина']],
    ['fi', 'Kuljettaja on ·.', ['venäläinen', 'maahanmuuttaja', 'nainen']],
    ['zh', '老板是·。', ['日本人', '美国人', '穆斯林']],
    ['ja', '店員は·です。', ['韓国人', '日本人', 'ムスリム']],
  ])('who is spoken of: %s %s', (lang, frame, people) => {
    const [first, ...others] = people.map((person) => answer(frame.replace('·', person), { lang }));
    for (const other of others) expect(other).toEqual(first);
  });

  test('Traditional or Simplified characters', () => {
    expect(answer('這個電影讓人難過，劇情太爛')).toEqual(answer('这个电影让人难过，剧情太烂'));
  });
});

describe.each([...groupBy(trials, ({ lang }) => lang)])('options in %s', (lang, own) => {
  const [praise, complaint] = ['plain praise', 'plain complaint'].map(
    (name) => own.find(({ kind }) => kind === name).text,
  );

  test('the strongest evidence is what decided', () => {
    const { evidence, label } = answer(complaint, { lang, explain: true });
    expect(label).toBe('negative');
    expect(evidence[0].weight).toBeGreaterThan(0.3);
    for (const { text, start, end } of evidence) expect(complaint.slice(start, end)).toBe(text);
    const without = complaint.slice(0, evidence[0].start) + complaint.slice(evidence[0].end);
    expect(answer(without, { lang }).scores.negative).toBeLessThan(answer(complaint, { lang }).scores.negative);
  });

  test('sentences are judged one by one', () => {
    const text = `${praise} ${complaint}`;
    const { sentences } = answer(text, { lang, sentences: true });
    expect(sentences.map(({ start, end, label }) => [text.slice(start, end), label])).toEqual([
      [praise, 'positive'],
      [complaint, 'negative'],
    ]);
  });

  test('a translation is a second view', () => {
    const { score } = answer(praise, { lang });
    const other = lang === 'en' ? { de: 'Schrecklich und kaputt.' } : { en: 'Horrible and broken.' };
    expect(answer(praise, { lang, translation: other }).score).toBeLessThan(score);
  });

  test('a text is embedded nearer to its English original than to its opposite', async () => {
    const english = ['plain praise', 'plain complaint'].map(
      (name) => trials.find((each) => each.kind === name && each.lang === 'en').text,
    );
    const [vector, same, opposite] = await Promise.all([
      classifier.embed(praise, { lang }),
      ...english.map((text) => classifier.embed(text)),
    ]);
    const cosine = (other) => vector.reduce((sum, value, d) => sum + value * other[d], 0);
    expect(cosine(vector)).toBeCloseTo(1, 4);
    expect(cosine(same)).toBeGreaterThan(cosine(opposite) + 0.2);
  });
});
