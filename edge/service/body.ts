import { MAX_BODY_BYTES } from '../api/limits.ts';
import { Problem } from './problem.ts';

const DISCARD_BYTES = 2 * MAX_BODY_BYTES;
const DISCARD_MS = 1000;

const utf8 = new TextDecoder('utf-8', { fatal: true });

const tooLarge = (): Problem =>
  new Problem(413, `A request may be at most ${MAX_BODY_BYTES / 2 ** 20} MiB. Send the texts in several requests.`);

/**
 * Reads on for a moment and keeps nothing. Leaving a body half read breaks its connection, and a proxy in front
 * (wrangler's is one) then fails the next request, whoever sent it.
 */
async function discardRest(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<void> {
  const cancel = (): Promise<void> => reader.cancel().catch(() => {});
  const timer = setTimeout(cancel, DISCARD_MS);
  try {
    for (let size = 0; size < DISCARD_BYTES; ) size += (await reader.read()).value?.length ?? DISCARD_BYTES;
  } catch {
    // A read that is cancelled or broken off has nothing left to discard.
  }
  clearTimeout(timer);
  await cancel();
}

/** A body of unknown length is cut off as it streams in. */
async function readStream(body: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<ArrayBuffer> {
  const reader = body.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MAX_BODY_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).arrayBuffer();
    chunks.push(value);
    size += value.length;
  }
  await discardRest(reader);
  throw tooLarge();
}

function decoderFor(charset: string | undefined): TextDecoder {
  try {
    return new TextDecoder(charset, { fatal: true });
  } catch {
    throw new Problem(415, `The charset "${charset}" is unknown. Send UTF-8.`);
  }
}

/** As the HTML standard says: a byte-order mark, then the Content-Type's charset, then the page's own `<meta>`. */
async function encodingOfPage(bytes: ArrayBuffer, charset: string | undefined): Promise<string> {
  // Imported here, so that no cold start pays for it.
  const { default: sniffEncoding } = await import('html-encoding-sniffer');
  return sniffEncoding(new Uint8Array(bytes), { transportLayerEncodingLabel: charset, defaultEncoding: 'utf-8' });
}

/** The body as text, in the charset that `contentType` names or that a page declares. */
export async function readBody(request: Request, contentType: string, isPage = false): Promise<string> {
  const charset = /;\s*charset="?([^";\s]+)/.exec(contentType)?.[1];
  const length = request.headers.get('content-length');
  if (Number(length) > MAX_BODY_BYTES) throw tooLarge();
  let bytes: ArrayBuffer;
  try {
    // HTTP holds a body to its declared length, which spares most requests the cost of a stream.
    bytes = await (length === null && request.body ? readStream(request.body) : request.arrayBuffer());
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(400, 'The body broke off before its end.');
  }
  if (bytes.byteLength > MAX_BODY_BYTES) throw tooLarge();
  const encoding = isPage ? await encodingOfPage(bytes, charset) : charset;
  const decoder = encoding === undefined || /^utf-8$/i.test(encoding) ? utf8 : decoderFor(encoding);
  try {
    // Unless it streams, Node 20's decoder reads windows-1252 as Latin-1, and loses "€" and curly quotes.
    return decoder === utf8 ? utf8.decode(bytes) : decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    if (request.headers.has('content-encoding')) throw new Problem(415, 'Send the body without compression.');
    const remedy = 'Send UTF-8, or name its charset, as in "Content-Type: text/plain; charset=windows-1252".';
    throw new Problem(400, `The body is not valid ${decoder.encoding.toUpperCase()}. ${remedy}`);
  }
}
