import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonBytes } from './json-bytes.ts';

test('it writes exactly what JSON.stringify does', () => {
  const out = new JsonBytes();
  const fraction = fc.integer({ min: -1e6, max: 1e6 }).map((millionths) => millionths / 1e6);
  const member = fc.oneof(fraction, fc.string(), fc.string({ unit: 'binary' }), fc.jsonValue({ maxDepth: 2 }));
  const examples = [[JSON.parse(`{"__proto__":0.000001,"a":"\\ud800","b":"${'好'.repeat(50_000)}","c":1e-7}`)]];
  fc.assert(
    fc.property(fc.dictionary(fc.string(), member), (value) => {
      out.value(value);
      expect(String(out.take())).toBe(JSON.stringify(value));
    }),
    { seed: 1, numRuns: 300, examples },
  );
});
