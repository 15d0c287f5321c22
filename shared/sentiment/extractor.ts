import { ABSENT, type FeatureTable, ROLE_BITS } from '../feature-table.ts';
import type { Features } from '../scorer.ts';
import type { Tokens } from '../text/tokens.ts';
import { lengthId, negationId } from './ids.ts';
import { Matcher } from './matcher.ts';
import { INERT, INERT_BIT } from './roles.ts';
import type { SentimentSettings } from './settings.ts';
import { NEGATED, NO_SPAN, SPAN_BITS, SPAN_LENGTH } from './spans.ts';

const LENGTH_VALUE = 0.25;
const LAST_STAMP = 255;

/** Turns a text into one language's features: words, phrases, negation features and subwords. */
export class SentimentExtractor implements Features {
  ids: Int32Array = new Int32Array(0);
  values: Float32Array = new Float32Array(0);
  count = 0;
  /** Where each feature first occurs. */
  spans: Int32Array = new Int32Array(0);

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
    const { matcher, settings } = this;
    matcher.match(tokens, from, to);
    this.begin(4 * (to - from) + matcher.othersLength);
    const { singles, pairs, others } = matcher;
    const { values } = matcher.context;
    for (let at = from; at < to; at++) {
      const value = values[at];
      if (value > 0) {
        this.add(singles[at], value, (at << SPAN_BITS) | 1);
        this.add(pairs[at], value, (at << SPAN_BITS) | 2);
      } else {
        this.addInContext(singles[at], 1, (at << SPAN_BITS) | 1);
        this.addInContext(pairs[at], 1, (at << SPAN_BITS) | 2);
      }
    }
    for (let i = 0; i < matcher.othersLength; i += 2) {
      this.addInContext(others[i], others[i + 1] & SPAN_LENGTH ? 1 : settings.subword, others[i + 1]);
    }
    if (settings.repeats) this.mergeRepeats();
    this.normalise();
    return this;
  }

  private begin(matches: number): void {
    const most = 2 + (this.settings.repeats ? matches : Math.min(matches, this.seen.length));
    if (this.ids.length < most) {
      this.ids = new Int32Array(most * 2);
      this.values = new Float32Array(most * 2);
      this.spans = new Int32Array(most * 2);
    }
    this.count = 0;
    if (this.stamp === LAST_STAMP) this.seen.fill(0);
    this.stamp = (this.stamp % LAST_STAMP) + 1;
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
  private addInContext(entry: number, worth: number, span: number): void {
    const { table, settings } = this;
    const { values } = this.matcher.context;
    const at = span >> SPAN_BITS;
    const value = values[at];
    if (entry & INERT || value === 0) return;
    const size = Math.abs(value) * worth;
    if (value > 0 || values[at + Math.max((span & SPAN_LENGTH) - 1, 0)] > 0) {
      this.add(entry, size, span);
      return;
    }
    if (settings.negated !== 0) this.add(entry, size * settings.negated, span | NEGATED);
    if (span & SPAN_LENGTH) this.add(table.find(negationId(table.keys[entry >> ROLE_BITS])), size, span, false);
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
