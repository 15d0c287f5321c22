// Large dense products, which ONNX Runtime does some fifty times as fast as a loop.
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { concat } from '../../shared/base/concat.ts';
import { toUnitLength } from '../../shared/linear/unit-length.ts';
import { GraphBuilder, type Port } from '../../shared/onnx/builder.ts';

const ROWS_AT_ONCE = 512;

/** Vectors of one width, one after another. */
export class Matrix {
  readonly length: number;

  constructor(
    readonly values: Float32Array,
    readonly width: number,
  ) {
    this.length = values.length / width;
  }

  static zeros(length: number, width: number): Matrix {
    return new Matrix(new Float32Array(length * width), width);
  }

  row(index: number): Float32Array {
    return this.values.subarray(index * this.width, (index + 1) * this.width);
  }

  cleared(): this {
    this.values.fill(0);
    return this;
  }

  pick(rows: readonly number[]): Matrix {
    return new Matrix(
      concat(
        Float32Array,
        rows.map((index) => this.row(index)),
      ),
      this.width,
    );
  }

  /** A copy whose rows have length 1, or 0. */
  directions(): Matrix {
    const copy = new Matrix(this.values.slice(), this.width);
    for (let index = 0; index < copy.length; index++) toUnitLength(copy.row(index));
    return copy;
  }

  /** Subtracts the mean row from each, and returns it. */
  centre(mean: Float64Array = this.mean()): Float64Array {
    const { values, width } = this;
    for (let at = 0; at < values.length; at += width) for (let d = 0; d < width; d++) values[at + d] -= mean[d];
    return mean;
  }

  private mean(): Float64Array {
    const { values, width, length } = this;
    const mean = new Float64Array(width);
    for (let at = 0; at < values.length; at += width)
      for (let d = 0; d < width; d++) mean[d] += values[at + d] / length;
    return mean;
  }
}

/** For each row, the `count` others with which it has the greatest products, greatest first. */
export interface Nearest {
  count: number;
  ids: Int32Array;
  products: Float32Array;
}

async function run(rows: Matrix, others: Matrix, top?: number): Promise<Omit<Nearest, 'count'>> {
  const graph = new GraphBuilder();
  const inputs = [graph.reshape('rows', -1, rows.width), graph.constant('others', others.values, others.width)];
  const all = graph.op('Gemm', inputs, { transB: 1 });
  const outputs: Port[] = [['products', 'Float32Array', 'm']];
  if (top) {
    graph.op('TopK', [all, graph.constant('top', BigInt64Array.of(BigInt(top)))], {}, 'greatest', 'places');
    graph.op('Identity', [graph.reshape(graph.cast('places', 'Int32Array'), -1)], {}, 'ids');
    outputs.push(['ids', 'Int32Array', 'm']);
  }
  graph.op('Identity', [graph.reshape(top ? 'greatest' : all, -1)], {}, 'products');
  const file = graph.finish([['rows', 'Float32Array', 'n']], outputs);
  const session = await InferenceSession.create(file, { intraOpNumThreads: 1 });
  const parts: InferenceSession.ReturnType[] = [];
  for (let at = 0, size = ROWS_AT_ONCE * rows.width; at < rows.values.length; at += size)
    parts.push(await session.run({ rows: new Tensor(rows.values.slice(at, at + size)) }));
  await session.release();
  return {
    products: concat(
      Float32Array,
      parts.map(({ products }) => products.data as Float32Array),
    ),
    ids: concat(
      Int32Array,
      parts.map(({ ids }) => (ids?.data ?? []) as Int32Array),
    ),
  };
}

/** [rows, others]: each row's product with each of the others. */
export const productsOf = async (rows: Matrix, others: Matrix): Promise<Matrix> =>
  new Matrix((await run(rows, others)).products, others.length);

export async function nearestOf(rows: Matrix, others: Matrix, most: number): Promise<Nearest> {
  const count = Math.min(most, others.length);
  return { count, ...(await run(rows, others, count)) };
}
