import { groupBy } from '../../arrays.ts';
import type { Random } from '../../maths/random.ts';
import { fitSvm } from '../../maths/svm.ts';
import type { Design } from './design.ts';
import type { SentimentOptions } from './options.ts';
import { relevance } from './relevance.ts';
import { NO_LABEL } from './views.ts';

/** Accuracy settles long before the duals do. */
const MAX_EPOCHS = 8;
/** Unlabelled text is the kind that the model will meet, so a row of it counts for this many labelled ones. */
export const GUESS_WEIGHT = 4;
const TOLERANCE = 0.1;
/** An earlier model's logits are several times a margin. */
const INHERITED_SCALE = 0.1;

/** Weights that lift each label toward an equal share of its group. A power of 0 leaves it as it is. */
export function balancing(labels: readonly number[], power: number): number[] {
  const counts = groupBy(labels, (label) => label);
  const lifts = labels.map((label) => (counts.get(label) as number[]).length ** -power);
  const total = lifts.reduce((sum, lift) => sum + lift, 0);
  return lifts.map((lift) => (lift * labels.length) / total);
}

/** Fits the joint SVM to a design, as often as choosing C and self-training need. */
export class Learner {
  /** Each row's source and language, as a number. */
  private readonly strata: Int32Array;
  /** For each stratum, the labels that its annotators could choose from. */
  private readonly choices: Uint8Array[];
  /** What each column of the design is multiplied by at present. */
  private readonly scales: Float32Array;

  constructor(
    readonly design: Design,
    readonly classes: number,
    readonly options: SentimentOptions,
    private readonly random: Random,
    /** [columns, classes] */
    private readonly prior?: Float32Array,
  ) {
    const { views } = design;
    const labelsOfSource = new Map(
      [...groupBy(views, (view) => view.source)].map(([source, own]) => [
        source,
        new Set(own.map(({ label }) => label)),
      ]),
    );
    const groups = [...groupBy(views.keys(), (row) => `${views[row].source} ${views[row].lang}`).values()];
    this.strata = new Int32Array(views.length);
    this.choices = groups.map((rows, stratum) => {
      for (const row of rows) this.strata[row] = stratum;
      const seen = labelsOfSource.get(views[rows[0]].source) as Set<number>;
      return new Uint8Array(classes).map((_, k) => Number(seen.has(k) || seen.size === 1 || views[rows[0]].isEntry));
    });
    this.scales = new Float32Array(design.columns).fill(1);
  }

  competes(row: number, rival: number): boolean {
    return this.choices[this.strata[row]][rival] === 1;
  }

  /** Learns from the rows whose label is not NO_LABEL. Returns [columns, classes] weights for unscaled features. */
  fit(labels: Int32Array, cost: number, { usesSparse = true, epochs = MAX_EPOCHS } = {}): Float32Array {
    const { design, classes, scales } = this;
    const weights = Float32Array.from(design.views, (view, row) =>
      labels[row] === NO_LABEL ? 0 : view.weight * (view.label === NO_LABEL ? GUESS_WEIGHT : 1),
    );
    this.rescale(relevance(design, labels, weights, this.strata, classes), weights, usesSparse);
    const costs = new Float32Array(labels.length);
    for (const rows of groupBy(
      [...labels.keys()].filter((row) => weights[row] > 0),
      (row) => this.strata[row],
    ).values()) {
      // Guessed labels are balanced outright: their mix says nothing about the texts to come.
      const power = design.views[rows[0]].label === NO_LABEL ? 1 : this.options.balance;
      const lifts = balancing(
        rows.map((row) => labels[row]),
        power,
      );
      for (const [i, row] of rows.entries()) costs[row] = cost * weights[row] * lifts[i];
    }
    const svm = fitSvm({
      rows: design.rows,
      columns: design.columns,
      classes,
      labels,
      costs,
      competes: (row, rival) => this.competes(row, rival),
      prior: this.prior?.map((weight, at) => weight / scales[Math.floor(at / classes)]),
      random: this.random,
      tolerance: TOLERANCE,
      maxEpochs: epochs,
    });
    return svm.weights.map((weight, at) => weight * scales[Math.floor(at / classes)]);
  }

  /** Gives the margins of a row under weights that `fit` returned. */
  marginsUnder(weights: Float32Array): (row: number) => Float64Array {
    const scaled = weights.map((weight, at) => weight / this.scales[Math.floor(at / this.classes)]);
    return (row) => this.design.rows.multiply(row, scaled, new Float64Array(this.classes));
  }

  /** Scales the design in place, so that a typical row's sparse part has length 1. */
  private rescale(wanted: Float32Array, weights: Float32Array, usesSparse: boolean): void {
    const { scales, design } = this;
    const { offsets, ids, values, size } = design.rows;
    let [dense, sparse, rows] = [1e-9, 1e-9, 1e-9];
    const stride = Math.ceil(weights.length / 20_000);
    for (let row = 0; row < weights.length; row += stride) {
      rows++;
      for (let at = offsets[row]; at < offsets[row + 1]; at++) {
        const value = values[at] / scales[ids[at]];
        if (ids[at] < design.dimensions) dense += value ** 2;
        else if (ids[at] >= design.firstSparse) sparse += (value * wanted[ids[at]]) ** 2;
      }
    }
    const negligible = 1e-6;
    const embeddingWeight = usesSparse ? this.options.embeddingWeight || negligible : 1;
    const factors = scales.map((present, column) => {
      if (column < design.dimensions) scales[column] = embeddingWeight * Math.sqrt(rows / dense);
      else if (column < design.biasColumn) scales[column] = INHERITED_SCALE;
      else if (column >= design.firstSparse)
        scales[column] = usesSparse ? wanted[column] * Math.sqrt(rows / sparse) : negligible;
      return scales[column] / present;
    });
    for (let at = 0; at < size; at++) values[at] *= factors[ids[at]];
  }
}
