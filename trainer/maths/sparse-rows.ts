import { grown } from '../../shared/base/grown.ts';

/** A matrix in compressed sparse row form, which grows a row at a time. */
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

  /** Writes a row's product with a [columns, width] matrix into `scores`, which has `width` places. */
  multiply(row: number, weights: Float32Array, scores: Float64Array): Float64Array {
    const { ids, values } = this;
    const width = scores.length;
    const end = this.offsets[row + 1];
    // Two sums to a pass stay in registers. With an odd width the last is made twice.
    for (let k = 0; k < width; k += 2) {
      const next = Math.min(k + 1, width - 1);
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

  /** Adds the outer product of a row and `steps` to a [columns, width] matrix. */
  addTo(row: number, weights: Float32Array, steps: Float64Array): void {
    const { ids, values } = this;
    const width = steps.length;
    const end = this.offsets[row + 1];
    for (let k = 0; k < width; k++) {
      const step = steps[k];
      if (step === 0) continue;
      for (let at = this.offsets[row]; at < end; at++) weights[Math.imul(ids[at], width) + k] += values[at] * step;
    }
  }

  private grow(): void {
    this.ids = grown(this.ids, this.size);
    this.values = grown(this.values, this.size);
  }
}
