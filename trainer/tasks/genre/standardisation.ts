// The paper standardises each language by its own mean, which is right only if all have the same mix of genres.
// Here a measure is modelled as its genre's centre plus its language's shift, so the mix does not matter.
import type { Standardisation } from '../../../shared/bundle/manifest.ts';
import { standardise } from '../../../shared/linear/standardise.ts';
import { argmax, groupBy, mean } from '../../arrays.ts';

/** Standardised measures are kept within this many deviations, so that no single one decides. */
export const LIMIT = 3;
/** A mean is drawn towards its prior as if by this many documents. */
const PRIOR_DOCUMENTS = 10;
/** Keeps a measure that hardly ever varied from looking extreme when it does. */
const LEAST_DEVIATION = 0.02;
/** A stream of one genre can lie this many deviations from the mean, so only a shift beyond it is the language's. */
const USUAL_SHIFT = 2;
const ROUNDS = 5;

/** What languages have in common: the measures' mean and deviation, and each genre's offset from that mean. */
export interface Pooled extends Standardisation {
  centres: number[][];
}

/** A labelled text's measures. Those that it lacks are NaN. */
export interface Measured {
  measures: Float32Array;
  label: number;
  lang: string;
}

/** A language's means before any of its rows are seen, given those of all the rows. */
export interface Prior {
  of(language: string, overall: number[]): number[];
  /** Whether they stay, since the rows would pass off their sources' habits as the language's. */
  isSure(language: string): boolean;
}

export const standardised = (measures: Float32Array, { mean, deviation }: Standardisation, limit: number): number[] =>
  mean.map((centre, id) => standardise(measures[id], centre, deviation[id], limit));

/** The mean of each measure over the items that have it, drawn towards `prior`, to five digits. */
export function meansOf<Item>(
  items: readonly Item[],
  measureOf: (item: Item, id: number) => number,
  prior: readonly number[],
  priorDocuments: number = PRIOR_DOCUMENTS,
): number[] {
  const totals = prior.map((value) => value * priorDocuments);
  const counts = prior.map(() => priorDocuments);
  for (const item of items) {
    for (let id = 0; id < prior.length; id++) {
      const value = measureOf(item, id);
      if (Number.isNaN(value)) continue;
      totals[id] += value;
      counts[id]++;
    }
  }
  return totals.map((total, id) => Number((total / (counts[id] || 1)).toPrecision(5)));
}

/**
 * Fits centres and each language's mean by backfitting, which minimises the squared residuals.
 * The means in `fixed`, and whatever `earlier` has, stay as they are.
 */
export function fitStandardisation(
  rows: readonly Measured[],
  labels: number,
  prior: Prior,
  fixed: ReadonlyMap<string, number[]> = new Map(),
  earlier?: Pooled,
): { pooled: Pooled; means: Map<string, number[]> } {
  const zeros = Array.from(earlier?.mean ?? rows[0].measures, () => 0);
  const overall = earlier?.mean ?? meansOf(rows, ({ measures }, id) => measures[id], zeros, 0);
  const byLabel = groupBy(rows, ({ label }) => label);
  const means = new Map(fixed);
  const residual = ({ measures, lang }: Measured, id: number): number =>
    measures[id] - (means.get(lang) as number[])[id];
  let centres = Array.from({ length: labels }, (_, label) => earlier?.centres[label] ?? zeros);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [lang, own] of groupBy(rows, (row) => row.lang)) {
      if (fixed.has(lang)) continue;
      const usual = prior.of(lang, overall);
      const shiftOf = (row: Measured, id: number): number => row.measures[id] - centres[row.label][id];
      means.set(lang, meansOf(prior.isSure(lang) ? [] : own, shiftOf, usual));
    }
    centres = centres.map(
      (_, label) => earlier?.centres[label] ?? meansOf(byLabel.get(label) ?? [], residual, zeros, 1),
    );
  }
  const variances = meansOf(rows, (row, id) => residual(row, id) ** 2, zeros, 0);
  const deviation = variances.map((variance) => Number(Math.sqrt(variance + LEAST_DEVIATION ** 2).toPrecision(5)));
  return { pooled: { mean: overall, deviation: earlier?.deviation ?? deviation, centres }, means };
}

/**
 * Finds a language's mean from unlabelled text, by turns finding each document's nearest centre and taking it away.
 * It starts both from the pooled mean and from the text's own, and keeps the end that fits the centres better.
 */
export function meanFromUnlabelled(
  texts: readonly Float32Array[],
  { mean: usual, deviation, centres }: Pooled,
): number[] {
  const settle = (start: number[], rounds: number): { found: number[]; misfit: number } => {
    const shifted = centres.map((centre) => ({ mean: start.map((value, id) => value + centre[id]), deviation }));
    const nearest = texts.map((measures) => {
      const misfits = shifted.map((each) => Math.hypot(...standardised(measures, each, LIMIT)) ** 2);
      const label = argmax(misfits.map((misfit) => -misfit));
      return { measures, centre: centres[label], misfit: misfits[label] };
    });
    if (rounds === 0) return { found: start, misfit: mean(nearest.map(({ misfit }) => misfit)) };
    return settle(
      meansOf(nearest, ({ measures, centre }, id) => measures[id] - centre[id], usual),
      rounds - 1,
    );
  };
  const [near, far] = [usual, meansOf(texts, (measures, id) => measures[id], usual)].map((start) =>
    settle(start, ROUNDS),
  );
  const { found } = far.misfit < near.misfit ? far : near;
  return usual.map((value, id) => {
    const excess = Math.abs(found[id] - value) - USUAL_SHIFT * deviation[id];
    return excess > 0 ? value + Math.sign(found[id] - value) * excess : value;
  });
}
