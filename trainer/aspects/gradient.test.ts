import { expect, test } from 'vitest';
import { CHANNELS, OUTPUTS, WIDTH } from '../../shared/aspects/network.ts';
import { seededRandom } from '../maths/random.ts';
import { sentenceGradient } from './gradient.ts';

const STEP = 1e-3;

test('the gradient is the slope of the loss, by every word and by the head', () => {
  const random = seededRandom(3);
  const noise = (length: number): Float32Array => Float32Array.from({ length }, () => random() - 0.5);
  const targets = {
    inTerm: Uint8Array.of(0, 1, 1, 0),
    termWeight: 0.6,
    labels: Uint8Array.of(0, 2, 0, 1),
    weights: Float32Array.of(0, 1, 3, 0.2),
  };
  const [vectors, head] = [noise(4 * WIDTH), noise(OUTPUTS * (CHANNELS + 1))];
  const [ofVectors, ofHead] = [vectors, head].map(({ length }) => new Float32Array(length));
  sentenceGradient(targets, vectors.slice(), head, ofVectors, ofHead);
  const loss = (): number => sentenceGradient(targets, vectors.slice(), head, vectors.slice(), head.slice());
  for (const [values, gradient] of [
    [vectors, ofVectors],
    [head, ofHead],
  ]) {
    for (const [at, value] of values.entries()) {
      const [above, below] = [STEP, -STEP].map((step) => {
        values[at] = value + step;
        return loss();
      });
      values[at] = value;
      expect((above - below) / (2 * STEP)).toBeCloseTo(gradient[at], 2);
    }
  }
});
