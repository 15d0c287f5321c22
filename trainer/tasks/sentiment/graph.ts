import { concat } from '../../arrays.ts';
import { finishCalibrated } from '../../onnx/calibrated.ts';
import { Graph } from '../../onnx/graph.ts';
import type { LanguageModel } from './export.ts';

/** Each feature's row in the embedding matrix. Row 0 is all zeros, for the features that have none. */
function embeddingRows(models: readonly LanguageModel[]): Int32Array {
  let next = 1;
  const parts = models.map(({ table, embeddings }) => {
    const rows = new Int32Array(table.keys.length);
    for (const id of embeddings.arrays.featureIds) rows[id] = next++;
    return rows;
  });
  return concat(Int32Array, parts);
}

/** The unfolded model: embeddings, their TF-IDF-weighted sum, the SVM and its calibration. */
export function sentimentGraph(models: readonly LanguageModel[]): Uint8Array {
  const labels = models[0].bias.length;
  const { dimensions } = models[0].embeddings.meta;
  const floats = (part: (model: LanguageModel) => ArrayLike<number>): Float32Array =>
    concat(Float32Array, models.map(part));
  const graph = new Graph();

  const rows = embeddingRows(models);
  const scales = concat(Float32Array, [[0], floats(({ embeddings }) => embeddings.arrays.scales)]);
  const vectors = concat(Int8Array, [
    new Int8Array(dimensions),
    ...models.map(({ embeddings }) => embeddings.arrays.vectors),
  ]);
  const words = graph.op('Gather', [graph.constant('embedding_row', rows, [rows.length]), 'ids']);
  const idf = graph.op('Gather', [graph.constant('embedding_scale', scales, [scales.length]), words]);
  const embedded = graph.toFloat(
    graph.op('Gather', [graph.constant('embeddings', vectors, [scales.length, dimensions]), words]),
  );
  const document = graph.op(
    'MatMul',
    [graph.reshape(graph.op('Mul', ['values', idf]), [1, -1]), embedded],
    {},
    'document',
  );
  const fromDense = graph.op('MatMul', [
    document,
    graph.ofLanguage(
      'svm_dense',
      floats(({ dense }) => dense),
      [dimensions, labels],
    ),
  ]);

  const sparse = floats((model) => model.sparse);
  const step = sparse.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1e-12) / 32767;
  const quantised = graph.constant(
    'svm_sparse',
    Int16Array.from(sparse, (weight) => Math.round(weight / step)),
    [rows.length, labels],
  );
  const scaledValues = graph.op('Mul', ['values', graph.constant('svm_sparse_scale', Float32Array.of(step), [1])]);
  const fromSparse = graph.op('MatMul', [
    graph.reshape(scaledValues, [1, -1]),
    graph.toFloat(graph.op('Gather', [quantised, 'ids'])),
  ]);

  const bias = graph.ofLanguage(
    'svm_bias',
    floats((model) => model.bias),
    [labels],
  );
  const margins = graph.op('Add', [graph.op('Add', [fromDense, fromSparse]), bias], {}, 'margins');
  return finishCalibrated(
    graph,
    margins,
    models.map(({ calibration }) => calibration),
  );
}
