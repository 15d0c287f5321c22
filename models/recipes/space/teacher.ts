import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Tokenizer } from '@huggingface/tokenizers';
import ky from 'ky';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import type { Source } from '../../../shared/bundle/manifest.ts';
import { groupBy } from '../../../trainer/arrays.ts';

/** A pretrained multilingual encoder, and the folder that caches it. */
export interface Encoder {
  source: Source;
  model: string;
  dimensions: number;
  folder: string;
  /** Makes its ONNX graph if need be, and returns the path. */
  graph(): Promise<string>;
}

/** Outside the checkout, because it takes over an hour of one core to fill. */
const CACHE = join(homedir(), '.cache', 'crosstone');

/** Teaches what sentences mean. */
export const MINILM: Encoder = {
  source: {
    name: 'paraphrase-multilingual-MiniLM-L12-v2 (teacher)',
    credit: 'Reimers and Gurevych 2020',
    terms: 'Apache 2.0',
  },
  model: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  dimensions: 384,
  folder: join(CACHE, 'teacher'),
  // Twice as fast as the full graph, and at a cosine of 0.99 from it.
  graph: () => download(MINILM, 'onnx/model_qint8_avx512_vnni.onnx'),
};

/** Teaches which words translate each other. It is better at that, and too slow for the sentences. */
export const LABSE: Encoder = {
  source: { name: 'LaBSE (teacher)', credit: 'Feng et al. 2022', terms: 'Apache 2.0' },
  model: 'sentence-transformers/LaBSE',
  dimensions: 768,
  folder: join(CACHE, 'labse'),
  async graph() {
    const [script, path] = [
      fileURLToPath(new URL('export_labse.py', import.meta.url)),
      join(LABSE.folder, 'model.onnx'),
    ];
    if (!existsSync(path)) execFileSync(process.env.PYTHON ?? 'python3', [script, path], { stdio: 'inherit' });
    return path;
  },
};

/** Stored numbers are 16-bit multiples of this. */
const STEP = 1 / 4096;
const MOST_TOKENS = 128;
const BATCH_TOKENS = 192;
const SAVED_TOGETHER = 5000;

async function download({ model, folder }: Encoder, file: string): Promise<string> {
  const path = join(folder, basename(file));
  if (!existsSync(path)) {
    const bytes = await ky(`https://huggingface.co/${model}/resolve/main/${file}`, { timeout: false }).arrayBuffer();
    writeFileSync(`${path}.${process.pid}`, new Uint8Array(bytes));
    renameSync(`${path}.${process.pid}`, path);
  }
  return path;
}

async function start(encoder: Encoder): Promise<{ session: InferenceSession; tokenizer: Tokenizer }> {
  const files = await Promise.all(['tokenizer.json', 'tokenizer_config.json'].map((file) => download(encoder, file)));
  const [vocabulary, config] = files.map((file) => JSON.parse(readFileSync(file, 'utf8')));
  return {
    session: await InferenceSession.create(await encoder.graph(), { intraOpNumThreads: 1 }),
    tokenizer: new Tokenizer(vocabulary, config),
  };
}

/** An encoder on one thread. It is started when it first has a text to encode. */
export class Teacher {
  private started: ReturnType<typeof start> | undefined;

  constructor(readonly encoder: Encoder) {
    mkdirSync(encoder.folder, { recursive: true });
  }

  /** [texts, dimensions]: the mean of each text's token vectors. Texts of one length run together, with no padding. */
  async encode(texts: readonly string[]): Promise<Float32Array> {
    this.started ??= start(this.encoder);
    const { session, tokenizer } = await this.started;
    const { dimensions } = this.encoder;
    const vectors = new Float32Array(texts.length * dimensions);
    const ids = texts.map((text) => tokenizer.encode(text).ids.toSpliced(MOST_TOKENS - 1, Infinity));
    for (const [length, rows] of groupBy(ids.keys(), (row) => ids[row].length)) {
      const size = Math.ceil(BATCH_TOKENS / length);
      for (let from = 0; from < rows.length; from += size) {
        const batch = rows.slice(from, from + size);
        const tensor = (of: (id: number) => number): Tensor =>
          new Tensor(
            BigInt64Array.from(
              batch.flatMap((row) => ids[row].map(of)),
              BigInt,
            ),
            [batch.length, length],
          );
        const inputs = {
          input_ids: tensor((id) => id),
          attention_mask: tensor(() => 1),
          token_type_ids: tensor(() => 0),
        };
        const states = (await session.run(inputs)).last_hidden_state.data as Float32Array;
        const each = states.length / dimensions / batch.length;
        for (let token = 0, at = 0; token < batch.length * each; token++) {
          const first = batch[Math.floor(token / each)] * dimensions;
          for (let d = 0; d < dimensions; d++) vectors[first + d] += states[at++] / each;
        }
      }
    }
    return vectors;
  }

  /** `encode`, which keeps its vectors on disk under a name, and so resumes where it was stopped. */
  async vectorsOf(name: string, texts: readonly string[]): Promise<Float32Array> {
    const { folder, dimensions } = this.encoder;
    const [textFile, vectorFile] = ['jsonl', 'i16'].map((extension) => join(folder, `${name}.${extension}`));
    for (const file of [textFile, vectorFile]) appendFileSync(file, '');
    const known: string[] = readFileSync(textFile, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
    // Vectors are written before their texts, so an interruption can only leave too many.
    truncateSync(vectorFile, known.length * dimensions * Int16Array.BYTES_PER_ELEMENT);
    const rows = new Map(known.map((text, row) => [text, row]));
    const missing = [...new Set(texts)].filter((text) => !rows.has(text));
    for (let from = 0; from < missing.length; from += SAVED_TOGETHER) {
      const some = missing.slice(from, from + SAVED_TOGETHER);
      const steps = new Int16Array((await this.encode(some)).map((value) => Math.round(value / STEP)));
      appendFileSync(vectorFile, new Uint8Array(steps.buffer));
      appendFileSync(textFile, some.map((text) => `${JSON.stringify(text)}\n`).join(''));
    }
    for (const [at, text] of missing.entries()) rows.set(text, known.length + at);
    const stored = new Int16Array(new Uint8Array(readFileSync(vectorFile)).buffer);
    const vectors = new Float32Array(texts.length * dimensions);
    for (const [row, text] of texts.entries()) {
      const first = (rows.get(text) as number) * dimensions;
      for (let d = 0; d < dimensions; d++) vectors[row * dimensions + d] = stored[first + d] * STEP;
    }
    return vectors;
  }
}
