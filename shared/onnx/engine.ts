/** The input of a bundle's graph, whose output is `probabilities`, float32 [labels]. */
export interface GraphInput {
  /** int32 [n] */
  ids: Int32Array;
  /** float32 [n] */
  values: Float32Array;
  /** int32 [1]: an index into the manifest's `graphLanguages`, or else its `languages`. */
  language: Int32Array;
}

/** Runs one graph. `release` is called when it will run no more. */
export type RunGraph = ((input: GraphInput) => Promise<ArrayLike<number>>) & { release?(): void };

/** Opens an ONNX graph, to be run in place of the folded weights. */
export type Engine = (graph: Uint8Array) => Promise<RunGraph>;

/** The part of onnxruntime-web and onnxruntime-node that crosstone uses. */
export interface OnnxRuntime<Tensor> {
  Tensor: { new (data: Int32Array): Tensor; new (data: Float32Array): Tensor };
  InferenceSession: {
    create(graph: Uint8Array): Promise<{
      run(feeds: Record<string, Tensor>): Promise<Record<string, { data: unknown }>>;
      release(): Promise<void>;
    }>;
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
    let lastRun: Promise<unknown> | undefined;
    const run = async ({ ids, values, language }: GraphInput): Promise<Float32Array> => {
      const running = session.run({ ids: new Tensor(ids), values: new Tensor(values), language: new Tensor(language) });
      lastRun = running;
      return (await running).probabilities.data as Float32Array;
    };
    return Object.assign(run, { release: () => void Promise.allSettled([lastRun]).then(() => session.release()) });
  };
}
