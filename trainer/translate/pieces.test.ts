import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sizeOf, toBatches } from './batches.ts';
import { joinPieces, toPieces } from './pieces.ts';

test('a long text is cut between sentences, and joined with its own spacing', () => {
  const pieces = toPieces('One two. Three four.\n\nFive six seven.', 20);
  expect(pieces).toEqual(['One two. ', 'Three four.\n\n', 'Five six seven.']);
  expect(joinPieces(pieces, (piece) => piece.trim().toUpperCase())).toBe('ONE TWO. THREE FOUR.\n\nFIVE SIX SEVEN.');
});

test('pieces fit, join up to the text and split no character', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab .\n"好。👍'), maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(text, fc.integer({ min: 8, max: 60 }), (whole, bytes) => {
      const pieces = toPieces(whole, bytes);
      expect(pieces.join('')).toBe(whole);
      expect(pieces.filter((piece) => sizeOf(piece) > bytes || !piece.isWellFormed())).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('a batch ends at either limit', () => {
  const batches = toBatches(['a', 'b', 'c', 'a long text', 'd'], { texts: 2, bytes: 12 });
  expect(batches).toEqual([['a', 'b'], ['c'], ['a long text'], ['d']]);
});
