import type { Tokens } from '../text/tokens.ts';

/** Reads one form of a script as another, such as Traditional Chinese as Simplified, character by character. */
export class ScriptVariants {
  private readonly standard = new Uint16Array(0x10000);
  private ids: Int32Array = new Int32Array(256);

  /** Each character of `from` is read as the one at the same place in `to`. */
  constructor([from, to]: readonly [string, string]) {
    for (let i = 0; i < from.length; i++) this.standard[from.charCodeAt(i)] = to.charCodeAt(i);
  }

  /** The tokens' ids in the standard form, valid until the next call. */
  standardise(tokens: Tokens, from: number, to: number): Int32Array {
    if (this.ids.length < to) this.ids = new Int32Array(tokens.ids.length);
    const { ids, standard } = this;
    for (let at = from; at < to; at++) {
      const id = tokens.ids[at];
      ids[at] = (id >>> 16 === 0 && standard[id]) || id;
    }
    return ids;
  }
}
