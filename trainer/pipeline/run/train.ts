import { InputError } from '../../../shared/base/errors.ts';
import { DETECTOR_FILE, type Source } from '../../../shared/bundle/manifest.ts';
import type { Row } from '../../../shared/files/row.ts';
import { withoutQuotes } from '../../../shared/text/quotes.ts';
import { memoised } from '../../arrays.ts';
import type { Draft } from '../../bundle/draft.ts';
import { subsetOf } from '../../bundle/subset.ts';
import { usualCalibration } from '../../maths/calibration.ts';
import { seededRandom } from '../../maths/random.ts';
import { Design } from '../design.ts';
import type { Job } from '../job.ts';
import { DEFAULT_OPTIONS, type Options } from '../options.ts';
import { packLanguage } from '../pack.ts';
import { holdBackSamples } from '../samples.ts';
import { type Adaptation, adapt } from '../self-training/checked.ts';
import { selfTrain } from '../self-training/plain.ts';
import { copyLanguages, inheritedMetrics, openStart } from '../start.ts';
import { isReached, type Setup, type Targets } from '../svms.ts';
import type { Judged, Linear, Reader, Task } from '../task.ts';
import { type Validation, validate } from '../validate.ts';
import { detectorFileFor } from './detector-file.ts';
import { labelsOf } from './labels.ts';
import { isOverBudget, prune } from './prune.ts';
import { heldBackMetrics } from './scores.ts';

/** A bundle in memory, and how it did on the rows that it had not yet learned from. */
export interface Trained extends Draft {
  judged: Judged[];
}

/** A bundle gets published, so it counts the user's rows and does not name their files. */
function sourcesOf({ examples, unlabelled, from }: Job): Source[] {
  const own = [
    { name: 'Labelled rows', rows: examples.length },
    { name: 'Unlabelled rows', rows: unlabelled.length },
  ];
  return [...own.filter(({ rows }) => rows > 0), ...(from?.manifest.sources ?? [])];
}

const languagesOf = ({ language, languages = [language] }: Reader): readonly string[] => languages;

function unquoted(job: Job): Job {
  const own = <Kind extends Row>(row: Kind): Kind => {
    const translations = Object.entries(row.translation ?? {}).map(([lang, text]) => [lang, withoutQuotes(text)]);
    return { ...row, text: withoutQuotes(row.text), translation: row.translation && Object.fromEntries(translations) };
  };
  return { ...job, examples: job.examples.map(own), unlabelled: job.unlabelled.map(own) };
}

/**
 * Learns any task's model: holds rows back, extracts features, fits an SVM to all languages, adapts it to unlabelled
 * text, calibrates it, learns from the held-back rows too, and folds each language's weights.
 *
 * @example
 * writeBundle('models/tickets', await train(sentiment, { examples, unlabelled: [], seed: 1, progress }));
 */
export async function train<Own>(task: Task<Own>, given: Job, overrides?: Partial<Options & Own>): Promise<Trained> {
  const { labels, keeps, note } = labelsOf(given);
  // Training may start again without some unlabelled text, and need not say everything twice.
  const asked = { ...given, progress: { ...given.progress, note: memoised(given.progress.note) } };
  const own = task.skipsQuotes && !given.quotes ? unquoted(asked) : asked;
  const job = task.admit?.(own) ?? own;
  const { from, progress } = job;
  const random = seededRandom(job.seed);
  const start = from && (await openStart(from, task.name, keeps));
  if (note) progress.note(note);
  const isMultiLabel = job.multiLabel ?? (keeps && from?.manifest.multiLabel === true);
  if (keeps && isMultiLabel !== (from?.manifest.multiLabel === true))
    throw new InputError(`${from?.name} gives a text another number of labels, so its own cannot be kept.`);

  const chosen = {
    ...DEFAULT_OPTIONS,
    ...task.options(labels, start, job.examples.length, isMultiLabel),
    ...overrides,
  };
  const all = holdBackSamples(job, labels, chosen.parts, random);
  const extraction = await task.extract({ job, labels, samples: all, isMultiLabel, start, options: chosen, random });
  const { samples } = extraction;
  const options = { ...chosen, ...extraction.options };
  const onCap = memoised((epochs: number) =>
    progress.note(`The SVM had not settled after ${epochs} passes over the rows, so it stopped there.`),
  );
  const setupFor = (readers: readonly Reader[]): Setup => {
    const byLanguage = new Map(readers.flatMap((reader) => languagesOf(reader).map((language) => [language, reader])));
    const design = new Design(byLanguage, samples, labels.length, start, progress);
    return { design, options, isMultiLabel, random, onCap };
  };

  let readers = extraction.readers.toSorted((a, b) => (a.language < b.language ? -1 : 1));
  let setup = setupFor(readers);
  let targets: Targets = samples.map((sample) => sample.labels);
  const validated = (title: string, costs: readonly number[], width?: number): Validation => {
    const step = progress.start(title, costs.length);
    const validation = validate(setup, targets, costs, step, width);
    step.done();
    return validation;
  };
  let trial = validated('Fitting the SVM', options.costs);

  // A smaller C leans on many weak clues, and less on the words that the guesses were made from.
  const adaptedCost = trial.svms.cost / options.guessWeight;
  const logitsOf = (row: number): Float64Array => {
    const { lang } = samples[row];
    return setup.design.marginsOf(row, trial.svms.of(lang)).map((margin) => margin * trial.calibrationOf(lang).scale);
  };
  const selfTrains = options.leastUnlabelled < Infinity && !extraction.guess;
  const verdict = selfTrains && options.checksGuesses ? adapt(setup, targets, trial, adaptedCost, progress) : undefined;
  if (verdict && !verdict.isUnanimous) {
    // Even to have read a text changes the vocabulary, so only starting again leaves no trace of it.
    const unlabelled = job.unlabelled.filter(({ lang, text }) => verdict.helped.has(lang) && text.trim() !== '');
    if (from && job.examples.length + unlabelled.length === 0) return { ...(await subsetOf(from)), judged: [] };
    return train(task, { ...asked, unlabelled }, overrides);
  }
  const adaptationOf = (language: string): Adaptation | undefined =>
    verdict?.helped.has(language) ? verdict.adaptation : undefined;
  const guessed =
    extraction.guess?.(logitsOf) ??
    (selfTrains && !options.checksGuesses && selfTrain(setup, targets, trial.svms, adaptedCost, progress));
  if (guessed && guessed !== targets) {
    targets = guessed;
    trial = validated('Calibrating', [adaptedCost]);
  }

  // Only now, so that the unlabelled text's own words have had their chance.
  if (readers.some((reader) => isOverBudget(reader, options.budget))) {
    const { design } = setup;
    readers = readers.map((reader) =>
      prune(
        reader,
        design.fold(reader, (adaptationOf(reader.language) ?? trial).svms.of(reader.language), 1),
        options.budget,
      ),
    );
    setup = setupFor(readers);
  }

  const final = trial.svms.withAllRows(setup, targets);
  const adapted = verdict?.adaptation?.refit(setup);
  // Rows in one language could only blur an earlier model's other languages, unless they bring new labels.
  const isUnchanged = ({ language, earlier }: Reader): boolean =>
    !final.known.has(language) &&
    !adaptationOf(language) &&
    earlier !== undefined &&
    labels.length === from?.manifest.labels.length &&
    keeps;
  const carried = memoised((width: number) => {
    const { svms, calibrationOf } = validated('Fitting the other languages', options.costs, width);
    return { weights: svms.withAllRows(setup, targets).on(width), calibration: calibrationOf('') };
  });
  const fitOf = (reader: Reader): ReturnType<typeof carried> => {
    const calibration = adaptationOf(reader.language)?.calibrationOf(reader.language);
    if (adapted && calibration) return { weights: adapted.of(reader.language), calibration };
    if (isUnchanged(reader)) return { weights: new Float32Array(), calibration: usualCalibration(labels.length) };
    if (!final.known.has(reader.language) && !isReached(reader, options)) return carried(setup.design.widthFor(reader));
    return { weights: final.of(reader.language), calibration: trial.calibrationOf(reader.language) };
  };
  const fold = (reader: Reader): Linear => {
    const { weights, calibration } = fitOf(reader);
    const model = setup.design.fold(reader, weights, calibration.scale);
    return { ...model, bias: model.bias.map((bias, k) => bias + calibration.bias[k]) };
  };

  const judged = [
    ...trial.judged().filter(({ sample }) => !adaptationOf(sample.lang)),
    ...(verdict?.adaptation?.judged().filter(({ sample }) => adaptationOf(sample.lang)) ?? []),
  ];
  const finish = extraction.finish(judged, fold);
  for (const reader of readers) if (!final.known.has(reader.language)) fitOf(reader);
  const { untouched = [] } = extraction;
  const copied = start && (await copyLanguages(start, untouched));
  const files = new Map([...(finish.files ?? []), ...(copied?.files ?? [])]);
  const step = progress.start('Learning from all rows', readers.length);
  let firstId = copied?.nextId ?? 0;
  for (const reader of readers) {
    const packing = { ...options, isMultiLabel, firstId, calibration: fitOf(reader).calibration };
    for (const [file, bytes] of packLanguage(reader, fold(reader), packing)) files.set(file, bytes);
    firstId += (reader.meta.standardisation?.mean.length ?? 0) + reader.table.keys.length;
    step.advance();
  }
  step.done();
  const profiles = await detectorFileFor(all, from?.has(DETECTOR_FILE) ? await from.read(DETECTOR_FILE) : undefined);
  if (profiles) files.set(DETECTOR_FILE, profiles);

  const unchanged = [...readers.filter(isUnchanged).map(({ language }) => language), ...untouched];
  const description = {
    task: task.name,
    method: task.method,
    labels,
    multiLabel: isMultiLabel || undefined,
    languages: [...readers.flatMap(languagesOf), ...untouched].sort(),
    features: finish.settings,
    metrics: [
      ...heldBackMetrics(judged, labels, isMultiLabel, finish),
      ...(start ? inheritedMetrics(start, unchanged) : []),
    ],
    sources: [...sourcesOf(job), ...(finish.sources ?? [])],
  };
  return { description, files, judged };
}
