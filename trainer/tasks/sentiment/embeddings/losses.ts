import { softmax } from '../../../../shared/linear/softmax.ts';
import { addScaled, dot } from '../../../maths/vectors.ts';

/** Texts as vectors of length 1, [texts, dimensions], and the loss's gradient for each. */
export interface Encoded {
  dimensions: number;
  vectors: Float32Array;
  gradients: Float32Array;
}

/**
 * In-batch contrast (van den Oord et al. 2018). Texts 2i and 2i + 1 are views of one text, and each must pick out the
 * other among the batch. With sᵢⱼ = sharpness × u₂ᵢ · u₂ⱼ₊₁, adds the gradient of, and returns,
 *
 *   −Σᵢ (log softmaxⱼ(sᵢⱼ)ᵢ + log softmaxⱼ(sⱼᵢ)ᵢ)
 */
export function contrast({ dimensions, vectors, gradients }: Encoded, pairs: number, sharpness: number): number {
  const odds = new Float64Array(pairs * pairs);
  const totals = new Float64Array(2 * pairs);
  for (let i = 0; i < pairs; i++) {
    for (let j = 0; j < pairs; j++) {
      const cosine = dot(vectors, 2 * i * dimensions, vectors, (2 * j + 1) * dimensions, dimensions);
      const value = Math.exp(sharpness * cosine);
      odds[i * pairs + j] = value;
      totals[2 * i] += value;
      totals[2 * j + 1] += value;
    }
  }
  let loss = 0;
  for (let i = 0; i < pairs; i++) {
    loss -= Math.log(odds[i * pairs + i] ** 2 / (totals[2 * i] * totals[2 * i + 1]));
    for (let j = 0; j < pairs; j++) {
      const error = odds[i * pairs + j] * (1 / totals[2 * i] + 1 / totals[2 * j + 1]) - (i === j ? 2 : 0);
      // Most rivals are already far away, and skipping them halves the work.
      if (Math.abs(error) < 1e-3) continue;
      const first = 2 * i * dimensions;
      const second = (2 * j + 1) * dimensions;
      addScaled(gradients, first, sharpness * error, vectors, second, dimensions);
      addScaled(gradients, second, sharpness * error, vectors, first, dimensions);
    }
  }
  return loss;
}

/** Softmax regression on a text's vector, shared by all languages: Zhou et al.'s eq. 7 and 8 for any classes. */
export class LabelHead {
  /** [classes, dimensions] */
  readonly weights: Float32Array;
  private readonly bias: Float64Array;
  private readonly scores: Float64Array;

  constructor(classes: number, dimensions: number) {
    this.weights = new Float32Array(classes * dimensions);
    this.bias = new Float64Array(classes);
    this.scores = new Float64Array(classes);
  }

  /** Adds the gradient of −weight × log p(label), returns that loss, and takes a step of its own. */
  learn(
    { dimensions, vectors, gradients }: Encoded,
    text: number,
    label: number,
    weight: number,
    rate: number,
  ): number {
    const { weights, bias, scores } = this;
    const at = text * dimensions;
    for (let k = 0; k < scores.length; k++) scores[k] = bias[k] + dot(weights, k * dimensions, vectors, at, dimensions);
    softmax(scores);
    for (let k = 0; k < scores.length; k++) {
      const error = scores[k] - Number(k === label);
      addScaled(gradients, at, weight * error, weights, k * dimensions, dimensions);
      addScaled(weights, k * dimensions, -rate * error, vectors, at, dimensions);
      bias[k] -= 0.1 * rate * error;
    }
    return -weight * Math.log(scores[label]);
  }
}
