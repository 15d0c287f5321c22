import type { EmbeddingTable } from '../../../shared/linear/embeddings.ts';
import { ABSENT } from '../../../shared/linear/feature-table.ts';
import type { Features } from '../../../shared/linear/scorer.ts';
import { idOf } from '../../../shared/text/spelling.ts';
import { listOf } from '../../languages/facts.ts';
import { factsOf } from '../../languages/index.ts';
import { SparseRows } from '../../maths/sparse-rows.ts';
import type { Progress } from '../../progress.ts';
import { entryFeatures } from './entries.ts';
import type { LanguageModel } from './export.ts';
import type { Lexis } from './lexis.ts';
import type { View } from './views.ts';

const BIAS_VALUE = 0.5;

/** An earlier model's answers, as weights on the present table. */
export interface Inherited {
  /** [rows, its labels] */
  weights: Float32Array;
  bias: number[];
}

/** What the SVM sees of one language. */
export interface LanguageInput {
  lexis: Lexis;
  embeddings: EmbeddingTable;
  inherited?: Inherited;
}

/**
 * All languages' texts as one matrix. The columns are, in order: the embedding's dimensions, an earlier model's
 * logits, a bias, and the sparse features. Languages share all but their words and phrases, so that subwords,
 * emoji and embeddings carry what one language teaches to the others.
 */
export class Design {
  readonly rows = new SparseRows();
  readonly dimensions: number;
  readonly biasColumn: number;
  readonly firstSparse: number;
  columns: number;
  /** By language and table row. */
  private readonly columnOf: Int32Array[];
  private readonly subwordsOf: (Int32Array | undefined)[][];

  constructor(
    readonly inputs: readonly LanguageInput[],
    readonly views: readonly View[],
    progress: Progress,
  ) {
    this.dimensions = inputs[0].embeddings.dimensions;
    this.biasColumn = this.dimensions + (inputs[0].inherited?.bias.length ?? 0);
    this.columns = this.firstSparse = this.biasColumn + 1;
    const shared = new Map<number, number>();
    const sharedColumn = (id: number): number => shared.get(id) ?? (shared.set(id, this.columns++).get(id) as number);
    this.columnOf = inputs.map(({ lexis }) =>
      Int32Array.from(lexis.table.keys, (_, row) => {
        const term = lexis.termOf[row];
        const isShared = term?.kind === 'subword' || term?.kind === 'length' || /^\p{S}$/u.test(term?.name ?? '');
        return term && isShared ? sharedColumn(term.id) : this.columns++;
      }),
    );
    this.subwordsOf = inputs.map(({ lexis }, language) =>
      Array.from(lexis.termOf, (term) =>
        term?.subwords
          ?.map((id) => {
            const row = lexis.table.rowOf(id);
            return row === ABSENT ? (shared.get(id) ?? ABSENT) : this.columnOf[language][row];
          })
          .filter((column) => column !== ABSENT),
      ),
    );
    this.addViews(progress);
  }

  /** One language's part of a [columns, labels] matrix, with each known word's subwords folded into it. */
  modelOf(language: number, weights: Float32Array): Omit<LanguageModel, 'calibration'> {
    const { lexis, embeddings, inherited } = this.inputs[language];
    const labels = weights.length / this.columns;
    const sparse = new Float32Array(lexis.table.keys.length * labels);
    const bias = new Float32Array(labels);
    const add = (into: Float32Array, row: number, column: number, times: number): void => {
      for (let k = 0; k < labels; k++) into[row * labels + k] += times * weights[column * labels + k];
    };
    const earlierLabels = this.biasColumn - this.dimensions;
    for (const [row, column] of this.columnOf[language].entries()) {
      add(sparse, row, column, 1);
      for (const subword of this.subwordsOf[language][row] ?? [])
        add(sparse, row, subword, lexis.extractor.settings.subword);
      for (let k = 0; inherited && k < earlierLabels; k++)
        add(sparse, row, this.dimensions + k, inherited.weights[row * earlierLabels + k]);
    }
    add(bias, 0, this.biasColumn, BIAS_VALUE);
    for (const [k, value] of inherited?.bias.entries() ?? []) add(bias, 0, this.dimensions + k, value);
    return {
      language: lexis.language,
      table: lexis.table,
      sparse,
      embeddings: embeddings.pack,
      dense: weights.slice(0, this.dimensions * labels),
      bias: [...bias],
      abbreviations: listOf(factsOf(lexis.language).abbreviations).map(idOf),
      variants: lexis.variants,
    };
  }

  private addViews(progress: Progress): void {
    const { rows } = this;
    const languages = this.inputs.map(({ lexis }) => lexis.language);
    const places = new Int32Array(this.columns).fill(-1);
    let rowStart = 0;
    const add = (column: number, value: number): void => {
      if (places[column] >= rowStart) rows.values[places[column]] += value;
      else {
        places[column] = rows.size;
        rows.add(column, value);
      }
    };
    const step = progress.start('Extracting features', this.views.length);
    for (const view of this.views) {
      const language = languages.indexOf(view.lang);
      const { lexis, embeddings, inherited } = this.inputs[language];
      const features = view.isEntry ? entryFeatures(lexis, view) : lexis.read(view.text);
      rowStart = rows.size;
      const vector = embeddings.embed(features);
      for (let d = 0; d < vector.length; d++) rows.add(d, vector[d]);
      if (inherited)
        for (const [k, logit] of logitsOf(inherited, features).entries()) rows.add(this.dimensions + k, logit);
      rows.add(this.biasColumn, view.isEntry ? 0 : BIAS_VALUE);
      const { subword } = lexis.extractor.settings;
      const [columnOf, subwordsOf] = [this.columnOf[language], this.subwordsOf[language]];
      for (let i = 0; i < features.count; i++) {
        const value = features.values[i];
        add(columnOf[features.ids[i]], value);
        const subwords = subwordsOf[features.ids[i]];
        if (subwords) for (let j = 0; j < subwords.length; j++) add(subwords[j], value * subword);
      }
      rows.endRow();
      step.advance();
    }
    step.done();
  }
}

function logitsOf({ weights, bias }: Inherited, { ids, values, count }: Features): number[] {
  return bias.map((start, k) => {
    let logit = start;
    for (let i = 0; i < count; i++) logit += values[i] * weights[ids[i] * bias.length + k];
    return logit;
  });
}
