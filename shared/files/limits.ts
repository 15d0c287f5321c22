import { InputError } from '../base/errors.ts';

const MIB = 2 ** 20;

// Text is measured in UTF-16 units, of which a file never has more than it has bytes.
export const MAX_ROW_LENGTH: number = 16 * MIB;
/** A JSON document and a workbook are held in memory whole. Every other format streams. */
export const MAX_JSON_LENGTH: number = 64 * MIB;
export const MAX_WORKBOOK_BYTES: number = 20 * MIB;
export const MAX_MAIL_BYTES: number = 50 * MIB;
export const MAX_UNPACKED_WORKBOOK_BYTES: number = 128 * MIB;

/** A file is read, and shared among threads, in pieces of about this size. */
export const BLOCK_BYTES: number = MIB / 16;
/** Its format and columns are told from this much of its start. */
export const SAMPLE_BYTES: number = MIB / 16;

export const inMebibytes = (bytes: number): string => `${bytes / MIB} MiB`;
export const ROW_TOO_LONG = `it is longer than ${inMebibytes(MAX_ROW_LENGTH)}, the limit for a row.`;

/** All the parts of a stream, which is refused as soon as it passes the limit. */
export async function collect<Part extends string | Uint8Array>(
  stream: AsyncIterable<Part>,
  limit: number,
  name: string,
  remedy: string,
): Promise<Part[]> {
  const parts: Part[] = [];
  let size = 0;
  for await (const part of stream) {
    size += part.length;
    if (size > limit) throw new InputError(`${name} is over the limit of ${inMebibytes(limit)} ${remedy}`);
    parts.push(part);
  }
  return parts;
}
