import * as tf from '@tensorflow/tfjs-core';
import { type Random, shuffle } from '../../maths/random.ts';
import { addScaled } from '../../maths/vectors.ts';
import type { Progress } from '../../progress.ts';
import { compute } from './backend.ts';
import { activate, columnsOf, type Encoder, type Inputs, RowOptimiser, randomEncoder } from './encoder.ts';

const BATCH = 16;
/** How many of the columns that a batch lacks are reconstructed, to stand for all of them. */
const SAMPLED_COLUMNS = 64;
const RATE = 0.5;
/** Held-back accuracy stops rising after about this many texts, so a large corpus needs far fewer than 50 epochs. */
const EPOCHS = { least: 3, most: 50, texts: 16_000 };

export interface Autoencoder extends Encoder {
  /** [c_E, c_C] */
  decoderBias: Float32Array;
}

/** Some texts, and the columns on which they are reconstructed. */
export interface Batch {
  rows: Int32Array;
  /** Each column's place in the batch. It has all the columns of `rows`. */
  places: Map<number, number>;
  /** By place: how many columns each one stands for. */
  importance: Float32Array;
  /** Whether noise removes an entry, given by its index in the inputs. */
  isRemoved: (at: number) => boolean;
}

/**
 * The gradient of a batch's loss (eq. 6). Each language's code σ(W x̃ + b), and the code of all of them together, is
 * decoded with tied weights into every language, σ(Wᵀ y + c), and scored by cross-entropy against the text without
 * noise. For two languages those are the five losses. `weights` and `decoderBias` are by the batch's places.
 */
export function reconstructionGradient(
  model: Autoencoder,
  { rows: inputs, languageOf, languages }: Inputs,
  { rows, places, importance, isRemoved }: Batch,
): Record<'weights' | 'bias' | 'decoderBias', Float32Array> {
  const { dimensions } = model;
  const [texts, columns, codes] = [rows.length, places.size, (languages + 1) * rows.length];
  const weights = new Float32Array(columns * dimensions);
  const decoderBias = new Float32Array(columns);
  for (const [column, place] of places) {
    weights.set(model.weights.subarray(column * dimensions, (column + 1) * dimensions), place * dimensions);
    decoderBias[place] = model.decoderBias[column];
  }

  // Inputs are about 99% zeros, so encoding adds up rows instead of multiplying matrices.
  const sums = new Float32Array(languages * texts * dimensions);
  const targets = new Float32Array(columns * codes);
  const entries: { place: number; code: number; value: number }[] = [];
  for (let text = 0; text < texts; text++) {
    for (let at = inputs.offsets[rows[text]]; at < inputs.offsets[rows[text] + 1]; at++) {
      const place = places.get(inputs.ids[at]) as number;
      const code = languageOf[inputs.ids[at]] * texts + text;
      const value = inputs.values[at];
      for (let view = 0; view <= languages; view++) targets[place * codes + view * texts + text] = value;
      if (isRemoved(at)) continue;
      entries.push({ place, code, value });
      addScaled(sums, code * dimensions, value, weights, place * dimensions, dimensions);
    }
  }

  const gradient = compute(() => {
    const tied = tf.tensor2d(weights, [columns, dimensions]);
    const single = tf.tensor3d(sums, [languages, texts, dimensions]);
    const summed = tf.reshape(tf.concat([single, tf.sum(single, 0, true)]), [codes, dimensions]);
    const { hidden, slope } = activate(summed, model.bias);
    // WebAssembly's fast product needs plain operands, so the small ones are transposed beforehand.
    const logits = tf.add(tf.matMul(tied, tf.transpose(hidden)), tf.tensor2d(decoderBias, [columns, 1]));
    const wanted = tf.tensor2d(targets, [columns, codes]);
    const errors = tf.mul(tf.sub(tf.sigmoid(logits), wanted), tf.tensor2d(importance, [columns, 1]));
    const back = tf.mul(tf.matMul(tf.transpose(errors), tied), slope);
    const [own, joint] = tf.split(tf.reshape(back, [languages + 1, texts, dimensions]), [languages, 1]);
    return {
      weights: tf.matMul(errors, hidden),
      bias: tf.sum(back, 0),
      decoderBias: tf.sum(errors, 1),
      sums: tf.add(own, joint),
    };
  });
  for (const { place, code, value } of entries)
    addScaled(gradient.weights, place * dimensions, value, gradient.sums, code * dimensions, dimensions);
  return gradient;
}

/** Reconstructs the columns that the rows have, and a sample of the rest that keeps the gradient unbiased. */
export function drawBatch(inputs: Inputs, rows: Int32Array, noise: number, random: Random): Batch {
  const places = columnsOf(inputs.rows, rows);
  const [present, columns] = [places.size, inputs.languageOf.length];
  const sampled = Math.min(SAMPLED_COLUMNS, columns - present);
  while (places.size < present + sampled) {
    const column = Math.floor(random() * columns);
    if (!places.has(column)) places.set(column, places.size);
  }
  const importance = new Float32Array(places.size).fill(1).fill((columns - present) / sampled, present);
  return { rows, places, importance, isRemoved: () => random() < noise };
}

export interface AutoencoderOptions {
  dimensions: number;
  /** ν, the share of the input that is destroyed. */
  noise: number;
  epochs?: number;
}

/** The unsupervised phase (section 3.2): minimises the reconstruction losses of eq. 6 over all texts. */
export function trainAutoencoder(
  inputs: Inputs,
  options: AutoencoderOptions,
  random: Random,
  progress: Progress,
): Encoder {
  const { ids, values, size, length } = inputs.rows;
  const usualEpochs = Math.max(EPOCHS.least, Math.min(EPOCHS.most, Math.round(EPOCHS.texts / length)));
  const { dimensions, noise, epochs = usualEpochs } = options;
  const totals = new Float32Array(inputs.languageOf.length);
  for (let at = 0; at < size; at++) totals[ids[at]] += values[at];
  // Starting from each feature's log-odds leaves the embeddings free to learn what differs between texts.
  const decoderBias = totals.map((total) => Math.log((total + 0.1) / (length - total + 0.1)));
  const model: Autoencoder = { ...randomEncoder(totals.length, dimensions, random), decoderBias };
  const weights = new RowOptimiser(model.weights, dimensions, RATE, dimensions);
  const bias = new RowOptimiser(model.bias, 1, 0.02);
  const outputBias = new RowOptimiser(decoderBias, 1, 0.1, 1);

  const order = Int32Array.from({ length }, (_, row) => row);
  const step = progress.start('Learning embeddings', epochs * length);
  for (let epoch = 0; epoch < epochs; epoch++) {
    shuffle(order, random);
    for (let from = 0; from < length; from += BATCH) {
      const batch = drawBatch(inputs, order.subarray(from, from + BATCH), noise, random);
      const gradient = reconstructionGradient(model, inputs, batch);
      weights.descend(gradient.weights, batch.places.keys());
      bias.descend(gradient.bias);
      outputBias.descend(gradient.decoderBias, batch.places.keys());
      step.advance(batch.rows.length);
    }
  }
  step.done();
  return model;
}
