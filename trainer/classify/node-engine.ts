import { InputError } from '../../shared/base/errors.ts';
import type { Engine } from '../../shared/onnx/engine.ts';
import { onnxEngine } from '../../shared/onnx/engine.ts';

/** Runs graphs on onnxruntime-node, an optional peer because of its size. */
export const nodeEngine: Engine = async (graph) => {
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
  const runtime = await import('onnxruntime-node').catch((cause: Error) => {
    throw new InputError('The ONNX engine needs onnxruntime-node: npm install --ignore-scripts onnxruntime-node', {
      cause,
    });
  });
  return onnxEngine(runtime)(graph);
};
