import type { Classified } from './job.ts';
import type { Tally } from './tally.ts';

/** An output format. Any thread may `write` a batch's piece, and one `assemble`s the pieces in their order. */
export interface Writer<Piece = unknown> {
  /** Our columns that took another name, because the user has one of theirs. */
  renamed: string[];
  write(rows: Classified[], tally: Tally): Piece;
  assemble(pieces: AsyncIterable<Piece>, tally: Tally): AsyncIterable<string | Uint8Array>;
}

export async function* startingWith<Piece>(head: Piece, pieces: AsyncIterable<Piece>): AsyncGenerator<Piece> {
  yield head;
  yield* pieces;
}

/** The user's column keeps its name, and ours gives way. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  return isTaken(name) ? freeName(`crosstone_${name}`, isTaken) : name;
}
