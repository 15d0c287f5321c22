import { InputError } from '../../../shared/base/errors.ts';
import type { Bundle } from '../../../shared/bundle/bundle.ts';
import { ABSENT, FeatureTable } from '../../../shared/linear/feature-table.ts';
import { Model } from '../../../shared/model.ts';
import { CUE, EXTENDS } from '../../../shared/sentiment/roles.ts';
import type { SentimentScorer } from '../../../shared/sentiment/scorer.ts';
import type { SentimentSettings } from '../../../shared/sentiment/settings.ts';
import { USUAL_SCALE } from '../../maths/calibration.ts';
import type { Design, Inherited } from './design.ts';
import type { Lexis } from './lexis.ts';
import type { SentimentOptions } from './options.ts';
import type { Embeddings } from './space.ts';

/** With fewer, the held-back rows are too few to choose C by. */
const FEW_ROWS = 1000;

interface EarlierLanguage {
  scorer: SentimentScorer;
  /** The rows worth carrying over. */
  table: FeatureTable;
  embeddings: Embeddings;
}

/**
 * The model that `--from` names. Its logits become features of the new SVM, so they fold into the new weights in
 * every language, whatever the new labels are. Its embeddings are kept as they are.
 */
export class Start {
  private constructor(
    readonly labels: readonly string[],
    readonly settings: SentimentSettings,
    readonly languages: ReadonlyMap<string, EarlierLanguage>,
  ) {}

  static async open(bundle: Bundle, budget: number): Promise<Start> {
    const { task, labels, features, languages } = bundle.manifest;
    if (task !== 'sentiment')
      throw new InputError(`--from ${bundle.name} is a ${task} model, so \`train sentiment\` cannot start from it.`);
    const model = new Model(bundle);
    await model.fetch(languages);
    const opened = new Map<string, EarlierLanguage>();
    for (const language of languages) {
      const scorer = model.scorer(language) as SentimentScorer;
      const { pack } = await model.embeddings(language);
      const keys = [...pack.arrays.featureIds].map((row) => scorer.extractor.table.keys[row]);
      opened.set(language, { scorer, table: strongest(scorer, new Set(keys), budget), embeddings: { keys, pack } });
    }
    return new Start(labels, features as SentimentSettings, opened);
  }

  /** What a later model cannot choose afresh, and what suits starting from this one. */
  optionsFor(labels: readonly string[], rows: number): Partial<SentimentOptions> {
    const [{ embeddings }] = this.languages.values();
    const fixed = { settings: this.settings, dimensions: embeddings.pack.meta.dimensions };
    // New labels lean on the embeddings. Known ones are nearly right already, and a few rows must not undo that.
    if (!this.knows(labels)) return { ...fixed, embeddingWeight: 1 };
    return { ...fixed, costs: rows > 0 && rows < FEW_ROWS ? [0.03] : [0.12, 0.03, 0.5], calibrationStiffness: 50 };
  }

  /** How many rows it carries over in all. */
  get rows(): number {
    return [...this.languages.values()].reduce((rows, { table }) => rows + table.keys.length, 0);
  }

  get embeddings(): Map<string, Embeddings> {
    return new Map([...this.languages].map(([language, { embeddings }]) => [language, embeddings]));
  }

  /** The earlier logits, centred on zero, as weights on a table that has grown. */
  inherit({ language, table, termOf }: Lexis): Inherited {
    const classes = this.labels.length;
    const weights = new Float32Array(table.keys.length * classes);
    const scorer = this.languages.get(language)?.scorer;
    if (!scorer) return { weights, bias: this.labels.map(() => 0) };
    const earlier = scorer.extractor.table;
    const add = (row: number, from: number, times: number): void => {
      for (let k = 0; from !== ABSENT && k < classes; k++)
        weights[row * classes + k] += (times * scorer.weightOf(from, k) * (classes - 1)) / classes;
    };
    for (const [row, key] of table.keys.entries()) {
      const from = earlier.rowOfKey(key);
      add(row, from, 1);
      // The earlier model read a word that it lacked through its subwords.
      if (from === ABSENT)
        for (const id of termOf[row]?.subwords ?? []) add(row, earlier.rowOf(id), this.settings.subword);
    }
    const centre = scorer.bias.reduce((sum, value) => sum + value) / classes;
    return { weights, bias: [...scorer.bias].map((value) => value - centre) };
  }

  /** Whether it has every one of these labels. */
  knows(labels: readonly string[]): boolean {
    return labels.every((label) => this.indexOf(label) >= 0);
  }

  private indexOf(label: string): number {
    return this.labels.findIndex((each) => each.toLowerCase() === label.toLowerCase());
  }

  /** Weights under which each label that the earlier model had keeps its logit. */
  prior(design: Design, labels: readonly string[]): Float32Array {
    const prior = new Float32Array(design.columns * labels.length);
    for (const [k, label] of labels.entries()) {
      const earlier = this.indexOf(label);
      if (earlier >= 0) prior[(design.dimensions + earlier) * labels.length + k] = 1 / USUAL_SCALE;
    }
    return prior;
  }
}

/** With many new labels the graph would outgrow its limit, so the weakest rows are left behind. */
function strongest(scorer: SentimentScorer, embedded: Set<number>, budget: number): FeatureTable {
  const { table } = scorer.extractor;
  if (table.keys.length <= budget) return table;
  const worth = Float32Array.from(table.keys, (key, row) => {
    if (embedded.has(key) || table.roles[row] & (CUE | EXTENDS)) return Infinity;
    return Math.max(...scorer.bias.map((_, label) => Math.abs(scorer.weightOf(row, label))));
  });
  const least = worth.toSorted()[worth.length - budget];
  const isKept = (_: number, row: number): boolean => worth[row] >= least;
  return new FeatureTable(table.keys.filter(isKept), table.roles.filter(isKept));
}
