import { seededRandom } from '../trainer/maths/random.ts';

/** Sentence shapes by genre. `w` is any word, `W` a capitalised one, `k` one of the genre's own, `n` a number. */
const SHAPES = {
  report: ['"W w w k w," w W W.', 'W W w n w k w w w w.', 'W w w w w k w w.'],
  statute: ['n. (a) w k w w w w; (b) w w w w w w w w;', 'W n(n) w w k w w w w w w w w w:', 'W w w w w k w w.'],
  talk: ['W, w k w!', 'W w w, w w k w?', 'W w w w w k w w.'],
};

/** Documents in a made-up language, whose words differ with `lang` while its genres' shapes stay the same. */
export function madeUpDocuments(lang: string, counts: Partial<Record<keyof typeof SHAPES, number>>, seed = 1) {
  const random = seededRandom(seed + lang.charCodeAt(0) * 1000);
  const below = (limit: number) => Math.floor(random() * limit);
  const word = (index: number) => lang + [...index.toString(8)].map((digit) => 'aeioumnr'[Number(digit)]).join('');
  return Object.entries(counts).flatMap(([label, count]) =>
    Array.from({ length: count }, () => {
      const own = 500 + 20 * Object.keys(SHAPES).indexOf(label);
      const fill = {
        w: () => word(below(300)),
        W: () => `X${word(below(300))}`,
        k: () => word(own + below(10)),
        n: () => below(99),
      };
      const sentences = Array.from({ length: 6 + below(6) }, () =>
        SHAPES[label][below(3)].replace(/[wWkn]/g, (slot) => fill[slot]()),
      );
      return { lang, label, text: sentences.join(' ') };
    }),
  );
}
