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

  /** Writes a row's product with a [columns, classes] matrix into `scores`, which has one place per class. */
  multiply(row: number, weights: Float32Array | Float64Array, scores: Float64Array): Float64Array {
    const { ids, values } = this;
    const classes = scores.length;
    scores.fill(0);
    for (let at = this.offsets[row], end = this.offsets[row + 1]; at < end; at++) {
      const base = ids[at] * classes;
      const value = values[at];
      for (let k = 0; k < classes; k++) scores[k] += value * weights[base + k];
    }
    return scores;
  }

  private grow(): void {
    const ids = new Int32Array(Math.ceil(this.size * 1.5));
    const values = new Float32Array(ids.length);
    ids.set(this.ids);
    values.set(this.values);
    this.ids = ids;
    this.values = values;
  }
}
