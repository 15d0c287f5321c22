// Cost per byte as texts grow, for every model and option.

import type { Classifier, ClassifyOptions } from '../library/node.ts';
import { SHIPPED_MODELS } from '../shared/loader.ts';
import { sum } from '../trainer/arrays.ts';
import { builtLibrary } from './measure/built.ts';
import { figure } from './measure/comparison.ts';
import type { Part } from './measure/part.ts';
import { interleave, median, passes, ratios, type Turn } from './measure/timing.ts';
import { Texts } from './texts/index.ts';
import { asPage } from './texts/page.ts';
import { shapesOf } from './texts/shapes.ts';

const SIZES = { '1 KB': 1e3, '80 KB': 8e4, '1 MB': 1e6, '10 MB': 1e7 };
/** Each size reads at least this many bytes, as different texts. */
const LEAST_BYTES = 8e4;
const HUGE_BYTES = 5e6;
/** Past this growth the next size might never end, and is not tried. */
const HOPELESS_GROWTH = 30;

type Samples = [size: string, texts: string[]][];

function callsOf(classifier: Classifier, name: string, lang: string): Record<string, (text: string) => unknown> {
  const classify = (options: ClassifyOptions) => (text: string) => classifier.classify(text, options);
  return {
    plain: classify({ lang }),
    explain: classify({ lang, explain: true }),
    html: classify({ lang, html: true }),
    ...(name === 'sentiment' && {
      detected: classify({}),
      sentences: classify({ lang, sentences: true }),
      aspects: classify({ lang, aspects: true }),
      embed: (text: string) => classifier.embed(text, { lang }),
    }),
  };
}

interface Costs {
  /** Nanoseconds per byte at each size. */
  bySize: string[];
  /** The greatest growth from any size to a larger. */
  growth: number;
}

async function measure(samples: Samples, call: (text: string) => unknown, rounds: number): Promise<Costs> {
  const turns: Record<string, Turn> = {};
  const warmUps: number[] = [];
  for (const [at, [size, texts]] of samples.entries()) {
    const bytes = sum(texts.map((text) => Buffer.byteLength(text)));
    const turn = passes(texts, call, 0.005);
    turns[size] = async () => {
      // A short turn would otherwise pay for collecting what a huge text left behind.
      if (bytes < HUGE_BYTES) await turn();
      return ((await turn()) * 1e9) / bytes;
    };
    if (at < samples.length - 1) warmUps.push(await turns[size]());
    if (warmUps[at] > HOPELESS_GROWTH * warmUps[0]) break;
  }
  const costs = await interleave(turns, { rounds });
  const growths = Object.values(costs).flatMap((cost, at, all) =>
    all.slice(0, at).map((smaller) => median(ratios(cost, smaller))),
  );
  const bySize = samples.map(([size]) => (costs[size] ? figure(median(costs[size])) : '–'));
  return { bySize, growth: Math.max(...growths) };
}

export const run: Part = async function* (settings) {
  const { load } = await builtLibrary();
  const classifiers = await Promise.all(
    SHIPPED_MODELS.map((name) => load([name], { aspects: name === 'sentiment', languages: ['en', 'zh'] })),
  );
  const sizes = Object.entries(SIZES).slice(0, settings.quick ? 2 : undefined);
  const rows: string[][] = [];
  for (const { name: title, lang, cut } of shapesOf(new Texts(settings))) {
    const texts: Samples = sizes.map(([size, bytes]) => [size, cut(Math.max(bytes, LEAST_BYTES), bytes)]);
    const pages: Samples = texts.map(([size, each]) => [size, each.map(asPage)]);
    const calls: (Costs & { what: string })[] = [];
    for (const [at, name] of SHIPPED_MODELS.entries()) {
      for (const [option, call] of Object.entries(callsOf(classifiers[at], name, lang))) {
        const samples = option === 'html' ? pages : texts;
        // An abstention can be quick at one size and absent at the next, which would read as growth.
        const { reason } = classifiers[at].classify(texts[0][1][0], option === 'detected' ? {} : { lang })[name];
        const what = `${name}, ${option}${reason ? ` (${reason})` : ''}`;
        calls.push({ what, ...(await measure(samples, call, settings.quick ? 1 : 3)) });
      }
    }
    const [worst] = calls.toSorted((a, b) => b.growth - a.growth);
    rows.push([title, ...calls[0].bySize, `${figure(worst.growth)}× (${worst.what})`]);
  }
  yield {
    title: 'Nanoseconds a byte for `sentiment`, with the language given',
    header: ['', ...sizes.map(([size]) => size), 'Worst growth'],
    rows,
    note: 'The worst growth is the greatest rise in cost a byte from any size to a larger, among all models and options.',
  };
};
