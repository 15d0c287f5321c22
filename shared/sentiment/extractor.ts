import { ABSENT, type FeatureTable, MAX_ROWS, ROLE_BITS } from '../linear/feature-table.ts';
import type { Features } from '../linear/scorer.ts';
import type { Tokens } from '../text/tokens.ts';
import { lengthId, negationId } from './ids.ts';
import { Matcher } from './matcher.ts';
import { INERT, INERT_BIT } from './roles.ts';
import type { SentimentSettings } from './settings.ts';
import { NEGATED, NEGATED_BIT, NO_SPAN, SPAN_BITS, SPAN_LENGTH } from './spans.ts';
import { others, pairs, singles, WINDOW, weights, windowEnd } from './window.ts';

const LENGTH_VALUE = 0.25;
/** A text is read until it has this many distinct features, which only a dictionary would. */
const MAX_FEATURES = 2 ** 17;

// Shared by all extractors, like the window's buffers. One window's matches fit after the most features.
const ids = new Int32Array(MAX_FEATURES + 4 * WINDOW + others.length / 2);
const values = new Float32Array(ids.length);
const spans = new Int32Array(ids.length);
/** Two bits a row, plain and negated, for whether the text in hand has had it. */
const seen = new Int32Array(MAX_ROWS / 16);

/** Turns a text into one language's features: words, phrases, negation features and subwords. */
export class SentimentExtractor implements Features {
  readonly ids: Int32Array = ids;
  readonly values: Float32Array = values;
  count = 0;
  /** Where each feature first occurs. */
  readonly spans: Int32Array = spans;

  private readonly matcher: Matcher;

  constructor(
    readonly table: FeatureTable,
    readonly settings: SentimentSettings,
    variants?: readonly [string, string],
  ) {
    this.matcher = new Matcher(table, settings, variants);
  }

  /** The result is this object, and is valid until any extractor's next call. */
  extract(tokens: Tokens, from = 0, to: number = tokens.count): Features {
    this.count = 0;
    for (let start = from, end = from; start < to && this.count < MAX_FEATURES; start = end) {
      end = windowEnd(tokens, start, to);
      this.matcher.match(tokens, start, end);
      const before = this.count;
      this.collect(start, end - start);
      if (this.settings.repeats) this.mergeRepeats();
      else this.dropRepeats(before);
    }
    this.normalise();
    return this;
  }

  /** Appends every occurrence of a feature. */
  private collect(first: number, length: number): void {
    const { othersLength } = this.matcher;
    const origin = first << SPAN_BITS;
    let { count } = this;
    for (let at = 0; at < length; at++) {
      const weight = weights[at];
      const span = at << SPAN_BITS;
      if (weight > 0) {
        // Each is written, and kept only if it is a feature: a branch on that would often be mispredicted.
        ids[count] = singles[at] >> ROLE_BITS;
        values[count] = weight;
        spans[count] = origin + span + 1;
        count += (~singles[at] >> INERT_BIT) & 1;
        ids[count] = pairs[at] >> ROLE_BITS;
        values[count] = weight;
        spans[count] = origin + span + 2;
        count += (~pairs[at] >> INERT_BIT) & 1;
      } else {
        count = this.addInContext(pairs[at], span + 2, origin, this.addInContext(singles[at], span + 1, origin, count));
      }
    }
    for (let i = 0; i < othersLength; i += 2) count = this.addInContext(others[i], others[i + 1], origin, count);
    this.count = count;
  }

  /** Writes a feature at `count`, and returns the next count. */
  private add(entry: number, value: number, span: number, count: number): number {
    ids[count] = entry >> ROLE_BITS;
    values[count] = value;
    spans[count] = span;
    return count + ((~entry >> INERT_BIT) & 1);
  }

  /** A phrase is negated only if both its ends are, so that "like … not" keeps its own meaning. */
  private addInContext(entry: number, span: number, origin: number, count: number): number {
    const { table, settings } = this;
    const at = span >> SPAN_BITS;
    const length = span & SPAN_LENGTH;
    const weight = weights[at];
    if (entry & INERT || weight === 0) return count;
    const lastWeight = length > 1 ? weights[at + length - 1] : weight;
    if (lastWeight === 0) return count;
    const size = Math.abs(weight) * (length === 0 ? settings.subword : 1);
    if (weight > 0 || lastWeight > 0) return this.add(entry, size, origin + span, count);
    const next =
      settings.negated === 0 ? count : this.add(entry, size * settings.negated, origin + span + NEGATED, count);
    const negation = length === 0 ? ABSENT : table.find(negationId(table.keyAt(entry >> ROLE_BITS)));
    return this.add(negation, size, origin + span + (settings.repeats ? NEGATED : 0), next);
  }

  /** Keeps each feature's first occurrence. */
  private dropRepeats(from: number): void {
    const { count } = this;
    let kept = from;
    for (let at = from; at < count; at++) {
      const row = ids[at];
      const span = spans[at];
      const bit = (row << 1) | ((span >> NEGATED_BIT) & 1);
      const word = seen[bit >> 5];
      seen[bit >> 5] = word | (1 << bit);
      ids[kept] = row;
      values[kept] = values[at];
      spans[kept] = span;
      kept += (~word >> bit) & 1;
    }
    this.count = kept;
  }

  /** Term frequencies: each row once, with the sum of its values. What is negated counts once, as in the paper. */
  private mergeRepeats(): void {
    const { count } = this;
    const places = new Map<number, number>();
    for (let at = 0; at < count; at++) {
      const known = places.get(ids[at]);
      const place = known ?? places.size;
      places.set(ids[at], place);
      if (known !== undefined) {
        if (!(spans[at] & NEGATED)) values[place] += values[at];
        continue;
      }
      values[place] = values[at];
      ids[place] = ids[at];
      spans[place] = spans[at];
    }
    this.count = places.size;
  }

  /** Scales the values for the text's length, and clears `seen` for the next. */
  private normalise(): void {
    const { count } = this;
    const { damping, lengthPower } = this.settings;
    let squares = damping;
    for (let at = 0; at < count; at++) squares += values[at] * values[at];
    const factor = lengthPower === 0.5 ? 1 / Math.sqrt(squares) : squares ** -lengthPower;
    for (let at = 0; at < count; at++) {
      values[at] *= factor;
      seen[ids[at] >> 4] = 0;
    }
    this.count = this.add(this.table.find(lengthId(count)), LENGTH_VALUE, NO_SPAN, count);
  }
}
