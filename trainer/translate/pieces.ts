import { sizeOf } from './batches.ts';

/** Places to cut, best first: after a line, after a sentence, after a word, after a character. */
const CUTS = [/(?<=\n)(?!\n)/, /(?<=[.!?…]\s|[。！？])/, /(?<=\s)(?!\s)/, /(?:)/u];

/** Cuts a text into pieces of at most `bytes` (as JSON) that join up to it, at the best places that allow that. */
export function toPieces(text: string, bytes: number, level = 0): string[] {
  if (sizeOf(text) <= bytes || level === CUTS.length) return [text];
  const pieces: string[] = [];
  let filled = Infinity;
  for (const part of text.split(CUTS[level]).flatMap((each) => toPieces(each, bytes, level + 1))) {
    const added = sizeOf(part) - sizeOf('');
    if (filled + added > bytes) {
      pieces.push('');
      filled = sizeOf('');
    }
    pieces[pieces.length - 1] += part;
    filled += added;
  }
  return pieces;
}

/** Joins the pieces' translations. Engines trim texts, so the space between pieces is taken from the original. */
export function joinPieces(pieces: readonly string[], translate: (piece: string) => string): string {
  const gapAfter = (piece: string): string => piece.slice(piece.trimEnd().length) || ' ';
  return pieces
    .map((piece, index) =>
      index === pieces.length - 1 ? translate(piece) : translate(piece).trimEnd() + gapAfter(piece),
    )
    .join('');
}
