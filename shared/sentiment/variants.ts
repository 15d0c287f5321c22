/** Reads one form of a script as another, such as Traditional Chinese as Simplified, character by character. */
export class ScriptVariants {
  /** What to add to a character's code. */
  private readonly shifts = new Int16Array(0x10000);

  /** Each character of `from` is read as the one at the same place in `to`. */
  constructor([from, to]: readonly [string, string]) {
    for (let i = 0; i < from.length; i++) this.shifts[from.charCodeAt(i)] = to.charCodeAt(i) - from.charCodeAt(i);
  }

  /** Rewrites the first `count` token ids in place. */
  standardise(ids: Int32Array, count: number): void {
    const { shifts } = this;
    for (let at = 0; at < count; at++) if (ids[at] >>> 16 === 0) ids[at] += shifts[ids[at]];
  }
}
