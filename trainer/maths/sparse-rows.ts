import { grown } from '../../shared/base/grown.ts';

/** A wider matrix is read a row at a time, as it lies in memory. */
const NARROW = 8;
const EVERY_PLACE = Int32Array.from({ length: NARROW }, (_, at) => at);
/** The places of the steps that are not 0. */
const moved = new Int32Array(1024);

/**
 * A matrix in compressed sparse row form, which grows a row at a time. If every row starts with the same columns in
 * order, it can also be multiplied by a matrix for only the first of those.
 */
export class SparseRows {
  /** Row r's entries run from `offsets[r]` to `offsets[r + 1]`. */
  readonly offsets: number[] = [0];
  ids: Int32Array = new Int32Array(1024);
  values: Float32Array = new Float32Array(1024);
  size = 0;

  get length(): number {
    return this.offsets.length - 1;
  }

  /** Adds an entry to the open row. */
  add(id: number, value: number): void {
    if (this.size === this.ids.length) this.grow();
    this.ids[this.size] = id;
    this.values[this.size++] = value;
  }

  endRow(): void {
    this.offsets.push(this.size);
  }

  /** Where a row ends, for a matrix with so many columns. */
  endOf(row: number, columns: number): number {
    return Math.min(this.offsets[row + 1], this.offsets[row] + columns) | 0;
  }

  /** Σ value² × its column's factor. */
  squaredLength(row: number, factors: Float32Array): number {
    const { ids, values } = this;
    let total = 0;
    for (let at = this.offsets[row], end = this.endOf(row, factors.length); at < end; at++)
      total += values[at] * values[at] * factors[ids[at]];
    return total;
  }

  /** Writes a row's product with a [columns, width] matrix into `scores`, which has `width` places. */
  multiply(row: number, weights: Float32Array, scores: Float64Array): Float64Array {
    const { ids, values } = this;
    const width = scores.length;
    const end = this.endOf(row, weights.length / width);
    if (width > NARROW) {
      scores.fill(0);
      let at = this.offsets[row];
      // Four entries to a pass write each score a quarter as often.
      for (; at + 4 <= end; at += 4) {
        const first = Math.imul(ids[at], width);
        const second = Math.imul(ids[at + 1], width);
        const third = Math.imul(ids[at + 2], width);
        const fourth = Math.imul(ids[at + 3], width);
        const a = values[at];
        const b = values[at + 1];
        const c = values[at + 2];
        const d = values[at + 3];
        for (let k = 0; k < width; k++)
          scores[k] +=
            a * weights[first + k] + b * weights[second + k] + (c * weights[third + k] + d * weights[fourth + k]);
      }
      for (; at < end; at++)
        for (let k = 0, base = Math.imul(ids[at], width); k < width; k++) scores[k] += values[at] * weights[base + k];
      return scores;
    }
    return this.multiplySome(row, weights, scores, EVERY_PLACE, width);
  }

  /** The same for only the first `count` of some places. */
  multiplySome(
    row: number,
    weights: Float32Array,
    scores: Float64Array,
    places: Int32Array,
    count: number,
  ): Float64Array {
    const { ids, values } = this;
    const width = scores.length;
    const end = this.endOf(row, weights.length / width);
    // Two sums to a pass stay in registers. With an odd count the last is made twice.
    for (let i = 0; i < count; i += 2) {
      const k = places[i];
      const next = places[Math.min(i + 1, count - 1)];
      let first = 0;
      let second = 0;
      for (let at = this.offsets[row]; at < end; at++) {
        const base = Math.imul(ids[at], width);
        first += values[at] * weights[base + k];
        second += values[at] * weights[base + next];
      }
      scores[k] = first;
      scores[next] = second;
    }
    return scores;
  }

  /** Adds the outer product of a row and `steps` to a [columns, width] matrix, each column times its factor. */
  addTo(row: number, weights: Float32Array, steps: Float64Array, factors: Float32Array): void {
    const { ids, values } = this;
    const width = steps.length;
    const end = this.endOf(row, factors.length);
    let count = 0;
    for (let k = 0; k < width; k++) if (steps[k] !== 0) moved[count++] = k;
    for (let at = this.offsets[row]; count > 0 && at < end; at++) {
      const value = values[at] * factors[ids[at]];
      const base = Math.imul(ids[at], width);
      for (let i = 0; i < count; i++) weights[base + moved[i]] += value * steps[moved[i]];
    }
  }

  private grow(): void {
    this.ids = grown(this.ids, this.size);
    this.values = grown(this.values, this.size);
  }
}
