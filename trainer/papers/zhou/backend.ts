import { createRequire } from 'node:module';
import '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import type { Progress } from '../../progress.ts';

const require = createRequire(import.meta.url);

/** Starts TensorFlow.js on @tensorflow/tfjs-node where that is installed, and else on WebAssembly. */
export async function startBackend(progress: Progress): Promise<void> {
  tf.enableProdMode();
  try {
    require('@tensorflow/tfjs-node');
  } catch (error) {
    const [cause] = (error as Error).message.split('\n');
    if (cause !== "Cannot find module '@tensorflow/tfjs-node'")
      progress.note(`@tensorflow/tfjs-node does not load, so WebAssembly is used: ${cause}`);
  }
  await tf.setBackend(tf.findBackendFactory('tensorflow') ? 'tensorflow' : 'wasm');
}

/** Runs some tensor arithmetic, and returns its results as arrays with no tensor left behind. */
export function compute<Name extends string>(results: () => Record<Name, tf.Tensor>): Record<Name, Float32Array> {
  const tensors = tf.tidy(results);
  const arrays = Object.entries<tf.Tensor>(tensors).map(([name, tensor]) => [name, tensor.dataSync()]);
  tf.dispose(tensors);
  return Object.fromEntries(arrays);
}
