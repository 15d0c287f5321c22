import { WIDTH } from './network.ts';

const sum = new Float64Array(WIDTH);
const AT_ONCE = 5;
const starts = new Int32Array(AT_ONCE);
const factors = new Float64Array(AT_ONCE);

/** A weighted sum of a quantised table's rows. It adds five at a time, which saves most of the reading and writing. */
export class RowSum {
  private waiting = 0;

  constructor(
    private readonly table: Int8Array,
    private readonly scales: Float32Array,
  ) {}

  readonly add = (row: number, value: number): void => {
    starts[this.waiting] = row * WIDTH;
    factors[this.waiting++] = value * this.scales[row];
    if (this.waiting === AT_ONCE) this.flush();
  };

  /** Starts on the next sum too. */
  moveTo(vectors: Float32Array, place: number): void {
    if (this.waiting > 0) this.flush();
    for (let d = 0; d < WIDTH; d++) {
      vectors[place + d] = sum[d];
      sum[d] = 0;
    }
  }

  private flush(): void {
    const { table } = this;
    for (let at = this.waiting; at < AT_ONCE; at++) factors[at] = starts[at] = 0;
    const { 0: a, 1: b, 2: c, 3: d, 4: e } = starts;
    const { 0: ofA, 1: ofB, 2: ofC, 3: ofD, 4: ofE } = factors;
    for (let at = 0; at < WIDTH; at++)
      sum[at] +=
        ofA * table[a + at] + ofB * table[b + at] + ofC * table[c + at] + ofD * table[d + at] + ofE * table[e + at];
    this.waiting = 0;
  }
}
