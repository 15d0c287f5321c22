import type { Result } from '../../../shared/base/result.ts';
import type { BadRow, FileRow } from '../../../shared/files/row.ts';

export interface Classified {
  row: FileRow | BadRow;
  /** A string is an error. */
  outcome: Result | string;
  /** The row as it was written, if it was a JSON line. */
  json?: string;
}

export interface Writer {
  head: string;
  write(rows: Classified[]): Uint8Array;
  /** The number of bytes that open each row only to separate it from the one before. */
  separator?: number;
  tail?: string;
  /** Our columns that took another name, because the user has one of theirs. */
  renamed: string[];
}

/** The user's column keeps its name, and ours gives way. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  return isTaken(name) ? freeName(`crosstone_${name}`, isTaken) : name;
}
