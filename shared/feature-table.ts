import { spread } from './text/hash.ts';

/** Wide enough that about one unknown feature in a thousand is taken for a known one; short enough to download. */
export const KEY_BITS = 26;

/** A feature's key in a table. */
export const keyOf = (id: number): number => spread(id, KEY_BITS);

export const ROLE_BITS = 8;
export const ABSENT = -1;

/** Finds a feature's row, and a byte that the extractor gives meaning to, by open addressing. */
export class FeatureTable {
  /** Pairs of key + 1 and entry, so that one cache line answers a look-up. */
  private readonly slots: Int32Array;
  private readonly shift: number;
  private readonly mask: number;

  /** `keys` ascend, and a key's row is its place among them. */
  constructor(
    readonly keys: Int32Array,
    readonly roles: Uint8Array = new Uint8Array(keys.length),
  ) {
    const bits = Math.ceil(Math.log2(keys.length * 2.5 + 16));
    const slots = new Int32Array(2 << bits);
    this.slots = slots;
    this.shift = KEY_BITS - bits;
    this.mask = slots.length - 1;
    for (let row = 0; row < keys.length; row++) {
      let slot = (keys[row] >>> this.shift) << 1;
      while (slots[slot] !== 0) slot = (slot + 2) & this.mask;
      slots[slot] = keys[row] + 1;
      slots[slot + 1] = (row << ROLE_BITS) | roles[row];
    }
  }

  /** `row << ROLE_BITS | role`, or ABSENT. */
  find(id: number): number {
    const { slots } = this;
    const key = keyOf(id);
    for (let slot = (key >>> this.shift) << 1; ; slot = (slot + 2) & this.mask) {
      const found = slots[slot];
      if (found === key + 1) return slots[slot + 1];
      if (found === 0) return ABSENT;
    }
  }

  /** The row, or ABSENT. */
  rowOf(id: number): number {
    return this.find(id) >> ROLE_BITS;
  }
}
