import { ABSENT, ROLE, ROLE_BITS } from '../linear/feature-table.ts';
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
import { WordCounts } from './word-counts.ts';

const words = new WordCounts();
/** By word number. */
const wordClasses = new Uint8Array(MAX_TOKENS);

/** For the bundles of release 0.1.0: every word, pair, stem and ending that occurs, once and with the same value. */
export class FirstExtractor extends TableExtractor {
  /** By row: 1 if the text in hand has it. */
  private readonly present = new Uint8Array(this.table.rows.length);

  protected readWords(tokens: Tokens, from: number, to: number): number {
    const { features, measures } = this;
    const { ids, flags, singles, pairs } = tokens;
    words.clear(to - from);
    features.count = measures;
    const { counts, lastSeen } = words;
    let repeats = 0;
    for (let at = from; at < to; at++) {
      const kind = flags[at] & KIND;
      const word = words.add(ids[at]);
      if (counts[word] === 1) {
        const wordClass = this.addOnce(singles[at], at);
        const partClass = kind === WORD ? this.addParts(tokens, at) : 0;
        wordClasses[word] = wordClass || partClass;
      } else if (kind <= GLYPH && at - lastSeen[word] <= NEAR) {
        repeats++;
      }
      lastSeen[word] = at;
      const pairClass = at > from ? this.addOnce(pairs[at], at) : 0;
      classCounts[pairClass || wordClasses[word]]++;
    }
    values.fill(words.size ** -0.5, measures, features.count);
    for (let i = measures; i < features.count; i++) this.present[featureIds[i] - measures] = 0;
    return repeats;
  }

  /** Returns the class of the longest stem that has one, or else the ending's. */
  private addParts(tokens: Tokens, at: number): number {
    const { stems, count, ending } = parts.read(tokens, at);
    let wordClass = 0;
    for (let i = 0; i < count; i++) wordClass = this.addOnce(this.table.find(stems[i]), at) || wordClass;
    const endingClass = ending ? this.addOnce(this.table.find(ending), at) : 0;
    return wordClass || endingClass;
  }

  /** Notes a feature unless the text has had it, and returns its word class. */
  private addOnce(entry: number, at: number): number {
    if (entry === ABSENT) return 0;
    const row = this.table.rows[entry >> ROLE_BITS];
    if (!this.present[row]) {
      this.present[row] = 1;
      origins[this.features.count] = at;
      featureIds[this.features.count++] = this.measures + row;
    }
    return entry & ROLE;
  }
}
