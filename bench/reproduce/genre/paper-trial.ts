import type { Document } from '../../../models/recipes/common/documents.ts';
import { PaperExperiments } from './paper-experiments.ts';
import { LANGUAGES } from './published.ts';

/** The documents to train on, and those to test on. */
export interface Split {
  kept: Document[];
  held: Document[];
}

/** Training in one language and testing in another. */
interface Pair {
  source: string;
  target: string;
  /** With all features. */
  accuracy: number;
  /** The accuracy without the common words' features. */
  withoutWords: number;
  ranking: number[];
  k: number;
  /** What keeping only the top k features adds to the accuracy. */
  gain: number;
}

export interface Trial {
  experiments: PaperExperiments;
  pairs: Pair[];
  /** By target language. */
  multilingual: number[];
}

/** All of the paper's experiments on one split. */
export function runTrial({ kept, held }: Split, isCommonWord: (feature: number) => boolean): Trial {
  const experiments = new PaperExperiments(kept, held);
  const others = experiments.features.filter((id) => !isCommonWord(id));
  const pairs = LANGUAGES.flatMap((source) =>
    LANGUAGES.filter((target) => target !== source).map((target): Pair => {
      const { ranking, selected } = experiments.selection(source, target);
      const accuracy = experiments.accuracy(source, target);
      const withoutWords = experiments.accuracy(source, target, others);
      const gain = experiments.accuracy(source, target, selected) - accuracy;
      return { source, target, accuracy, withoutWords, ranking, k: selected.length, gain };
    }),
  );
  return { experiments, pairs, multilingual: LANGUAGES.map((target) => experiments.multilingual(target)) };
}
