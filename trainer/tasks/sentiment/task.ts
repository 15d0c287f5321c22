import { InputError } from '../../../shared/base/errors.ts';
import { groupBy } from '../../arrays.ts';
import { MIN_DOCUMENTS } from '../../pipeline/privacy.ts';
import { samplesOf } from '../../pipeline/samples.ts';
import type { Task } from '../../pipeline/task.ts';
import { absorbStrays, checkBridges } from './bridges.ts';
import { embeddingsFor } from './embeddings.ts';
import { PhraseReader } from './reader.ts';
import { optionsFor, type SentimentOptions } from './settings.ts';

/** Training holds a weight for each feature and label, so with many labels and languages each gets fewer features. */
const MAX_WEIGHTS = 2e7;

/** Learns labels from what texts say: shared embeddings, and each language's words and phrases. */
export const sentiment: Task<SentimentOptions> = {
  name: 'sentiment',
  method: 'default',
  skipsQuotes: true,
  admit: (job) => checkBridges(absorbStrays(job)),
  options: optionsFor,

  async extract(lesson) {
    const { job, labels, samples, start, options } = lesson;
    const all = samples.concat(samplesOf(options.parallel, [], job.examples.length + job.unlabelled.length));
    const byLanguage = groupBy(all, ({ lang }) => lang);
    const languages = [...new Set([...byLanguage.keys(), ...(start?.languages.keys() ?? [])])].sort();
    const budget = Math.min(options.budget, Math.floor(MAX_WEIGHTS / labels.length / (byLanguage.size || 1)));

    const step = job.progress.start('Choosing features', languages.length);
    const readers = languages.map((language) => {
      step.advance();
      const own = byLanguage.get(language) ?? [];
      return PhraseReader.learn(language, own, { ...options, budget }, start?.languages.get(language));
    });
    step.done();
    if (!start && !readers.some(({ terms }) => terms.some(({ name }) => name))) {
      throw new InputError(
        `These rows are too few to learn from: no word stands in ${MIN_DOCUMENTS} of them. Add rows, or start --from a model.`,
      );
    }
    const vectors = await embeddingsFor(readers, all, lesson);
    return {
      samples,
      readers: readers.map((reader, at) => reader.withEmbeddings(vectors[at])),
      options: { budget },
      finish: () => ({ settings: options.settings }),
    };
  },
};
