// What the word space says of a language's words: each one's concepts, which all languages share.
import { increase } from '../../shared/base/increase.ts';
import { ABSENT } from '../../shared/linear/feature-table.ts';
import { type Lexicon, SHARE_STEP } from '../../shared/space/lexicon.ts';
import { joinIds } from '../../shared/text/hash.ts';
import { scan } from '../../shared/text/scanner.ts';
import { KIND, Tokens, WORD } from '../../shared/text/tokens.ts';

/** A share of each of some concepts. A single word's main one comes first. */
export type Mix = Map<number, number>;

const LEAST_SHARE = 0.03;

const tokens = new Tokens();

export class Meanings {
  /** `spellings` has the language's words, commonest first. */
  constructor(
    private readonly lexicon: Lexicon,
    readonly spellings: readonly string[],
  ) {}

  /** A word's mix, or that of the known words inside it. */
  mixOf(word: string): Mix {
    const { lexicon } = this;
    const { rows, values, count } = lexicon.finder.find(scan(word, tokens, lexicon.alphabet));
    const mix: Mix = new Map();
    for (let at = 0; at < count; at++) this.addTo(mix, rows[at], values[at]);
    return mix;
  }

  /**
   * What a word adds to the shorter words inside it. A sentiment model reads a run of glyphs or syllables as all the
   * words that it holds, and by this they add up to the run's own mix.
   */
  addedBy(word: string): Mix {
    const { ids, flags, count } = scan(word, tokens, this.lexicon.alphabet);
    if (count === 1 && (flags[0] & KIND) === WORD) return this.mixOf(word);
    const found: { from: number; to: number; row: number; times: number }[] = [];
    for (let from = 0; from < count; from++) {
      for (let to = from, id = ids[from]; to < count; id = joinIds(id, ids[++to])) {
        const row = this.lexicon.finder.table.rowOf(id);
        if (row !== ABSENT) found.push({ from, to, row, times: 1 });
      }
    }
    // Möbius inversion: each word inside counts so often that it cancels what the longer ones around it count.
    found.sort((a, b) => b.to - b.from - (a.to - a.from));
    const mix: Mix = new Map();
    if (found.length === 0 || found[0].to - found[0].from < count - 1) return mix;
    for (const [at, part] of found.entries()) {
      if (at > 0) part.times = 0;
      for (const outer of found.slice(0, at))
        if (outer.from <= part.from && outer.to >= part.to) part.times -= outer.times;
      this.addTo(mix, part.row, part.times);
    }
    for (const [concept, share] of mix) if (Math.abs(share) < LEAST_SHARE) mix.delete(concept);
    return mix;
  }

  private addTo(mix: Mix, row: number, factor: number): void {
    const { starts, concepts, shares } = this.lexicon;
    for (let at = starts[row]; at < starts[row + 1]; at++)
      increase(mix, concepts[at], factor * shares[at] * SHARE_STEP);
  }
}
