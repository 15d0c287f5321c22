import type { Longest } from '../bundle/language-files.ts';
import { ABSENT, type FeatureTable, ROLE_BITS, roleOf } from '../linear/feature-table.ts';
import { WordFinder } from '../space/word-finder.ts';
import { joinIds, spread } from '../text/hash.ts';
import { GLYPH, KIND, type Tokens, WORD } from '../text/tokens.ts';
import {
  classCounts,
  featureIds,
  MAX_TOKENS,
  NEAR,
  origins,
  parts,
  TableExtractor,
  values,
} from './table-extractor.ts';

/** Whether several tokens of this kind can make one word. The scanner's look-ups do not serve these. */
export const mayRun = (kind: number, { words }: Longest): boolean => kind === GLYPH || (words > 1 && kind === WORD);

/** A pair that ends in such a word must not have the id of the two as one word, which the longest match would take. */
export const pairId = (first: number, second: number, endsInRun: boolean): number =>
  joinIds(endsInRun ? ~first : first, second);

/** What a late word counts. Whole numbers add up faster. */
const ONCE = 256;
/** How much a word counts at each place. A title or a greeting tells most, so the first counts nine times. */
const EMPHASIS = Int32Array.from({ length: MAX_TOKENS }, (_, at) => ONCE + (8 * ONCE) / (1 + (at * at) / 625));
/** By feature: the emphasis of its occurrences. */
const masses = new Int32Array(values.length);
/** What the table lacks is added here, past the last feature, so that no branch has to tell. */
const NOWHERE = values.length - 1;

/** By a hash of its id: the last word that had it, and where. A clash can hide a repeat, and never invents one. */
const RECENT_BITS = 10;
const recentIds = new Int32Array(1 << RECENT_BITS);
const recentPlaces = new Int32Array(1 << RECENT_BITS);
const LONG_AGO = -NEAR - 1;

/**
 * Adds `mass` to an entry's feature, whose earlier mass stays if `kept` is 1. A new feature goes at `count`,
 * under its slot for now. Returns the next count.
 */
function add(places: Uint16Array, entry: number, mass: number, kept: number, at: number, count: number): number {
  const slot = entry >> ROLE_BITS;
  const known = places[slot + 1];
  const isNew = (known - 1) >>> 31;
  const place = known | (count & -isNew);
  places[slot + 1] = place;
  featureIds[count] = slot;
  origins[count] = at;
  masses[count] = 0;
  masses[place] = ((masses[place] & -kept) + mass) | 0;
  return (count + isNew) | 0;
}

/**
 * A word is one row, which has its stems and concepts folded in. An unknown word is its longest known stem and its
 * ending. Each has the root of its share of the text as its value, and a pair of words counts once.
 */
export class DefaultExtractor extends TableExtractor {
  private readonly finder: WordFinder;
  /** By slot, from that of ABSENT on: where the text in hand has it among its features, or 0. */
  private readonly places: Uint16Array;

  /** `runs` is the table in which it looks for words of several tokens. */
  constructor(
    table: Pick<FeatureTable, 'find' | 'rows'>,
    abbreviations: ReadonlySet<number>,
    measures: number,
    runs: FeatureTable,
    private readonly longest: Longest,
  ) {
    super(table, abbreviations, measures);
    this.finder = new WordFinder(runs, { ...longest, piece: 0 });
    this.places = new Uint16Array(table.rows.length + 1).fill(NOWHERE, 0, 1);
  }

  lengthAt(tokens: Tokens, at: number): number {
    return mayRun(tokens.flags[at] & KIND, this.longest) ? this.finder.takeLongest(tokens, at, tokens.count) : 1;
  }

  protected readWords(tokens: Tokens, from: number, to: number): number {
    const { table, finder, places, longest } = this;
    const { ids, flags, singles, pairs } = tokens;
    recentPlaces.fill(LONG_AGO);
    let count = this.measures;
    let repeats = 0;
    let total = 0;
    for (let at = from, previous = 0, length = 1; at < to; at += length) {
      const kind = flags[at] & KIND;
      let id = ids[at];
      let word = singles[at];
      let pair = pairs[at];
      length = 1;
      if (mayRun(kind, longest)) {
        length = finder.takeLongest(tokens, at, to);
        id = finder.id;
        word = table.find(id);
        pair = table.find(pairId(previous, id, true));
      }
      if (at === from) pair = ABSENT;
      const emphasis = EMPHASIS[at - from];
      let wordClass = roleOf(word);
      if (word === ABSENT && kind === WORD) {
        const { stems, count: stemCount, ending } = parts.read(tokens, at);
        for (let i = stemCount - 1; i >= 0 && word === ABSENT; i--) word = table.find(stems[i]);
        const end = ending ? table.find(ending) : ABSENT;
        count = add(places, end, emphasis, 1, at, count);
        wordClass = roleOf(word) || roleOf(end);
      }
      count = add(places, pair, ONCE, 0, at, add(places, word, emphasis, 1, at, count));
      classCounts[roleOf(pair) || wordClass]++;

      const recent = spread(id, RECENT_BITS);
      repeats += Number(recentIds[recent] === id) & Number(at - recentPlaces[recent] <= NEAR) & Number(kind <= GLYPH);
      recentIds[recent] = id;
      recentPlaces[recent] = at;
      total += emphasis;
      previous = id;
    }
    this.finish(count, total);
    return repeats;
  }

  /** Dividing by the text's own length keeps values the same under any vocabulary, so that models add up. */
  private finish(count: number, total: number): void {
    const { measures, places } = this;
    const { rows } = this.table;
    const share = 1 / total;
    for (let i = measures; i < count; i++) {
      places[featureIds[i] + 1] = 0;
      featureIds[i] = measures + rows[featureIds[i]];
      values[i] = Math.sqrt(masses[i] * share);
    }
    this.features.count = count;
  }
}
