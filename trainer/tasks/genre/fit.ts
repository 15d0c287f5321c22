import { groupBy } from '../../arrays.ts';
import type { Random } from '../../maths/random.ts';
import type { GenreModel, Portable } from './export.ts';
import { fitLayer, knownLabels } from './layer.ts';
import { blank, type Linear, mix, NO_WORDS, prune, type Reading, reread } from './model.ts';
import type { GenreOptions } from './options.ts';
import { fitStandardisation, hasClasses, type Pooled, withoutClasses } from './standardisation.ts';
import type { Point } from './vectors.ts';

/** What stays the same from one fit to the next. */
export interface Setup {
  labels: string[];
  readings: Map<string, Reading>;
  from?: GenreModel & { portable: Portable };
  options: GenreOptions;
  random: Random;
}

/** The three models that one set of rows gives, from the one that knows most to the one that travels best. */
export const KINDS = ['full', 'withClasses', 'withoutClasses'] as const;
export type Kind = (typeof KINDS)[number];

export interface Fit {
  pooled: Pooled;
  /** For each language that has rows. */
  languages: Map<string, Record<Kind, Linear>>;
  /** Carries the model of measures alone over to another language, through its start if there is one. */
  carry(kind: Exclude<Kind, 'full'>, start?: Linear): Linear;
}

/** A portable model, set to read a language. */
export function portableFor<Model extends Linear>(
  portable: Record<Exclude<Kind, 'full'>, Model>,
  reading: Reading,
): Model {
  return reread(hasClasses(reading) ? portable.withClasses : portable.withoutClasses, reading);
}

export function fitModels(
  { labels, readings, from, options, random }: Setup,
  points: readonly Point[],
  cost: number,
): Fit {
  const earlier = from?.languages ?? new Map<string, Linear>();
  const { pooled, means } = fitStandardisation(points, labels.length, readings, earlier, from?.portable.pooled);
  const starts = new Map(
    [...means].map(([language, mean]): [string, Linear] => {
      const reading = readings.get(language) as Reading;
      const known = earlier.get(language);
      if (known) return [language, reread(known, reading)];
      const start = from ? { ...portableFor(from.portable, reading), mean } : blank({ ...reading, ...pooled, mean });
      return [language, hasClasses(reading) ? start : withoutClasses(start)];
    }),
  );
  // Without word classes an earlier model's words would still speak, so its own portable model stands in for it.
  const bareStarts = new Map(
    [...starts].map(([language, start]) => [
      language,
      from
        ? { ...reread(from.portable.withoutClasses, readings.get(language) as Reading), mean: start.mean }
        : withoutClasses(start),
    ]),
  );

  const kept = from?.labels.map((label) => labels.indexOf(label)) ?? [];
  const problem = { points, labels: labels.length, kept, cost, balance: options.balance, random };
  const withWords = options.words ? fitLayer({ ...problem, starts, useWords: true }) : undefined;
  const layers = {
    withClasses: fitLayer({ ...problem, starts, useWords: false }),
    withoutClasses: fitLayer({ ...problem, starts: bareStarts, useWords: false }),
  };

  const languages: Fit['languages'] = new Map();
  for (const [language, own] of groupBy(points, ({ sample }) => sample.lang)) {
    const start = starts.get(language) as Linear;
    const withClasses = layers.withClasses(start);
    const full = withWords
      ? mix(withClasses, withWords(start, language), options.wordShare, knownLabels(own))
      : withClasses;
    const bare = layers.withoutClasses(bareStarts.get(language) as Linear);
    languages.set(language, { full: prune(full, options.budget), withClasses, withoutClasses: bare });
  }
  const wordless = blank({ table: NO_WORDS, abbreviations: [], ...pooled });
  const portableStarts = from?.portable ?? { withClasses: wordless, withoutClasses: withoutClasses(wordless) };
  return { pooled, languages, carry: (kind, start = portableStarts[kind]) => layers[kind](start) };
}
