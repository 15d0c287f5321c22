import { brotliDecompressSync, unzipSync } from 'node:zlib';
import type { Compressors } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';

/** Node's own decoders are faster than the library's, and verify gzip's checksum. */
export const COMPRESSORS: Compressors = {
  ...compressors,
  GZIP: (bytes, length) => unzipSync(bytes, { maxOutputLength: length + 1 }),
  BROTLI: (bytes, length) => brotliDecompressSync(bytes, { maxOutputLength: length + 1 }),
};
