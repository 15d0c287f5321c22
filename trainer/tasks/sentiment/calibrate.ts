import { softmax } from '../../../shared/linear/softmax.ts';
import { groupBy, sum } from '../../arrays.ts';
import { type Calibration, calibratedLogits, fitCalibration, type Scored } from '../../maths/calibration.ts';
import { balancing, type Learner } from './learner.ts';

/** A translation tells less about real text than a native row does. */
const TRANSLATION_WEIGHT = 0.3;
/** How many rows' worth of doubt a language needs to overcome, to depart from the other languages. */
const LANGUAGE_STIFFNESS = 10;
const MAX_POOLED_ROWS = 10_000;

export type HeldRow = Scored & { lang: string; weight: number };

/** The held-back rows' margins, weighted so that no large source or common label drowns the others. */
export function scoreHeld(learner: Learner, weights: Float32Array, balance: number): HeldRow[] {
  const { views } = learner.design;
  const marginsOf = learner.marginsUnder(weights);
  const held = [...views.keys()].filter((row) => views[row].isHeld);
  return [...groupBy(held, (row) => `${views[row].source} ${views[row].lang}`).values()].flatMap((rows) => {
    const lifts = balancing(
      rows.map((row) => views[row].label),
      balance,
    );
    return rows.map((row, i) => ({
      lang: views[row].lang,
      margins: marginsOf(row),
      label: views[row].label,
      weight: lifts[i] * Math.min(1, 300 / rows.length) * (views[row].isTranslation ? TRANSLATION_WEIGHT : 1),
      competes: (rival: number) => learner.competes(row, rival),
    }));
  });
}

export function calibratePooled(held: readonly HeldRow[], classes: number, stiffness = 1): Calibration {
  const stride = Math.ceil(held.length / MAX_POOLED_ROWS);
  return fitCalibration(
    held.filter((_, row) => row % stride === 0),
    classes,
    undefined,
    stiffness,
  );
}

/** A calibration for any language: its own rows', drawn toward that of all rows together. */
export function calibrateByLanguage(
  held: readonly HeldRow[],
  classes: number,
  stiffness: number,
): (language: string) => Calibration {
  const pooled = calibratePooled(held, classes, stiffness);
  const own = new Map(
    [...groupBy(held, (row) => row.lang)].map(([lang, rows]) => [
      lang,
      fitCalibration(rows, classes, pooled, Math.max(stiffness, LANGUAGE_STIFFNESS)),
    ]),
  );
  return (language) => own.get(language) ?? pooled;
}

/** The held-back cross-entropy once calibrated: what C is chosen by. */
export function heldLoss(held: readonly HeldRow[], classes: number): number {
  const calibration = calibratePooled(held, classes);
  return sum(
    held.map(({ margins, label, weight, competes }) => {
      const probabilities = calibratedLogits(margins, calibration).map((logit, k) =>
        competes?.(k) === false ? -Infinity : logit,
      );
      softmax(probabilities);
      return -weight * Math.log(probabilities[label]);
    }),
  );
}
