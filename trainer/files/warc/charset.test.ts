import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decoded } from './charset.ts';

test("UTF-8, sound or not, reads as in the standard's decoder", () => {
  const piece = fc.oneof(
    fc.constantFrom('\ufeff', 'a', 'é', '字', '😀', 'text '.repeat(40)).map((text) => Buffer.from(text)),
    fc.uint8Array({ min: 0x80, maxLength: 3 }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
    const bytes = Buffer.concat(pieces);
    expect(decoded(bytes, 'UTF-8')).toBe(new TextDecoder().decode(bytes));
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
});
