import { brotliDecompressSync, constants, unzipSync } from 'node:zlib';
import { AsyncIterReader, StatusAndHeadersParser } from 'warcio';
import { InputError } from '../../../shared/base/errors.ts';
import { collect, inMebibytes, MAX_ROW_LENGTH } from '../../../shared/files/limits.ts';
import { quoted } from '../../../shared/files/messages.ts';
import { isGzip } from '../streams/gzip-members.ts';
import { unzstd } from '../streams/zstd.ts';

const MAX_HEAD_BYTES = 2 ** 16;
const LIMIT = { maxOutputLength: MAX_ROW_LENGTH };

// Crawlers cut a long page short, so its compressed stream need not end.
const unzip = (bytes: Uint8Array): Uint8Array => unzipSync(bytes, { ...LIMIT, finishFlush: constants.Z_SYNC_FLUSH });

const UNPACKERS = new Map<string, (bytes: Uint8Array) => Uint8Array | Promise<Uint8Array>>([
  // Common Crawl's older files keep the header over a body that they unpacked.
  ['gzip', (bytes) => (isGzip(bytes) ? unzip(bytes) : bytes)],
  ['deflate', unzip],
  ['br', (bytes) => brotliDecompressSync(bytes, { ...LIMIT, finishFlush: constants.BROTLI_OPERATION_FLUSH })],
  ['zstd', async (bytes) => Buffer.concat(await collect(unzstd([bytes], 'it'), MAX_ROW_LENGTH, 'it', ''))],
]);

export interface Message {
  isSuccess: boolean;
  header(name: string): string;
  /** As it was sent, perhaps in chunks or compressed. */
  body: Buffer;
}

/** Old servers end their lines with a bare line feed, so the head is found here and handed to warcio as it expects. */
export async function responseIn(block: Buffer): Promise<Message> {
  const [head] = /^HTTP\/.*?\n\r?\n/s.exec(block.toString('latin1', 0, MAX_HEAD_BYTES)) ?? [];
  const reader = head && new AsyncIterReader([Buffer.from(head.replace(/\r?\n/g, '\r\n'))], null);
  const parsed = reader && (await new StatusAndHeadersParser().parse(reader, { headersClass: Headers }));
  if (!parsed) throw new InputError('it is a response with no HTTP head.');
  return {
    isSuccess: /^2/.test(String(parsed.statusCode)),
    header: (name) => parsed.headers.get(name) ?? '',
    body: block.subarray(head.length),
  };
}

/** An HTTP response's body as the server meant it. warcio's own unpacking has no limit, and hides its failures. */
export async function bodyOf({ body: sent, header }: Message): Promise<Uint8Array> {
  const isChunked = /chunked/i.test(header('transfer-encoding'));
  const bytes = isChunked ? await new AsyncIterReader([sent], null, true).readFully() : sent;
  const coding = header('content-encoding').toLowerCase().replace(/^x-/, '');
  try {
    return await (UNPACKERS.get(coding)?.(bytes) ?? bytes);
  } catch (cause) {
    const problem = `is damaged, or unpacks to over ${inMebibytes(MAX_ROW_LENGTH)}`;
    throw new InputError(`its ${quoted(coding)} body ${problem}.`, { cause });
  }
}
