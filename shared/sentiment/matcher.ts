import { ABSENT, type FeatureTable } from '../feature-table.ts';
import { joinIds } from '../text/hash.ts';
import { AFTER_PARAGRAPH, CAPITALISED, GLYPH, HAS_LOWER_CASE, KIND, type Tokens, WORD } from '../text/tokens.ts';
import { WordReader } from '../text/word.ts';
import { Context } from './context.ts';
import { subwordIds, unstretchedId } from './ids.ts';
import { CIRCUMNEGATOR, CUE, EXTENDS, FILLER, INERT, MAX_PHRASE, SENTENCE_END } from './roles.ts';
import type { SentimentSettings } from './settings.ts';
import { SPAN_BITS } from './spans.ts';
import { ScriptVariants } from './variants.ts';

/** An unknown word in Title Case is taken for a name, unless it is as long as a German compound. */
const LONGEST_NAME = 11;
const TITLE_CASE = CAPITALISED | HAS_LOWER_CASE;

const reader = new WordReader();
const subwords = new Int32Array(64);

/** The role bits of a table entry; none if it is ABSENT. */
const roleOf = (entry: number): number => entry & ~(entry >> 31);

/** Finds every row of a table that a text holds, and how much each token counts in its context. */
export class Matcher {
  /** By token: its table entry, and that of the pair that it begins. */
  singles: Int32Array = new Int32Array(0);
  pairs: Int32Array = new Int32Array(0);
  /** Longer phrases and subwords, as entry and span in turn. */
  others: Int32Array = new Int32Array(256);
  othersLength = 0;
  readonly context: Context;

  /** The few tokens that need more than two look-ups. */
  private notable: Int32Array = new Int32Array(0);
  private ids: Int32Array = new Int32Array(0);
  private to = 0;
  private readonly variants: ScriptVariants | undefined;

  constructor(
    private readonly table: FeatureTable,
    private readonly settings: SentimentSettings,
    variants?: readonly [string, string],
  ) {
    this.context = new Context(settings, (from, to) => this.isBare(from, to));
    this.variants = variants && new ScriptVariants(variants);
  }

  match(tokens: Tokens, from: number, to: number): void {
    if (this.singles.length <= to) {
      this.singles = new Int32Array(to * 2);
      this.pairs = new Int32Array(to * 2);
      this.notable = new Int32Array(to * 2);
    }
    this.ids = this.variants ? this.variants.standardise(tokens, from, to) : tokens.ids;
    this.to = to;
    this.othersLength = 0;
    const { context, singles, notable } = this;
    const { flags } = tokens;
    const count = this.lookUp(flags, from, to);
    context.reset(from, to);
    // A cue phrase hides the cues inside it.
    let cueEnd = 0;
    for (let i = 0; i < count; i++) {
      const at = notable[i];
      if (flags[at] & AFTER_PARAGRAPH && at >= cueEnd) context.meet(SENTENCE_END, at, at, 1);
      if (singles[at] === ABSENT && (flags[at] & KIND) === WORD) this.readUnknown(tokens, at);
      const found = this.longestCue(at, true);
      if (found === 0 || at < cueEnd) continue;
      cueEnd = at + (found >> SPAN_BITS);
      context.meet(found & CUE, at, cueEnd, (flags[at] & KIND) === GLYPH ? 2 : 1);
    }
    context.meet(SENTENCE_END, to, to, 1);
  }

  /** The hot loop. It has no branch that depends on the text, so the processor overlaps its reads from memory. */
  private lookUp(flags: Int32Array, from: number, to: number): number {
    const { table, ids, singles, pairs, notable } = this;
    let count = 0;
    for (let at = from; at < to; at++) {
      const single = table.find(ids[at]);
      const pair = at + 1 < to ? table.find(joinIds(ids[at], ids[at + 1])) | (single >> 31) : ABSENT;
      singles[at] = single;
      pairs[at] = pair;
      // FILLER and ABSENT both have all CUE bits set, so adding 1 clears them; an ABSENT token shows by its sign.
      const reasons = (((single + 1) & CUE) >> 1) | (roleOf(pair) & (CUE | EXTENDS)) | (flags[at] & AFTER_PARAGRAPH);
      notable[count] = at;
      count += (-reasons | single) >>> 31;
    }
    return count;
  }

  /** `length << SPAN_BITS | cue` of the longest cue phrase that starts here, or 0. May note the phrases on its way. */
  private longestCue(at: number, notesPhrases: boolean): number {
    const single = roleOf(this.singles[at]) & CUE;
    let entry = roleOf(this.pairs[at]);
    let found = entry & CUE ? (2 << SPAN_BITS) | (entry & CUE) : single && (1 << SPAN_BITS) | single;
    if (!(entry & EXTENDS)) return found;
    const { ids, table } = this;
    let id = joinIds(ids[at], ids[at + 1]);
    for (let length = 3; entry & EXTENDS && length <= MAX_PHRASE && at + length <= this.to; length++) {
      id = joinIds(id, ids[at + length - 1]);
      entry = table.find(id);
      if (entry === ABSENT) break;
      if (entry & CUE) found = (length << SPAN_BITS) | (entry & CUE);
      if (notesPhrases && !(entry & INERT)) this.addOther(entry, (at << SPAN_BITS) | length);
    }
    return found;
  }

  private isBare(from: number, to: number): boolean {
    for (let at = from; at < to; ) {
      const found = this.longestCue(at, false);
      if (found === 0 || ((found & CUE) > CIRCUMNEGATOR && (found & CUE) !== FILLER)) return false;
      at += found >> SPAN_BITS;
    }
    return true;
  }

  /** Reads a stretched word ("gooood") as the known one, and any other through its subwords. */
  private readUnknown(tokens: Tokens, at: number): void {
    const { table } = this;
    if (this.settings.subword === 0) return;
    reader.read(tokens.text, tokens.starts[at]);
    for (let keep = 2; keep > 0; keep--) {
      const id = unstretchedId(reader, keep);
      if (id === 0) break;
      this.singles[at] = table.find(id);
      if (this.singles[at] !== ABSENT) return;
    }
    if ((tokens.flags[at] & TITLE_CASE) === TITLE_CASE && reader.length <= LONGEST_NAME) return;
    const count = subwordIds(reader, subwords);
    for (let i = 0; i < count; i++) {
      const entry = table.find(subwords[i]);
      if (entry !== ABSENT) this.addOther(entry, at << SPAN_BITS);
    }
  }

  private addOther(entry: number, span: number): void {
    if (this.othersLength === this.others.length) {
      const larger = new Int32Array(this.othersLength * 2);
      larger.set(this.others);
      this.others = larger;
    }
    this.others[this.othersLength++] = entry;
    this.others[this.othersLength++] = span;
  }
}
