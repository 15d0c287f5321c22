import { keyOf, tableOf } from '../../shared/linear/feature-table.ts';
import { type LexiconPack, SHARE_STEP } from '../../shared/space/lexicon.ts';
import { type Reach, WordFinder } from '../../shared/space/word-finder.ts';
import { type Alphabet, alphabetOf } from '../../shared/text/alphabet.ts';
import { scan } from '../../shared/text/scanner.ts';
import { idOf } from '../../shared/text/spelling.ts';
import { GLYPH, KIND, Tokens } from '../../shared/text/tokens.ts';
import { toGapPlanes, toPlanes } from '../bundle/planes.ts';
import { languageOf, variantsOf } from '../languages.ts';
import { SparseRows } from '../maths/sparse-rows.ts';

/** A word of the space, which may be a run of glyphs or of syllables. */
export interface Word {
  spelling: string;
  /** Of all the words in running text. */
  share: number;
}

/** Each further glyph costs a look-up and may find a wrong word, so the longest few words are read in parts. */
const REACHED_SHARE = 0.995;

const tokens = new Tokens();

/** A language's words while they are being learned. They are numbered in the given order, and have distinct keys. */
export class Vocabulary {
  private readonly alphabet: Alphabet;
  private readonly reach: Reach;
  private readonly finder: WordFinder;
  private readonly wordOfRow: Int32Array;

  constructor(
    readonly language: string,
    readonly words: readonly Word[],
  ) {
    const { spacesSyllables, shortestStem } = languageOf(language);
    this.alphabet = alphabetOf(variantsOf(language));
    const runs = words
      .flatMap(({ spelling }) =>
        (scan(spelling, tokens, this.alphabet).flags[0] & KIND) === GLYPH ? tokens.count : [],
      )
      .sort((a, b) => a - b);
    const glyphs = runs[Math.floor(runs.length * REACHED_SHARE)] ?? 1;
    this.reach = { words: spacesSyllables ? 2 : 1, glyphs, piece: shortestStem };
    const keys = words.map(({ spelling }) => keyOf(idOf(spelling, this.alphabet)));
    const table = tableOf(new Map(keys.map((key) => [key, 0])));
    this.finder = new WordFinder(table, this.reach);
    this.wordOfRow = new Int32Array(words.length);
    for (const [word, key] of keys.entries()) this.wordOfRow[table.rowOfKey(key)] = word;
  }

  get spellings(): string[] {
    return this.words.map(({ spelling }) => spelling);
  }

  /** The words of each text, as the runtime will find them. */
  read(texts: readonly string[]): SparseRows {
    const found = new SparseRows();
    for (const text of texts) {
      const { rows, values, count } = this.finder.find(scan(text, tokens, this.alphabet));
      for (let at = 0; at < count; at++) found.add(this.wordOfRow[rows[at]], values[at]);
      found.endRow();
    }
    return found;
  }

  /** `mixes` has each word's concepts and their shares. */
  pack({ offsets, ids, values }: SparseRows = new SparseRows()): LexiconPack {
    const { language, reach, alphabet } = this;
    const { table } = this.finder;
    const [concepts, shares]: number[][] = [[], []];
    const counts = Uint8Array.from(this.wordOfRow, (word) => {
      const first = shares.length;
      for (let at = offsets[word]; at < offsets[word + 1]; at++) {
        const steps = Math.min(255, Math.round(values[at] / SHARE_STEP));
        if (steps === 0) continue;
        concepts.push(ids[at]);
        shares.push(steps);
      }
      return shares.length - first;
    });
    const abbreviations = languageOf(language).abbreviations.map((word) => idOf(word, alphabet));
    return {
      meta: { reach, variants: variantsOf(language), abbreviations },
      arrays: {
        keys: toGapPlanes(table.keys),
        pilots: toPlanes(new Int32Array(table.pilots)),
        counts,
        concepts: toPlanes(Int32Array.from(concepts)),
        shares: Uint8Array.from(shares),
      },
    };
  }
}
