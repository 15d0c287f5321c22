// Gives each reader the means of its language.
import { mean } from '../../arrays.ts';
import type { Sample } from '../../pipeline/samples.ts';
import type { Lesson } from '../../pipeline/task.ts';
import type { Baselines } from './baselines.ts';
import { DEFAULT_MEASURES } from './measures.ts';
import type { GenreOptions } from './options.ts';
import type { Portable } from './portable.ts';
import type { GenreReader } from './reader.ts';
import {
  fitStandardisation,
  type Measured,
  meanFromUnlabelled,
  meansOf,
  type Pooled,
  type Prior,
} from './standardisation.ts';

const MEASURES = DEFAULT_MEASURES.length;
/** Keeps the ratio of two rare measures near 1. */
const SMOOTHING = 0.02;

/**
 * What a language's means would be on the rows, to judge by its baseline against those of the rows' `languages`.
 * A measure is a rate, which a language multiplies. A vector it moves.
 */
function priorsFrom(baselines: Baselines, languages: readonly string[]): Record<'measures' | 'vector', Prior> {
  const known = languages.filter((language) => baselines.has(language));
  const zeros = Array.from(baselines.get(known[0]) ?? [], () => 0);
  const usual = meansOf(known, (language, id) => baselines.get(language)?.[id] as number, zeros, 0);
  const ownOf = (language: string) => (known.length > 0 ? baselines.get(language) : undefined);
  const prior = (first: number, shift: (value: number, own: number, usual: number) => number): Prior => ({
    of(language, overall) {
      const own = ownOf(language);
      return own ? overall.map((value, id) => shift(value, own[first + id], usual[first + id])) : overall;
    },
    isSure: (language) => ownOf(language) !== undefined,
  });
  return {
    measures: prior(0, (value, own, usual) => (value * (own + SMOOTHING)) / (usual + SMOOTHING)),
    vector: prior(MEASURES, (value, own, usual) => value + own - usual),
  };
}

export function standardiseAll(
  readers: readonly GenreReader[],
  byLanguage: ReadonlyMap<string, Sample[]>,
  baselines: Baselines,
  { labels, start, options }: Lesson<GenreOptions>,
  portable?: Portable,
): Pooled {
  const all = readers.flatMap((reader) =>
    (byLanguage.get(reader.language) ?? []).map((sample) => ({ sample, inputs: reader.inputsOf(sample) })),
  );
  const labelled = all.filter(({ sample }) => sample.labels?.length);
  const part = (rows: typeof all, from: number, to?: number): Measured[] =>
    rows.map(({ sample: { labels, lang }, inputs }) => {
      return { measures: inputs.subarray(from, to), label: labels?.[0] ?? 0, lang };
    });
  const learned = labelled.length > 0 ? labelled : all;
  const languages = learned.map(({ sample }) => sample.lang);

  const fixed = new Map(
    [...(start?.languages ?? [])].map(([language, { scorer }]) => [language, scorer.meta.standardisation?.mean ?? []]),
  );
  const earlier = portable && { ...portable.pooled, centres: start?.keepsLabels ? portable.pooled.centres : [] };
  const measurePrior = priorsFrom(baselines, start ? [...fixed.keys()] : languages).measures;
  const vectorPrior = priorsFrom(baselines, languages).vector;
  const { pooled, means } = fitStandardisation(
    part(labelled, 0, MEASURES),
    labels.length,
    measurePrior,
    fixed,
    earlier,
  );
  const vectors = fitStandardisation(part(learned, MEASURES), labels.length, vectorPrior);
  const scale = options.vectors / mean(vectors.pooled.deviation);

  for (const reader of readers) {
    const { language } = reader;
    const guessed = (): number[] => {
      const usual = measurePrior.of(language, pooled.mean);
      const texts = all.flatMap(({ sample, inputs }) => (sample.lang === language ? inputs.subarray(0, MEASURES) : []));
      return texts.length > 0 ? meanFromUnlabelled(texts, { ...pooled, mean: usual }) : usual;
    };
    reader.standardise(
      { mean: means.get(language) ?? guessed(), deviation: pooled.deviation },
      { mean: vectors.means.get(language) ?? vectorPrior.of(language, vectors.pooled.mean), scale },
    );
  }
  return pooled;
}
