import { brotliDecompressSync, constants, inflateRawSync, unzipSync } from 'node:zlib';
import { InputError } from '../../../shared/base/errors.ts';
import { collect, inMebibytes, MAX_ROW_LENGTH } from '../../../shared/files/limits.ts';
import { quoted } from '../../../shared/files/messages.ts';
import { isGzip } from '../streams/gzip-members.ts';
import { unzstd } from '../streams/zstd.ts';
import { field, type Message, messageIn } from './message.ts';

const LIMIT = { maxOutputLength: MAX_ROW_LENGTH };

// Crawlers cut a long page short, so its compressed stream need not end.
const UNENDED = { ...LIMIT, finishFlush: constants.Z_SYNC_FLUSH };

/** RFC 1950, section 2.2. */
const isZlib = ([method, flags]: Uint8Array): boolean => (method & 15) === 8 && (256 * method + flags) % 31 === 0;

const UNPACKERS = new Map<string, (bytes: Uint8Array) => Uint8Array | Promise<Uint8Array>>([
  // Common Crawl's older files keep the header over a body that they unpacked.
  ['gzip', (bytes) => (isGzip(bytes) ? unzipSync(bytes, UNENDED) : bytes)],
  // Some servers leave out the wrapper, and browsers let them.
  ['deflate', (bytes) => (isZlib(bytes) || isGzip(bytes) ? unzipSync : inflateRawSync)(bytes, UNENDED)],
  ['br', (bytes) => brotliDecompressSync(bytes, { ...LIMIT, finishFlush: constants.BROTLI_OPERATION_FLUSH })],
  ['zstd', async (bytes) => Buffer.concat(await collect(unzstd([bytes], 'it'), MAX_ROW_LENGTH, 'it', ''))],
]);

const transferEncodingOf = field('Transfer-Encoding');
const contentEncodingOf = field('Content-Encoding');

export function responseIn(block: Buffer): Message {
  const response = messageIn(block);
  if (!response?.head.startsWith('HTTP/')) throw new InputError('it is a response with no HTTP head.');
  return response;
}

export const isSuccess = ({ head }: Message): boolean => /^\S+ +2/.test(head);

async function dechunked(body: Buffer): Promise<Uint8Array> {
  const { AsyncIterReader } = await import('warcio');
  return new AsyncIterReader([body], null, true).readFully();
}

/** An HTTP response's body as the server meant it. warcio's own unpacking has no limit, and hides its failures. */
export async function bodyOf(message: Message): Promise<Uint8Array> {
  const isChunked = /chunked/i.test(transferEncodingOf(message) ?? '');
  const bytes = isChunked ? await dechunked(message.body) : message.body;
  const coding = (contentEncodingOf(message) ?? '').toLowerCase().replace(/^x-/, '');
  try {
    return await (UNPACKERS.get(coding)?.(bytes) ?? bytes);
  } catch (cause) {
    const problem = `is damaged, or unpacks to over ${inMebibytes(MAX_ROW_LENGTH)}`;
    throw new InputError(`its ${quoted(coding)} body ${problem}.`, { cause });
  }
}
