import { spread } from '../../shared/text/hash.ts';

const FIELDS = 3;

/** Counts the documents that each id occurs in. Millions of ids fit, where a Map would be slow or overflow. */
export class DocumentCounter {
  private bits = 12;
  /** Id, count, and the last document that counted. */
  private slots = new Int32Array(FIELDS << this.bits);
  private size = 0;

  /** Returns the id's new count, or 0 if this document has counted already. */
  add(id: number, document: number, times = 1): number {
    if (this.size * 2 > 1 << this.bits) this.grow();
    const slot = this.slotOf(id);
    const { slots } = this;
    if (slots[slot + 1] === 0) this.size++;
    else if (slots[slot + 2] === document) return 0;
    slots[slot] = id;
    slots[slot + 2] = document;
    slots[slot + 1] += times;
    return slots[slot + 1];
  }

  count(id: number): number {
    return this.slots[this.slotOf(id) + 1];
  }

  private slotOf(id: number): number {
    const { slots } = this;
    let slot = spread(id, this.bits) * FIELDS;
    while (slots[slot + 1] !== 0 && slots[slot] !== id) slot = slot + FIELDS === slots.length ? 0 : slot + FIELDS;
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(FIELDS << ++this.bits);
    for (let from = 0; from < old.length; from += FIELDS) {
      if (old[from + 1] === 0) continue;
      const to = this.slotOf(old[from]);
      for (let field = 0; field < FIELDS; field++) this.slots[to + field] = old[from + field];
    }
  }
}
