import * as tf from '@tensorflow/tfjs-core';
import { type Random, shuffle } from '../../maths/random.ts';
import type { SparseRows } from '../../maths/sparse-rows.ts';
import { addScaled } from '../../maths/vectors.ts';
import type { Progress } from '../../progress.ts';
import { compute } from './backend.ts';
import { activate, columnsOf, type Encoder, RowOptimiser } from './encoder.ts';
import type { ParallelTexts } from './parallel-texts.ts';

const BATCH = 50;
const MOST_EPOCHS = 30;
/** Stop after this many epochs with no gain on the held-back rows. */
const PATIENCE = 2;
const RATE = 0.1;

export interface Regression extends Encoder {
  /** φ, [dimensions, classes], and b_l. */
  head: Float32Array;
  headBias: Float32Array;
}

/** The loss −Σ log p(label | text) of eq. 7 and 8 over some rows, and its gradient. `weights` is by `places`. */
export function labelGradient(
  model: Regression,
  inputs: SparseRows,
  labels: ArrayLike<number>,
  rows: Int32Array,
  places: Map<number, number>,
): Record<'loss' | 'weights' | 'bias' | 'head' | 'headBias', Float32Array> {
  const { offsets, ids, values } = inputs;
  const { dimensions } = model;
  const classes = model.headBias.length;
  const sums = new Float32Array(rows.length * dimensions);
  const truth = new Float32Array(rows.length * classes);
  for (const [text, row] of rows.entries()) {
    truth[text * classes + labels[row]] = 1;
    for (let at = offsets[row]; at < offsets[row + 1]; at++)
      addScaled(sums, text * dimensions, values[at], model.weights, ids[at] * dimensions, dimensions);
  }
  const gradient = compute(() => {
    const head = tf.tensor2d(model.head, [dimensions, classes]);
    const wanted = tf.tensor2d(truth, [rows.length, classes]);
    const { hidden, slope } = activate(tf.tensor2d(sums, [rows.length, dimensions]), model.bias);
    const probabilities = tf.softmax(tf.add(tf.matMul(hidden, head), tf.tensor1d(model.headBias)));
    const errors = tf.sub(probabilities, wanted);
    const back = tf.mul(tf.matMul(errors, tf.transpose(head)), slope);
    return {
      loss: tf.neg(tf.sum(tf.log(tf.sum(tf.mul(probabilities, wanted), 1)))),
      bias: tf.sum(back, 0),
      head: tf.matMul(tf.transpose(hidden), errors),
      headBias: tf.sum(errors, 0),
      sums: back,
    };
  });
  const weights = new Float32Array(places.size * dimensions);
  for (const [text, row] of rows.entries()) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++)
      addScaled(
        weights,
        (places.get(ids[at]) as number) * dimensions,
        values[at],
        gradient.sums,
        text * dimensions,
        dimensions,
      );
  }
  return { ...gradient, weights };
}

/**
 * The supervised phase (section 3.3): minimises the labels' cross-entropy, from the code of all languages together,
 * over the embeddings and a softmax regression. Returns a copy of the encoder from its best epoch on the held-back rows.
 */
export function addSentiment(
  start: Encoder,
  inputs: SparseRows,
  { labels, classes, kept }: Pick<ParallelTexts, 'labels' | 'classes' | 'kept'>,
  random: Random,
  progress: Progress,
): Encoder {
  const { dimensions } = start;
  const copyOf = ({ weights, bias }: Encoder): Encoder => ({
    dimensions,
    weights: weights.slice(),
    bias: bias.slice(),
  });
  const model = { ...copyOf(start), head: new Float32Array(dimensions * classes), headBias: new Float32Array(classes) };
  const weights = new RowOptimiser(model.weights, dimensions, RATE, 1);
  const others = (['bias', 'head', 'headBias'] as const).map((name) => ({
    name,
    optimiser: new RowOptimiser(model[name], 1, 1 / Math.sqrt(dimensions), 1),
  }));
  const all = Int32Array.from(labels.keys());
  const [order, held] = [all.subarray(0, kept), all.subarray(kept)];
  const heldPlaces = columnsOf(inputs, held);

  let best = { encoder: start, loss: Infinity, epoch: 0 };
  const step = progress.start('Adding sentiment', MOST_EPOCHS);
  for (let epoch = 1; epoch <= Math.min(MOST_EPOCHS, best.epoch + PATIENCE); epoch++) {
    shuffle(order, random);
    for (let from = 0; from < kept; from += BATCH) {
      const rows = order.subarray(from, from + BATCH);
      const places = columnsOf(inputs, rows);
      const gradient = labelGradient(model, inputs, labels, rows, places);
      weights.descend(gradient.weights, places.keys());
      for (const { name, optimiser } of others) optimiser.descend(gradient[name]);
    }
    const [loss] = labelGradient(model, inputs, labels, held, heldPlaces).loss;
    if (loss < best.loss) best = { encoder: copyOf(model), loss, epoch };
    step.advance();
  }
  step.done();
  return best.encoder;
}
