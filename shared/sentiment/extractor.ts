import { ABSENT, type FeatureTable, ROLE_BITS } from '../feature-table.ts';
import type { Features } from '../scorer.ts';
import { joinIds } from '../text/hash.ts';
import { AFTER_PARAGRAPH, CAPITALISED, GLYPH, HAS_LOWER_CASE, KIND, type Tokens, WORD } from '../text/tokens.ts';
import { WordReader } from '../text/word.ts';
import { Context } from './context.ts';
import { lengthId, negationId, subwordIds, unstretchedId } from './ids.ts';
import { Matches, SPAN_BITS, SPAN_LENGTH } from './matches.ts';
import { CUE, EXTENDS, IDENTITY, INERT, MAX_PHRASE } from './roles.ts';
import type { SentimentSettings } from './settings.ts';
import { ScriptVariants } from './variants.ts';

/** An unknown word in Title Case is taken for a name, unless it is as long as a German compound. */
const LONGEST_NAME = 11;
const TITLE_CASE = CAPITALISED | HAS_LOWER_CASE;
export const NO_SPAN = -1;

const matches = new Matches();
const reader = new WordReader();
const subwords = new Int32Array(64);

/** Finds a text's features in one language's table: words, phrases, negation features and subwords. */
export class SentimentExtractor implements Features {
  ids: Int32Array = new Int32Array(256);
  values: Float32Array = new Float32Array(256);
  count = 0;
  /** Where each feature first occurs, as in `Matches`. */
  spans: Int32Array = new Int32Array(256);

  private readonly context: Context;
  private readonly variants: ScriptVariants | undefined;
  /** For each row, plain and negated: its place among the features, if the feature in that place points back. */
  private readonly places: Int32Array;
  private owners: Int32Array = new Int32Array(256);

  constructor(
    readonly table: FeatureTable,
    readonly settings: SentimentSettings,
    variants?: readonly [string, string],
  ) {
    this.context = new Context(settings, matches);
    this.variants = variants && new ScriptVariants(variants);
    this.places = new Int32Array(table.keys.length * 2);
  }

  /** The result is this object, and is valid until the next call. */
  extract(tokens: Tokens, from = 0, to: number = tokens.count): Features {
    this.match(tokens, from, to);
    this.collect();
    return this;
  }

  private match(tokens: Tokens, from: number, to: number): void {
    const { table, context } = this;
    const { flags } = tokens;
    const ids = this.variants ? this.variants.standardise(tokens, from, to) : tokens.ids;
    matches.count = 0;
    context.reset(from);
    // A cue phrase hides the cues inside it, and takes effect at its last token.
    let cue = 0;
    let cueStart = 0;
    let cueEnd = 0;
    let cueMatches = 0;
    for (let at = from; at < to; at++) {
      if (flags[at] & AFTER_PARAGRAPH) context.endSentence(at, at, false);
      const first = matches.count;
      const value = at < context.negatedTo ? -context.weight : context.weight;
      let id = ids[at];
      let entry = table.find(id);
      if (entry === ABSENT && (flags[at] & KIND) === WORD) {
        id = this.matchUnknown(tokens, at, value);
        if (id !== 0) entry = table.find(id);
      }
      const mayCue = at >= cueEnd;
      for (let end = at + 1; entry !== ABSENT; end++) {
        if (!(entry & INERT)) matches.add(entry >> ROLE_BITS, (at << SPAN_BITS) | (end - at), value);
        if (entry & CUE && mayCue) {
          cue = entry & CUE;
          cueStart = at;
          cueEnd = end;
          cueMatches = first;
        }
        if (!(entry & EXTENDS) || end === to || end - at === MAX_PHRASE) break;
        id = joinIds(id, ids[end]);
        entry = table.find(id);
      }
      if (at + 1 !== cueEnd) continue;
      if (cue === IDENTITY) matches.count = cueMatches;
      else context.meet(cue, cueStart, cueEnd, cueMatches, (flags[at] & KIND) === GLYPH ? 2 : 1);
    }
    context.endSentence(to, to, false);
  }

  /** Returns the id of the known word that this one stretches ("gooood"). Otherwise adds its subwords, and returns 0. */
  private matchUnknown(tokens: Tokens, at: number, value: number): number {
    const { table, settings } = this;
    if (settings.subword === 0) return 0;
    reader.read(tokens.text, tokens.starts[at]);
    for (let keep = 2; keep > 0; keep--) {
      const id = unstretchedId(reader, keep);
      if (id === 0) break;
      if (table.find(id) !== ABSENT) return id;
    }
    if ((tokens.flags[at] & TITLE_CASE) === TITLE_CASE && reader.length <= LONGEST_NAME) return 0;
    const count = subwordIds(reader, subwords);
    for (let i = 0; i < count; i++) {
      const entry = table.find(subwords[i]);
      if (entry !== ABSENT) matches.add(entry >> ROLE_BITS, at << SPAN_BITS, value * settings.subword);
    }
    return 0;
  }

  private collect(): void {
    const { table, settings } = this;
    const { rows, spans, values, count } = matches;
    this.reserve(2 * Math.min(count, table.keys.length) + 1);
    this.count = 0;
    for (let at = 0; at < count; at++) {
      const value = values[at];
      if (value > 0) {
        this.add(rows[at] << 1, value, spans[at], settings.repeats);
      } else if (value < 0) {
        if (settings.negated !== 0)
          this.add((rows[at] << 1) | 1, -value * settings.negated, spans[at], settings.repeats);
        const negation = spans[at] & SPAN_LENGTH ? table.rowOf(negationId(table.keys[rows[at]])) : ABSENT;
        if (negation !== ABSENT) this.add(negation << 1, -value, spans[at], false);
      }
    }
    this.normalise();
  }

  private add(owner: number, value: number, span: number, repeats: boolean): void {
    const known = this.places[owner];
    if (known < this.count && this.owners[known] === owner) {
      if (repeats) this.values[known] += value;
      return;
    }
    const place = this.count++;
    this.places[owner] = place;
    this.owners[place] = owner;
    this.ids[place] = owner >> 1;
    this.values[place] = value;
    this.spans[place] = span;
  }

  private normalise(): void {
    const { values, count } = this;
    const { damping, lengthPower } = this.settings;
    let squares = damping;
    for (let at = 0; at < count; at++) squares += values[at] * values[at];
    const factor = lengthPower === 0.5 ? 1 / Math.sqrt(squares) : squares ** -lengthPower;
    for (let at = 0; at < count; at++) values[at] *= factor;
    const length = this.table.rowOf(lengthId(count));
    if (length !== ABSENT) this.add(length << 1, 0.25, NO_SPAN, false);
  }

  private reserve(size: number): void {
    if (size <= this.ids.length) return;
    this.ids = new Int32Array(size * 2);
    this.values = new Float32Array(size * 2);
    this.spans = new Int32Array(size * 2);
    this.owners = new Int32Array(size * 2);
  }
}
