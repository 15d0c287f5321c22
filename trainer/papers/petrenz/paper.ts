import { InputError } from '../../../shared/base/errors.ts';
import { groupBy } from '../../arrays.ts';
import { shuffle } from '../../maths/random.ts';
import type { Task } from '../../pipeline/task.ts';
import { PAPER_MEASURES } from '../../tasks/genre/measures.ts';
import { allowedMinWords, hasWords } from '../../tasks/genre/openings.ts';
import { NO_LIMIT, type PaperRow, readPaperLanguage, usableFeatures } from './paper-features.ts';
import { COST, type Fold, rankFeatures, selectFeatures } from './paper-selection.ts';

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
export const petrenz: Task<object> = {
  name: 'genre',
  method: 'paper',
  options(_labels, start) {
    if (start) throw new InputError('--method paper cannot start from another model. Leave out --from or --method.');
    return {};
  },

  extract({ job: { seed, progress }, labels, samples, random }) {
    const languages = [...groupBy(samples, ({ lang }) => lang)].flatMap(([language, own]) => {
      if (own.length >= LEAST_DOCUMENTS) return readPaperLanguage(own);
      progress.note(
        `Leaving out "${language}": standardising takes ${LEAST_DOCUMENTS} documents, and it has ${own.length}.`,
      );
      return [];
    });
    const rows = languages.flatMap((own) => own.rows);
    if (rows.length === 0)
      throw new InputError(`--method paper needs ${LEAST_DOCUMENTS} or more documents in a labelled language.`);

    const step = progress.start('Selecting features', 1);
    const kept = shuffle(rows, random).filter(({ sample }) => sample.fold !== 0);
    const ranking = rankFeatures(kept, usableFeatures(languages)).map(({ id }) => id);
    const folds = crossLanguageFolds(kept);
    const features = folds.length > 0 ? selectFeatures(ranking, folds, labels.length, seed) : ranking;
    step.done();
    progress.note(`Keeping the top ${features.length} of ${ranking.length} features.`);
    for (const { standardisation } of languages)
      standardisation.deviation = standardisation.deviation.map((value, id) => (features.includes(id) ? value : 0));

    const minWords = allowedMinWords(MIN_WORDS, samples);
    return {
      samples: rows.map(({ sample }) => sample),
      readers: languages.map(({ reader }) => reader),
      // Each feature keeps its variance of 1.
      options: { costs: [COST], denseWeightAlone: Math.sqrt(features.length) },
      finish: () => ({
        settings: { minWords, limit: NO_LIMIT, measures: PAPER_MEASURES },
        abstainsOn: (text) => !hasWords(text, minWords),
      }),
    };
  },
};
