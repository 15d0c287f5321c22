import { argmax } from '../../arrays.ts';
import type { Job } from '../../job.ts';
import { type Calibration, fitCalibration } from '../../maths/calibration.ts';
import { shuffle } from '../../maths/random.ts';
import { assignFolds } from '../../pipeline/hold-back.ts';
import { type Fit, fitModels, KINDS, type Kind, type Setup } from './fit.ts';
import { knownLabels } from './layer.ts';
import { LENGTHS, type Trial } from './min-words.ts';
import { marginsOf } from './model.ts';
import { type HeldBack, lossOf } from './validation.ts';
import { type Point, VectorReader } from './vectors.ts';

const FOLDS = 5;
const ENOUGH_ROWS = 1500;
const TRIALS_PER_FOLD = 1000;

/** What held-back rows say about one cost. */
export interface Validation {
  cost: number;
  calibrations: Record<Kind, Calibration>;
  heldBack: HeldBack[];
  trials: Trial[];
}

function trialsOf({ languages }: Fit, points: readonly Point[]): Trial[] {
  return [...languages].flatMap(([language, { full }]) => {
    const reader = new VectorReader(full);
    return points
      .filter(({ sample }) => sample.lang === language)
      .map((point) => ({
        label: point.label,
        whole: marginsOf(full, point),
        openings: reader.openings(point.sample.text, LENGTHS).map((vector) => vector && marginsOf(full, vector)),
      }));
  });
}

/** Holds back groups of documents in turn, and returns the results at the cost with the least calibrated loss. */
export function crossValidate(setup: Setup, points: readonly Point[], { examples, progress }: Job): Validation {
  const { labels, options, random } = setup;
  const foldOf = assignFolds(examples, FOLDS, random);
  const folds = options.folds ?? Math.min(FOLDS, Math.ceil((FOLDS * ENOUGH_ROWS) / examples.length));
  const known = knownLabels(points, 1);
  const competes = (rival: number): boolean => known.includes(rival);
  const step = progress.start('Cross-validating', folds * options.costs.length);

  const validations = options.costs.map((cost) => {
    const scored: Record<Kind, (HeldBack & Point)[]> = { full: [], withClasses: [], withoutClasses: [] };
    const trials: Trial[] = [];
    for (let fold = 0; fold < folds; fold++, step.advance()) {
      const kept = points.filter(({ sample }) => foldOf[sample.row] !== fold);
      if (kept.length === 0 || kept.length === points.length) continue;
      const fitted = fitModels(setup, kept, cost);
      const held = points.filter(({ sample }) => foldOf[sample.row] === fold && fitted.languages.has(sample.lang));
      for (const point of held) {
        const models = fitted.languages.get(point.sample.lang);
        if (models) for (const kind of KINDS) scored[kind].push({ ...point, margins: marginsOf(models[kind], point) });
      }
      const written = held.filter(({ isExcerpt, sample }) => !isExcerpt && !sample.isTranslation);
      trials.push(...trialsOf(fitted, shuffle(written, random).slice(0, TRIALS_PER_FOLD)));
    }
    const calibrate = (kind: Kind): Calibration =>
      fitCalibration(
        scored[kind].map(({ margins, label, isExcerpt, sample }) => ({
          margins,
          label,
          competes,
          weight: isExcerpt || sample.isTranslation ? 0.25 : 1,
        })),
        labels.length,
      );
    const calibrations = Object.fromEntries(KINDS.map((kind) => [kind, calibrate(kind)])) as Record<Kind, Calibration>;
    const heldBack = scored.full.filter(({ isExcerpt }) => !isExcerpt);
    return { cost, calibrations, heldBack, trials, loss: lossOf(scored.full, calibrations.full) };
  });
  step.done();
  return validations[argmax(validations.map(({ loss }) => -loss))];
}
