import { ABSENT } from '../linear/feature-table.ts';
import { Lexicon, type LexiconPack, SHARE_STEP } from '../space/lexicon.ts';
import { addLetter, joinIds } from '../text/hash.ts';
import { sentenceEnd } from '../text/sentences.ts';
import { AFTER_SPACE, CAPITALISED, GLYPH, KIND, NUMBER, type Tokens, WORD } from '../text/tokens.ts';

/** A longer sentence is read in parts, which bounds every buffer. */
export const MOST_WORDS = 128;

/** A word's shape is its token's kind, and these. */
const IS_CAPITALISED = 8;
const IS_JOINED = 16;
export const IS_KNOWN = 32;
export const SHAPES = 64;

/** A language of the space. */
export class Tongue extends Lexicon {
  readonly id: number;

  constructor(code: string, pack: LexiconPack) {
    super(pack);
    this.id = [...code].reduce((id, letter) => addLetter(id, letter.charCodeAt(0)), 7);
  }

  /** Visits the concepts of tokens `from` up to `to`, each with its share. */
  eachConcept(tokens: Tokens, from: number, to: number, visit: (concept: number, share: number) => void): void {
    const { starts, concepts, shares } = this;
    const { count, rows, values } = this.finder.find(tokens, from, to);
    for (let word = 0; word < count; word++) {
      for (let at = starts[rows[word]]; at < starts[rows[word] + 1]; at++)
        visit(concepts[at], values[word] * shares[at] * SHARE_STEP);
    }
  }
}

/** One sentence's words and marks in order. Unlike the space's bag of words, it keeps repeats and unknown words. */
export class Words {
  count = 0;
  /** Word w has the tokens from `firsts[w]` up to `firsts[w + 1]`. */
  readonly firsts: Int32Array = new Int32Array(MOST_WORDS + 1);
  /** A mark has the same id in every language, and a word has not. */
  readonly ids: Int32Array = new Int32Array(MOST_WORDS);
  readonly shapes: Int32Array = new Int32Array(MOST_WORDS);

  /** Holds each sentence of a text in turn. */
  eachSentence(tokens: Tokens, tongue: Tongue, visit: () => void): void {
    for (let from = 0, end = 0; from < tokens.count; from = this.firsts[this.count]) {
      if (from === end) end = sentenceEnd(tokens, from, tongue.abbreviations);
      this.read(tokens, from, end, tongue);
      visit();
    }
  }

  private read(tokens: Tokens, from: number, to: number, { id: language, finder }: Tongue): void {
    const { ids, flags } = tokens;
    let [at, count] = [from, 0];
    for (; at < to && count < MOST_WORDS; count++) {
      const kind = flags[at] & KIND;
      let id = kind === NUMBER ? 0 : ids[at];
      let shape = kind | (at > from && flags[at] & CAPITALISED ? IS_CAPITALISED : 0);
      this.firsts[count] = at++;
      if (kind === WORD || kind === GLYPH) {
        if (kind === WORD && count > 0 && !(flags[at - 1] & AFTER_SPACE)) shape |= IS_JOINED;
        at += finder.takeLongest(tokens, at - 1, to) - 1;
        if (finder.row !== ABSENT) shape |= IS_KNOWN;
        id = joinIds(language, finder.id);
      }
      this.ids[count] = id;
      this.shapes[count] = shape;
    }
    this.firsts[count] = at;
    this.count = count;
  }
}
