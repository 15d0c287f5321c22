import { grown } from '../base/grown.ts';
import { ABSENT, type FeatureTable, ROLE_BITS } from '../linear/feature-table.ts';
import type { Features } from '../linear/features.ts';
import { subwordIds } from '../sentiment/ids.ts';
import { SPAN_BITS, SPAN_LENGTH } from '../sentiment/spans.ts';
import { GLYPH, KIND, type Tokens, WORD } from '../text/tokens.ts';
import { MAX_LETTERS, WordReader } from '../text/word.ts';
import { conceptId, type Lexicon, SHARE_STEP } from './lexicon.ts';

/** How a `text` model's features are extracted. */
export type TextFeatures = {
  concepts: number;
  /** The length of the model's own features, against about 1 for the concepts. */
  own: number;
  /** The value of each letter 4-gram of a word that the model does not know. */
  subword: number;
  /** Added to a text's squared length, so that one faint word is not read as a whole sentence. */
  damping: number;
};

/** What the extractor needs of a lexicon. */
export type Mixes = Pick<Lexicon, 'starts' | 'concepts' | 'shares'> & {
  finder: Pick<Lexicon['finder'], 'table' | 'find'>;
};

const reader = new WordReader();
const subwords = new Int32Array(MAX_LETTERS);

/** Reads a text as the concepts of its words, and as the words, pairs and subwords of the model's own rows. */
export class TextExtractor {
  /** Where each feature stands. */
  spans: Int32Array = new Int32Array(256);
  /** How many of the features, from the first, are concepts. */
  concepts = 0;
  private readonly found: Features = { ids: new Int32Array(256), values: new Float32Array(256), count: 0 };
  private readonly rowOfConcept: Int32Array;
  private readonly isFound: Uint8Array;

  constructor(
    private readonly table: FeatureTable,
    private readonly settings: TextFeatures,
  ) {
    this.rowOfConcept = Int32Array.from({ length: settings.concepts }, (_, at) => table.rowOf(conceptId(at)));
    this.isFound = new Uint8Array(table.keys.length);
  }

  /**
   * The tokens were scanned with the table. In a language that had no rows, the model's own features count only where
   * the lexicon has no word: a product's name carries over, but English "die" says nothing of German.
   */
  extract(tokens: Tokens, from: number, to: number, lexicon: Mixes, isTaught: boolean): Features {
    const { found, settings, isFound } = this;
    const { ids, flags, singles, pairs } = tokens;
    found.count = 0;
    const words = this.addConcepts(tokens, from, to, lexicon);
    this.concepts = found.count;
    for (let at = from; at < to; at++) {
      const kind = flags[at] & KIND;
      const span = at << SPAN_BITS;
      if (!isTaught) {
        if (singles[at] !== ABSENT && kind !== GLYPH && lexicon.finder.table.find(ids[at]) === ABSENT)
          this.addOwn(singles[at], 1, span + 1);
        continue;
      }
      this.addOwn(singles[at], 1, span + 1);
      if (at > from) this.addOwn(pairs[at], 1, span - (1 << SPAN_BITS) + 2);
      const count = singles[at] === ABSENT && kind === WORD ? subwordIds(reader.reread(tokens, at), subwords) : 0;
      for (let i = 0; i < count; i++) this.addOwn(this.table.find(subwords[i]), settings.subword, span);
    }
    let squares = 0;
    for (let at = this.concepts; at < found.count; at++) squares += found.values[at] ** 2;
    const ownScale = settings.own / Math.sqrt(Math.max(squares, 2 * words) + settings.damping);
    for (let at = this.concepts; at < found.count; at++) {
      found.values[at] *= ownScale;
      isFound[found.ids[at]] = 0;
    }
    return found;
  }

  features(): Features {
    return this.found;
  }

  /** Returns the number of words. */
  private addConcepts(tokens: Tokens, from: number, to: number, lexicon: Mixes): number {
    const { found, rowOfConcept } = this;
    const { starts, concepts, shares } = lexicon;
    const { count, rows, values, firsts, lengths } = lexicon.finder.find(tokens, from, to);
    let squares = this.settings.damping;
    for (let word = 0; word < count; word++) {
      const span = (firsts[word] << SPAN_BITS) + Math.min(lengths[word], SPAN_LENGTH);
      let length = 0;
      for (let at = starts[rows[word]], end = starts[rows[word] + 1]; at < end; at++) {
        const value = values[word] * shares[at] * SHARE_STEP;
        this.add(rowOfConcept[concepts[at]], value, span);
        length += value;
      }
      squares += length * length;
    }
    for (let at = 0, factor = 1 / Math.sqrt(squares); at < found.count; at++) found.values[at] *= factor;
    return count;
  }

  private addOwn(entry: number, value: number, span: number): void {
    if (entry === ABSENT) return;
    const row = this.table.rows[entry >> ROLE_BITS];
    if (this.isFound[row]) return;
    this.isFound[row] = 1;
    this.add(row, value, span);
  }

  private add(row: number, value: number, span: number): void {
    const { found } = this;
    const at = found.count++;
    if (at === found.ids.length) {
      found.ids = grown(found.ids, at);
      found.values = grown(found.values, at);
      this.spans = grown(this.spans, at);
    }
    found.ids[at] = row;
    found.values[at] = value;
    this.spans[at] = span;
  }
}
