import * as runtime from 'onnxruntime-web/wasm';
import wasm from '../node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm';
import { createApp, workerEngine } from './index.ts';

export default createApp({ engine: workerEngine(runtime, wasm) });
