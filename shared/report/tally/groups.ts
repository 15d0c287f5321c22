import type { Counts } from './counts.ts';
import { type Observation, Slice } from './slice.ts';

/** A column of ids would otherwise take memory for every row. */
export const MOST_GROUPS = 1000;
const LONGEST_VALUE = 500;

/** People type one value in several ways. Case, width and a closing full stop make no difference. */
const keyOf = (value: string): string =>
  value
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\p{L})\.$/u, '');

/** A slice for each value. */
export class Groups {
  /** For the values that came after the limit was reached. */
  others?: Slice;
  private readonly known = new Map<string, { value: string; slice: Slice }>();

  add(written: string, observation: Observation): void {
    this.sliceOf(written.slice(0, LONGEST_VALUE).replace(/\s+/g, ' ')).add(observation);
  }

  /** The commonest first, each in its first spelling. */
  sorted(): { value: string; slice: Slice; counts: Counts }[] {
    return Array.from(this.known.values(), (group) => ({ ...group, counts: group.slice.total() })).sort(
      (a, b) => b.counts.rows - a.counts.rows || a.value.localeCompare(b.value, 'en'),
    );
  }

  private sliceOf(written: string): Slice {
    const known = this.known.get(keyOf(written));
    if (known) return known.slice;
    if (this.known.size === MOST_GROUPS) {
      this.others ??= new Slice();
      return this.others;
    }
    // A copy, since a slice of a string keeps its whole block of the file alive.
    const value = structuredClone(written);
    const slice = new Slice();
    this.known.set(keyOf(value), { value, slice });
    return slice;
  }
}
