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

const tidied = (written: string): string => written.slice(0, LONGEST_VALUE).replace(/\s+/g, ' ');

/** A slice for each value. */
export class Groups<Kind extends Slice = Slice> {
  /** For the values that came after the limit was reached. */
  others?: Kind;
  private readonly known = new Map<string, { value: string; slice: Kind }>();

  constructor(
    private readonly Part: new () => Kind = Slice as new () => Kind,
    private readonly most: number = MOST_GROUPS,
  ) {}

  /** Returns the slice that counted it. */
  add(written: string, observation: Observation): Kind {
    const slice = this.sliceOf(tidied(written));
    slice.add(observation);
    return slice;
  }

  has(written: string): boolean {
    return this.known.has(keyOf(tidied(written)));
  }

  /** The commonest first, each in its first spelling. */
  sorted(): { value: string; slice: Kind; counts: Counts }[] {
    return Array.from(this.known.values(), (group) => ({ ...group, counts: group.slice.total() })).sort(
      (a, b) => b.counts.rows - a.counts.rows || a.value.localeCompare(b.value, 'en'),
    );
  }

  private sliceOf(written: string): Kind {
    const known = this.known.get(keyOf(written));
    if (known) return known.slice;
    if (this.known.size === this.most) {
      this.others ??= new this.Part();
      return this.others;
    }
    // A copy, since a slice of a string keeps its whole block of the file alive.
    const value = structuredClone(written);
    const slice = new this.Part();
    this.known.set(keyOf(value), { value, slice });
    return slice;
  }
}
