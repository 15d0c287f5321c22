const MIB = 2 ** 20;

export const MAX_ROW_BYTES: number = 16 * MIB;
/** A JSON document and a workbook are held in memory whole. Every other format streams. */
export const MAX_JSON_BYTES: number = 64 * MIB;
export const MAX_WORKBOOK_BYTES: number = 20 * MIB;
export const MAX_UNPACKED_WORKBOOK_BYTES: number = 128 * MIB;

/** A file is read, and shared among threads, in pieces of about this size. */
export const BLOCK_BYTES: number = MIB / 8;
/** Its format and columns are told from this much of its start. */
export const SAMPLE_BYTES: number = MIB / 16;

export const inMebibytes = (bytes: number): string => `${bytes / MIB} MiB`;
export const ROW_TOO_LONG = `it is longer than ${inMebibytes(MAX_ROW_BYTES)}, the limit for a row.`;
