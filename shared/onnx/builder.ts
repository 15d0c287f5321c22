import { PbfWriter } from 'pbf';

type Constant = Float32Array | Int8Array | Int16Array | Int32Array | BigInt64Array;

/** A protobuf message's fields, by their numbers in onnx.proto. */
type Message = [field: number, value: number | string | Uint8Array | Message][];

/** onnx.proto's TensorProto.DataType. */
const TYPES = { Float32Array: 1, Int8Array: 3, Int16Array: 5, Int32Array: 6, BigInt64Array: 7 };
type TypeName = keyof typeof TYPES;

function write(message: Message, writer: PbfWriter): void {
  for (const [field, value] of message) {
    if (typeof value === 'number') writer.writeVarintField(field, value);
    else if (typeof value === 'string') writer.writeStringField(field, value);
    else if (value instanceof Uint8Array) writer.writeBytesField(field, value);
    else writer.writeMessage(field, write, value);
  }
}

const each = (field: number, values: readonly Message[number][1][]): Message => values.map((value) => [field, value]);

/** An input or output. It is a vector, whose length is a number or a name. */
export type Port = [name: string, type: TypeName, length: number | string];

/** A ValueInfoProto. */
function vector([name, type, length]: Port): Message {
  const shape: Message = [[1, [[typeof length === 'number' ? 1 : 2, length]]]];
  return [...each(1, [name]), [2, [[1, [...each(1, [TYPES[type]]), [2, shape]]]]]];
}

/** An AttributeProto that holds an integer or a string. */
const attribute = ([name, value]: [string, number | string]): Message => [
  [1, name],
  [typeof value === 'number' ? 3 : 4, value],
  [20, typeof value === 'number' ? 2 : 3],
];

/** Builds an ONNX graph. Methods name the tensor that they add. */
export class GraphBuilder {
  private readonly nodes: Message[] = [];
  private readonly constants: Message[] = [];

  /** `dims` are its dimensions after the first, which follows from its length. */
  constant(name: string, data: Constant, ...dims: number[]): string {
    const first = data.length / dims.reduce((size, dim) => size * dim, 1);
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    const type = TYPES[data.constructor.name as TypeName];
    this.constants.push([...each(1, [first, ...dims]), [2, type], [8, name], [9, bytes]]);
    return name;
  }

  /** An operator of opset 17. It returns the first of its `outputs`. */
  op(type: string, inputs: string[], attributes: Record<string, number | string> = {}, ...outputs: string[]): string {
    const [name = `${type}_${this.nodes.length}`, ...others] = outputs;
    this.nodes.push([
      ...each(1, inputs),
      ...each(2, [name, ...others]),
      [4, type],
      ...each(5, Object.entries(attributes).map(attribute)),
    ]);
    return name;
  }

  cast(tensor: string, type: TypeName = 'Float32Array'): string {
    return this.op('Cast', [tensor], { to: TYPES[type] });
  }

  reshape(tensor: string, ...dims: number[]): string {
    return this.op('Reshape', [tensor, this.constant(`shape_${this.nodes.length}`, BigInt64Array.from(dims, BigInt))]);
  }

  finish(inputs: readonly Port[], outputs: readonly Port[]): Uint8Array {
    const graph: Message = [
      ...each(1, this.nodes),
      [2, 'crosstone'],
      ...each(5, this.constants),
      ...each(11, inputs.map(vector)),
      ...each(12, outputs.map(vector)),
    ];
    const [irVersion, opset] = [8, 17];
    const writer = new PbfWriter();
    write(
      [
        [1, irVersion],
        [2, 'crosstone'],
        [7, graph],
        [8, [[2, opset]]],
      ],
      writer,
    );
    return writer.finish();
  }
}
