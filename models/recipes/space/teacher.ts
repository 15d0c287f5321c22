import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import ky from 'ky';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import type { Source } from '../../../shared/bundle/manifest.ts';
import { groupBy } from '../../../trainer/arrays.ts';

const MODEL = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';
export const TEACHER: Source = { name: `${MODEL} (teacher)`, credit: 'Reimers and Gurevych 2020', terms: 'Apache 2.0' };
export const TEACHER_DIMENSIONS = 384;
/** Twice as fast as the full graph, and at a cosine of 0.99 from it. */
const GRAPH = 'onnx/model_qint8_avx512_vnni.onnx';
/** Outside the checkout, because it takes an hour of one core to fill. */
const CACHE = join(homedir(), '.cache', 'crosstone', 'teacher');
/** Stored numbers are 16-bit multiples of this. */
const STEP = 1 / 4096;
const ROW_BYTES = 2 * TEACHER_DIMENSIONS;
const MOST_TOKENS = 128;
const BATCH_TOKENS = 192;
const SAVED_TOGETHER = 5000;

async function download(file: string): Promise<Buffer> {
  const path = join(CACHE, basename(file));
  if (!existsSync(path)) {
    const bytes = await ky(`https://huggingface.co/${MODEL}/resolve/main/${file}`, { timeout: false }).arrayBuffer();
    writeFileSync(`${path}.${process.pid}`, new Uint8Array(bytes));
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path);
}

/** A pretrained multilingual encoder, on one thread. */
export class Teacher {
  private constructor(
    private readonly session: InferenceSession,
    private readonly tokenizer: Tokenizer,
  ) {}

  static async open(): Promise<Teacher> {
    mkdirSync(CACHE, { recursive: true });
    const [graph, ...settings] = await Promise.all([GRAPH, 'tokenizer.json', 'tokenizer_config.json'].map(download));
    const [vocabulary, config] = settings.map((file) => JSON.parse(String(file)));
    return new Teacher(
      await InferenceSession.create(graph, { intraOpNumThreads: 1 }),
      new Tokenizer(vocabulary, config),
    );
  }

  /** [texts, dimensions]: the mean of each text's token vectors. Texts of one length run together, with no padding. */
  async encode(texts: readonly string[]): Promise<Float32Array> {
    const vectors = new Float32Array(texts.length * TEACHER_DIMENSIONS);
    const ids = texts.map((text) => this.tokenizer.encode(text).ids.toSpliced(MOST_TOKENS - 1, Infinity));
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
        const states = (await this.session.run(inputs)).last_hidden_state.data as Float32Array;
        for (let token = 0, at = 0; token < batch.length * length; token++) {
          const first = batch[Math.floor(token / length)] * TEACHER_DIMENSIONS;
          for (let d = 0; d < TEACHER_DIMENSIONS; d++) vectors[first + d] += states[at++] / length;
        }
      }
    }
    return vectors;
  }

  /** `encode`, which keeps its vectors on disk under a name, and so resumes where it was stopped. */
  async vectorsOf(name: string, texts: readonly string[]): Promise<Float32Array> {
    const [textFile, vectorFile] = ['jsonl', 'i16'].map((extension) => join(CACHE, `${name}.${extension}`));
    for (const file of [textFile, vectorFile]) appendFileSync(file, '');
    const known: string[] = readFileSync(textFile, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
    // Vectors are written before their texts, so an interruption can only leave too many.
    truncateSync(vectorFile, known.length * ROW_BYTES);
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
    const vectors = new Float32Array(texts.length * TEACHER_DIMENSIONS);
    for (const [row, text] of texts.entries()) {
      const first = (rows.get(text) as number) * TEACHER_DIMENSIONS;
      for (let d = 0; d < TEACHER_DIMENSIONS; d++) vectors[row * TEACHER_DIMENSIONS + d] = stored[first + d] * STEP;
    }
    return vectors;
  }
}
