import { argmax, mean } from '../../arrays.ts';
import { seededRandom } from '../../maths/random.ts';
import { SparseRows } from '../../maths/sparse-rows.ts';
import { fitSvm } from '../../maths/svm.ts';
import { informationGain } from './information-gain.ts';
import type { PaperRow } from './paper-features.ts';

/** The paper gives no C. */
export const COST = 0.01;

/** A linear SVM on some of the features. */
export class PaperSvm {
  /** [features + 1, labels]. The last row is the bias. */
  private readonly weights: Float32Array;

  constructor(
    training: readonly PaperRow[],
    private readonly features: readonly number[],
    private readonly classes: number,
    seed: number,
  ) {
    const rows = new SparseRows();
    for (const { inputs } of training) {
      for (let column = 0; column < features.length; column++) rows.add(column, inputs[features[column]]);
      rows.add(features.length, 1);
      rows.endRow();
    }
    const labels = training.map(({ label }) => label);
    const problem = { rows, columns: features.length + 1, classes, labels, costs: labels.map(() => COST) };
    this.weights = fitSvm({ ...problem, random: seededRandom(seed) }).weights;
  }

  margins({ inputs }: PaperRow, margins: Float64Array = new Float64Array(this.classes)): Float64Array {
    const { weights, features, classes } = this;
    for (let k = 0; k < classes; k++) {
      let margin = weights[features.length * classes + k];
      for (let column = 0; column < features.length; column++)
        margin += inputs[features[column]] * weights[column * classes + k];
      margins[k] = margin;
    }
    return margins;
  }

  accuracy(rows: readonly PaperRow[]): number {
    const margins = new Float64Array(this.classes);
    return rows.filter((row) => argmax(this.margins(row, margins)) === row.label).length / rows.length;
  }
}

/** The features in order of falling information gain. */
export function rankFeatures(rows: readonly PaperRow[], features: readonly number[]): { id: number; gain: number }[] {
  const labels = rows.map(({ label }) => label);
  return features
    .map((id) => ({
      id,
      gain: informationGain(
        Float32Array.from(rows, ({ inputs }) => inputs[id]),
        labels,
      ),
    }))
    .sort((a, b) => b.gain - a.gain);
}

/** One fold of cross-language validation: train on a single language, and test on the rest. */
export interface Fold {
  training: readonly PaperRow[];
  test: readonly PaperRow[];
}

/** Section 3.2: tries every k, and returns the top k features with the best mean accuracy over the folds. */
export function selectFeatures(
  ranking: readonly number[],
  folds: readonly Fold[],
  classes: number,
  seed: number,
): number[] {
  const accuracies = ranking.map((_, last) =>
    mean(
      folds.map(({ training, test }) =>
        new PaperSvm(training, ranking.slice(0, last + 1), classes, seed).accuracy(test),
      ),
    ),
  );
  return ranking.slice(0, argmax(accuracies) + 1);
}
