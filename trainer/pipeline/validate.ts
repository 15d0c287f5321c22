import type { Calibration } from '../../shared/bundle/language-files.ts';
import { argmax, groupBy, memoised } from '../arrays.ts';
import { crossEntropy, fitCalibration, probabilitiesOf, type Scored, usualCalibration } from '../maths/calibration.ts';
import type { Step } from '../progress.ts';
import type { Sample } from './samples.ts';
import { balancing, type Setup, Svms, stratumOf, type Targets } from './svms.ts';
import type { Judged } from './task.ts';

/** How much a held-back sample tells about real text. */
const TRUST: Partial<Record<Sample['kind'], number>> = { written: 1, translation: 0.3, excerpt: 0.3 };
/** No source and language counts for more rows than this, so that a large one does not drown the others. */
const MOST_OF_A_STRATUM = 300;
/** How many rows' worth of doubt a language needs to overcome, to depart from the other languages. */
const LANGUAGE_STIFFNESS = 10;
const MAX_POOLED_ROWS = 10_000;

type Held = Scored & { sample: Sample };

/** What held-back rows say about one C. */
export interface Validation {
  /** Those that did not learn from the first fold. */
  svms: Svms;
  calibrationOf(language: string): Calibration;
  judged(): Judged[];
}

export const withoutFold = (targets: Targets, samples: readonly Sample[], fold: number): Targets =>
  targets.map((labels, row) => (samples[row].fold === fold ? undefined : labels));

function weighed(held: readonly Held[], balance: number): Held[] {
  const trusted = held.filter(({ weight }) => weight > 0);
  return [...groupBy(trusted, ({ sample }) => stratumOf(sample)).values()].flatMap((rows) => {
    const lifts = balancing(
      rows.map(({ labels }) => labels),
      balance,
    );
    const share = Math.min(1, MOST_OF_A_STRATUM / rows.length);
    return rows.map((row, at) => ({ ...row, weight: row.weight * lifts[at] * share }));
  });
}

/**
 * Holds folds back in turn, calibrates on them, and returns the results for the C with the least loss.
 * With a `width`, it tries the SVM on only so many columns, as a language with no rows will have it.
 */
export function validate(
  setup: Setup,
  targets: Targets,
  costs: readonly number[],
  step: Step,
  width?: number,
): Validation {
  const { design, options, isMultiLabel } = setup;
  const { samples } = design;
  const heldOf = (svms: Svms, fold: number): Held[] =>
    samples.flatMap((sample, row) => {
      const { lang, labels, rivals, kind } = sample;
      if (sample.fold !== fold || !labels || !svms.known.has(design.partOf(lang))) return [];
      const margins = design.marginsOf(row, width ? svms.on(width) : svms.of(lang));
      const weight = (TRUST[kind] ?? 0) * (options.calibratesByWeight ? sample.weight : 1);
      return { sample, labels, rivals, margins, weight };
    });

  const trials = costs.map((cost) => {
    const without = (fold: number): Svms => new Svms(setup, withoutFold(targets, samples, fold), cost);
    const svms = without(0);
    const folds = Array.from({ length: options.folds }, (_, fold) => fold);
    const held = folds.flatMap((fold) => heldOf(fold === 0 ? svms : without(fold), fold));
    const rows = weighed(held, isMultiLabel ? 0 : options.calibrationBalance);
    const some = rows.filter((_, at) => at % Math.ceil(rows.length / MAX_POOLED_ROWS) === 0);
    const pooled = fitCalibration(
      some,
      usualCalibration(design.labels),
      options.calibrationStiffness,
      isMultiLabel,
      options.hasBias,
    );
    step.advance();
    return { svms, held, rows, pooled, loss: crossEntropy(some, pooled, isMultiLabel) };
  });
  const { svms, held, rows, pooled } = trials[argmax(trials.map(({ loss }) => -loss))];
  const byLanguage = groupBy(options.calibratesLanguages ? rows : [], ({ sample }) => sample.lang);
  const stiffness = Math.max(options.calibrationStiffness, LANGUAGE_STIFFNESS);
  const calibrationOf = memoised((language: string) =>
    fitCalibration(byLanguage.get(language) ?? [], pooled, stiffness, isMultiLabel),
  );
  const judge = ({ sample, margins }: Held): Judged => ({
    sample,
    probabilities: probabilitiesOf({ margins }, calibrationOf(sample.lang), isMultiLabel),
  });
  return { svms, calibrationOf, judged: () => held.map(judge) };
}
