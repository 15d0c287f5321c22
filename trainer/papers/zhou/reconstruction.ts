// The hot loop of the unsupervised phase. A text has about 1% of the features, so it works a feature at a time.
import { sigmoid } from '../../../shared/linear/softmax.ts';
import { addScaled, dot } from '../../maths/vectors.ts';
import { descend, type Rates } from './adagrad.ts';
import { activate, type Encoder, type Inputs, slopeAt } from './encoder.ts';

export interface Autoencoder extends Encoder {
  /** [c_E, c_C] */
  decoderBias: Float32Array;
}

/** One text, as one step sees it. */
export interface Exercise {
  row: number;
  /** The two languages that are also encoded alone. */
  pair: [number, number];
  /** The entries that noise has spared, by their index in the inputs. */
  spared: number[];
  /** Columns that the text lacks, and how many such columns each one stands for. */
  absent: number[];
  importance: number[];
}

const MOST_DIMENSIONS = 1024;

// V8 reads a module's constant arrays almost twice as fast as an object's.
/** [dimensions, 3]: the pair's codes and the joint one, and the loss's gradient by them. */
const codes = new Float64Array(3 * MOST_DIMENSIONS);
const back = new Float64Array(3 * MOST_DIMENSIONS);
/** [3, 3]: the codes' products with each other, which give a gradient's length without a pass over it. */
const products = new Float64Array(9);

/**
 * Descends the gradient of one text's loss (eq. 6). The codes σ(W x̃ + b) of two languages, and that of all languages
 * together, are decoded with tied weights into every language, σ(Wᵀ y + c), and scored by cross-entropy against the
 * text without noise. For two languages those are the five losses.
 */
export class Reconstruction {
  /** [3, dimensions]: the sums that become the codes, and then the gradient by those sums. */
  private readonly sums: Float32Array;

  constructor(
    private readonly model: Autoencoder,
    private readonly inputs: Inputs,
    private readonly rates: Record<'weights' | 'bias' | 'decoderBias', Rates>,
  ) {
    if (model.dimensions > MOST_DIMENSIONS) throw new RangeError(`d may be at most ${MOST_DIMENSIONS}.`);
    this.sums = new Float32Array(3 * model.dimensions);
  }

  step(exercise: Exercise): void {
    const { offsets, ids, values } = this.inputs.rows;
    const { row, absent, importance } = exercise;
    this.encode(exercise);
    back.fill(0, 0, this.sums.length);
    for (let at = offsets[row]; at < offsets[row + 1]; at++) this.decode(ids[at], values[at], 1);
    for (let at = 0; at < absent.length; at++) this.decode(absent[at], 0, importance[at]);
    this.teachEncoder(exercise);
  }

  /** Which of the pair a column belongs to, or 2 if it is only in the joint code. */
  private codeOf(column: number, [first, second]: Exercise['pair']): number {
    const language = this.inputs.languageOf[column];
    return language === first ? 0 : language === second ? 1 : 2;
  }

  private encode({ spared, pair }: Exercise): void {
    const { weights, bias, dimensions: size } = this.model;
    const { ids, values } = this.inputs.rows;
    const sums = this.sums.fill(0);
    for (const at of spared)
      addScaled(sums, this.codeOf(ids[at], pair) * size, values[at], weights, ids[at] * size, size);
    products.fill(0);
    for (let d = 0; d < size; d++) {
      sums[2 * size + d] += sums[d] + sums[size + d];
      for (let i = 0; i < 3; i++) {
        codes[3 * d + i] = activate(sums[i * size + d] + bias[d]);
        for (let j = 0; j <= i; j++) products[3 * j + i] += codes[3 * d + i] * codes[3 * d + j];
      }
    }
  }

  /** Guesses one column from all three codes, and moves its weights. Each loop reads them once for the three. */
  private decode(column: number, target: number, importance: number): void {
    const { weights, decoderBias, dimensions } = this.model;
    const end = 3 * dimensions;
    let a = 0;
    let b = 0;
    let c = 0;
    for (let d = 0, at = column * dimensions; d < end; d += 3, at++) {
      const weight = weights[at];
      a += weight * codes[d];
      b += weight * codes[d + 1];
      c += weight * codes[d + 2];
    }
    a = importance * (sigmoid(a + decoderBias[column]) - target);
    b = importance * (sigmoid(b + decoderBias[column]) - target);
    c = importance * (sigmoid(c + decoderBias[column]) - target);
    const own = a * a * products[0] + b * b * products[4] + c * c * products[8];
    const rate = this.rates.weights(
      column,
      own + 2 * (a * b * products[1] + a * c * products[2] + b * c * products[5]),
    );
    for (let d = 0, at = column * dimensions; d < end; d += 3, at++) {
      const weight = weights[at];
      weights[at] = weight - rate * (a * codes[d] + b * codes[d + 1] + c * codes[d + 2]);
      back[d] += a * weight;
      back[d + 1] += b * weight;
      back[d + 2] += c * weight;
    }
    descend(decoderBias, column, a + b + c, this.rates.decoderBias);
  }

  private teachEncoder({ spared, pair }: Exercise): void {
    const { sums, rates } = this;
    const { weights, bias, dimensions: size } = this.model;
    const { ids, values } = this.inputs.rows;
    for (let d = 0; d < size; d++) {
      const first = back[3 * d] * slopeAt(codes[3 * d]);
      const second = back[3 * d + 1] * slopeAt(codes[3 * d + 1]);
      const joint = back[3 * d + 2] * slopeAt(codes[3 * d + 2]);
      descend(bias, d, first + second + joint, rates.bias);
      sums[d] = first + joint;
      sums[size + d] = second + joint;
      sums[2 * size + d] = joint;
    }
    const squares = [0, size, 2 * size].map((from) => dot(sums, from, sums, from, size));
    for (const at of spared) {
      const code = this.codeOf(ids[at], pair);
      const rate = rates.weights(ids[at], values[at] * values[at] * squares[code]);
      addScaled(weights, ids[at] * size, -rate * values[at], sums, code * size, size);
    }
  }
}
