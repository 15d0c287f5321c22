import { addLetter, joinIds } from '../text/hash.ts';
import { KIND, type Tokens, WORD } from '../text/tokens.ts';
import { WordReader } from '../text/word.ts';
import { SHAPES, type Tongue, type Words } from './words.ts';

/** An ending tells a noun from a verb or an adjective, and a subject from an object, also in an unknown word. */
const ENDING = 2;

const reader = new WordReader();

/** What may have a row of its own: a word, its language, and its ending. */
export function ownIdsAt(tokens: Tokens, words: Words, word: number, tongue: Tongue): number[] {
  const ids = [words.ids[word], tongue.id];
  if ((words.shapes[word] & KIND) !== WORD) return ids;
  const { letters, length } = reader.reread(tokens, words.firsts[word + 1] - 1);
  for (let at = length - 1, id = joinIds(tongue.id, ENDING); at > 0 && at >= length - ENDING; at--) {
    id = addLetter(id, letters[at]);
    ids.push(id);
  }
  return ids;
}

/** Numbers the rows of the model's table: concepts, then shapes, then the marks, languages and words that it has seen. */
export class WordFeatures {
  readonly rows: number;
  private readonly ownRows: Map<number, number>;

  constructor(
    readonly concepts: number,
    ownIds: Int32Array,
  ) {
    this.ownRows = new Map(Array.from(ownIds, (id, at) => [id, concepts + SHAPES + at]));
    this.rows = concepts + SHAPES + ownIds.length;
  }

  /** Visits the rows whose weighted sum is a word's vector. */
  each(tokens: Tokens, words: Words, word: number, tongue: Tongue, visit: (row: number, value: number) => void): void {
    tongue.eachConcept(tokens, words.firsts[word], words.firsts[word + 1], visit);
    visit(this.concepts + words.shapes[word], 1);
    for (const id of ownIdsAt(tokens, words, word, tongue)) {
      const row = this.ownRows.get(id);
      if (row !== undefined) visit(row, 1);
    }
  }
}
