// The paper's Table 1 compares SVMs on several choices of views, where a bundle has only the one on all of them.
import { concat } from '../../../shared/base/concat.ts';
import type { Random } from '../../../trainer/maths/random.ts';
import { SparseRows } from '../../../trainer/maths/sparse-rows.ts';
import { fitSvm } from '../../../trainer/maths/svm.ts';
import { addScaled, dot } from '../../../trainer/maths/vectors.ts';
import { type Encoder, weightedEmbeddings } from '../../../trainer/papers/zhou/encoder.ts';
import { TOTAL_COST } from '../../../trainer/papers/zhou/paper.ts';
import type { ParallelTexts } from '../../../trainer/papers/zhou/parallel-texts.ts';
import type { Side } from '../../../trainer/papers/zhou/words.ts';

/** Each language's embeddings, scaled so that a text's vector is about 1 long. */
export function scaledEmbeddings(encoder: Encoder, sides: readonly Side[]): Float32Array[] {
  const { dimensions } = encoder;
  const matrices = weightedEmbeddings(encoder, sides);
  const sample = documentVectors([sides[0].documents], [matrices[0]], dimensions);
  const length = Math.sqrt(dot(sample.values, 0, sample.values, 0, sample.size) / sample.length - 1) || 1;
  return matrices.map((matrix) => matrix.map((weight) => weight / length));
}

/** TF-IDF-weighted sums of embeddings (eq. 9 and 10), with the given views side by side (section 3.4), and a 1 for the bias. */
export function documentVectors(
  views: readonly SparseRows[],
  matrices: readonly Float32Array[],
  dimensions: number,
): SparseRows {
  const vectors = new SparseRows();
  const vector = new Float32Array(views.length * dimensions + 1);
  for (let row = 0; row < views[0].length; row++) {
    vector.fill(0).fill(1, -1);
    for (const [view, { offsets, ids, values }] of views.entries()) {
      for (let at = offsets[row]; at < offsets[row + 1]; at++)
        addScaled(vector, view * dimensions, values[at], matrices[view], ids[at] * dimensions, dimensions);
    }
    for (let column = 0; column < vector.length; column++) vectors.add(column, vector[column]);
    vectors.endRow();
  }
  return vectors;
}

/** A linear SVM on the first `rows` document vectors: [columns, classes]. */
export function fitDocuments(
  vectors: SparseRows,
  { labels, classes }: ParallelTexts,
  rows: number,
  random: Random,
): Float32Array {
  const costs = new Float32Array(vectors.length).fill(TOTAL_COST / rows, 0, rows);
  return fitSvm({ rows: vectors, columns: vectors.offsets[1], classes, labels, costs, random }).weights;
}

/** One view's share of an SVM on several, with the bias. The mean of the views' margins is that SVM's margin. */
export function viewWeights(svm: Float32Array, view: number, views: number, classes: number): Float32Array {
  const size = (svm.length - classes) / views;
  const own = svm.subarray(view * size, (view + 1) * size).map((weight) => weight * views);
  return concat(Float32Array, [own, svm.subarray(-classes)]);
}
