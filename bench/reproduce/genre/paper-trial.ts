import type { Document } from '../../../models/recipes/common/documents.ts';
import { mean } from '../../../trainer/arrays.ts';
import { PaperExperiments } from './paper-experiments.ts';
import { isCommonWord, meanRuns, type Runs, signed, verdict, withSpread } from './paper-figures.ts';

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
export function runTrial({ kept, held }: Split): Trial {
  const experiments = new PaperExperiments(kept, held);
  const { languages } = experiments;
  const others = experiments.features.filter((id) => !isCommonWord(id));
  const pairs = languages.flatMap((source) =>
    languages
      .filter((target) => target !== source)
      .map((target): Pair => {
        const { ranking, selected } = experiments.selection(source, target);
        const accuracy = experiments.accuracy(source, target);
        const withoutWords = experiments.accuracy(source, target, others);
        const gain = experiments.accuracy(source, target, selected) - accuracy;
        return { source, target, accuracy, withoutWords, ranking, k: selected.length, gain };
      }),
  );
  return { experiments, pairs, multilingual: languages.map((target) => experiments.multilingual(target)) };
}

/** Each pair's figure, as every trial gave it. */
export const runsOf = (trials: readonly Trial[], figure: 'accuracy' | 'gain' | 'withoutWords'): Runs[] =>
  trials[0].pairs.map((_, at) => trials.map(({ pairs }) => pairs[at][figure]));

/** By target language. */
export const multilingualRuns = (trials: readonly Trial[]): Runs[] =>
  trials[0].multilingual.map((_, at) => trials.map((trial) => trial.multilingual[at]));

/** The pairs' figures by source and target. */
export function gridOf([{ experiments, pairs }]: readonly Trial[], figures: Runs[]): (Runs | undefined)[][] {
  const { languages } = experiments;
  return languages.map((from) =>
    languages.map((to) => figures[pairs.findIndex(({ source, target }) => source === from && target === to)]),
  );
}

/** The paper's three claims about accuracy, each with its test. */
export function claimsOf(trials: readonly Trial[]): string {
  const [{ experiments, pairs }] = trials;
  const [accuracies, gains] = [runsOf(trials, 'accuracy'), runsOf(trials, 'gain')];
  const multilingualOver = (baseline: (singles: number[]) => number): number[] =>
    multilingualRuns(trials).map((runs, at) => {
      const singles = accuracies.filter((_, pair) => pairs[pair].target === experiments.languages[at]);
      return mean(runs) - baseline(singles.map(mean));
    });
  return `- Multilingual training beats the best single language, for each target: ${verdict(multilingualOver((singles) => Math.max(...singles)))}
- It beats the mean single language: ${verdict(multilingualOver(mean))}
- Selecting features helps, by ${withSpread(meanRuns(gains), signed)} on average: ${verdict(gains.map(mean))}`;
}
