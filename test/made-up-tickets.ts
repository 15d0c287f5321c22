import { seededRandom } from '../trainer/maths/random.ts';

const word = (index: number) => `t${[...index.toString(8)].map((digit) => 'aeioumnr'[Number(digit)]).join('x')}`;

/** Texts in a made-up language. Each has some of the three words of each of its labels, among words that say nothing. */
export function madeUpTickets(labels: number, count: number, seed = 1, labelsToARow = 1) {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  return Array.from({ length: count }, (_, row) => {
    const own = [...new Set([row % labels, ...Array.from({ length: below(labelsToARow) }, () => below(labels))])];
    const telling = own.flatMap((k) => [0, 1].map(() => `${word(100 + 3 * k + below(3))} ${word(below(60))}`));
    const names = own.map((k) => `topic ${k}`);
    return { text: [word(below(60)), ...telling].join(' '), lang: 'en', label: names[0], labelSet: names };
  });
}
