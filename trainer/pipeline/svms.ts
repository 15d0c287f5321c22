import { groupBy, memoised, sum } from '../arrays.ts';
import type { Random } from '../maths/random.ts';
import { fitSvm } from '../maths/svm.ts';
import type { Design } from './design.ts';
import type { Options } from './options.ts';
import { relevance, type Stratum } from './relevance.ts';
import type { Sample } from './samples.ts';
import type { Reader } from './task.ts';

/** The sizes of the bias and of an earlier model's logits, against 1 for a text's sparse features. */
const BIAS_SCALE = 0.5;
const EARLIER_SCALE = 0.1;
/** Accuracy settles long before the duals do. */
const TOLERANCE = 0.04;
const RESUMED_TOLERANCES = { trial: 0.1, final: 0.06 };
const MAX_EPOCHS = 100;
/** A language needs this many documents of a label before its words may overrule the dense inputs about it. */
const LEAST_KNOWN = 3;

/** For each sample, the labels that it is learned with, if any. */
export type Targets = readonly (readonly number[] | undefined)[];

/** What stays the same from one fit to the next. */
export interface Setup {
  design: Design;
  options: Options;
  isMultiLabel: boolean;
  random: Random;
  /** Multiplies a sample's C. */
  emphasisOf?(sample: Sample): number;
  /** Called if the solver stops at its limit. */
  onCap(epochs: number): void;
}

/** Labels are balanced, and chance is reckoned, within one source and language. */
export const stratumOf = ({ source, lang, labels }: Sample): string => `${labels ? source : '?'} ${lang}`;

/** Whether sparse features reach a language that has no rows. They do not if it lacks some of the dense inputs. */
export const isReached = ({ span }: Reader, options: Options): boolean =>
  options.sharesFeatures && span.usable === span.count;

/** Weights that lift each label toward an equal share of its group. A power of 0 leaves it as it is. */
export function balancing(targets: readonly (readonly number[])[], power: number): number[] {
  const counts = groupBy(targets, ([label]) => label);
  const lifts = targets.map(([label]) => (counts.get(label) as unknown[]).length ** -power);
  const total = sum(lifts);
  return lifts.map((lift) => (lift * targets.length) / total);
}

/** The SVMs that one set of labelled rows gives with one C. Each is fitted when it is first needed. */
export class Svms {
  /** For each reader that has rows: 1 for each label that enough of them have. */
  readonly known = new Map<string, Uint8Array>();
  private readonly strata: Stratum[];
  /** By width: the duals that the next fit starts from. */
  private duals = new Map<number, Float32Array>();

  constructor(
    private readonly setup: Setup,
    targets: Targets,
    readonly cost: number,
    private readonly tolerance = setup.options.resumesTrial ? RESUMED_TOLERANCES.trial : TOLERANCE,
  ) {
    const { samples, labels: classes } = setup.design;
    const lessons = samples.flatMap(({ weight, labels: given }, row) => {
      const labels = targets[row];
      return labels && weight > 0 ? { row, labels, weight: weight * (given ? 1 : setup.options.guessWeight) } : [];
    });
    this.strata = [...groupBy(lessons, ({ row }) => stratumOf(samples[row])).values()];
    const counts = memoised((_language: string) => new Int32Array(classes));
    for (const { row, labels } of lessons) {
      for (const { lang: language, kind } of samples[row].parts ?? [samples[row]]) {
        const lang = setup.design.partOf(language);
        if (!this.known.has(lang)) this.known.set(lang, new Uint8Array(classes));
        for (const k of labels)
          if (kind !== 'excerpt' && ++counts(lang)[k] === LEAST_KNOWN) (this.known.get(lang) as Uint8Array)[k] = 1;
      }
    }
  }

  /** [width, labels]: the SVM on so many of the design's first columns. */
  readonly on: (width: number) => Float32Array = memoised((width) => this.fit(width));

  /** The weights for a language: on all columns if it has rows, and else on those that carry over to it. */
  readonly of: (language: string) => Float32Array = memoised((language) => {
    const { design, options } = this.setup;
    const reader = design.readers.get(language) as Reader;
    const dense = (): Float32Array => this.on(design.widthFor(reader));
    const known = this.known.get(design.partOf(language)) ?? (isReached(reader, options) && this.knownAnywhere());
    if (!known) return dense();
    const full = this.on(design.columns);
    return options.sparseShare === undefined ? full : blend(dense(), full, options.sparseShare, known);
  });

  /** The SVMs for the same C and labels, with the rows that these held back. */
  withAllRows(setup: Setup, targets: Targets): Svms {
    if (!setup.options.resumesTrial) return new Svms(setup, targets, this.cost);
    const final = new Svms(setup, targets, this.cost, RESUMED_TOLERANCES.final);
    final.duals = new Map(this.duals);
    return final;
  }

  private knownAnywhere(): Uint8Array {
    const all = [...this.known.values()];
    return new Uint8Array(this.setup.design.labels).map((_, k) => Number(all.some((known) => known[k])));
  }

  private fit(width: number): Float32Array {
    const { design, options, isMultiLabel, random, emphasisOf, onCap } = this.setup;
    const { rows, samples, offsets } = design;
    const [labels, costs] = [new Array(samples.length), new Float32Array(samples.length)];
    for (const stratum of this.strata) {
      const power = isMultiLabel ? 0 : samples[stratum[0].row].labels ? options.balance : options.guessBalance;
      const lifts = balancing(
        stratum.map((each) => each.labels),
        power,
      );
      for (const [at, { row, labels: own, weight }] of stratum.entries()) {
        labels[row] = isMultiLabel ? own : own[0];
        costs[row] = this.cost * weight * lifts[at] * (emphasisOf?.(samples[row]) ?? 1);
      }
    }
    const isBlended = options.sparseShare !== undefined && width > design.firstSparse;
    const { weights, duals, converged } = fitSvm({
      ...{ rows, columns: width, classes: design.labels, labels, isMultiLabel, costs, offsets, random },
      variances: this.variances(width),
      rivalsOf: (row) => (isBlended ? this.known.get(samples[row].lang) : samples[row].rivals),
      duals: this.duals.get(width),
      margin: options.margin,
      tolerance: this.tolerance * options.margin,
      maxEpochs: MAX_EPOCHS,
    });
    if (options.resumesTrial) this.duals.set(width, duals);
    if (!converged) onCap(MAX_EPOCHS);
    return weights;
  }

  /** Each column's squared scale, such that a typical row's dense and sparse parts have their set lengths. */
  private variances(width: number): Float32Array {
    const { design, options } = this.setup;
    const { rows, firstDense, firstSparse } = design;
    const hasSparse = width > firstSparse;
    const scales =
      hasSparse && options.usesRelevance ? relevance(design, this.strata) : new Float32Array(width).fill(1);
    const some = design.samples.flatMap(({ weight }, row, all) =>
      weight > 0 && row % Math.ceil(all.length / 20_000) === 0 ? row : [],
    );
    const resized = (first: number, end: number, length: number): Float32Array => {
      const squares = scales.map((scale, column) => (column >= first && column < end ? scale ** 2 : 0));
      const typical = sum(some.map((row) => rows.squaredLength(row, squares))) / some.length || 1;
      return squares.subarray(first, end).map((square) => (square * length ** 2) / typical);
    };
    const variances = new Float32Array(width)
      .fill(EARLIER_SCALE ** 2)
      .fill(options.hasBias ? BIAS_SCALE ** 2 : 0, 0, 1);
    variances.set(
      resized(firstDense, firstSparse, hasSparse ? options.denseWeight : options.denseWeightAlone),
      firstDense,
    );
    if (hasSparse) variances.set(resized(firstSparse, width, 1), firstSparse);
    return variances;
  }
}

/**
 * Moves `dense` by `share` of the way to `full`, but only in how it tells the `known` labels from each other.
 * So a language with no legal texts of its own still recognises one.
 */
function blend(dense: Float32Array, full: Float32Array, share: number, known: Uint8Array): Float32Array {
  const labels = [...known.keys()].filter((k) => known[k]);
  const weights = new Float32Array(full.length);
  weights.set(dense);
  for (let at = 0; at < weights.length; at += known.length) {
    let common = 0;
    for (const k of labels) common += (full[at + k] - weights[at + k]) / labels.length;
    for (const k of labels) weights[at + k] += share * (full[at + k] - weights[at + k] - common);
  }
  return weights;
}
