// npx tsx bench/paper-training.ts --data DIR
import { parseArgs } from 'node:util';
import * as tf from '@tensorflow/tfjs-core';
import { markdownTable, percent } from '../trainer/format/markdown.ts';
import { seededRandom, shuffle } from '../trainer/maths/random.ts';
import { trainAutoencoder } from '../trainer/papers/zhou/autoencoder.ts';
import { startBackend } from '../trainer/papers/zhou/backend.ts';
import { activate, type Encoder, type Inputs, inputsOf, randomEncoder } from '../trainer/papers/zhou/encoder.ts';
import { addSentiment } from '../trainer/papers/zhou/supervised.ts';
import { silentProgress, terminalProgress } from '../trainer/progress.ts';
import { readDomains, Scoring, SEED } from './reproduce/sentiment/domain.ts';

const DIMENSIONS = 400;
const NOISE = 0.1;
const PAPER_EPOCHS = 50;
const DENSE_BATCH = 100;

/** The autoencoder as one would first write it: dense matrices, every column reconstructed, automatic gradients. */
function trainDense({ rows, languageOf }: Inputs, epochs: number): Encoder {
  const random = seededRandom(SEED);
  const columns = languageOf.length;
  const sizes = [languageOf.indexOf(1), columns - languageOf.indexOf(1)];
  const weights = tf.variable(tf.tensor2d(randomEncoder(columns, DIMENSIONS, random).weights, [columns, DIMENSIONS]));
  const bias = tf.variable(tf.zeros([DIMENSIONS]));
  const decoderBias = tf.variable(tf.fill([columns], Math.log(rows.size / rows.length / columns)));
  const optimiser = tf.train.adam(0.003);
  const order = Int32Array.from({ length: rows.length }, (_, row) => row);
  for (let epoch = 0; epoch < epochs; epoch++) {
    shuffle(order, random);
    for (let from = 0; from < order.length; from += DENSE_BATCH) {
      const batch = order.subarray(from, from + DENSE_BATCH);
      const [clean, noisy] = [0, NOISE].map((noise) => {
        const dense = new Float32Array(batch.length * columns);
        for (const [text, row] of batch.entries()) {
          for (let at = rows.offsets[row]; at < rows.offsets[row + 1]; at++)
            if (random() >= noise) dense[text * columns + rows.ids[at]] = rows.values[at];
        }
        return tf.tensor2d(dense, [batch.length, columns]);
      });
      optimiser.minimize(() => {
        const matrices = tf.split(weights, sizes);
        const [english, chinese] = tf.split(noisy, sizes, 1).map((view, at) => tf.matMul(view, matrices[at]));
        const { hidden } = activate(tf.concat([english, chinese, tf.add(english, chinese)]), bias);
        const logits = tf.add(tf.matMul(hidden, weights, false, true), decoderBias);
        return tf.sum(tf.sub(tf.softplus(logits), tf.mul(logits, tf.tile(clean, [3, 1]))));
      });
      tf.dispose([clean, noisy]);
    }
  }
  return { dimensions: DIMENSIONS, weights: weights.dataSync<'float32'>(), bias: bias.dataSync<'float32'>() };
}

const { values } = parseArgs({
  options: { data: { type: 'string' }, 'dense-epochs': { type: 'string', default: '4' } },
});
if (!values.data) throw new Error('Usage: npx tsx bench/paper-training.ts --data DIR [--dense-epochs N]');
const denseEpochs = Number(values['dense-epochs']);
const [books] = await readDomains(values.data, undefined, 1);
const inputs = inputsOf(books.sides, 'tf-idf');
await startBackend(terminalProgress);

const table: string[][] = [];
async function measure(name: string, backend: string, train: () => Encoder): Promise<number[]> {
  await tf.setBackend(backend);
  const [cpu, clock] = [process.cpuUsage(), performance.now()];
  const encoder = train();
  const { user, system } = process.cpuUsage(cpu);
  const seconds = [(performance.now() - clock) / 1000, (user + system) / 1e6];
  const tuned = addSentiment(encoder, inputs.rows, books.corpus, seededRandom(SEED), silentProgress);
  table.push([name, ...seconds.map((each) => each.toFixed(1)), percent(new Scoring(books, tuned).accuracy(), 2)]);
  return seconds;
}

const sparse = (): Encoder =>
  trainAutoencoder(inputs, { dimensions: DIMENSIONS, noise: NOISE }, seededRandom(SEED), silentProgress);
await measure('crosstone, WebAssembly', 'wasm', sparse);
if (tf.findBackendFactory('tensorflow')) {
  await measure('crosstone, tfjs-node', 'tensorflow', sparse);
  const seconds = await measure(`Dense, tfjs-node, ${denseEpochs} epochs`, 'tensorflow', () =>
    trainDense(inputs, denseEpochs),
  );
  const scaled = seconds.map((each) => ((each * PAPER_EPOCHS) / denseEpochs).toFixed(0));
  if (denseEpochs < PAPER_EPOCHS)
    table.push([`Dense, tfjs-node, extrapolated to ${PAPER_EPOCHS} epochs`, ...scaled, '–']);
} else {
  console.error('Install @tensorflow/tfjs-node to time the dense version too.');
}
console.log(markdownTable(['Unsupervised phase, books, d = 400', 'Seconds', 'CPU seconds', 'Test accuracy, %'], table));
