// How unlike its rows a text must be for a model to call it unfamiliar.
import type { Limits } from '../../../shared/space/scorer.ts';
import { groupBy } from '../../arrays.ts';
import type { Sample } from '../../pipeline/samples.ts';
import type { Judged } from '../../pipeline/task.ts';
import type { TextReader } from './reader.ts';

const REFUSED_SHARE = 0.035;
/** A real language can stray much further than a retelling does. On dev rows, under 5% of any fell below this limit. */
const CARRIED = { share: 0.005, highest: 0, spare: 1 };
/** With fewer held-back rows, even the least familiar of them is too high a limit. */
const LEAST_ROWS = 40;

const rounded = (figure: number): number => Math.floor(figure * 100) / 100;

const familiarityOf = (reader: TextReader, { sample, probabilities }: Judged): number =>
  reader.familiarityOf(
    sample,
    probabilities.map((each) => Math.log(each + 1e-300)),
  );

export function limitsOf(reader: TextReader, judged: readonly Judged[]): Limits | undefined {
  /** A figure that at most this share of such texts fall below, with a deviation to spare for chance. */
  const limitOf = (some: readonly Judged[], share: number): number => {
    const figures = some.map((each) => familiarityOf(reader, each)).sort((a, b) => a - b);
    const expected = share * figures.length;
    return rounded(figures[Math.max(0, Math.floor(expected - Math.sqrt(expected)))]);
  };
  const [written, retold] = ['written', 'retold'].map((kind) => judged.filter(({ sample }) => sample.kind === kind));
  if (retold.length < LEAST_ROWS) return undefined;
  const measured = [...groupBy(written, ({ sample }) => sample.lang)].filter(([, { length }]) => length >= LEAST_ROWS);
  return {
    measured: Object.fromEntries(measured.map(([language, own]) => [language, limitOf(own, REFUSED_SHARE)])),
    carried: Math.min(CARRIED.highest, limitOf(retold, CARRIED.share)) - CARRIED.spare,
  };
}

/** An earlier model's limits, under which each correction gets its label. */
export function admitting(corrections: readonly Sample[], earlier: Limits, reader: TextReader): Limits {
  const corrected = { ...earlier.corrected };
  for (const [language, own] of groupBy(corrections, ({ lang }) => lang))
    corrected[language] = [
      ...new Set([...(corrected[language] ?? []), ...own.map((each) => reader.fingerprintOf(each))]),
    ].sort();
  return { ...earlier, corrected };
}
