import { concat } from '../arrays.ts';
import type { Calibration } from '../maths/calibration.ts';
import type { Graph } from './graph.ts';

/** Ends a graph by turning `margins` into probabilities, with the input language's calibration. */
export function finishCalibrated(graph: Graph, margins: string, calibrations: readonly Calibration[]): Uint8Array {
  const labels = calibrations[0].bias.length;
  const scales = Float32Array.from(calibrations, ({ scale }) => scale);
  const biases = calibrations.map(({ bias }) => bias);
  const scale = graph.ofLanguage('calibration_scale', scales, [1]);
  const shift = graph.ofLanguage('calibration_bias', concat(Float32Array, biases), [labels]);
  return graph.finish(graph.op('Add', [graph.op('Mul', [margins, scale]), shift]), labels);
}
