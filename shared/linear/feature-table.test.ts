import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ABSENT, FeatureTable, KEY_BITS, keyOf, ROLE, ROLE_BITS } from './feature-table.ts';

test('finds exactly the keys that it was given, with their roles', () => {
  const key = fc.oneof(fc.integer({ min: 0, max: 2 ** KEY_BITS - 1 }), fc.nat(20), fc.constant(2 ** KEY_BITS - 1));
  fc.assert(
    fc.property(fc.uniqueArray(key, { maxLength: 80 }), fc.array(key), fc.integer(), (given, others, id) => {
      const keys = Int32Array.from(new Set([...given, keyOf(id)])).sort();
      const table = new FeatureTable(
        keys,
        Uint8Array.from(keys, (each) => each % 64),
      );
      for (const each of [...keys, ...others]) expect(table.rowOfKey(each)).toBe(keys.indexOf(each));
      expect([table.rows[table.find(id) >> ROLE_BITS], table.find(id) & ROLE]).toEqual([
        keys.indexOf(keyOf(id)),
        keyOf(id) % 64,
      ]);
      expect(new FeatureTable(keys, table.roles, table.pilots).cells).toEqual(table.cells);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('an empty table holds nothing', () => {
  expect(new FeatureTable(new Int32Array(0)).find(7)).toBe(ABSENT);
});
