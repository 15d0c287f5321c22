import type { Comparison } from '../measure/comparison.ts';
import type { Settings } from '../measure/part.ts';
import type { Schedule } from '../measure/timing.ts';
import { megabytesOf, type Texts } from '../texts/index.ts';
import type { Case, Costs } from './race.ts';

function bothWays(what: string, model: string, texts: string[], language = 'en'): Case[] {
  return [
    { what: `${what}, given`, model, language, texts, options: { lang: language } },
    { what: `${what}, detected`, model, language, texts, options: {} },
  ];
}

export function casesOf(texts: Texts): Case[] {
  const sentences = bothWays('Sentences', 'sentiment', texts.sample('short', 'en'));
  return [
    ...sentences,
    ...bothWays('Reviews', 'sentiment', texts.sample('medium', 'en')),
    ...bothWays('Texts of 100 KB', 'sentiment', texts.sample('long', 'en')),
    { ...sentences[0], what: 'Sentences with `aspects`, given', options: { lang: 'en', aspects: true } },
    ...['genre', 'register'].flatMap((model) => [
      ...bothWays(`Documents with \`${model}\``, model, texts.documents('en')),
      bothWays(`French pages with \`${model}\``, model, texts.documents('fr'), 'fr')[0],
    ]),
  ];
}

export const scheduleOf = ({ quick }: Settings): Schedule => (quick ? { rounds: 1 } : { rounds: 9, warmUps: 4 });

/** In MB/s. */
export function comparisonOf({ what, texts }: Case, costs: Costs): Comparison {
  const [ours, other] = [costs.ours, costs.other].map((rounds) => rounds.map((each) => megabytesOf(texts) / each));
  return { what, ours, other };
}
