import { InferenceSession, Tensor } from 'onnxruntime-node';
import { GraphBuilder } from '../../shared/onnx/builder.ts';
import type { Matrix } from '../space/matrix.ts';

export interface Projector {
  times(other: Float32Array): Promise<Float32Array>;
  release(): Promise<void>;
}

/**
 * Multiplies one matrix, or its transpose, by others of a given width. `productsOf` would build its graph anew at each
 * step of training, which takes several times as long as the product.
 */
export async function projectorOf(matrix: Matrix, width: number, isTransposed: boolean): Promise<Projector> {
  const graph = new GraphBuilder();
  const inputs = [graph.constant('matrix', matrix.values, matrix.width), graph.reshape('other', -1, width)];
  graph.op('Identity', [graph.reshape(graph.op('Gemm', inputs, { transA: Number(isTransposed) }), -1)], {}, 'product');
  const file = graph.finish([['other', 'Float32Array', 'n']], [['product', 'Float32Array', 'm']]);
  const session = await InferenceSession.create(file, { intraOpNumThreads: 1 });
  return {
    times: async (other) => (await session.run({ other: new Tensor(other) })).product.data as Float32Array,
    release: () => session.release(),
  };
}
