import { EigenvalueDecomposition } from 'ml-matrix';
import { Matrix, productsOf } from './matrix.ts';

/** Each axis is divided by its variance to this power. At ½ all would count alike, noise included. */
const POWER = 0.25;
const MOST_ROWS = 30_000;

/** [dimensions, width]: the principal axes of centred vectors, the commonest ones scaled down. */
export async function principalAxes(vectors: Matrix, dimensions: number): Promise<Matrix> {
  const { width } = vectors;
  const stride = Math.ceil(vectors.length / MOST_ROWS);
  const columns = Matrix.zeros(width, Math.ceil(vectors.length / stride));
  for (let at = 0; at < columns.width; at++)
    for (let d = 0; d < width; d++) columns.values[d * columns.width + at] = vectors.values[at * stride * width + d];
  const scatter = await productsOf(columns, columns);
  const square = Array.from({ length: width }, (_, d) => [...scatter.row(d)]);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(square, { assumeSymmetric: true });
  const strongest = [...realEigenvalues.keys()].sort((a, b) => realEigenvalues[b] - realEigenvalues[a]);
  const axes = strongest
    .slice(0, dimensions)
    .flatMap((axis) => eigenvectorMatrix.getColumn(axis).map((value) => value * realEigenvalues[axis] ** -POWER));
  return new Matrix(Float32Array.from(axes), width);
}
