import { COMMON } from '../../../shared/bundle/manifest.ts';
import type { TextFeatures } from '../../../shared/space/extractor.ts';
import type { Lexicon } from '../../../shared/space/lexicon.ts';
import type { TextSettings } from '../../../shared/space/scorer.ts';
import { groupBy } from '../../arrays.ts';
import { languagesIn } from '../../languages.ts';
import type { Job } from '../../pipeline/job.ts';
import type { Sample } from '../../pipeline/samples.ts';
import type { Start } from '../../pipeline/start.ts';
import type { Task } from '../../pipeline/task.ts';
import { absorbStrays } from '../sentiment/bridges.ts';
import { findTerms, type Phrase } from '../sentiment/terms.ts';
import { copiesOf, isPlenty, namesOf } from './added-samples.ts';
import { guessed } from './guesses.ts';
import { admitting, limitsOf } from './limits.ts';
import { TextReader } from './reader.ts';
import { Reteller } from './retelling.ts';
import { openSpace, type Space } from './space.ts';

export interface TextOptions {
  settings: Omit<TextFeatures, 'concepts'>;
}

/** With fewer rows, a language is better off with the space alone. */
const LEAST_TAUGHT = 20;
const LEAST_UNLABELLED = 200;
const MANY_LABELS = 10;
const MANY_ROWS = 10_000;
/** Up to so many weights are stored as a matrix, which takes no embeddings to serve. */
const MOST_WEIGHTS = 4e6;
const OWN_FEATURES = { least: 10_000, most: 60_000 };
/** With fewer rows, `--from` takes them for corrections. */
const FEW_ROWS = 1000;

/** One word may decide a label however long the text is, so values shrink little with its length. */
const MULTI_LABEL = {
  settings: { own: 1.4, subword: 0.4, damping: 20 },
  step: 1 / 8,
  hasBias: true,
  costs: [1],
  denseWeight: 1,
  usesRelevance: true,
  calibrationStiffness: 10,
};

/** A correction must come out right, and by no more than it takes, so that it leaves the rest as it was. */
const CORRECTION = {
  resumesTrial: false,
  margin: 0.3,
  costs: [10],
  denseWeight: 8,
  balance: 0,
  calibrationStiffness: 1e6,
};

const isCorrection = (start: Start | undefined, rows: number): boolean =>
  start?.keepsLabels === true && rows > 0 && rows < FEW_ROWS;

/** The commonest words, pairs and subwords of the taught languages. */
function ownTerms(byLanguage: [string, Sample[]][], space: Space, subword: number, budget: number): Phrase[] {
  const options = { mutesIdentity: false, phrases: true, onlyPairs: true, settings: { subword }, budget };
  const terms = byLanguage.flatMap(([language, samples]) => [
    ...findTerms(language, samples, (space.lexicons.get(language) as Lexicon).alphabet, options).values(),
  ]);
  return terms.sort((a, b) => b.documents - a.documents).slice(0, budget);
}

/** Leaves out the unlabelled text that it cannot guess labels for. */
function withUsableText(job: Job): Job {
  const { unlabelled, from, progress } = job;
  const reached = [...(from?.manifest.languages ?? languagesIn('space')), ...job.examples.map(({ lang }) => lang)];
  const obstacleOf = (language: string, rows: number): string | false =>
    ((job.multiLabel ?? from?.manifest.multiLabel) && 'may have any number of labels to a row') ||
    (!reached.includes(language) && 'is in a language that neither the space nor the labelled rows have') ||
    (rows < LEAST_UNLABELLED && `has fewer than ${LEAST_UNLABELLED} rows`);
  const usable = [...groupBy(unlabelled, ({ lang }) => lang)].flatMap(([language, rows]) => {
    const obstacle = obstacleOf(language, rows.length);
    if (obstacle) progress.note(`The unlabelled ${language} text ${obstacle}, so it is left out.`);
    return obstacle ? [] : rows.map((row) => ({ ...row, translation: undefined }));
  });
  return { ...job, unlabelled: usable };
}

/** Learns labels from what texts are about, and gives them to every language of the word space. */
export const text: Task<TextOptions> = {
  name: 'text',
  method: 'default',
  skipsQuotes: true,
  admit: (job) => absorbStrays(withUsableText(job), job.from?.manifest.languages ?? languagesIn('space')),
  options: (labels, start, rows, isMultiLabel) => ({
    settings: { own: 1.4, subword: 0.6, damping: 0.5 },
    hasBias: false,
    // Many rows would be fitted too closely to carry over to other languages.
    costs: [(isPlenty(rows, labels.length) ? 0.4 : 0.15) * Math.min(1, MANY_ROWS / rows)],
    resumesTrial: labels.length > MANY_LABELS,
    denseWeight: 0.6,
    balance: 0.3,
    guessBalance: 0,
    calibrationStiffness: 0.3,
    mostWeights: MOST_WEIGHTS,
    // Values are about a quarter, so this is far finer in log-odds.
    step: labels.length > MANY_LABELS ? 1 / 2 : 1 / 8,
    ...(isMultiLabel && MULTI_LABEL),
    ...(isCorrection(start, rows) && { ...CORRECTION, step: labels.length > MANY_LABELS ? 1 / 4 : 1 / 8 }),
  }),

  async extract({ job, labels, samples, isMultiLabel, start, options }) {
    const isCorrecting = isCorrection(start, job.examples.length) && job.unlabelled.length === 0;
    const earlier = start?.bundle.manifest.features as TextSettings | undefined;
    const byLanguage = groupBy(samples, ({ lang }) => lang);
    const space = await openSpace(start?.bundle, [...byLanguage.keys()]);
    const isTaught = ([language, own]: [string, Sample[]]): boolean =>
      own.length >= LEAST_TAUGHT ||
      !space.bundle.manifest.languages.includes(language) ||
      earlier?.taught.includes(language) === true;
    const teaching = [...byLanguage].filter(isTaught);
    const taught = [...new Set([...(earlier?.taught ?? []), ...teaching.map(([language]) => language)])].sort();
    const { own, subword, damping } = earlier ?? options.settings;
    const settings = { concepts: space.concepts.meta.words.length, own, subword, damping };

    const before = start?.languages.get(COMMON)?.scorer;
    const room = Math.floor(MOST_WEIGHTS / labels.length) - (before?.table.keys.length ?? settings.concepts);
    const budget = Math.min(OWN_FEATURES.most, Math.max(OWN_FEATURES.least, room));
    const reteller = new Reteller(isCorrecting ? [] : await space.others());
    const basis = { space, settings, taught, texts: samples.length, reteller, before, isCorrection: isCorrecting };
    const copies = isCorrecting ? [] : copiesOf(samples, labels.length, earlier?.taught ?? []);
    const usage = isCorrecting ? undefined : TextReader.usageOf(basis, [...samples, ...copies]);
    const reader = new TextReader(basis, ownTerms(teaching, space, subword, budget), usage);
    const all = [...samples, ...copies, ...(start?.keepsLabels ? [] : namesOf(labels, samples))];
    return {
      samples: all,
      readers: [reader],
      guess: job.unlabelled.length > 0 ? (logitsOf) => guessed(all, labels.length, logitsOf) : undefined,
      finish(judged) {
        const kept = earlier?.limits;
        const findLimits = () => (isCorrecting ? kept && admitting(samples, kept, reader) : limitsOf(reader, judged));
        return {
          settings: { ...settings, taught, limits: isMultiLabel ? undefined : findLimits() } satisfies TextSettings,
          files: [...space.files],
          sources: start ? [] : space.bundle.manifest.sources,
        };
      },
    };
  },
};
