import { CholeskyDecomposition, Matrix as Dense, EigenvalueDecomposition } from 'ml-matrix';
import { Matrix, productsOf } from './matrix.ts';

/** Each axis is divided by its variance to this power. At ½ all would count alike, noise included. */
const POWER = 0.25;
const MOST_ROWS = 30_000;
const RIDGE = 1;

/** [width, rows]: the vectors on end, thinned out if they are many. */
function columnsOf(vectors: Matrix): Matrix {
  const { width } = vectors;
  const stride = Math.ceil(vectors.length / MOST_ROWS);
  const columns = Matrix.zeros(width, Math.ceil(vectors.length / stride));
  for (let at = 0; at < columns.width; at++)
    for (let d = 0; d < width; d++) columns.values[d * columns.width + at] = vectors.values[at * stride * width + d];
  return columns;
}

/** aᵀ b */
async function scatterOf(a: Matrix, b: Matrix): Promise<Dense> {
  const { values } = await productsOf(columnsOf(a), columnsOf(b));
  return Dense.from1DArray(a.width, b.width, values);
}

/** [width of `to`, width of `from`]: the B that minimises ‖from Bᵀ − to‖² + ρ ‖B‖². */
export async function leastSquares(from: Matrix, to: Matrix): Promise<Matrix> {
  const scatter = await scatterOf(from, from);
  const symmetric = Dense.add(scatter, scatter.transpose())
    .div(2)
    .add(Dense.eye(from.width, from.width, RIDGE));
  const solution = new CholeskyDecomposition(symmetric).solve(await scatterOf(from, to));
  return new Matrix(Float32Array.from(solution.transpose().to1DArray()), from.width);
}

/** [dimensions, width]: the principal axes of centred vectors, the commonest ones scaled down. */
export async function principalAxes(vectors: Matrix, dimensions: number): Promise<Matrix> {
  const square = await scatterOf(vectors, vectors);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(square, { assumeSymmetric: true });
  const strongest = [...realEigenvalues.keys()].sort((a, b) => realEigenvalues[b] - realEigenvalues[a]);
  const axes = strongest
    .slice(0, dimensions)
    .flatMap((axis) => eigenvectorMatrix.getColumn(axis).map((value) => value * realEigenvalues[axis] ** -POWER));
  return new Matrix(Float32Array.from(axes), vectors.width);
}
