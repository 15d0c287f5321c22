import { InputError } from '../../../shared/base/errors.ts';
import { COMMON } from '../../../shared/bundle/manifest.ts';
import { plainName } from '../../../shared/files/column-names.ts';
import type { TextFeatures } from '../../../shared/space/extractor.ts';
import type { Lexicon } from '../../../shared/space/lexicon.ts';
import type { TextSettings } from '../../../shared/space/scorer.ts';
import { groupBy } from '../../arrays.ts';
import { languagesIn } from '../../languages.ts';
import { NEVER_HELD, type Sample } from '../../pipeline/samples.ts';
import type { Start } from '../../pipeline/start.ts';
import type { Task } from '../../pipeline/task.ts';
import { absorbStrays } from '../sentiment/bridges.ts';
import { findTerms, type Phrase } from '../sentiment/terms.ts';
import { admitting, limitsOf } from './limits.ts';
import { TextReader } from './reader.ts';
import { openSpace, type Space } from './space.ts';

export interface TextOptions {
  settings: Omit<TextFeatures, 'concepts'>;
}

/** With fewer rows, a language is better off with the space alone. */
const LEAST_TAUGHT = 20;
const MANY_ROWS = 10_000;
const MOST_CARRIED = 20_000;
/** Up to so many weights are stored as a matrix, which takes no embeddings to serve. */
const MOST_WEIGHTS = 4e6;
const OWN_FEATURES = { least: 10_000, most: 60_000 };
/** With fewer rows, `--from` takes them for corrections. */
const FEW_ROWS = 1000;
/** With fewer rows to a label, its name counts as so many more. */
const NAMED = { belowRows: 25, weight: 4 };

const isCorrection = (start: Start | undefined, rows: number): boolean =>
  start?.keepsLabels === true && rows > 0 && rows < FEW_ROWS;

/** The commonest words, pairs and subwords of the taught languages. */
function ownTerms(byLanguage: [string, Sample[]][], space: Space, subword: number, budget: number): Phrase[] {
  const options = { mutesIdentity: false, phrases: true, settings: { subword }, budget };
  const terms = byLanguage.flatMap(([language, samples]) => [
    ...findTerms(language, samples, (space.lexicons.get(language) as Lexicon).alphabet, options).values(),
  ]);
  const usable = terms.filter(({ parent }) => !parent?.parent).sort((a, b) => b.documents - a.documents);
  return usable.slice(0, budget);
}

/** A name such as "card_arrival" says what its label is about, which matters where rows are few. */
function namesOf(labels: readonly string[], samples: readonly Sample[]): Sample[] {
  if (samples.length >= NAMED.belowRows * labels.length) return [];
  const [[sample]] = [...groupBy(samples, ({ lang }) => lang).values()].sort((a, b) => b.length - a.length);
  return labels.map((label, k) => {
    const text = plainName(label).replace(/\p{P}/gu, ' ');
    return { ...sample, text, kind: 'entry', fold: NEVER_HELD, labels: [k], weight: NAMED.weight };
  });
}

/** Learns labels from what texts are about, and gives them to every language of the word space. */
export const text: Task<TextOptions> = {
  name: 'text',
  method: 'default',
  skipsQuotes: true,
  admit(job) {
    // Its own guesses in a language without rows are wrong too often to learn from.
    if (job.unlabelled.length > 0)
      throw new InputError('`train text` does not take --unlabelled. Add translations, or label a few of those rows.');
    return absorbStrays(job, job.from?.manifest.languages ?? languagesIn('space'));
  },
  options: (labels, start, rows, isMultiLabel) => ({
    settings: { own: 1.4, subword: 0.6, damping: 0.5 },
    hasBias: false,
    // Many rows would be fitted too closely to carry over to other languages.
    costs: [0.15 * Math.min(1, MANY_ROWS / rows)],
    denseWeight: 0.6,
    balance: 0.3,
    calibrationStiffness: 0.3,
    mostWeights: MOST_WEIGHTS,
    // Values are about a quarter, so this is far finer in log-odds.
    step: labels.length > 10 ? 1 / 2 : 1 / 8,
    ...(isMultiLabel && { hasBias: true, costs: [1], denseWeight: 1, usesRelevance: true }),
    // A correction must come out right, and leave the rest as it was.
    ...(isCorrection(start, rows) && { costs: [10], denseWeight: 3, balance: 0, calibrationStiffness: 1e6 }),
  }),

  async extract({ job, labels, samples, isMultiLabel, start, options }) {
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
    const basis = { space, settings, taught, texts: samples.length, before };
    const reader = new TextReader(
      basis,
      ownTerms(teaching, space, subword, budget),
      TextReader.seenConcepts(basis, samples),
    );
    // The SVM must do without the model's own features too, or it would leave to them what the concepts can tell.
    const carried = samples
      .filter(({ lang }, at) => taught.includes(lang) && at % Math.ceil(samples.length / MOST_CARRIED) === 0)
      .map((sample): Sample => ({ ...sample, kind: 'carried' }));
    return {
      samples: [...samples, ...carried, ...(start?.keepsLabels ? [] : namesOf(labels, samples))],
      readers: [reader],
      finish(judged, fold) {
        const kept = isCorrection(start, job.examples.length) && earlier?.limits;
        const limits = kept ? admitting(samples, kept, reader, fold(reader)) : limitsOf(reader, judged);
        return {
          settings: { ...settings, taught, limits: isMultiLabel ? undefined : limits } satisfies TextSettings,
          files: [...space.files],
          sources: start ? [] : space.bundle.manifest.sources,
        };
      },
    };
  },
};
