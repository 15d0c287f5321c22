import { type Engine, type OnnxRuntime, onnxEngine } from '../shared/onnx/engine.ts';

/**
 * onnxruntime-web as an engine inside a Worker, which may neither fetch nor compile WebAssembly as it runs.
 *
 * @example
 * import wasm from './node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm';
 * import * as runtime from 'onnxruntime-web/wasm';
 * export default createApp({ engine: workerEngine(runtime, wasm) });
 */
export function workerEngine<Tensor>(
  runtime: OnnxRuntime<Tensor> & { env: { wasm: object } },
  module: WebAssembly.Module,
): Engine {
  // With a binary in hand the runtime fetches none, and passes it straight to `WebAssembly.instantiate`.
  Object.assign(runtime.env.wasm, { numThreads: 1, wasmBinary: new Uint8Array(1) });
  const open = onnxEngine(runtime);
  // Synchronous, so that opening a graph is over before any other request runs.
  const instantiate = async (_: unknown, imports: WebAssembly.Imports): Promise<object> => ({
    instance: new WebAssembly.Instance(module, imports),
    module,
  });

  return async (graph) => {
    const original = WebAssembly.instantiate;
    Object.assign(WebAssembly, { instantiate });
    try {
      return await open(graph);
    } finally {
      WebAssembly.instantiate = original;
    }
  };
}
