import { spread } from '../text/hash.ts';

/** The distinct words of one text, numbered as they first appear. Reused from text to text. */
export class WordCounts {
  size = 0;
  /** By word number: its id, its occurrences, and where it was last seen. */
  ids: Int32Array = new Int32Array(0);
  counts: Int32Array = new Int32Array(0);
  lastSeen: Int32Array = new Int32Array(0);
  /** Word numbers plus one, by open addressing. */
  private slots = new Int32Array(0);
  private bits = 0;

  /** Forgets every word, and makes room for `capacity` of them. */
  clear(capacity: number): void {
    this.size = 0;
    this.bits = 33 - Math.clz32(capacity | 1);
    const length = 1 << this.bits;
    if (length > this.slots.length) {
      [this.slots, this.ids, this.counts, this.lastSeen] = [1, 2, 2, 2].map((part) => new Int32Array(length / part));
    }
    this.slots.fill(0, 0, length);
  }

  /** Counts one occurrence, and returns the word's number. */
  add(id: number): number {
    const { slots, ids, bits } = this;
    let slot = spread(id, bits);
    for (; slots[slot] !== 0; slot = (slot + 1) & ((1 << bits) - 1)) {
      const word = slots[slot] - 1;
      if (ids[word] !== id) continue;
      this.counts[word]++;
      return word;
    }
    const word = this.size++;
    slots[slot] = word + 1;
    ids[word] = id;
    this.counts[word] = 1;
    return word;
  }
}
