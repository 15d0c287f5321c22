import type { Features } from '../../shared/linear/features.ts';
import { sum } from '../arrays.ts';
import { USUAL_SCALE } from '../maths/calibration.ts';
import { SparseRows } from '../maths/sparse-rows.ts';
import { dot } from '../maths/vectors.ts';
import type { Progress } from '../progress.ts';
import type { Sample } from './samples.ts';
import type { Earlier, Start } from './start.ts';
import type { Columns, Linear, Reader } from './task.ts';

const NO_COLUMN = -1;

/** into += factor × one row of a matrix that is as wide as `into`. */
function addRow(into: Float64Array, factor: number, matrix: Float32Array, row: number): void {
  const first = row * into.length;
  if (factor === 0 || first >= matrix.length) return;
  for (let k = 0; k < into.length; k++) into[k] += factor * matrix[first + k];
}

const times = (square: Float32Array, vector: Float32Array): Float32Array =>
  vector.map((_, row) => dot(square, row * vector.length, vector, 0, vector.length));

function addEntries(into: Float64Array, factor: number, { offsets, ids, values }: SparseRows, row: number): void {
  for (let at = offsets[row]; at < offsets[row + 1]; at++) into[ids[at]] += factor * values[at];
}

/**
 * All languages' samples as one matrix. Its columns are, in order: a bias, an earlier model's logits if its labels
 * are not kept, the dense inputs, and the sparse features. Weights for only the first columns are a model too.
 */
export class Design {
  readonly rows = new SparseRows();
  /** [rows, labels]: the earlier model's margins, if its labels are kept. */
  readonly offsets: Float32Array | undefined;
  readonly firstDense: number;
  readonly firstSparse: number;
  columns: number;
  /** For each row of a reader's table, the sparse columns that it feeds. Only readers with samples are here. */
  private readonly feeds: Map<Reader, SparseRows>;
  private readonly shared = new Map<number, number>();
  private readonly earlierLogits: Float64Array;
  private readonly isMultiLabel: boolean;

  constructor(
    readonly readers: ReadonlyMap<string, Reader>,
    readonly samples: readonly Sample[],
    readonly labels: number,
    start: Start | undefined,
    progress: Progress,
  ) {
    this.earlierLogits = new Float64Array(start?.bundle.manifest.labels.length ?? 0);
    this.isMultiLabel = start?.bundle.manifest.multiLabel === true;
    this.offsets = start?.keepsLabels ? new Float32Array(samples.length * labels) : undefined;
    this.firstDense = 1 + (this.offsets ? 0 : this.earlierLogits.length);
    this.firstSparse =
      this.firstDense + Math.max(0, ...[...readers.values()].map(({ span }) => span.first + span.count));
    this.columns = this.firstSparse;
    const { shared } = this;
    const columns: Columns = {
      own: () => this.columns++,
      shared: (id) => shared.get(id) ?? (shared.set(id, this.columns++).get(id) as number),
    };
    const read = new Set(samples.flatMap((sample) => (sample.parts ?? [sample]).map(({ lang }) => readers.get(lang))));
    const active = [...new Set(readers.values())].filter((reader) => read.has(reader));
    this.feeds = new Map(active.map((reader) => [reader, feedsOf(reader, columns)]));
    this.addSamples(progress);
  }

  /** The name of the reader of a language, which is the language's own unless it shares one. */
  partOf(language: string): string {
    return this.readers.get(language)?.language ?? language;
  }

  /** How many of the first columns say anything in a language that had no rows to learn from. */
  widthFor({ span }: Reader): number {
    return this.firstDense + span.first + span.usable;
  }

  marginsOf(row: number, weights: Float32Array): Float64Array {
    const margins = this.rows.multiply(row, weights, new Float64Array(this.labels));
    if (this.offsets) addRow(margins, 1, this.offsets, row);
    return margins;
  }

  /** One language's part of a [columns, labels] matrix, with the earlier model folded in, and times `scale`. */
  fold(reader: Reader, weights: Float32Array, scale: number): Linear {
    const { earlier, span, whitening } = reader;
    const learned: Columns = { own: () => NO_COLUMN, shared: (id) => this.shared.get(id) ?? NO_COLUMN };
    const feeds = this.feeds.get(reader) ?? feedsOf(reader, learned);
    const own = new Float64Array(this.labels);
    const foldOne = (addOwn: () => void, addEarlier: (logits: Float64Array, from: Earlier) => void): Float64Array => {
      own.fill(0);
      addOwn();
      if (!earlier) return own;
      addEarlier(this.earlierLogits.fill(0), earlier);
      for (const [k, logit] of this.centredLogits().entries()) {
        if (this.offsets) own[k] += (scale * logit) / USUAL_SCALE;
        else addRow(own, scale * logit, weights, 1 + k);
      }
      return own;
    };
    const first = this.firstDense + span.first;
    const addDense = (input: number): void => {
      if (!whitening) addRow(own, scale, weights, first + input);
      else
        for (let at = 0; at < span.count; at++)
          addRow(own, scale * whitening[at * span.count + input], weights, first + at);
    };
    const head = new Float32Array(span.count * this.labels);
    for (let input = 0; input < span.count; input++) {
      const folded = foldOne(
        () => addDense(input),
        (logits, from) => addRow(logits, 1, from.head, input),
      );
      head.set(folded, input * this.labels);
    }
    const bias = foldOne(
      () => addRow(own, scale, weights, 0),
      (logits, from) => logits.set(from.bias),
    );
    const addFeeds = (row: number, { offsets, ids, values }: SparseRows): void => {
      for (let at = offsets[row]; at < offsets[row + 1]; at++) addRow(own, scale * values[at], weights, ids[at]);
    };
    const model: Linear = {
      head,
      bias: [...bias],
      weightsOf: (row) =>
        foldOne(
          () => addFeeds(row, feeds),
          (logits, from) => addEntries(logits, 1, from.rows, row),
        ),
    };
    return reader.served?.(model) ?? model;
  }

  /** Where labels exclude each other, 0 then stands for an average label, as it does for a new one. */
  private centredLogits(): Float64Array {
    const logits = this.earlierLogits;
    const centre = this.isMultiLabel ? 0 : sum(logits) / logits.length;
    for (let k = 0; k < logits.length; k++) logits[k] -= centre;
    return logits;
  }

  private addSamples(progress: Progress): void {
    const { rows, firstDense, firstSparse } = this;
    const places = new Int32Array(this.columns).fill(-1);
    const add = (column: number, value: number): void => {
      if (places[column] >= rows.offsets[rows.length]) rows.values[places[column]] += value;
      else {
        places[column] = rows.size;
        rows.add(column, value);
      }
    };
    const step = progress.start('Extracting features', this.samples.length);
    for (const sample of this.samples) {
      for (let column = 0; column < firstSparse; column++) add(column, 0);
      // A word list's entry says nothing about how common its label is.
      if (!sample.kind.endsWith('entry')) add(0, 1);
      const parts = sample.parts ?? [sample];
      for (const part of parts) {
        const reader = this.readers.get(part.lang) as Reader;
        const features = reader.read(part);
        const dense = reader.dense(features);
        const seen = reader.whitening ? times(reader.whitening, Float32Array.from(dense)) : dense;
        for (let at = 0; at < seen.length; at++) add(firstDense + reader.span.first + at, seen[at] / parts.length);
        const { offsets, ids, values } = this.feeds.get(reader) as SparseRows;
        const measures = reader.meta.standardisation?.mean.length ?? 0;
        for (let i = measures; i < features.count; i++) {
          const row = features.ids[i] - measures;
          for (let at = offsets[row]; at < offsets[row + 1]; at++) add(ids[at], features.values[i] * values[at]);
        }
        if (!reader.earlier) continue;
        for (const [k, logit] of this.readEarlier(reader.earlier, dense, features, measures).entries()) {
          if (this.offsets) this.offsets[rows.length * this.labels + k] = logit / USUAL_SCALE;
          else add(1 + k, logit);
        }
      }
      rows.endRow();
      step.advance();
    }
    step.done();
  }

  private readEarlier(earlier: Earlier, dense: ArrayLike<number>, features: Features, measures: number): Float64Array {
    const logits = this.earlierLogits;
    logits.set(earlier.bias);
    for (let input = 0; input < dense.length; input++) addRow(logits, dense[input], earlier.head, input);
    for (let i = measures; i < features.count; i++)
      addEntries(logits, features.values[i], earlier.rows, features.ids[i] - measures);
    return this.centredLogits();
  }
}

function feedsOf(reader: Reader, columns: Columns): SparseRows {
  const feeds = new SparseRows();
  const add = (column: number, factor: number): void => {
    if (column !== NO_COLUMN) feeds.add(column, factor);
  };
  for (let row = 0; row < reader.table.keys.length; row++) {
    reader.feed?.(row, columns, add);
    feeds.endRow();
  }
  return feeds;
}
