// A crawler gzips each record apart, so that one can be lost without the others. zlib's own reader stops at the first
// fault, and has by then handed out bytes that it never checked.
import { crc32, createInflateRaw, inflateRawSync, type Zlib } from 'node:zlib';
import { BLOCK_BYTES, MAX_ROW_LENGTH } from '../../../shared/files/limits.ts';
import { Lookahead } from './lookahead.ts';

const MAGIC = Buffer.of(0x1f, 0x8b, 8);
const [HAS_CRC, HAS_EXTRA, HAS_NAME, HAS_COMMENT] = [2, 4, 8, 16];
const TRAILER_BYTES = 8;
/** Nearly every page packs into this. */
const IN_VIEW = 4 * BLOCK_BYTES;
/** zlib takes a full buffer to mean that more may come. */
const SPARE_ROOM = 1024;
/** Stands where bytes were lost, as U+FFFD does in text, so that no record seems whole across the gap. */
const GAP = Buffer.from('\r\n\ufffd\r\n');

export const isGzip = (head: Uint8Array): boolean => head[0] === MAGIC[0] && head[1] === MAGIC[1];

/** RFC 1952, section 2.3. */
function headerLength(bytes: Buffer): number {
  const flags = bytes[3];
  let length = 10 + (flags & HAS_EXTRA ? 2 + bytes[10] + 256 * bytes[11] : 0);
  for (const field of [HAS_NAME, HAS_COMMENT]) if (flags & field) length = bytes.indexOf(0, length) + 1;
  return length + (flags & HAS_CRC ? 2 : 0);
}

/** Room to unpack in one piece. A member ends with its size, and most likely where the magic number next stands. */
function roomFor(bytes: Buffer): number {
  const next = bytes.indexOf(MAGIC, TRAILER_BYTES);
  const size = bytes.readUInt32LE((next < 0 ? bytes.length : next) - 4);
  return size < MAX_ROW_LENGTH ? size + SPARE_ROOM : BLOCK_BYTES;
}

/** Takes the member at the input's start if it is sound and all in view, at a fraction of the cost of a stream. */
function smallMember(input: Lookahead): Buffer | undefined {
  const { bytes } = input;
  const start = headerLength(bytes);
  try {
    const settings = { info: true, chunkSize: roomFor(bytes), maxOutputLength: MAX_ROW_LENGTH };
    const { buffer, engine } = inflateRawSync(bytes.subarray(start), settings) as unknown as {
      buffer: Buffer;
      engine: Zlib;
    };
    const end = start + engine.bytesWritten;
    if (bytes.readUInt32LE(end) !== crc32(buffer) || bytes.readUInt32LE(end + 4) !== buffer.length) return undefined;
    input.skip(end + TRAILER_BYTES);
    return buffer;
  } catch {
    return undefined;
  }
}

/**
 * Unpacks the member at the input's start and says whether it was sound. If it was not, the input stays at its start.
 * One that is larger than a record is a whole file gzipped at once, and streams before it is checked.
 */
async function* member(input: Lookahead): AsyncGenerator<Uint8Array, boolean> {
  const held: Buffer[] = [];
  let [size, checksum] = [0, 0];
  const inflater = createInflateRaw({ chunkSize: BLOCK_BYTES }).on('data', (piece: Buffer) => {
    held.push(piece);
    size += piece.length;
    checksum = crc32(piece, checksum);
  });
  // zlib does not call back for the write that fails.
  let settle: (error?: Error | null) => void;
  inflater.on('error', (error) => settle(error));
  const failsOn = (bite: Buffer): Promise<unknown> =>
    new Promise((done) => {
      settle = done;
      inflater.write(bite, done);
    });
  try {
    let at = headerLength(input.bytes);
    for (let isOver = false; !isOver; ) {
      const bite = (await input.has(at + 1)) && input.bytes.subarray(at, at + BLOCK_BYTES);
      const before = inflater.bytesWritten;
      if (!bite || (await failsOn(bite))) {
        // A record that breaks off is refused for its length, and any before it are whole.
        yield* held;
        return false;
      }
      const taken = inflater.bytesWritten - before;
      isOver = taken < bite.length;
      at += taken;
      if (size > MAX_ROW_LENGTH || at > MAX_ROW_LENGTH) {
        yield* held.splice(0);
        input.skip(at);
        at = 0;
      }
    }
    if (!(await input.has(at + TRAILER_BYTES)) || input.bytes.readUInt32LE(at) !== checksum) return false;
    input.skip(at + TRAILER_BYTES);
    yield* held;
    return true;
  } finally {
    inflater.destroy();
  }
}

/** The bytes of a gzipped crawl, with a short gap in place of each damaged member. */
export async function* gzipMembers(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const input = new Lookahead(chunks);
  while ((await input.has(IN_VIEW)) || input.bytes.length > 0) {
    const isMember = MAGIC.equals(input.bytes.subarray(0, MAGIC.length));
    const small = isMember && smallMember(input);
    if (small) yield small;
    else if (!isMember || !(yield* member(input))) {
      yield GAP;
      input.skip(1);
      await input.skipTo(MAGIC);
    }
  }
}
