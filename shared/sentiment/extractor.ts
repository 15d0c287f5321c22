import { ABSENT, type FeatureTable, MAX_SLOTS, ROLE_BITS } from '../linear/feature-table.ts';
import type { Features } from '../linear/features.ts';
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
const slots = new Int32Array(MAX_FEATURES + 4 * WINDOW + others.length / 2);
const values = new Float32Array(slots.length);
const spans = new Int32Array(slots.length);
/** Two bits a slot, plain and negated, for whether the text in hand has had it. */
const seen = new Int32Array(MAX_SLOTS / 16);

/**
 * Writes an entry at `count`, and returns the next count. It is kept only if it is a feature and, where `once` is 1,
 * new to the text. A branch on either would often be mispredicted.
 */
function add(entry: number, value: number, span: number, once: number, count: number): number {
  const isFeature = (~entry >> INERT_BIT) & 1;
  const slot = (entry >> ROLE_BITS) & -isFeature;
  const bit = (slot << 1) | ((span >> NEGATED_BIT) & 1);
  const word = seen[bit >> 5];
  seen[bit >> 5] = word | ((isFeature & once) << bit);
  slots[count] = slot;
  values[count] = value;
  spans[count] = span;
  return (count + (isFeature & (~word >> bit))) | 0;
}

/** Reads a text that was scanned with its table: its words, phrases, negation features and subwords. */
export class SentimentExtractor {
  /** The weighted sums of the two halves of the features' loads. A model with few labels keeps its weights there. */
  readonly sums: Float64Array = new Float64Array(2);
  /** Where each feature first occurs. */
  readonly spans: Int32Array = spans;

  private count = 0;
  /** What `values` have yet to be multiplied by, while `slots` are still slots. */
  private scale = 0;
  private readonly found: Features = { ids: slots, values, count: 0 };
  private readonly matcher: Matcher;
  private readonly once: number;

  constructor(
    readonly table: FeatureTable,
    readonly settings: SentimentSettings,
  ) {
    this.matcher = new Matcher(table, settings);
    this.once = settings.repeats ? 0 : 1;
  }

  /** What it finds is valid until any extractor's next call. */
  extract(tokens: Tokens, from = 0, to: number = tokens.count): this {
    this.count = 0;
    for (let start = from, end = from; start < to && this.count < MAX_FEATURES; start = end) {
      end = windowEnd(tokens, start, to);
      this.matcher.match(tokens, start, end);
      this.collect(start, end - start);
      if (this.settings.repeats) this.mergeRepeats();
    }
    this.sum();
    return this;
  }

  /** The last text's features as rows of the table, for evidence, embeddings, ONNX and training. */
  features(): Features {
    const { count, scale } = this;
    const { rows } = this.table;
    for (let at = 0; at < count && scale !== 0; at++) {
      slots[at] = rows[slots[at]];
      values[at] *= scale;
    }
    this.scale = 0;
    this.found.count = count;
    return this.found;
  }

  private collect(first: number, length: number): void {
    const { once } = this;
    const { othersLength } = this.matcher;
    const origin = first << SPAN_BITS;
    let { count } = this;
    for (let at = 0; at < length; at++) {
      const weight = weights[at];
      const span = at << SPAN_BITS;
      if (weight > 0) {
        count = add(singles[at], weight, origin + span + 1, once, count);
        count = add(pairs[at], weight, origin + span + 2, once, count);
      } else {
        count = this.addInContext(pairs[at], span + 2, origin, this.addInContext(singles[at], span + 1, origin, count));
      }
    }
    for (let i = 0; i < othersLength; i += 2) count = this.addInContext(others[i], others[i + 1], origin, count);
    this.count = count;
  }

  /** A phrase is negated only if both its ends are, so that "like … not" keeps its own meaning. */
  private addInContext(entry: number, span: number, origin: number, count: number): number {
    const { table, settings, once } = this;
    const at = span >> SPAN_BITS;
    const length = span & SPAN_LENGTH;
    const weight = weights[at];
    if (entry & INERT || weight === 0) return count;
    const lastWeight = length > 1 ? weights[at + length - 1] : weight;
    if (lastWeight === 0) return count;
    const size = Math.abs(weight) * (length === 0 ? settings.subword : 1);
    if (weight > 0 || lastWeight > 0) return add(entry, size, origin + span, once, count);
    const next =
      settings.negated === 0 ? count : add(entry, size * settings.negated, origin + span + NEGATED, once, count);
    const negation =
      length === 0 ? ABSENT : table.find(negationId(table.cells[(entry >> ROLE_BITS) << 1] >>> ROLE_BITS));
    return add(negation, size, origin + span + (settings.repeats ? NEGATED : 0), once, next);
  }

  /** Term frequencies: each feature once, with the sum of its values. What is negated counts once, as in the paper. */
  private mergeRepeats(): void {
    const { count } = this;
    const places = new Map<number, number>();
    for (let at = 0; at < count; at++) {
      const known = places.get(slots[at]);
      const place = known ?? places.size;
      places.set(slots[at], place);
      if (known !== undefined) {
        if (!(spans[at] & NEGATED)) values[place] += values[at];
        continue;
      }
      values[place] = values[at];
      slots[place] = slots[at];
      spans[place] = spans[at];
    }
    this.count = places.size;
  }

  /** Adds the features up, scaled for the text's length, and clears `seen` for the next. */
  private sum(): void {
    const { count, table, sums } = this;
    const { cells } = table;
    const { damping, lengthPower } = this.settings;
    let squares = damping;
    let low = 0;
    let high = 0;
    for (let at = 0; at < count; at++) {
      const value = values[at];
      const load = cells[(slots[at] << 1) | 1];
      seen[slots[at] >> 4] = 0;
      squares += value * value;
      low += value * ((load << 16) >> 16);
      high += value * (load >> 16);
    }
    const scale = lengthPower === 0.5 ? 1 / Math.sqrt(squares) : squares ** -lengthPower;
    this.scale = scale;
    this.count = add(table.find(lengthId(count)), LENGTH_VALUE / scale, NO_SPAN, 0, count);
    const load = this.count > count ? cells[(slots[count] << 1) | 1] : 0;
    sums[0] = low * scale + LENGTH_VALUE * ((load << 16) >> 16);
    sums[1] = high * scale + LENGTH_VALUE * (load >> 16);
  }
}
