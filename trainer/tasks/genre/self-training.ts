import { argmax, groupBy } from '../../arrays.ts';
import type { Random } from '../../maths/random.ts';
import { fitLayer, knownLabels } from './layer.ts';
import { blank, type Calibrated, marginsOf, mix } from './model.ts';
import { probabilitiesOf } from './validation.ts';
import type { Point } from './vectors.ts';

/** Round by round, the share of each label's documents that is trusted. */
const SHARES = [0.5, 0.7];
const LEAST_CONFIDENCE = 0.6;
/** A label that is rarer than this, or than this share of the commonest, may be mostly the teacher's mistakes. */
const LEAST_DOCUMENTS = 8;
const LEAST_RATIO = 0.2;
const STUDENT_SHARE = 0.5;
const COST = 1;

/**
 * Teaches a model its language's own words: a student learns from the documents that the teacher is surest of, and
 * the two then answer together. Each label gives a share of its own documents, so no mix of genres is assumed,
 * and the teacher alone speaks for labels that the text has too little of.
 */
export function selfTrain(teacher: Calibrated, points: readonly Point[], random: Random): Calibrated {
  const starts = new Map([[points[0].sample.lang, blank(teacher)]]);
  let model = teacher;
  for (const share of SHARES) {
    const guesses = points
      .filter(({ isExcerpt }) => !isExcerpt)
      .map((point) => {
        const probabilities = probabilitiesOf(marginsOf(model, point), model.calibration);
        const label = argmax(probabilities);
        return { sample: point.sample, label, confidence: probabilities[label] };
      });
    const trustedByLabel = [...groupBy(guesses, ({ label }) => label).values()].map((own) =>
      own
        .sort((a, b) => b.confidence - a.confidence)
        .slice(0, Math.ceil(share * own.length))
        .filter(({ confidence }) => confidence >= LEAST_CONFIDENCE),
    );
    const labelOf = new Map(trustedByLabel.flat().map(({ sample, label }) => [sample, label]));
    const labelled = points.flatMap((point) => {
      const label = labelOf.get(point.sample);
      return label === undefined ? [] : [{ ...point, label }];
    });
    const largest = Math.max(0, ...trustedByLabel.map((own) => own.length));
    const known = knownLabels(labelled, Math.max(LEAST_DOCUMENTS, LEAST_RATIO * largest));
    if (known.length < 2) break;
    const lessons = labelled.filter(({ label }) => known.includes(label));
    const student = fitLayer({
      points: lessons,
      labels: teacher.labels,
      starts,
      kept: [],
      useWords: true,
      cost: COST,
      balance: 1,
      random,
    });
    model = mix(teacher, student(blank(teacher), points[0].sample.lang), STUDENT_SHARE, known);
  }
  return model;
}
