import { type Document, sampleEach } from '../../../models/recipes/common/documents.ts';
import { groupBy, mean } from '../../../trainer/arrays.ts';
import { seededRandom, shuffle } from '../../../trainer/maths/random.ts';
import { type PaperRow, readPaperLanguage, usableFeatures } from '../../../trainer/papers/petrenz/paper-features.ts';
import { PaperSvm, rankFeatures, selectFeatures } from '../../../trainer/papers/petrenz/paper-selection.ts';
import { samplesOf } from '../../../trainer/pipeline/samples.ts';

const SEED = 1;
/** Choosing k takes some 12,000 SVMs, so each trains and tests on samples of about this size. */
const SELECTION_ROWS = 300;

/**
 * The paper's experiments. No language's training rows share a group with another's test rows. With none `held`, each
 * document is in one language only, and serves as both.
 */
export class PaperExperiments {
  readonly features: number[];
  readonly languages: string[];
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
        rows.filter(({ sample }) => held.length === 0 || sample.row >= kept.length),
      );
      return read;
    });
    this.languages = [...this.training.keys()].sort();
    this.classes = labels.length;
    this.features = usableFeatures(languages);
  }

  accuracy(source: string, target: string, features: readonly number[] = this.features): number {
    return this.accuracyOf(this.pool([source]), target, features);
  }

  /** The mean of one model for each other language, trained on that share of them all, with their mix intact. */
  multilingual(target: string): number {
    const pooled = sampleEach(
      this.others(target),
      ({ sample, label }) => sample.lang + label,
      Infinity,
      seededRandom(SEED),
    );
    const parts = this.languages.length - 1;
    const shares = Array.from({ length: parts }, (_, part) => pooled.filter((_, row) => row % parts === part));
    return mean(shares.map((rows) => this.accuracyOf(rows, target, this.features)));
  }

  /** The features ranked, and the top k chosen, on the languages that are neither source nor target. */
  selection(source: string, target: string): { ranking: number[]; selected: number[] } {
    const rest = this.languages.filter((language) => language !== source && language !== target);
    let selection = this.selections.get(rest.join());
    if (!selection) {
      const ranking = rankFeatures(this.pool(rest), this.features).map(({ id }) => id);
      const folds = rest.map((language) => {
        const training = this.pool([language]).slice(0, SELECTION_ROWS);
        const seen = new Set(training.map(({ sample }) => sample.document));
        const unseen = (other: string): PaperRow[] =>
          this.pool([other])
            .filter(({ sample }) => !seen.has(sample.document))
            .slice(0, SELECTION_ROWS / 2);
        return { training, test: rest.filter((other) => other !== language).flatMap(unseen) };
      });
      selection = { ranking, selected: selectFeatures(ranking, folds, this.classes, SEED) };
      this.selections.set(rest.join(), selection);
    }
    return selection;
  }

  overallRanking(): { id: number; gain: number }[] {
    return rankFeatures(this.pool(this.languages), this.features);
  }

  private pool(languages: readonly string[]): PaperRow[] {
    return languages.flatMap((language) => this.training.get(language) ?? []);
  }

  private others(target: string): PaperRow[] {
    return this.pool(this.languages.filter((language) => language !== target));
  }

  private accuracyOf(rows: readonly PaperRow[], target: string, features: readonly number[]): number {
    return new PaperSvm(rows, features, this.classes, SEED).accuracy(this.test.get(target) ?? []);
  }
}
