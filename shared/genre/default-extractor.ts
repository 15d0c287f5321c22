import { ABSENT, type FeatureTable, MAX_SLOTS, ROLE, ROLE_BITS } from '../linear/feature-table.ts';
import type { Features } from '../linear/features.ts';
import { PLAIN } from '../text/alphabet.ts';
import { CLASS, DIAERESIS, MARK } from '../text/characters.ts';
import { addLetter, joinIds } from '../text/hash.ts';
import { GLYPH, KIND, type Tokens, WORD } from '../text/tokens.ts';
import type { Extractor } from './extractor.ts';
import { measureStructure, STRUCTURE_MEASURES } from './structure.ts';
import { WordCounts } from './word-counts.ts';

/** A genre shows well before this many tokens, and reading no further keeps length from leaking the label. */
const MAX_TOKENS = 1000;
/** The last tokens are not settled until a few more are read: they may turn out to begin a link. */
export const TOKENS_NEEDED = MAX_TOKENS + 32;
const SHORTEST_STEM = 4;
const LONGEST_STEM = 6;
const STEM = 0x51ed270b;
const ENDING = 0x2545f491;
/** A word, a pair, three stems and an ending. */
const MOST_PER_TOKEN = 6;

/** The ids of a word's first letters and of its last three, given the id that those letters have as a word. */
export const stemId = (letters: number): number => letters ^ STEM;
export const endingId = (letters: number): number => letters ^ ENDING;

const MAX_MEASURES = STRUCTURE_MEASURES + ROLE;

// Shared by all extractors: extraction is synchronous, and V8 reads constant typed arrays fastest.
const featureIds = new Int32Array(MAX_MEASURES + MAX_TOKENS * MOST_PER_TOKEN);
const values = new Float32Array(featureIds.length);
const origins = new Int32Array(featureIds.length);
const classCounts = new Int32Array(ROLE + 1);
/** A bit for each row that the text in hand has. */
const present = new Int32Array(MAX_SLOTS / 32);
const words = new WordCounts();
/** By word number. */
const wordClasses = new Uint8Array(MAX_TOKENS);

/**
 * The measures of structure, then each word class's rate, then the words, word pairs, stems and endings that occur.
 * A table row's role is its word class, from 1.
 */
export class DefaultExtractor implements Extractor {
  readonly origins: Int32Array = origins;
  private readonly features: Features = { ids: featureIds, values, count: 0 };

  constructor(
    private readonly table: Pick<FeatureTable, 'find' | 'rows'>,
    private readonly abbreviations: ReadonlySet<number>,
    private readonly measures: number,
  ) {}

  extract(tokens: Tokens, from: number, end: number): Features {
    const { features, measures } = this;
    const { ids, flags } = tokens;
    const to = Math.min(end, from + MAX_TOKENS);
    words.clear(to - from);
    const { counts, lastSeen } = words;
    classCounts.fill(0);
    for (let id = 0; id < measures; id++) featureIds[id] = id;
    features.count = measures;
    let repeats = 0;
    for (let at = from; at < to; at++) {
      const kind = flags[at] & KIND;
      const word = words.add(ids[at]);
      if (counts[word] === 1) {
        const wordClass = this.add(ids[at], at);
        const partClass = kind === WORD ? this.addParts(tokens, at) : 0;
        wordClasses[word] = wordClass || partClass;
      } else if (kind <= GLYPH && at - lastSeen[word] <= 50) {
        repeats++;
      }
      lastSeen[word] = at;
      const pairClass = at > from ? this.add(joinIds(ids[at - 1], ids[at]), at) : 0;
      classCounts[pairClass || wordClasses[word]]++;
    }

    const { count } = features;
    const size = measureStructure(tokens, from, to, this.abbreviations, repeats, values);
    for (let id = STRUCTURE_MEASURES; id < measures; id++) {
      values[id] = Math.sqrt(classCounts[id - STRUCTURE_MEASURES + 1] / size);
    }
    // Dividing by the text's own count of words keeps values the same under any vocabulary, so that models add up.
    values.fill(words.size ** -0.5, measures, count);
    for (let i = measures; i < count; i++) present[(featureIds[i] - measures) >> 5] = 0;
    return features;
  }

  /** Notes a feature, once for each text, and returns its word class. */
  private add(id: number, at: number): number {
    const entry = this.table.find(id);
    if (entry === ABSENT) return 0;
    const row = this.table.rows[entry >> ROLE_BITS];
    if (!(present[row >> 5] & (1 << row))) {
      present[row >> 5] |= 1 << row;
      origins[this.features.count] = at;
      featureIds[this.features.count++] = this.measures + row;
    }
    return entry & ROLE;
  }

  /** Returns the class of the longest stem that has one, or else the ending's. */
  private addParts({ text, starts, ends }: Tokens, at: number): number {
    if (ends[at] - starts[at] < SHORTEST_STEM) return 0;
    let wordClass = 0;
    let letters = 0;
    let stem = 0;
    let lastOne = 0;
    let lastTwo = 0;
    let lastThree = 0;
    for (let i = starts[at], end = ends[at]; i < end; i++) {
      const entry = PLAIN.entryOf(text.charCodeAt(i));
      if ((entry & CLASS) === MARK) continue;
      const letter = entry & (DIAERESIS - 1);
      lastThree = addLetter(lastTwo, letter);
      lastTwo = addLetter(lastOne, letter);
      lastOne = letter;
      if (++letters > LONGEST_STEM) continue;
      stem = addLetter(stem, letter);
      if (letters >= SHORTEST_STEM) wordClass = this.add(stemId(stem), at) || wordClass;
    }
    const endingClass = letters > SHORTEST_STEM ? this.add(endingId(lastThree), at) : 0;
    return wordClass || endingClass;
  }
}
