import { grown } from '../base/grown.ts';
import { ABSENT, type FeatureTable } from '../linear/feature-table.ts';
import { addLetter, joinIds } from '../text/hash.ts';
import { AFTER_SPACE, GLYPH, KIND, type Tokens, WORD } from '../text/tokens.ts';
import { WordReader } from '../text/word.ts';

const LONGEST_PIECE = 16;

/** How far a language's words reach. */
export interface Reach {
  /** The most spaced words, and the most glyphs, that make one word. */
  words: number;
  glyphs: number;
  /** The fewest letters of an unknown word that may stand for a known one. */
  piece: number;
}

/** The words of a text, each once, as parallel arrays that hold until the next text is read. */
export class Matches {
  count = 0;
  rows: Int32Array = new Int32Array(256);
  /** 1 for a whole word, and less for each of several pieces of an unknown one. */
  values: Float32Array = new Float32Array(256);
  /** The token at which it first stands, and how many tokens it takes. A piece takes none. */
  firsts: Int32Array = new Int32Array(256);
  lengths: Int32Array = new Int32Array(256);

  add(row: number, first: number, length: number): void {
    const at = this.count++;
    if (at === this.rows.length) {
      [this.rows, this.firsts, this.lengths] = [this.rows, this.firsts, this.lengths].map((each) => grown(each, at));
      this.values = grown(this.values, at);
    }
    this.rows[at] = row;
    this.values[at] = 1;
    this.firsts[at] = first;
    this.lengths[at] = length;
  }
}

const reader = new WordReader();
const matches = new Matches();

/**
 * Finds a language's words in a text. Where a script has no spaces it takes the longest word that fits. An inflected,
 * compound or misspelt word that it lacks is read as the longest known words inside it.
 */
export class WordFinder {
  /** Of the word that was taken last. An unknown one's row is ABSENT. */
  id = 0;
  row: number = ABSENT;
  private readonly isFound: Uint8Array;

  constructor(
    readonly table: FeatureTable,
    private readonly reach: Reach,
  ) {
    this.isFound = new Uint8Array(table.keys.length);
  }

  /** Takes the longest known word that starts at a word or glyph, or else that token alone. Returns how many tokens it has. */
  takeLongest({ ids, flags }: Tokens, at: number, to: number): number {
    const { table, reach } = this;
    const kind = flags[at] & KIND;
    const end = Math.min(to, at + (kind === WORD ? reach.words : reach.glyphs));
    const unbroken = kind === WORD ? KIND : KIND | AFTER_SPACE;
    let id = ids[at];
    let length = 1;
    this.id = id;
    this.row = table.rowOf(id);
    for (let next = at + 1; next < end && (flags[next] & unbroken) === kind; next++) {
      id = joinIds(id, ids[next]);
      const longer = table.rowOf(id);
      if (longer === ABSENT) continue;
      this.id = id;
      this.row = longer;
      length = next + 1 - at;
    }
    return length;
  }

  find(tokens: Tokens, from = 0, to: number = tokens.count): Matches {
    const { flags } = tokens;
    const { isFound } = this;
    matches.count = 0;
    for (let at = from, length = 1; at < to; at += length) {
      const kind = flags[at] & KIND;
      length = 1;
      if (kind !== WORD && kind !== GLYPH) continue;
      length = this.takeLongest(tokens, at, to);
      const { row } = this;
      if (row !== ABSENT) this.add(row, at, length);
      else if (kind === WORD) {
        const first = matches.count;
        this.addPieces(0, reader.reread(tokens, at).length, at);
        matches.values.fill(1 / Math.sqrt(matches.count - first), first, matches.count);
      }
    }
    for (let at = 0; at < matches.count; at++) isFound[matches.rows[at]] = 0;
    return matches;
  }

  private add(row: number, first: number, length: number): void {
    if (this.isFound[row]) return;
    this.isFound[row] = 1;
    matches.add(row, first, length);
  }

  /** Adds the longest word among these of the reader's letters, and then those on each side of it. */
  private addPieces(from: number, to: number, token: number): void {
    const { letters } = reader;
    let [row, start, length] = [ABSENT, 0, this.reach.piece - 1];
    for (let first = from; first + length < to; first++) {
      for (let id = 0, at = first; at < to && at < first + LONGEST_PIECE; at++) {
        id = addLetter(id, letters[at]);
        const found = at - first < length ? ABSENT : this.table.rowOf(id);
        if (found !== ABSENT) [row, start, length] = [found, first, at + 1 - first];
      }
    }
    if (row === ABSENT) return;
    this.add(row, token, 0);
    this.addPieces(from, start, token);
    this.addPieces(start + length, to, token);
  }
}
