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
    const width = scores.length | 0;
    const end = this.endOf(row, weights.length / width);
    if (width > NARROW) {
      scores.fill(0);
      let at = this.offsets[row] | 0;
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
            a * weights[(first + k) | 0] +
            b * weights[(second + k) | 0] +
            (c * weights[(third + k) | 0] + d * weights[(fourth + k) | 0]);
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
    const start = this.offsets[row] | 0;
    // Four sums to a pass stay in registers. Past the last place, the last sum is made again.
    for (let i = 0; i < count; i += 4) {
      const p = places[i];
      const q = places[Math.min(i + 1, count - 1)];
      const r = places[Math.min(i + 2, count - 1)];
      const s = places[Math.min(i + 3, count - 1)];
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let at = start; at < end; at++) {
        const base = Math.imul(ids[at], width);
        const value = values[at];
        a += value * weights[(base + p) | 0];
        b += value * weights[(base + q) | 0];
        c += value * weights[(base + r) | 0];
        d += value * weights[(base + s) | 0];
      }
      scores[p] = a;
      scores[q] = b;
      scores[r] = c;
      scores[s] = d;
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
    const start = this.offsets[row] | 0;
    // The same here: past the last place, a step of 0 is added to it.
    for (let i = 0; i < count; i += 4) {
      const p = moved[i];
      const q = moved[Math.min(i + 1, count - 1)];
      const r = moved[Math.min(i + 2, count - 1)];
      const s = moved[Math.min(i + 3, count - 1)];
      const a = steps[p];
      const b = q > p ? steps[q] : 0;
      const c = r > q ? steps[r] : 0;
      const d = s > r ? steps[s] : 0;
      for (let at = start; at < end; at++) {
        const value = values[at] * factors[ids[at]];
        const base = Math.imul(ids[at], width);
        weights[(base + p) | 0] += value * a;
        weights[(base + q) | 0] += value * b;
        if (c === 0) continue;
        weights[(base + r) | 0] += value * c;
        weights[(base + s) | 0] += value * d;
      }
    }
  }

  private grow(): void {
    this.ids = grown(this.ids, this.size);
    this.values = grown(this.values, this.size);
  }
}
