import { spread } from '../text/hash.ts';

/** Wide enough that about one unknown feature in a thousand is taken for a known one; short enough to download. */
export const KEY_BITS = 26;

/** A feature's key in a table. */
export const keyOf = (id: number): number => spread(id, KEY_BITS);

/** A key and its role fill one integer. */
export const ROLE_BITS = 32 - KEY_BITS;
export const ROLE = (1 << ROLE_BITS) - 1;
export const ABSENT = -1;
/** The extractors' shared buffers have room for this many rows. */
export const MAX_ROWS = 2 ** 22;

/**
 * Finds a feature's row, and six bits that the extractor gives meaning to. Keys are sorted and evenly spread, so
 * their top bits index the place to look. That keeps a table small enough for the processor's second-level cache.
 */
export class FeatureTable {
  /** `key << ROLE_BITS | role`, then the largest key, which ends every search. */
  private readonly entries: Int32Array;
  /** For each value of the top bits, the first row that is not below it. */
  private readonly firstRows: Int32Array;
  private readonly shift: number;
  private readonly lastRow: number;

  /** `keys` ascend, and a key's row is its place among them. */
  constructor(
    readonly keys: Int32Array,
    readonly roles: Uint8Array = new Uint8Array(keys.length),
  ) {
    if (keys.length > MAX_ROWS) throw new RangeError(`A language may have at most ${MAX_ROWS} features.`);
    const bits = 32 - Math.clz32(keys.length + 1);
    const shift = KEY_BITS - bits;
    const entries = new Int32Array(keys.length + 1).fill(-1);
    const firstRows = new Int32Array(1 << bits).fill(keys.length);
    for (let row = 0, bucket = 0; row < keys.length; row++) {
      entries[row] = (keys[row] << ROLE_BITS) | roles[row];
      while (bucket <= keys[row] >>> shift) firstRows[bucket++] = row;
    }
    this.entries = entries;
    this.firstRows = firstRows;
    this.shift = shift;
    this.lastRow = keys.length - 1;
  }

  /** `row << ROLE_BITS | role`, or ABSENT. */
  find(id: number): number {
    return this.findKey(keyOf(id));
  }

  /** The row, or ABSENT. */
  rowOf(id: number): number {
    return this.find(id) >> ROLE_BITS;
  }

  /** The same as `keys[row]`, from memory that a look-up of the row has just read. */
  keyAt(row: number): number {
    return this.entries[row] >>> ROLE_BITS;
  }

  /** The row, or ABSENT. */
  rowOfKey(key: number): number {
    return this.findKey(key) >> ROLE_BITS;
  }

  // Whether a feature is known cannot be predicted, so this uses sign bits where it would otherwise branch.
  private findKey(key: number): number {
    const { entries } = this;
    let row = this.firstRows[key >> this.shift];
    row = (row - (((entries[row] >>> ROLE_BITS) - key) >> 31)) | 0;
    let entry = entries[row];
    while (entry >>> ROLE_BITS < key) entry = entries[++row];
    const isMissing = (key - (entry >>> ROLE_BITS)) | (this.lastRow - row);
    return (row << ROLE_BITS) | (entry & ROLE) | (isMissing >> 31);
  }
}
