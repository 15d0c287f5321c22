import { expect, test } from 'vitest';
import { seededRandom } from '../../maths/random.ts';
import { type Halves, halvesOf, readsBetter } from './agreement.ts';

const random = seededRandom(5);
const sign = () => (random() < 0.5 ? -1 : 1);
const texts = Array.from({ length: 1000 }, () => ({ label: sign(), topic: sign() }));

/** A model that sees so much of the label and of the topic in each half of a text, through noise. */
const model = (label: number, topic = 0): Halves => {
  const half = () =>
    texts.map((text) => Float64Array.of(0, label * text.label + topic * text.topic + 2 * sign() * random()));
  return [half(), half()];
};
const each = (halves: Halves, change) => halves.map(change) as Halves;
const [teacher, student] = [model(0.7), model(1.5)];

test('a model that finds the label more clearly reads better, and not the other way', () => {
  expect([readsBetter(student, teacher), readsBetter(teacher, student)]).toEqual([true, false]);
});

test('one that has learned the topic does not, however well it agrees with itself', () => {
  expect(readsBetter(model(0.7, 3), teacher)).toBe(false);
});

test('nor does one that is only more confident, or leans another way', () => {
  const bolder = each(teacher, (half) => half.map(([no, yes]) => Float64Array.of(no + 1, 3 * yes + 5)));
  expect(readsBetter(bolder, teacher)).toBe(false);
});

test('a few texts prove nothing', () => {
  const few = (half) => half.slice(0, 8);
  expect(readsBetter(each(student, few), each(teacher, few))).toBe(false);
});

test.each([
  ['It was wonderful fun', ['It was wonderful', ' fun']],
  ['电影很好看啊', ['电影很', '好看啊']],
  ['😀😀😀', ['😀', '😀😀']],
])('%s is cut between words and characters', (text, halves) => {
  expect(halvesOf(text)).toEqual(halves);
});
