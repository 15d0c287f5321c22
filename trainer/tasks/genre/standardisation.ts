// The paper standardises each language by its own mean, which is right only if all have the same mix of genres.
// Here a measure is modelled as its genre's centre plus its language's shift, so the mix does not matter.
import { STRUCTURE_MEASURES } from '../../../shared/genre/structure.ts';
import { argmax, groupBy, mean, sum } from '../../arrays.ts';
import { type Linear, marginsOf, type Reading, type Standardisation, standardised, type Vector } from './model.ts';
import type { Point } from './vectors.ts';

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

/** The mean of each measure over the items that have it (not NaN), drawn towards `prior`. */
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
  return totals.map((total, id) => total / (counts[id] || 1));
}

export const hasClasses = ({ table }: Reading): boolean => table.roles.some((role) => role > 0);

/** A deviation of 0 turns a measure off. */
export const withoutClasses = <Model extends Standardisation>(model: Model): Model => ({
  ...model,
  deviation: model.deviation.map((value, id) => (id < STRUCTURE_MEASURES ? value : 0)),
});

/**
 * Fits centres and each language's mean by backfitting, which minimises the squared residuals.
 * The means in `fixed`, and `earlier`'s pooled statistics, stay as they are.
 */
export function fitStandardisation(
  points: readonly Point[],
  labels: number,
  readings: ReadonlyMap<string, Reading>,
  fixed: ReadonlyMap<string, Standardisation>,
  earlier?: Standardisation,
): { pooled: Pooled; means: Map<string, number[]> } {
  const lacksClasses = new Set([...readings].filter(([, reading]) => !hasClasses(reading)).map(([lang]) => lang));
  const rows = points
    .filter(({ isExcerpt }) => !isExcerpt)
    .map(({ measures, label, sample: { lang } }) => ({
      measures: lacksClasses.has(lang) ? measures.slice().fill(Number.NaN, STRUCTURE_MEASURES) : measures,
      label,
      lang,
      mean: [] as number[],
    }));
  const zeros = Array.from(rows[0].measures, () => 0);
  const overall = earlier?.mean ?? meansOf(rows, ({ measures }, id) => measures[id], zeros, 0);
  const byLanguage = groupBy(rows, ({ lang }) => lang);
  const byLabel = groupBy(rows, ({ label }) => label);
  const means = new Map<string, number[]>();
  let centres = Array.from({ length: labels }, () => zeros);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [lang, own] of byLanguage) {
      const centred =
        fixed.get(lang)?.mean ?? meansOf(own, (row, id) => row.measures[id] - centres[row.label][id], overall);
      means.set(lang, centred);
      for (const row of own) row.mean = centred;
    }
    centres = centres.map((_, label) =>
      meansOf(byLabel.get(label) ?? [], (row, id) => row.measures[id] - row.mean[id], zeros, 1),
    );
  }
  const variances = meansOf(rows, (row, id) => (row.measures[id] - row.mean[id]) ** 2, zeros, 0);
  const deviation = earlier?.deviation ?? variances.map((variance) => Math.hypot(Math.sqrt(variance), LEAST_DEVIATION));
  return { pooled: { mean: overall, deviation, centres }, means };
}

/**
 * Finds a language's mean from unlabelled text, by turns guessing each document's genre and taking that genre's centre
 * away. It starts both from the model's mean and from the text's own, and keeps the end that fits the centres better.
 */
export function restandardise<Model extends Linear>(
  model: Model,
  vectors: readonly Vector[],
  { centres }: Pooled,
): Model {
  const settle = (start: number[]): { fitted: Model; misfit: number } => {
    let fitted = { ...model, mean: start };
    let guessed: { measures: Float32Array; centre: number[] }[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      guessed = vectors.map((vector) => ({
        measures: vector.measures,
        centre: centres[argmax(marginsOf(fitted, vector))],
      }));
      fitted = {
        ...model,
        mean: meansOf(guessed, ({ measures, centre }, id) => measures[id] - centre[id], model.mean),
      };
    }
    const misfits = guessed.map(({ measures, centre }) =>
      sum(
        standardised(
          fitted,
          measures.map((value, id) => value - centre[id]),
        ).map((residual) => residual ** 2),
      ),
    );
    return { fitted, misfit: mean(misfits) };
  };
  const [near, far] = [model.mean, meansOf(vectors, ({ measures }, id) => measures[id], model.mean)].map(settle);
  const found = (far.misfit < near.misfit ? far : near).fitted.mean;
  const shifted = model.mean.map((usual, id) => {
    const excess = Math.abs(found[id] - usual) - USUAL_SHIFT * model.deviation[id];
    return excess > 0 ? usual + Math.sign(found[id] - usual) * excess : usual;
  });
  return { ...model, mean: shifted };
}
