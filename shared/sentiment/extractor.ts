import { ABSENT, type FeatureTable, ROLE_BITS } from '../feature-table.ts';
import { grown } from '../grown.ts';
import type { Features } from '../scorer.ts';
import type { Tokens } from '../text/tokens.ts';
import { lengthId, negationId } from './ids.ts';
import { Matcher } from './matcher.ts';
import { INERT, INERT_BIT } from './roles.ts';
import type { SentimentSettings } from './settings.ts';
import { NEGATED, NEGATED_BIT, NO_SPAN, SPAN_BITS, SPAN_LENGTH } from './spans.ts';
import { pairs, singles, weights, windowEnd } from './window.ts';

const LENGTH_VALUE = 0.25;

/** Turns a text into one language's features: words, phrases, negation features and subwords. */
export class SentimentExtractor implements Features {
  ids: Int32Array = new Int32Array(64);
  values: Float32Array = new Float32Array(64);
  count = 0;
  /** Where each feature first occurs. */
  spans: Int32Array = new Int32Array(64);

  private readonly matcher: Matcher;
  /** Two bits a row, plain and negated, for whether this text has had it. Small enough for the first-level cache. */
  private readonly seen: Int32Array;

  constructor(
    readonly table: FeatureTable,
    readonly settings: SentimentSettings,
    variants?: readonly [string, string],
  ) {
    this.matcher = new Matcher(table, settings, variants);
    this.seen = new Int32Array((table.keys.length >> 4) + 1);
  }

  /** The result is this object, and is valid until the next call. */
  extract(tokens: Tokens, from = 0, to: number = tokens.count): Features {
    this.count = 0;
    for (let start = from, end = from; start < to; start = end) {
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
    const { others, othersLength } = this.matcher;
    this.reserve(this.count + 4 * length + othersLength + 2);
    const { ids, values, spans } = this;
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

  private reserve(size: number): void {
    if (size <= this.ids.length) return;
    this.ids = grown(this.ids, size);
    this.values = grown(this.values, size);
    this.spans = grown(this.spans, size);
  }

  /** Writes a feature at `count`, and returns the next count. */
  private add(entry: number, value: number, span: number, count: number): number {
    this.ids[count] = entry >> ROLE_BITS;
    this.values[count] = value;
    this.spans[count] = span;
    return count + ((~entry >> INERT_BIT) & 1);
  }

  /** A phrase is negated only if both its ends are, so that "like … not" keeps its own meaning. */
  private addInContext(entry: number, span: number, origin: number, count: number): number {
    const { table, settings } = this;
    const at = span >> SPAN_BITS;
    const length = span & SPAN_LENGTH;
    const weight = weights[at];
    if (entry & INERT || weight === 0) return count;
    const size = Math.abs(weight) * (length === 0 ? settings.subword : 1);
    if (weight > 0 || (length > 1 && weights[at + length - 1] > 0)) return this.add(entry, size, origin + span, count);
    const next =
      settings.negated === 0 ? count : this.add(entry, size * settings.negated, origin + span + NEGATED, count);
    const negation = length === 0 ? ABSENT : table.find(negationId(table.keyAt(entry >> ROLE_BITS)));
    return this.add(negation, size, origin + span + (settings.repeats ? NEGATED : 0), next);
  }

  /** Keeps each feature's first occurrence. */
  private dropRepeats(from: number): void {
    const { ids, values, spans, seen, count } = this;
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
    const { ids, values, spans, count } = this;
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
    const { ids, values, count, seen } = this;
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
