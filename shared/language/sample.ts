import { GLYPH, KIND, TITLE_CASE, type Tokens } from '../text/tokens.ts';
import { scriptAt } from './clues.ts';

export const STRETCHES = 20;

/**
 * Reads a text in rounds, each taking the next word or glyph from every one of 20 stretches. So the first round
 * already spans the text, and no foreign opening or quotation decides. A text of up to 20 tokens needs no other.
 */
export class Sample {
  /** This round's tokens and their scripts. */
  count = 0;
  readonly indices: Int32Array = new Int32Array(STRETCHES);
  readonly scripts: string[] = [];
  /** Where the stretch of each token ends. */
  private readonly ends = new Int32Array(STRETCHES);

  start(tokens: Tokens): void {
    const { count } = tokens;
    this.count = 0;
    if (count <= STRETCHES) {
      this.takeAll(tokens);
      return;
    }
    for (let stretch = 1, from = 0; from < count; stretch++) {
      // The stretches grow a little, or a repeated text would show the same word at the start of each.
      const end = ((count * stretch * (stretch + 9 * STRETCHES)) / (10 * STRETCHES ** 2)) | 0;
      this.take(tokens, from, end);
      from = end;
    }
  }

  next(tokens: Tokens): void {
    const { count } = this;
    this.count = 0;
    for (let i = 0; i < count; i++) this.take(tokens, this.indices[i] + 1, this.ends[i]);
  }

  /** Which tokens are words cannot be predicted, so that is no branch. */
  private takeAll(tokens: Tokens): void {
    const { flags } = tokens;
    const { indices, scripts } = this;
    let count = 0;
    /** A bit for each token but the first. */
    let titled = 0;
    for (let at = 0; at < tokens.count; at++) {
      indices[count] = at;
      count += ((flags[at] & KIND) - GLYPH - 1) >>> 31;
      titled |= Number((flags[at] & TITLE_CASE) === TITLE_CASE) << at;
    }
    titled &= ~1;
    const inRuns = titled & ((titled << 1) | (titled >> 1));
    this.count = inRuns === 0 ? count : this.withoutNames(count, titled, inRuns);
    for (let i = 0; i < this.count; i++) scripts[i] = scriptAt(tokens, indices[i]);
  }

  /** A run of words in Title Case among other words is a name, such as a song's, and may be in any language. */
  private withoutNames(count: number, titled: number, inRuns: number): number {
    const { indices } = this;
    let others = 0;
    for (let i = 0; i < count; i++) others += ~(titled >> indices[i]) & 1;
    if (others < 2) return count;
    let kept = 0;
    for (let i = 0; i < count; i++) if (!((inRuns >> indices[i]) & 1)) indices[kept++] = indices[i];
    return kept;
  }

  private take(tokens: Tokens, from: number, end: number): void {
    let at = from;
    while (at < end && (tokens.flags[at] & KIND) > GLYPH) at++;
    if (at === end) return;
    this.indices[this.count] = at;
    this.ends[this.count] = end;
    this.scripts[this.count++] = scriptAt(tokens, at);
  }
}
