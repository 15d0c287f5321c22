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
    for (let stretch = 1, from = 0; from < count; stretch++) {
      // The stretches grow a little, or a repeated text would show the same word at the start of each.
      const end =
        count > STRETCHES ? ((count * stretch * (stretch + 9 * STRETCHES)) / (10 * STRETCHES ** 2)) | 0 : stretch;
      this.take(tokens, from, end);
      from = end;
    }
    if (count <= STRETCHES) this.dropTitles(tokens);
  }

  next(tokens: Tokens): void {
    const { count } = this;
    this.count = 0;
    for (let i = 0; i < count; i++) this.take(tokens, this.indices[i] + 1, this.ends[i]);
  }

  /** A run of words in Title Case among other words is a name, such as a song's, and may be in any language. */
  private dropTitles({ flags, count: tokens }: Tokens): void {
    const { indices, scripts, count } = this;
    const isTitled = (at: number): boolean => at > 0 && at < tokens && (flags[at] & TITLE_CASE) === TITLE_CASE;
    let titled = 0;
    for (let i = 0; i < count; i++) titled += Number(isTitled(indices[i]));
    if (titled < 2 || count - titled < 2) return;
    this.count = 0;
    for (let i = 0; i < count; i++) {
      const at = indices[i];
      if (isTitled(at) && (isTitled(at - 1) || isTitled(at + 1))) continue;
      indices[this.count] = at;
      scripts[this.count++] = scripts[i];
    }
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
