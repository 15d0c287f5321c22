import { ABSENT, type FeatureTable, ROLE_BITS } from '../feature-table.ts';
import { grown } from '../grown.ts';
import type { Features } from '../scorer.ts';
import type { Tokens } from '../text/tokens.ts';
import { lengthId, negationId } from './ids.ts';
import { Matcher } from './matcher.ts';
import { INERT, INERT_BIT } from './roles.ts';
import type { SentimentSettings } from './settings.ts';
import { NEGATED, NO_SPAN, SPAN_BITS, SPAN_LENGTH } from './spans.ts';
import { pairs, singles, weights, windowEnd } from './window.ts';

const LENGTH_VALUE = 0.25;
const LAST_STAMP = 255;

/** Turns a text into one language's features: words, phrases, negation features and subwords. */
export class SentimentExtractor implements Features {
  ids: Int32Array = new Int32Array(64);
  values: Float32Array = new Float32Array(64);
  count = 0;
  /** Where each feature first occurs. */
  spans: Int32Array = new Int32Array(64);

  private readonly matcher: Matcher;
  /** By row + 1, plain and then negated: the stamp of the last text that held it. */
  private readonly seen: Uint8Array;
  private stamp = 0;

  constructor(
    readonly table: FeatureTable,
    readonly settings: SentimentSettings,
    variants?: readonly [string, string],
  ) {
    this.matcher = new Matcher(table, settings, variants);
    this.seen = new Uint8Array(2 * (table.keys.length + 1));
  }

  /** The result is this object, and is valid until the next call. */
  extract(tokens: Tokens, from = 0, to: number = tokens.count): Features {
    this.count = 0;
    if (this.stamp === LAST_STAMP) this.seen.fill(0);
    this.stamp = (this.stamp % LAST_STAMP) + 1;
    for (let start = from, end = from; start < to; start = end) {
      end = windowEnd(tokens, start, to);
      this.matcher.match(tokens, start, end);
      this.collect(start, end - start);
      if (this.settings.repeats) this.mergeRepeats();
    }
    this.normalise();
    return this;
  }

  private collect(first: number, length: number): void {
    const { others, othersLength } = this.matcher;
    this.reserve(this.count + 4 * length + othersLength + 2);
    const origin = first << SPAN_BITS;
    for (let at = 0; at < length; at++) {
      const weight = weights[at];
      const span = at << SPAN_BITS;
      if (weight > 0) {
        this.add(singles[at], weight, origin + span + 1);
        this.add(pairs[at], weight, origin + span + 2);
      } else {
        this.addInContext(singles[at], span + 1, origin);
        this.addInContext(pairs[at], span + 2, origin);
      }
    }
    for (let i = 0; i < othersLength; i += 2) this.addInContext(others[i], others[i + 1], origin);
  }

  private reserve(size: number): void {
    if (size <= this.ids.length) return;
    this.ids = grown(this.ids, size);
    this.values = grown(this.values, size);
    this.spans = grown(this.spans, size);
  }

  /** Always writes, and counts the write only if the entry is a feature and new: a branch would be mispredicted. */
  private add(entry: number, value: number, span: number, repeats: boolean = this.settings.repeats): void {
    const { seen, count, stamp } = this;
    const row = entry >> ROLE_BITS;
    const place = span & NEGATED ? row + 1 + (seen.length >> 1) : row + 1;
    const isNew = repeats ? 1 : -(seen[place] ^ stamp) >>> 31;
    seen[place] = stamp;
    this.ids[count] = row;
    this.values[count] = value;
    this.spans[count] = span;
    this.count = count + (isNew & (~entry >>> INERT_BIT));
  }

  /** A phrase is negated only if both its ends are, so that "like … not" keeps its own meaning. */
  private addInContext(entry: number, span: number, origin: number): void {
    const { table, settings } = this;
    const at = span >> SPAN_BITS;
    const length = span & SPAN_LENGTH;
    const weight = weights[at];
    if (entry & INERT || weight === 0) return;
    const size = Math.abs(weight) * (length === 0 ? settings.subword : 1);
    if (weight > 0 || (length > 1 && weights[at + length - 1] > 0)) {
      this.add(entry, size, origin + span);
      return;
    }
    if (settings.negated !== 0) this.add(entry, size * settings.negated, origin + span + NEGATED);
    if (length > 0) this.add(table.find(negationId(table.keys[entry >> ROLE_BITS])), size, origin + span, false);
  }

  /** Term frequencies: each row once, with the sum of its values. */
  private mergeRepeats(): void {
    const { ids, values, spans, count } = this;
    const places = new Map<number, number>();
    for (let at = 0; at < count; at++) {
      const known = places.get(ids[at]);
      const place = known ?? places.size;
      places.set(ids[at], place);
      values[place] = values[at] + (known === undefined ? 0 : values[place]);
      if (known !== undefined) continue;
      ids[place] = ids[at];
      spans[place] = spans[at];
    }
    this.count = places.size;
  }

  private normalise(): void {
    const { values, count } = this;
    const { damping, lengthPower } = this.settings;
    let squares = damping;
    for (let at = 0; at < count; at++) squares += values[at] * values[at];
    const factor = lengthPower === 0.5 ? 1 / Math.sqrt(squares) : squares ** -lengthPower;
    for (let at = 0; at < count; at++) values[at] *= factor;
    const length = this.table.find(lengthId(count));
    if (length !== ABSENT) this.add(length, LENGTH_VALUE, NO_SPAN);
  }
}
