import { InputError } from '../../../shared/base/errors.ts';
import { groupBy } from '../../arrays.ts';
import type { Outcome } from '../../evaluate/metrics.ts';
import type { Job } from '../../job.ts';
import { seededRandom } from '../../maths/random.ts';
import { crossValidate } from './cross-validate.ts';
import type { GenreModel, Portable } from './export.ts';
import { fitModels, portableFor, type Setup } from './fit.ts';
import { importGenre } from './import.ts';
import { DEFAULT_MEASURES } from './measures.ts';
import { accuracyByLength, allowedMinWords, hasWords, type LengthFigure, wordsNeeded } from './min-words.ts';
import { type Calibrated, LIMIT, prune, type Reading, reread } from './model.ts';
import { DEFAULT_OPTIONS, type GenreOptions } from './options.ts';
import { labelsOf, NO_LABEL, type Sample, samplesOf } from './samples.ts';
import { selfTrain } from './self-training.ts';
import { restandardise } from './standardisation.ts';
import { metricsOf, outcomeOf } from './validation.ts';
import { type Point, VectorReader } from './vectors.ts';
import { learnReading, spellStrongest } from './vocabulary.ts';

/** Fewer unlabelled documents than this say too little about a language. */
const LEAST_UNLABELLED = 20;

/** A model, with the evidence that recipes report. */
export interface Learnt extends GenreModel {
  portable: Portable;
  heldBack: { sample: Sample; outcome: Outcome }[];
  byLength: LengthFigure[];
}

function learnFromLabels(setup: Setup, points: readonly Point[], job: Job): Learnt {
  const { labels, from } = setup;
  const { cost, calibrations, ...validation } = crossValidate(setup, points, job);
  const step = job.progress.start('Learning from all rows', 1);
  const fitted = fitModels(setup, points, cost);
  step.done();

  const keepsLabels = from?.labels === labels;
  const languages = new Map<string, Calibrated>();
  for (const [language, model] of from?.languages ?? []) {
    languages.set(
      language,
      keepsLabels ? model : { ...fitted.carry('withClasses', model), calibration: calibrations.withClasses },
    );
  }
  for (const [language, { full }] of fitted.languages)
    languages.set(language, { ...full, calibration: calibrations.full });
  const portable = {
    pooled: fitted.pooled,
    withClasses: { ...fitted.carry('withClasses'), calibration: calibrations.withClasses },
    withoutClasses: { ...fitted.carry('withoutClasses'), calibration: calibrations.withoutClasses },
  };

  const byLength = accuracyByLength(validation.trials);
  const needed = keepsLabels ? from.settings.minWords : wordsNeeded(byLength, setup.options.keptAccuracy);
  const minWords = allowedMinWords(
    needed,
    points.map(({ sample }) => sample),
  );
  const heldBack = validation.heldBack.map((row) => {
    const outcome = outcomeOf(row, labels, calibrations.full);
    return {
      sample: row.sample,
      outcome: hasWords(row.sample.text, minWords) ? outcome : { truth: outcome.truth, predicted: null },
    };
  });
  const untouched = keepsLabels ? from.metrics.filter(({ language }) => !fitted.languages.has(language)) : [];
  return {
    method: 'default',
    labels,
    settings: { minWords, limit: LIMIT, measures: DEFAULT_MEASURES },
    languages,
    portable: keepsLabels ? from.portable : portable,
    metrics: [...metricsOf(heldBack), ...untouched],
    heldBack,
    byLength,
  };
}

/** Fits each language that has unlabelled text to it, starting from the portable model if the language is new. */
function adapt(model: Learnt, { readings, options, random }: Setup, unlabelled: readonly Point[], job: Job): void {
  let adapted = 0;
  for (const [language, points] of groupBy(unlabelled, ({ sample }) => sample.lang)) {
    const documents = points.filter(
      ({ isExcerpt, sample }) => !isExcerpt && hasWords(sample.text, model.settings.minWords),
    );
    if (documents.length < LEAST_UNLABELLED) {
      job.progress.note(
        `Not adapting to "${language}": that takes ${LEAST_UNLABELLED} unlabelled documents of at least ${model.settings.minWords} words, and there are ${documents.length}.`,
      );
      continue;
    }
    const reading = readings.get(language) as Reading;
    const known = model.languages.get(language);
    let own = known ? reread(known, reading) : portableFor(model.portable, reading);
    if (options.restandardise && !known) own = restandardise(own, documents, model.portable.pooled);
    const usable = new Set(documents.map(({ sample }) => sample));
    if (options.selfTraining)
      own = selfTrain(
        own,
        points.filter(({ sample }) => usable.has(sample)),
        random,
      );
    model.languages.set(language, prune(own, options.budget));
    if (job.examples.length === 0) model.metrics = model.metrics.filter((metric) => metric.language !== language);
    adapted++;
  }
  if (adapted === 0 && job.examples.length === 0) {
    throw new InputError(
      `There is nothing to learn from. Give labelled rows, or ${LEAST_UNLABELLED} or more unlabelled documents in one language.`,
    );
  }
}

/**
 * The default method: an SVM on measures that mean the same in every language, blended with one that also knows each
 * language's words. Labels are only needed in one language, or in none with `from`.
 */
export async function learnGenre(job: Job, overrides: Partial<GenreOptions> = {}): Promise<Learnt> {
  const options = { ...DEFAULT_OPTIONS, ...overrides };
  const random = seededRandom(job.seed);
  const from = job.from && (await importGenre(job.from));
  const labels = labelsOf(job.examples, from?.labels);
  const samples = samplesOf(job, labels);

  const readings = new Map<string, Reading>();
  const frequent = new Map<string, Set<number>>();
  const step = job.progress.start('Reading documents', samples.size);
  const points = [...samples].flatMap(([language, own]) => {
    const { reading, ids } = learnReading(language, own, from?.languages.get(language), options);
    readings.set(language, reading);
    frequent.set(language, ids);
    step.advance();
    return new VectorReader(reading).points(own, options.excerpts ? random : undefined);
  });
  step.done();

  const setup = { labels, readings, from, options, random };
  const labelled = points.filter(({ label }) => label !== NO_LABEL);
  const model =
    from && labelled.length === 0 ? { ...from, heldBack: [], byLength: [] } : learnFromLabels(setup, labelled, job);
  adapt(
    model,
    setup,
    points.filter(({ label }) => label === NO_LABEL),
    job,
  );
  for (const [language, own] of model.languages) {
    const ids = frequent.get(language);
    if (ids?.size) own.words = spellStrongest(own, samples.get(language) ?? [], ids);
  }
  return model;
}
