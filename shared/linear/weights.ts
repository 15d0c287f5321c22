import type { WeightsPack } from '../bundle/language-files.ts';
import { fromPlanes, fromSignedPlanes, shortsOf, startsOf } from '../bundle/planes.ts';
import type { FeatureTable } from './feature-table.ts';
import type { Features } from './features.ts';

/** A wider matrix is read a row at a time, as it lies in memory. */
const NARROW = 10;

/** The weight of each row of a feature table for each label. */
export interface Weights {
  readonly bytes: number;
  /** The arrays of its file that it has unpacked. */
  readonly layout: { weights: Int16Array; labels?: Uint16Array };
  /** Whether a row's weights fit in its slot's load. */
  readonly fitsTable: boolean;
  /** Adds the features to `sums`, which has a place for each label. The first `skipped` features and ids are no rows. */
  addTo(sums: Float64Array, features: Features, skipped: number): void;
  /** Puts each row's weights in its slot's load, the first in the low half. */
  copyInto?(table: FeatureTable): void;
}

/** For few labels: a matrix. Where a common shift changes no probability, the first label's column is 0 and left out. */
class DenseWeights implements Weights {
  readonly bytes: number;
  readonly layout: Weights['layout'];
  readonly fitsTable: boolean;

  constructor(
    /** [rows, width], in steps. Two bytes each keep more of them in cache. */
    private readonly steps: Int16Array,
    private readonly width: number,
    private readonly step: number,
  ) {
    this.bytes = steps.byteLength;
    this.layout = { weights: steps };
    this.fitsTable = width <= 2;
  }

  addTo(sums: Float64Array, { ids, values, count }: Features, skipped: number): void {
    const { steps, width, step } = this;
    const first = sums.length - width;
    if (width > NARROW) {
      // Four features to a pass write each sum a quarter as often. Past the end, the last is taken with no value.
      const placeOf = (i: number): number => Math.imul(ids[Math.min(i, count - 1)] - skipped, width) - first;
      const valueAt = (i: number): number => (i < count ? values[i] * step : 0);
      for (let i = skipped, labels = sums.length; i < count; i += 4) {
        const p = placeOf(i);
        const q = placeOf(i + 1);
        const r = placeOf(i + 2);
        const s = placeOf(i + 3);
        const a = valueAt(i);
        const b = valueAt(i + 1);
        const c = valueAt(i + 2);
        const d = valueAt(i + 3);
        for (let k = first; k < labels; k++)
          sums[k] += a * steps[p + k] + b * steps[q + k] + (c * steps[r + k] + d * steps[s + k]);
      }
      return;
    }
    // Four labels to a pass keep their sums in registers. Past the last label, the last is summed again and dropped.
    for (let k = 0; k < width; k += 4) {
      const second = Math.min(k + 1, width - 1);
      const third = Math.min(k + 2, width - 1);
      const fourth = Math.min(k + 3, width - 1);
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let i = skipped; i < count; i++) {
        const base = Math.imul(ids[i] - skipped, width);
        const value = values[i];
        a += value * steps[base + k];
        b += value * steps[base + second];
        c += value * steps[base + third];
        d += value * steps[base + fourth];
      }
      sums[first + k] += a * step;
      if (second > k) sums[first + second] += b * step;
      if (third > second) sums[first + third] += c * step;
      if (fourth > third) sums[first + fourth] += d * step;
    }
  }

  copyInto({ rows, cells }: FeatureTable): void {
    const { steps, width } = this;
    for (let slot = 0; slot < rows.length; slot++) {
      const at = rows[slot] * width;
      if (at >= 0) cells[2 * slot + 1] = (steps[at] & 0xffff) | (steps[at + width - 1] << 16);
    }
  }
}

/** For many labels: each row lists the few that it speaks for or against. */
class SparseWeights implements Weights {
  readonly bytes: number;
  readonly layout: Weights['layout'];
  readonly fitsTable = false;

  constructor(
    /** Row r's entries run from `starts[r]` to `starts[r + 1]`. */
    private readonly starts: Int32Array,
    private readonly labels: Uint16Array,
    private readonly steps: Int16Array,
    private readonly step: number,
  ) {
    this.bytes = starts.byteLength + labels.byteLength + steps.byteLength;
    this.layout = { weights: steps, labels };
  }

  addTo(sums: Float64Array, { ids, values, count }: Features, skipped: number): void {
    const { starts, labels, steps, step } = this;
    for (let i = skipped; i < count; i++) {
      const value = values[i] * step;
      const row = ids[i] - skipped;
      for (let at = starts[row], end = starts[row + 1]; at < end; at++) sums[labels[at]] += value * steps[at];
    }
  }
}

export function unpackWeights({ meta, arrays }: WeightsPack): Weights {
  const rows = arrays.roles.length;
  const stepsOf = (count: number): Int16Array =>
    arrays.weights instanceof Int16Array ? arrays.weights : new Int16Array(fromSignedPlanes(arrays.weights, count));
  if (!arrays.counts || !arrays.labels) return new DenseWeights(stepsOf(rows * meta.width), meta.width, meta.step);

  const starts = startsOf(fromPlanes(arrays.counts, rows));
  const labels = shortsOf(arrays.labels, starts[rows]);
  return new SparseWeights(starts, labels, stepsOf(starts[rows]), meta.step);
}
