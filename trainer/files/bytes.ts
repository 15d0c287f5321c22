import { createReadStream } from 'node:fs';
import { addAbortSignal, pipeline, Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { createGunzip } from 'node:zlib';
import { InputError } from '../../shared/base/errors.ts';
import { BLOCK_BYTES, SAMPLE_BYTES } from '../../shared/files/limits.ts';
import type { Bytes } from '../../shared/files/text.ts';

export const STANDARD_INPUT = '-';
const PATIENCE_MS = 1000;

export const nameOf = (file: string): string => (file === STANDARD_INPUT ? 'standard input' : file);

/** Reads ahead for a sample. A live stream, such as `tail -f`, gets by with the whole lines that it has sent. */
async function peek(source: AsyncIterable<Uint8Array>, isLive: boolean): Promise<Bytes> {
  const iterator = source[Symbol.asyncIterator]();
  const seen: Uint8Array[] = [];
  let size = 0;
  let isWhole = false;
  let next: Promise<IteratorResult<Uint8Array>> | undefined;
  while (size < SAMPLE_BYTES) {
    next = iterator.next();
    const mayStop = isLive && seen.at(-1)?.at(-1) === 0x0a;
    const step = await (mayStop ? Promise.race([next, setTimeout(PATIENCE_MS, undefined, { ref: false })]) : next);
    isWhole = step?.done === true;
    if (!step || step.done) break;
    next = undefined;
    seen.push(step.value);
    size += step.value.length;
  }
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield* seen;
    for (let step = await (next ?? iterator.next()); !step.done; step = await iterator.next()) yield step.value;
  }
  return { head: Buffer.concat(seen, Math.min(size, SAMPLE_BYTES)), isWhole, chunks: chunks() };
}

async function* gunzipped(chunks: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  try {
    yield* pipeline(Readable.from(chunks, { objectMode: false }), createGunzip({ chunkSize: BLOCK_BYTES }), () => {});
  } catch (cause) {
    if (!(cause as NodeJS.ErrnoException).code?.startsWith('Z_')) throw cause;
    throw new InputError(`${name} is a damaged or incomplete gzip file (${(cause as Error).message}).`, { cause });
  }
}

/** A file's bytes, unpacked if they are gzip. `signal` closes the file. */
export async function openBytes(file: string, signal: AbortSignal): Promise<Bytes> {
  const isLive = file === STANDARD_INPUT;
  const stream = isLive ? process.stdin : createReadStream(file, { highWaterMark: BLOCK_BYTES });
  const bytes = await peek(addAbortSignal(signal, stream), isLive);
  return bytes.head[0] === 0x1f && bytes.head[1] === 0x8b ? peek(gunzipped(bytes.chunks, nameOf(file)), false) : bytes;
}
