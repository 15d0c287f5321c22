import { ABSENT, type FeatureTable, roleOf } from '../linear/feature-table.ts';
import { joinIds } from '../text/hash.ts';
import { AFTER_PARAGRAPH, GLYPH, KIND, TITLE_CASE, type Tokens, WORD } from '../text/tokens.ts';
import { WordReader } from '../text/word.ts';
import { Context } from './context.ts';
import { subwordIds, unstretchedId } from './ids.ts';
import { CUE, DENIAL, EXTENDS, FILLER, IDENTITY, INERT_BIT, MAX_PHRASE, SENTENCE_END } from './roles.ts';
import type { SentimentSettings } from './settings.ts';
import { SPAN_BITS } from './spans.ts';
import { others, pairs, singles, WINDOW, weights } from './window.ts';

/** An unknown word in Title Case is taken for a name, unless it is as long as a German compound. */
const LONGEST_NAME = 11;

/** The few tokens for which the scanner's two look-ups are not enough. */
const notable = new Int32Array(WINDOW);
const reader = new WordReader();
const subwords = new Int32Array(64);

/** Fills the window, and lists the tokens that are unknown, begin a cue or a long phrase, or open a paragraph. */
function openWindow(tokens: Tokens, from: number, to: number): number {
  const { singles: found, pairs: ended, flags } = tokens;
  let count = 0;
  for (let token = from; token < to; token++) {
    const at = token - from;
    const single = found[token];
    const pair = token + 1 < to ? ended[token + 1] | (single >> 31) : ABSENT;
    singles[at] = single;
    pairs[at] = pair;
    weights[at] = 1;
    // FILLER and ABSENT both have all CUE bits set, so adding 1 clears them; an ABSENT token shows by its sign.
    const reasons = (((single + 1) & CUE) >> 1) | (roleOf(pair) & (CUE | EXTENDS)) | (flags[token] & AFTER_PARAGRAPH);
    notable[count] = at;
    count += ((0 - reasons) | single) >>> 31;
  }
  return count;
}

/** The slow path: follows up the cues, long phrases and unknown words that the scanner met in a window of text. */
export class Matcher {
  /** How much of `others` is in use. */
  othersLength = 0;

  private ids: Int32Array = new Int32Array(0);
  private from = 0;
  private length = 0;
  private readonly context: Context;

  constructor(
    private readonly table: FeatureTable,
    private readonly settings: SentimentSettings,
  ) {
    this.context = new Context(settings, (from, to) => this.isBare(from, to));
  }

  match(tokens: Tokens, from: number, to: number): void {
    const { context } = this;
    const { flags } = tokens;
    this.ids = tokens.ids;
    this.from = from;
    this.length = to - from;
    this.othersLength = 0;
    const count = openWindow(tokens, from, to);
    context.reset();
    // A cue phrase hides the cues inside it.
    let cueEnd = 0;
    for (let i = 0; i < count; i++) {
      const at = notable[i];
      const flag = flags[from + at];
      if (flag & AFTER_PARAGRAPH && at >= cueEnd) context.meet(SENTENCE_END, at, at, 1);
      if (singles[at] === ABSENT && (flag & KIND) === WORD) this.readUnknown(tokens, from + at, at);
      const found = this.longestCue(at, true);
      if (found === 0 || at < cueEnd) continue;
      cueEnd = at + (found >> SPAN_BITS);
      // The pair that reaches into a muted phrase would give it away.
      if ((found & CUE) === IDENTITY && at > 0) pairs[at - 1] = ABSENT;
      context.meet(found & CUE, at, cueEnd, (flag & KIND) === GLYPH ? 2 : 1);
    }
    context.meet(SENTENCE_END, this.length, this.length, 1);
  }

  /** `length << SPAN_BITS | cue` of the longest cue phrase that starts here, or 0. May note the long phrases on its way. */
  private longestCue(at: number, notesPhrases: boolean): number {
    const single = roleOf(singles[at]) & CUE;
    let entry = roleOf(pairs[at]);
    let found = entry & CUE ? (2 << SPAN_BITS) | (entry & CUE) : single && (1 << SPAN_BITS) | single;
    if (!(entry & EXTENDS)) return found;
    const { table, ids } = this;
    const first = this.from + at;
    let id = joinIds(ids[first], ids[first + 1]);
    for (let length = 3; entry & EXTENDS && length <= MAX_PHRASE && at + length <= this.length; length++) {
      id = joinIds(id, ids[first + length - 1]);
      const phrase = table.find(id);
      if (notesPhrases) this.addOther(phrase, (at << SPAN_BITS) | length);
      entry = roleOf(phrase);
      if (entry & CUE) found = (length << SPAN_BITS) | (entry & CUE);
    }
    return found;
  }

  private isBare(from: number, to: number): boolean {
    for (let at = from; at < to; ) {
      const found = this.longestCue(at, false);
      if (found === 0 || ((found & CUE) > DENIAL && (found & CUE) !== FILLER)) return false;
      at += found >> SPAN_BITS;
    }
    return true;
  }

  /** Reads a stretched word ("gooood") as the known one, and any other through its subwords. */
  private readUnknown(tokens: Tokens, token: number, at: number): void {
    const { table } = this;
    if (this.settings.subword === 0) return;
    reader.reread(tokens, token);
    for (let keep = 2; keep > 0; keep--) {
      const id = unstretchedId(reader, keep);
      if (id === 0) break;
      singles[at] = table.find(id);
      if (singles[at] !== ABSENT) return;
    }
    if ((tokens.flags[token] & TITLE_CASE) === TITLE_CASE && reader.length <= LONGEST_NAME) return;
    const count = subwordIds(reader, subwords);
    for (let i = 0; i < count; i++) this.addOther(table.find(subwords[i]), at << SPAN_BITS);
  }

  /** Keeps the entry only if it is a feature. */
  private addOther(entry: number, span: number): void {
    others[this.othersLength] = entry;
    others[this.othersLength + 1] = span;
    this.othersLength += 2 & (~entry >> (INERT_BIT - 1));
  }
}
