const PACK_MAGIC = 0x4b505443; // "CTPK", little-endian
const ARRAY_TYPES = { Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Float32Array };
export type PackArray = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Float32Array;

/** The contents of a `.bin` file: any JSON, and named typed arrays. */
export interface Pack<Meta = unknown, Arrays = Record<string, PackArray>> {
  meta: Meta;
  arrays: Arrays;
}

interface PackHeader {
  meta: unknown;
  arrays: [name: string, type: keyof typeof ARRAY_TYPES, length: number][];
}

const aligned = (offset: number): number => Math.ceil(offset / 4) * 4;

/** The runtime's own inflater: one in JavaScript would run unoptimised on every cold start. */
async function gunzip(file: Uint8Array): Promise<Uint8Array> {
  const size = new DataView(file.buffer, file.byteOffset).getUint32(file.length - 4, true);
  const bytes = new Uint8Array(size);
  // A Blob's stream would detach its buffers, after which V8 checks for that at every use of any typed array.
  const whole = new ReadableStream({
    start(controller) {
      controller.enqueue(file);
      controller.close();
    },
  });
  const reader = whole.pipeThrough(new DecompressionStream('gzip')).getReader();
  for (let at = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, at);
    at += part.value.length;
  }
  return bytes;
}

const GZIP_START = 0x1f;

/**
 * Reads gzip(magic, header length, JSON header, arrays), each part starting at a multiple of four bytes. A staged file
 * is not gzipped, and its arrays stay where they are.
 */
export async function decodePack<Contents extends Pack<unknown, unknown> = Pack>(file: Uint8Array): Promise<Contents> {
  const { buffer, byteOffset } = file[0] === GZIP_START ? await gunzip(file) : file;
  const [magic, headerLength] = new Uint32Array(buffer, byteOffset, 2);
  if (magic !== PACK_MAGIC) throw new Error('not a crosstone weights file');
  const header: PackHeader = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, byteOffset + 8, headerLength)));
  const arrays: Record<string, PackArray> = {};
  let offset = byteOffset + 8 + headerLength;
  for (const [name, type, length] of header.arrays) {
    offset = aligned(offset);
    arrays[name] = new ARRAY_TYPES[type](buffer as ArrayBuffer, offset, length);
    offset += arrays[name].byteLength;
  }
  return { meta: header.meta, arrays } as Contents;
}

/** A pack's bytes, before they are gzipped. */
export function packBytes(pack: Pack): Uint8Array {
  const entries = Object.entries(pack.arrays);
  const header: PackHeader = {
    meta: pack.meta,
    arrays: entries.map(([name, array]) => [name, array.constructor.name as keyof typeof ARRAY_TYPES, array.length]),
  };
  const json = new TextEncoder().encode(JSON.stringify(header));
  const parts = [Uint32Array.of(PACK_MAGIC, json.length), json, ...entries.map(([, array]) => array)];
  const bytes = new Uint8Array(parts.reduce((total, part) => total + aligned(part.byteLength), 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), offset);
    offset += aligned(part.byteLength);
  }
  return bytes;
}
