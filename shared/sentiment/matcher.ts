import { ABSENT, type FeatureTable, roleOf } from '../linear/feature-table.ts';
import { joinIds } from '../text/hash.ts';
import { AFTER_PARAGRAPH, followsPause, GLYPH, KIND, PAUSES, TITLE_CASE, type Tokens, WORD } from '../text/tokens.ts';
import { WordReader } from '../text/word.ts';
import { Context } from './context.ts';
import { isStretched, subwordIds, unstretchedId } from './ids.ts';
import { CUE, DENIAL, EXTENDS_BIT, FILLER, MAX_PHRASE, SENTENCE_END } from './roles.ts';
import type { SentimentSettings } from './settings.ts';
import { SPAN_BITS } from './spans.ts';
import { entries, list, spans, WINDOW, weights } from './window.ts';

/** An unknown word in Title Case is taken for a name, unless it is as long as a German compound. */
const LONGEST_NAME = 11;

/** For each token, `length << SPAN_BITS | cue` of the longest cue phrase that it begins. A pair's cue may be 0. */
const phraseCues = new Int32Array(WINDOW);
/** The tokens that begin a phrase which may go on, and its id so far. */
const openStarts = new Int32Array(WINDOW);
const openIds = new Int32Array(WINDOW);
/** The few tokens that are unknown, begin a cue, or follow a pause or a paragraph. */
const notable = new Int32Array(WINDOW);
const reader = new WordReader();
const subwords = new Int32Array(64);

/** Lists the entries of a window of text, and writes its tokens' weights. */
export class Matcher {
  /** The window's tokens have the entries from here on, one each. Its phrases and subwords follow. */
  private base = 0;
  private count = 0;
  private readonly context: Context;

  constructor(
    private readonly table: FeatureTable,
    private readonly settings: SentimentSettings,
  ) {
    this.context = new Context(settings, (from, to) => this.isBare(from, to));
  }

  /** Lists after the first `base` entries, and returns the new count. */
  match(tokens: Tokens, from: number, to: number, base: number): number {
    this.base = base;
    const open = this.listScanned(tokens, from, to);
    if (open > 0) this.listLongPhrases(tokens.ids, from, to, open);
    this.followCues(tokens, from, to);
    return this.count;
  }

  /** Lists the words and pairs that the scanner found, and returns how many pairs begin a longer phrase. */
  private listScanned({ singles, pairs }: Tokens, from: number, to: number): number {
    const { base } = this;
    let count = base + to - from;
    let open = 0;
    for (let token = from; token < to; token++) {
      const at = token - from;
      const single = singles[token];
      const pair = token + 1 < to ? pairs[token + 1] | (single >> 31) : ABSENT;
      const role = roleOf(pair);
      entries[base + at] = single;
      spans[base + at] = (token << SPAN_BITS) | 1;
      count = list(pair, (token << SPAN_BITS) | 2, count);
      weights[at] = 1;
      phraseCues[at] = (2 << SPAN_BITS) | (role & CUE);
      openStarts[open] = token;
      open += (role >> EXTENDS_BIT) & 1;
    }
    this.count = count;
    return open;
  }

  /** Lengthens all open phrases by a token at a time, so that no look-up waits for another, and none is a branch. */
  private listLongPhrases(ids: Int32Array, from: number, to: number, openPairs: number): void {
    const { table } = this;
    let { count } = this;
    for (let i = 0; i < openPairs; i++) openIds[i] = joinIds(ids[openStarts[i]], ids[openStarts[i] + 1]);
    for (let length = 3, open = openPairs; open > 0 && length <= MAX_PHRASE; length++) {
      const longer = openStarts[open - 1] + length > to ? open - 1 : open;
      open = 0;
      for (let i = 0; i < longer; i++) {
        const start = openStarts[i];
        const id = joinIds(openIds[i], ids[start + length - 1]);
        const entry = table.find(id);
        const role = roleOf(entry);
        count = list(entry, (start << SPAN_BITS) | length, count);
        if (role & CUE) phraseCues[start - from] = (length << SPAN_BITS) | (role & CUE);
        openStarts[open] = start;
        openIds[open] = id;
        open += (role >> EXTENDS_BIT) & 1;
      }
    }
    this.count = count;
  }

  /** Visits the few tokens that need it: reads unknown words, and has the context meet each cue. */
  private followCues(tokens: Tokens, from: number, to: number): void {
    const { context, base } = this;
    const { flags } = tokens;
    const length = to - from;
    const pauses = this.settings.pauses ? PAUSES : 0;
    let count = 0;
    for (let at = 0; at < length; at++) {
      const single = entries[base + at];
      const flag = flags[from + at];
      // FILLER and ABSENT both have all CUE bits set, so adding 1 clears them; an ABSENT token shows by its sign.
      const reasons =
        (((single + 1) & CUE) >> 1) | (phraseCues[at] & CUE) | (flag & AFTER_PARAGRAPH) | ((pauses >> flag) & 1);
      notable[count] = at;
      count += ((0 - reasons) | single) >>> 31;
    }
    context.reset();
    // A cue phrase hides the cues inside it.
    let cueEnd = 0;
    for (let i = 0; i < count; i++) {
      const at = notable[i];
      const flag = flags[from + at];
      if (flag & AFTER_PARAGRAPH && at >= cueEnd) context.meet(SENTENCE_END, at, at, 1);
      if (entries[base + at] === ABSENT && (flag & KIND) === WORD) this.readUnknown(tokens, from + at, base + at);
      const found = this.longestCue(at);
      if (at < cueEnd) continue;
      if (found === 0) {
        if (pauses && followsPause(flags, from + at)) context.pause(at);
        continue;
      }
      cueEnd = at + (found >> SPAN_BITS);
      context.meet(found & CUE, at, cueEnd, (flag & KIND) === GLYPH ? 2 : 1);
    }
    context.meet(SENTENCE_END, length, length, 1);
  }

  /** `length << SPAN_BITS | cue` of the longest cue that starts here, or 0. */
  private longestCue(at: number): number {
    const single = roleOf(entries[this.base + at]) & CUE;
    return phraseCues[at] & CUE ? phraseCues[at] : single && (1 << SPAN_BITS) | single;
  }

  private isBare(from: number, to: number): boolean {
    for (let at = from; at < to; ) {
      const found = this.longestCue(at);
      if (found === 0 || ((found & CUE) > DENIAL && (found & CUE) !== FILLER)) return false;
      at += found >> SPAN_BITS;
    }
    return true;
  }

  /** Reads a stretched word ("gooood") as the known one, and any other through its subwords. */
  private readUnknown(tokens: Tokens, token: number, place: number): void {
    const { table } = this;
    if (this.settings.subword === 0) return;
    reader.reread(tokens, token);
    for (let keep = 2; keep > 0 && isStretched(reader); keep--) {
      entries[place] = table.find(unstretchedId(reader, keep));
      if (entries[place] !== ABSENT) return;
    }
    if ((tokens.flags[token] & TITLE_CASE) === TITLE_CASE && reader.length <= LONGEST_NAME) return;
    let { count } = this;
    for (let i = 0, grams = subwordIds(reader, subwords); i < grams; i++)
      count = list(table.find(subwords[i]), token << SPAN_BITS, count);
    this.count = count;
  }
}
