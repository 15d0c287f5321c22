import { type Document, sampleEach } from '../../../models/recipes/common/documents.ts';
import { groupBy, mean } from '../../../trainer/arrays.ts';
import { seededRandom, shuffle } from '../../../trainer/maths/random.ts';
import { type PaperRow, readPaperLanguage, usableFeatures } from '../../../trainer/papers/petrenz/paper-features.ts';
import { PaperSvm, rankFeatures, selectFeatures } from '../../../trainer/papers/petrenz/paper-selection.ts';
import { samplesOf } from '../../../trainer/pipeline/samples.ts';
import { LANGUAGES } from './published.ts';

const SEED = 1;
/** Choosing k takes some 12,000 SVMs, so each trains and tests on samples of about this size. */
const SELECTION_ROWS = 300;

/** The paper's experiments. A language's training and test rows never share a group with any other's opposite half. */
export class PaperExperiments {
  readonly features: number[];
  private readonly classes: number;
  private readonly training = new Map<string, PaperRow[]>();
  private readonly test = new Map<string, PaperRow[]>();
  private readonly selections = new Map<string, { ranking: number[]; selected: number[] }>();

  constructor(kept: readonly Document[], held: readonly Document[]) {
    const examples = [...kept, ...held];
    const labels = [...new Set(examples.map(({ label }) => label))].sort();
    const random = seededRandom(SEED);
    const languages = [...groupBy(samplesOf(examples, labels), ({ lang }) => lang)].map(([language, samples]) => {
      const read = readPaperLanguage(samples);
      const rows = shuffle(read.rows, random);
      this.training.set(
        language,
        rows.filter(({ sample }) => sample.row < kept.length),
      );
      this.test.set(
        language,
        rows.filter(({ sample }) => sample.row >= kept.length),
      );
      return read;
    });
    this.classes = labels.length;
    this.features = usableFeatures(languages);
  }

  accuracy(source: string, target: string, features: readonly number[] = this.features): number {
    return this.accuracyOf(this.pool([source]), target, features);
  }

  /** The mean of seven models, each trained on a seventh of the other languages, with their mix intact. */
  multilingual(target: string): number {
    const pooled = sampleEach(
      this.others(target),
      ({ sample, label }) => sample.lang + label,
      Infinity,
      seededRandom(SEED),
    );
    const parts = LANGUAGES.length - 1;
    const sevenths = Array.from({ length: parts }, (_, part) => pooled.filter((_, row) => row % parts === part));
    return mean(sevenths.map((rows) => this.accuracyOf(rows, target, this.features)));
  }

  /** The features ranked, and the top k chosen, on the six languages that are neither source nor target. */
  selection(source: string, target: string): { ranking: number[]; selected: number[] } {
    const six = LANGUAGES.filter((language) => language !== source && language !== target);
    let selection = this.selections.get(six.join());
    if (!selection) {
      const ranking = rankFeatures(this.pool(six), this.features).map(({ id }) => id);
      const folds = six.map((language) => {
        const training = this.pool([language]).slice(0, SELECTION_ROWS);
        const seen = new Set(training.map(({ sample }) => sample.document));
        const unseen = (other: string): PaperRow[] =>
          this.pool([other])
            .filter(({ sample }) => !seen.has(sample.document))
            .slice(0, SELECTION_ROWS / 2);
        return { training, test: six.filter((other) => other !== language).flatMap(unseen) };
      });
      selection = { ranking, selected: selectFeatures(ranking, folds, this.classes, SEED) };
      this.selections.set(six.join(), selection);
    }
    return selection;
  }

  overallRanking(): { id: number; gain: number }[] {
    return rankFeatures(this.pool(LANGUAGES), this.features);
  }

  private pool(languages: readonly string[]): PaperRow[] {
    return languages.flatMap((language) => this.training.get(language) ?? []);
  }

  private others(target: string): PaperRow[] {
    return this.pool(LANGUAGES.filter((language) => language !== target));
  }

  private accuracyOf(rows: readonly PaperRow[], target: string, features: readonly number[]): number {
    return new PaperSvm(rows, features, this.classes, SEED).accuracy(this.test.get(target) ?? []);
  }
}
