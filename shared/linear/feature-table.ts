import { fromGapPlanes, shortsOf } from '../bundle/planes.ts';
import type { StoredTable, TableLayout } from '../bundle/stored-table.ts';
import { spread } from '../text/hash.ts';

/** Wide enough that about one unknown feature in a thousand is taken for a known one; short enough to download. */
export const KEY_BITS = 26;

/** A feature's key in a table. */
export const keyOf = (id: number): number => spread(id, KEY_BITS);

/** A key and its role fill one integer, as do a slot and its role. */
export const ROLE_BITS = 32 - KEY_BITS;
export const ROLE = (1 << ROLE_BITS) - 1;
export const ABSENT = -1;
/** The role bits of a table's entry; none if it is ABSENT. */
export const roleOf = (entry: number): number => entry & ROLE & ~(entry >> 31);
/** Far more than any language needs, and few enough for `slotOf` to reach each. */
const MAX_SLOTS = 2 ** 22;
/** The share of slots that hold a key, at most. Fuller tables take much longer to lay out. */
const LOAD = 0.92;

/**
 * Finds a feature's slot, and six bits that the extractor gives meaning to, with no branch and one large read.
 * It is a perfect hash (Pibiri and Trani's PTHash): keys that share their top bits share a pilot, a small number
 * chosen so that it sends each of them to a slot of its own.
 */
export class FeatureTable {
  readonly pilots: Uint16Array;
  /** For each slot: `key << ROLE_BITS | role`, then a load that the table's owner may put there. */
  readonly cells: Int32Array;
  /** By slot. */
  readonly rows: Int32Array;
  private readonly pilotShift: number;
  /** There are `factor << (24 - slotShift)` slots. */
  private readonly factor: number;
  private readonly slotShift: number;

  /** `keys` ascend, and a key's row is its place among them. Without `pilots`, it searches for some. */
  constructor(
    readonly keys: Int32Array,
    readonly roles: Uint8Array = new Uint8Array(keys.length),
    pilots?: Uint16Array,
    seated?: Pick<TableLayout, 'cells' | 'rows'>,
  ) {
    const least = Math.ceil(keys.length / LOAD) + 8;
    if (least > MAX_SLOTS) throw new RangeError(`${keys.length} features are too many for one language.`);
    const power = Math.max(0, 26 - Math.clz32(least));
    this.factor = Math.ceil(least / 2 ** power) | 0;
    this.slotShift = 24 - power;
    this.pilotShift = KEY_BITS - 31 + Math.clz32(pilotsFor(keys.length));
    this.rows = seated?.rows ?? new Int32Array(this.factor << power).fill(ABSENT);
    this.cells = seated?.cells ?? new Int32Array(2 * this.rows.length);
    this.pilots = pilots ?? this.findPilots();
    if (!seated) this.seat();
  }

  get layout(): TableLayout {
    return { keys: this.keys, pilots: this.pilots, cells: this.cells, rows: this.rows };
  }

  private seat(): void {
    const { keys, roles } = this;
    for (let row = 0; row < keys.length; row++) {
      const slot = this.slotOf(keys[row], this.pilots[keys[row] >> this.pilotShift]);
      this.cells[2 * slot] = (keys[row] << ROLE_BITS) | roles[row];
      this.rows[slot] = row;
    }
    // An empty slot holds a key that is never sent there.
    const zero = this.slotOf(0, this.pilots[0]);
    let key = 1;
    while (this.slotOf(key, this.pilots[key >> this.pilotShift]) === zero) key++;
    if (this.rows[zero] === ABSENT) this.cells[2 * zero] = key << ROLE_BITS;
  }

  get bytes(): number {
    return [this.cells, this.rows, this.pilots, this.keys, this.roles].reduce((sum, each) => sum + each.byteLength, 0);
  }

  /** `slot << ROLE_BITS | role`, or ABSENT. */
  find(id: number): number {
    return this.findKey(keyOf(id));
  }

  /** The row, or ABSENT. */
  rowOf(id: number): number {
    return this.rowOfKey(keyOf(id));
  }

  /** The row, or ABSENT. */
  rowOfKey(key: number): number {
    const entry = this.findKey(key);
    return entry === ABSENT ? ABSENT : this.rows[entry >> ROLE_BITS];
  }

  private findKey(key: number): number {
    const slot = this.slotOf(key, this.pilots[key >> this.pilotShift]);
    const cell = this.cells[slot << 1];
    // Whether a feature is known cannot be predicted, so a difference becomes ABSENT by its sign bit.
    return (slot << ROLE_BITS) | (cell & ROLE) | (((0 - ((cell >>> ROLE_BITS) ^ key)) | 0) >> 31);
  }

  private slotOf(key: number, pilot: number): number {
    const hash = Math.imul(key ^ Math.imul(pilot, 0x2545f491), 0x85ebca6b) >>> 8;
    return Math.imul(hash, this.factor) >>> this.slotShift;
  }

  /** Seats the fullest buckets first, while there is most room. */
  private findPilots(): Uint16Array {
    const { keys, rows, pilotShift } = this;
    const pilots = new Uint16Array(pilotsFor(keys.length));
    const startsBySize: number[][] = [];
    for (let start = 0, end = 0; start < keys.length; start = end) {
      while (end < keys.length && keys[end] >> pilotShift === keys[start] >> pilotShift) end++;
      startsBySize[end - start] ??= [];
      startsBySize[end - start].push(start);
    }
    for (let size = startsBySize.length - 1; size > 0; size--) {
      for (const start of startsBySize[size] ?? []) {
        let pilot = 0;
        for (let seated = 0; seated < size; ) {
          const slot = this.slotOf(keys[start + seated], pilot);
          if (rows[slot] === ABSENT) {
            rows[slot] = start + seated++;
            continue;
          }
          while (seated > 0) rows[this.slotOf(keys[start + --seated], pilot)] = ABSENT;
          if (++pilot > 0xffff) throw new RangeError('These keys are not distinct hashes.');
        }
        pilots[keys[start] >> pilotShift] = pilot;
      }
    }
    return pilots;
  }
}

/** How many pilots a table has: one for every one to three keys. */
const pilotsFor = (keys: number): number => 2 ** (32 - Math.clz32(keys / 3));

export function openTable(stored: StoredTable, roles: Uint8Array): FeatureTable {
  if ('cells' in stored) return new FeatureTable(stored.keys, roles, stored.pilots, stored);
  const pilots = stored.pilots && shortsOf(stored.pilots, pilotsFor(roles.length));
  return new FeatureTable(fromGapPlanes(stored.keys, roles.length), roles, pilots);
}

/** A table with these roles, by key. */
export function tableOf(roles: ReadonlyMap<number, number>): FeatureTable {
  const keys = Int32Array.from(roles.keys()).sort();
  return new FeatureTable(
    keys,
    Uint8Array.from(keys, (key) => roles.get(key) as number),
  );
}
