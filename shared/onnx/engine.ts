import type { Engine } from '../linear/scorer.ts';

/** The part of onnxruntime-web and onnxruntime-node that crosstone uses. */
export interface OnnxRuntime<Tensor> {
  Tensor: { new (data: Int32Array): Tensor; new (data: Float32Array): Tensor };
  InferenceSession: {
    create(
      graph: Uint8Array,
    ): Promise<{ run(feeds: Record<string, Tensor>): Promise<Record<string, { data: unknown }>> }>;
  };
}

/**
 * An engine for `load`, from either ONNX runtime.
 *
 * @example
 * const classifier = await load(['sentiment'], { engine: onnxEngine(await import('onnxruntime-web')) });
 */
export function onnxEngine<Tensor>({ Tensor, InferenceSession }: OnnxRuntime<Tensor>): Engine {
  return async (graph) => {
    const session = await InferenceSession.create(graph);
    return async ({ ids, values, language }) => {
      const feeds = { ids: new Tensor(ids), values: new Tensor(values), language: new Tensor(language) };
      return (await session.run(feeds)).probabilities.data as Float32Array;
    };
  };
}
