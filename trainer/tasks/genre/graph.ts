import { concat } from '../../arrays.ts';
import { finishCalibrated } from '../../onnx/calibrated.ts';
import { Graph } from '../../onnx/graph.ts';
import type { Calibrated } from './model.ts';

/**
 * The unfolded model: standardisation, the SVM and its calibration. Feature ids number each language's measures and
 * then its words, so every step is a look-up by id. A word has mean 0 and deviation 1, and never reaches the limit.
 */
export function genreGraph(models: readonly Calibrated[], limit: number): Uint8Array {
  const { labels, mean } = models[0];
  const floats = (part: (model: Calibrated) => ArrayLike<number>): Float32Array =>
    concat(Float32Array, models.map(part));
  const graph = new Graph();
  const scalar = (name: string, value: number): string => graph.constant(name, Float32Array.of(value), [1]);

  const weights = floats((model) => model.weights.subarray(0, -labels));
  const features = weights.length / labels;
  const firstIds: number[] = [];
  let next = 0;
  for (const model of models) {
    firstIds.push(next);
    next += model.weights.length / labels - 1;
  }
  const firstId = graph.op('Gather', [
    graph.constant('first_id', Int32Array.from(firstIds), [models.length]),
    'language',
  ]);
  const lastSlot = graph.constant('measures', Int32Array.of(mean.length), [1]);
  const slots = graph.op('Min', [graph.op('Sub', ['ids', firstId]), lastSlot]);
  const bySlot = (name: string, part: (model: Calibrated) => number[]): string =>
    graph.op('Gather', [graph.ofLanguage(name, floats(part), [mean.length + 1]), slots]);

  const centred = graph.op('Sub', ['values', bySlot('mean', (model) => [...model.mean, 0])]);
  const inverse = bySlot('inverse_deviation', ({ deviation }) => [...deviation.map((value) => value && 1 / value), 1]);
  const capped = graph.op('Min', [graph.op('Mul', [centred, inverse]), scalar('upper_limit', limit)]);
  const inputs = graph.op('Max', [capped, scalar('lower_limit', -limit)], {}, 'standardised');

  const step = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1e-12) / 32767;
  const quantised = Int16Array.from(weights, (weight) => Math.round(weight / step));
  const rows = graph.toFloat(graph.op('Gather', [graph.constant('svm_weights', quantised, [features, labels]), 'ids']));
  const product = graph.op('MatMul', [
    graph.reshape(graph.op('Mul', [inputs, scalar('svm_step', step)]), [1, -1]),
    rows,
  ]);
  const bias = graph.ofLanguage(
    'svm_bias',
    floats((model) => model.weights.subarray(-labels)),
    [labels],
  );
  const margins = graph.op('Add', [product, bias], {}, 'margins');

  const calibrations = models.map(({ calibration }) => calibration);
  return finishCalibrated(graph, margins, calibrations);
}
