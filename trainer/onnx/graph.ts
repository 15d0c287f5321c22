import onnxProto from 'onnx-proto';

const { onnx } = onnxProto;
const { DataType } = onnx.TensorProto;
const { AttributeType } = onnx.AttributeProto;

type Constant = Float32Array | Int8Array | Int16Array | Int32Array | BigInt64Array;
const DATA_TYPES: Record<string, number> = {
  Float32Array: DataType.FLOAT,
  Int8Array: DataType.INT8,
  Int16Array: DataType.INT16,
  Int32Array: DataType.INT32,
  BigInt64Array: DataType.INT64,
};

const tensorInfo = (name: string, elemType: number, size: number | string): onnxProto.onnx.IValueInfoProto => ({
  name,
  type: {
    tensorType: { elemType, shape: { dim: [typeof size === 'string' ? { dimParam: size } : { dimValue: size }] } },
  },
});

/**
 * Builds a bundle's `model.onnx`. Every graph takes `ids`, `values` and `language` (see `GraphInput`), and gives
 * `probabilities`. Methods return the name of the tensor that they add.
 */
export class Graph {
  private readonly nodes: onnxProto.onnx.INodeProto[] = [];
  private readonly constants: onnxProto.onnx.ITensorProto[] = [];

  constant(name: string, data: Constant, dims: number[]): string {
    const rawData = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    this.constants.push({ name, dims, dataType: DATA_TYPES[data.constructor.name], rawData });
    return name;
  }

  /** An operator of opset 17, with integer attributes. */
  op(opType: string, input: string[], attributes: Record<string, number> = {}, output?: string): string {
    const name = output ?? `${opType}_${this.nodes.length}`;
    const attribute = Object.entries(attributes).map(([key, i]) => ({ name: key, type: AttributeType.INT, i }));
    this.nodes.push({ opType, input, output: [name], attribute });
    return name;
  }

  toFloat(tensor: string): string {
    return this.op('Cast', [tensor], { to: DataType.FLOAT });
  }

  reshape(tensor: string, dims: number[]): string {
    const shape = this.constant(`shape_${this.nodes.length}`, BigInt64Array.from(dims, BigInt), [dims.length]);
    return this.op('Reshape', [tensor, shape]);
  }

  /** The slice of a [languages, ...dims] constant for the input's language. */
  ofLanguage(name: string, data: Float32Array, dims: number[]): string {
    const languages = data.length / dims.reduce((size, dim) => size * dim, 1);
    return this.reshape(this.op('Gather', [this.constant(name, data, [languages, ...dims]), 'language']), dims);
  }

  /** Ends the graph with a softmax over `logits`, which holds one value per label. */
  finish(logits: string, labels: number): Uint8Array {
    this.op('Softmax', [this.reshape(logits, [labels])], { axis: 0 }, 'probabilities');
    const graph = {
      name: 'crosstone',
      node: this.nodes,
      initializer: this.constants,
      input: [
        tensorInfo('ids', DataType.INT32, 'n'),
        tensorInfo('values', DataType.FLOAT, 'n'),
        tensorInfo('language', DataType.INT32, 1),
      ],
      output: [tensorInfo('probabilities', DataType.FLOAT, labels)],
    };
    return onnx.ModelProto.encode({
      irVersion: 8,
      producerName: 'crosstone',
      opsetImport: [{ version: 17 }],
      graph,
    }).finish();
  }
}
