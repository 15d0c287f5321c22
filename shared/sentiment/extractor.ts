import { type FeatureTable, ROLE_BITS } from '../linear/feature-table.ts';
import type { Features } from '../linear/features.ts';
import type { Tokens } from '../text/tokens.ts';
import { lengthId, negationId } from './ids.ts';
import { Matcher } from './matcher.ts';
import { INERT, INERT_BIT } from './roles.ts';
import type { SentimentSettings } from './settings.ts';
import { NEGATED, NO_SPAN, SPAN_BITS, SPAN_LENGTH } from './spans.ts';
import { entries, list, MAX_FEATURES, spans, weights, windowEnd } from './window.ts';

const LENGTH_VALUE = 0.25;
const LAST_STAMP = 255;

/** 0 for an entry that does not count. */
const values = new Float32Array(entries.length);

const lowOf = (load: number): number => (load << 16) >> 16;
const highOf = (load: number): number => load >> 16;

/** Reads a text that was scanned with its table: its words, phrases, negation features and subwords. */
export class SentimentExtractor {
  /** The weighted sums of the two halves of the features' loads. A model with few labels keeps its weights there. */
  readonly sums: Float64Array = new Float64Array(2);
  /** Where each of `features` first occurs. */
  readonly spans: Int32Array = spans;

  /** How many entries are listed, how many of them count, and the sum of their squared values. */
  private listed = 0;
  private counted = 0;
  private squares = 0;
  /** What `values` have yet to be multiplied by, while `entries` are not yet rows. */
  private scale = 0;
  /** The stamp of the last text that had each slot, plain and then negated. Entries that are no feature share place 0. */
  private readonly stamps: Uint8Array;
  private stamp = 0;
  private readonly found: Features = { ids: entries, values, count: 0 };
  private readonly matcher: Matcher;

  constructor(
    readonly table: FeatureTable,
    readonly settings: SentimentSettings,
  ) {
    this.matcher = new Matcher(table, settings);
    this.stamps = new Uint8Array(2 * table.rows.length + 1);
  }

  get bytes(): number {
    return this.stamps.length;
  }

  /** What it finds is valid until any extractor's next call. */
  extract(tokens: Tokens, from = 0, to: number = tokens.count): this {
    if (this.stamp === LAST_STAMP) this.stamps.fill(0);
    this.stamp = (this.stamp % LAST_STAMP) + 1;
    this.listed = this.counted = this.squares = this.sums[0] = this.sums[1] = 0;
    for (let start = from, end = from; start < to && this.counted < MAX_FEATURES; start = end) {
      end = windowEnd(tokens, start, to);
      const base = this.listed;
      this.listed = this.matcher.match(tokens, start, end, base);
      this.add(base, start);
      if (end < to || this.settings.repeats) this.compact(base);
      if (this.settings.repeats) this.mergeRepeats();
    }
    this.scaleForLength();
    return this;
  }

  /** The last text's features as rows of the table, for evidence, embeddings, ONNX and training. */
  features(): Features {
    const { scale } = this;
    const { rows } = this.table;
    if (scale === 0) return this.found;
    this.compact(0);
    for (let at = 0; at < this.listed; at++) {
      entries[at] = rows[entries[at] >> ROLE_BITS];
      values[at] *= scale;
    }
    this.scale = 0;
    this.found.count = this.listed;
    return this.found;
  }

  /**
   * Gives the entries from `base` on their values, and adds them up. The window opens at the token `first`.
   * It calls nothing that V8 would not inline, so that its sums stay in registers.
   */
  private add(base: number, first: number): void {
    const { table, settings, stamps, sums } = this;
    const { cells } = table;
    const stamp = this.stamp | 0;
    // No stamp equals this one, so with `repeats` a plain feature counts each time.
    const plainStampIfKnown = settings.repeats ? LAST_STAMP + 1 : stamp;
    const origin = first << SPAN_BITS;
    const matched = this.listed | 0;
    let listed = matched;
    let counted = 0;
    let squares = 0;
    let low = 0;
    let high = 0;
    for (let place = base | 0; place < listed; place = (place + 1) | 0) {
      const entry = entries[place];
      const span = spans[place];
      const at = (span - origin) >> SPAN_BITS;
      const length = span & SPAN_LENGTH;
      const isFeature = (~entry >> INERT_BIT) & 1;
      const slot = (entry >> ROLE_BITS) & -isFeature;
      let stampPlace = (slot + isFeature) | 0;
      let stampIfKnown = plainStampIfKnown;
      let value = weights[at];
      // A phrase that reaches into a muted one would give it away.
      const last = weights[length === 0 ? at : (at + length - 1) | 0];
      if (value <= 0 || last <= 0 || length === 0) {
        // A phrase is negated only if both its ends are, so that "like … not" keeps its own meaning.
        const isNegated = value < 0 && last < 0 && !(entry & INERT);
        value = last === 0 ? 0 : Math.abs(value) * (length === 0 ? settings.subword : 1);
        if (isNegated) stampIfKnown = stamp;
        // Past `matched` stand the negation features that this lists.
        if (isNegated && place < matched) {
          if (length > 0) listed = list(table.find(negationId(cells[slot << 1] >>> ROLE_BITS)), span, listed);
          spans[place] = span | NEGATED;
          stampPlace = (stampPlace + (cells.length >> 1)) | 0;
          value *= settings.negated;
        }
        if (value === 0) {
          values[place] = 0;
          continue;
        }
      }
      // Whether the text has had a feature cannot be predicted, so that is no branch.
      const isCounted = isFeature & ((0 - (stamps[stampPlace] ^ stampIfKnown)) >> 31);
      const load = cells[(slot << 1) | 1];
      stamps[stampPlace] = stamp;
      value *= isCounted;
      values[place] = value;
      counted = (counted + isCounted) | 0;
      squares += value * value;
      low += value * lowOf(load);
      high += value * highOf(load);
    }
    this.listed = listed;
    this.counted += counted;
    this.squares += squares;
    sums[0] += low;
    sums[1] += high;
  }

  /** Drops the entries from `base` on that do not count. */
  private compact(base: number): void {
    let count = base;
    for (let place = base; place < this.listed; place++) {
      const value = values[place];
      entries[count] = entries[place];
      spans[count] = spans[place];
      values[count] = value;
      count += Number(value !== 0);
    }
    this.listed = count;
  }

  /** Term frequencies: each feature once, with the sum of its values. */
  private mergeRepeats(): void {
    const places = new Map<number, number>();
    for (let at = 0; at < this.listed; at++) {
      const known = places.get(entries[at]);
      if (known !== undefined) {
        this.squares += 2 * values[known] * values[at];
        values[known] += values[at];
        continue;
      }
      const place = places.size;
      places.set(entries[at], place);
      values[place] = values[at];
      entries[place] = entries[at];
      spans[place] = spans[at];
    }
    this.listed = this.counted = places.size;
  }

  /** Also adds the feature that tells the length. */
  private scaleForLength(): void {
    const { listed, table, sums } = this;
    const { damping, lengthPower } = this.settings;
    const squares = damping + this.squares;
    const scale = lengthPower === 0.5 ? 1 / Math.sqrt(squares) : squares ** -lengthPower;
    this.scale = scale;
    this.listed = list(table.find(lengthId(this.counted)), NO_SPAN, listed);
    values[listed] = LENGTH_VALUE / scale;
    const load = this.listed > listed ? table.cells[((entries[listed] >> ROLE_BITS) << 1) | 1] : 0;
    sums[0] = sums[0] * scale + LENGTH_VALUE * lowOf(load);
    sums[1] = sums[1] * scale + LENGTH_VALUE * highOf(load);
  }
}
