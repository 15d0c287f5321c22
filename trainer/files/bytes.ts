import { createReadStream } from 'node:fs';
import { addAbortSignal, pipeline, Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { constants, createGunzip, gunzipSync } from 'node:zlib';
import { InputError } from '../../shared/base/errors.ts';
import { startsAsWarc } from '../../shared/files/format.ts';
import { BLOCK_BYTES, SAMPLE_BYTES } from '../../shared/files/limits.ts';
import type { Bytes } from '../../shared/files/text.ts';
import { gzipMembers, isGzip } from './streams/gzip-members.ts';
import { isZstd, unzstd } from './streams/zstd.ts';

export const STANDARD_INPUT = '-';
const PATIENCE_MS = 1000;
/** A crawl's record is often longer than a block, and one that two reads share must be copied together. */
const CRAWL_READ_BYTES = 16 * BLOCK_BYTES;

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

function holdsWarc(gzip: Uint8Array): boolean {
  try {
    return startsAsWarc(gunzipSync(gzip.subarray(0, 1024), { finishFlush: constants.Z_SYNC_FLUSH }));
  } catch {
    return false;
  }
}

/** A file's bytes, unpacked if they are gzip or zstd. `signal` closes the file. `isWarc` is for one said to be a crawl. */
export async function openBytes(file: string, signal: AbortSignal, isWarc = false): Promise<Bytes> {
  const isLive = file === STANDARD_INPUT;
  const stream = isLive
    ? process.stdin
    : createReadStream(file, { highWaterMark: isWarc ? CRAWL_READ_BYTES : BLOCK_BYTES });
  const bytes = await peek(addAbortSignal(signal, stream), isLive);
  const { head, chunks } = bytes;
  if (isZstd(head)) return peek(unzstd(chunks, nameOf(file)), false);
  // A crawl's very first byte may be the damaged one.
  if (isGzip(head) ? isWarc || holdsWarc(head) : isWarc && /\.gz$/i.test(file) && !startsAsWarc(head))
    return peek(gzipMembers(chunks), false);
  return isGzip(head) ? peek(gunzipped(chunks, nameOf(file)), false) : bytes;
}
