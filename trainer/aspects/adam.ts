const MOMENTUM = 0.9;
const MEMORY = 0.99;

/** Parameters that follow Kingma and Ba's Adam, with Loshchilov and Hutter's decay. */
export class Adam {
  /** Summed by the caller, and cleared by a step. */
  readonly gradient: Float32Array;
  private readonly means: Float32Array;
  private readonly squares: Float32Array;

  /** `damping` keeps a parameter with a faint gradient from moving as fast as one with a clear one. */
  constructor(
    readonly values: Float32Array,
    private readonly decay: number,
    private readonly damping: number,
  ) {
    this.gradient = new Float32Array(values.length);
    this.means = new Float32Array(values.length);
    this.squares = new Float32Array(values.length);
  }

  step(rate: number, from = 0, to: number = this.values.length): void {
    const { values, gradient, means, squares, decay, damping } = this;
    for (let at = from; at < to; at++) {
      const slope = gradient[at];
      const mean = MOMENTUM * means[at] + (1 - MOMENTUM) * slope;
      const square = MEMORY * squares[at] + (1 - MEMORY) * slope * slope;
      values[at] -= rate * (mean / (Math.sqrt(square) + damping) + decay * values[at]);
      means[at] = mean;
      squares[at] = square;
      gradient[at] = 0;
    }
  }
}
