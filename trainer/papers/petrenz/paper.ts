import { InputError } from '../../../shared/base/errors.ts';
import { groupBy } from '../../arrays.ts';
import type { Job } from '../../job.ts';
import { fitCalibration } from '../../maths/calibration.ts';
import { seededRandom, shuffle } from '../../maths/random.ts';
import { assignFolds } from '../../pipeline/hold-back.ts';
import type { GenreModel } from '../../tasks/genre/export.ts';
import { PAPER_MEASURES } from '../../tasks/genre/measures.ts';
import { allowedMinWords } from '../../tasks/genre/min-words.ts';
import { labelsOf, NO_LABEL, samplesOf } from '../../tasks/genre/samples.ts';
import { metricsOf, outcomeOf } from '../../tasks/genre/validation.ts';
import { NO_LIMIT, type PaperRow, readPaperLanguage, usableFeatures } from './paper-features.ts';
import { type Fold, PaperSvm, rankFeatures, selectFeatures } from './paper-selection.ts';

/** Fewer documents than this give no standardisation to rely on. */
const LEAST_DOCUMENTS = 5;
/** A text's length is one of the features, so accuracy on cut texts could not choose this. */
const MIN_WORDS = 20;
const MOST_PER_FOLD = 1000;

/** Each language in turn against the others, with no document on both sides. One language is split in halves. */
function crossLanguageFolds(rows: readonly PaperRow[]): Fold[] {
  const byLanguage = groupBy(rows, ({ sample }) => sample.lang);
  const parts = byLanguage.size > 1 ? byLanguage : groupBy(rows, ({ sample }) => sample.document % 2);
  return [...parts.values()]
    .map((part) => {
      const training = part.filter(({ sample }) => sample.document % 4 < 3).slice(0, MOST_PER_FOLD);
      const own = new Set(part);
      const seen = new Set(training.map(({ sample }) => sample.document));
      return {
        training,
        test: rows.filter((row) => !own.has(row) && !seen.has(row.sample.document)).slice(0, MOST_PER_FOLD),
      };
    })
    .filter(({ training, test }) => training.length > 0 && test.length > 0);
}

/** Petrenz and Webber's method: 78 features standardised per language, the top k by information gain, and an SVM. */
export function learnPaper(job: Job): GenreModel {
  const { examples, seed, progress } = job;
  if (job.from) throw new InputError('--method paper cannot start from another model. Leave out --from or --method.');
  const random = seededRandom(seed);
  const labels = labelsOf(examples);
  const languages = [...samplesOf(job, labels)].flatMap(([language, samples]) => {
    if (samples.length >= LEAST_DOCUMENTS) return [[language, readPaperLanguage(samples)] as const];
    progress.note(
      `Leaving out "${language}": standardising takes ${LEAST_DOCUMENTS} documents, and it has ${samples.length}.`,
    );
    return [];
  });
  const rows = shuffle(
    languages.flatMap(([, own]) => own.rows.filter(({ label }) => label !== NO_LABEL)),
    random,
  );
  if (rows.length === 0)
    throw new InputError(`--method paper needs ${LEAST_DOCUMENTS} or more documents in a labelled language.`);

  const step = progress.start('Selecting features', 1);
  const foldOf = assignFolds(examples, 5, random);
  const kept = rows.filter(({ sample }) => foldOf[sample.row] !== 0);
  const ranking = rankFeatures(kept, usableFeatures(languages.map(([, own]) => own))).map(({ id }) => id);
  const folds = crossLanguageFolds(kept);
  const features = folds.length > 0 ? selectFeatures(ranking, folds, labels.length, seed) : ranking;
  step.done();
  progress.note(`Keeping the top ${features.length} of ${ranking.length} features.`);

  const trial = new PaperSvm(kept, features, labels.length, seed);
  const held = rows
    .filter(({ sample }) => foldOf[sample.row] === 0)
    .map((row) => ({ ...row, margins: trial.margins(row) }));
  const calibration = fitCalibration(held, labels.length);
  const learnt = new PaperSvm(rows, features, labels.length, seed).weights;
  const weights = new Float32Array((PAPER_MEASURES.length + 1) * labels.length);
  for (const [column, id] of [...features, PAPER_MEASURES.length].entries()) {
    weights.set(learnt.subarray(column * labels.length, (column + 1) * labels.length), id * labels.length);
  }
  return {
    method: 'paper',
    labels,
    settings: {
      minWords: allowedMinWords(
        MIN_WORDS,
        rows.map(({ sample }) => sample),
      ),
      limit: NO_LIMIT,
      measures: PAPER_MEASURES,
    },
    languages: new Map(
      languages.map(([language, own]) => [language, { ...own, labels: labels.length, weights, calibration }]),
    ),
    metrics: metricsOf(held.map((row) => ({ sample: row.sample, outcome: outcomeOf(row, labels, calibration) }))),
  };
}
