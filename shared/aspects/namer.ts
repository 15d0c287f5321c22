import type { Tokens } from '../text/tokens.ts';
import type { Stretch } from './clauses.ts';
import type { AspectPack } from './format.ts';
import { IS_KNOWN, type Tongue, type Words } from './words.ts';

/** A word is grouped under a concept that makes up this much of it. */
const MAIN_SHARE = 0.3;
const NONE = -1;

/** Gives a term the English word that it is grouped under. */
export class Namer {
  private readonly names: readonly string[];
  private readonly preferences: Float32Array;
  private readonly glosses: Map<number, number>;

  constructor({ meta, arrays }: AspectPack) {
    this.names = meta.names;
    this.preferences = arrays.preferences;
    this.glosses = new Map(Array.from(arrays.glossedIds, (id, at) => [id, arrays.glosses[at]]));
  }

  /** Its head's, unless reviews are never about that, as with "of", and are about another of its words. */
  conceptOf(tokens: Tokens, words: Words, term: Stretch & { head: number }, tongue: Tongue): string | undefined {
    const isUsual = (concept: number): boolean => concept !== NONE && this.preferences[concept] > 1;
    let best = this.conceptAt(tokens, words, term.head, tongue);
    for (let word = term.from; word < term.to && !isUsual(best); word++) {
      const other = word === term.head ? NONE : this.conceptAt(tokens, words, word, tongue);
      if (isUsual(other)) best = other;
    }
    // The "s" of "chef's" is a concept too.
    return best === NONE || this.names[best].length === 1 ? undefined : this.names[best];
  }

  private conceptAt(tokens: Tokens, { firsts, ids, shapes }: Words, word: number, tongue: Tongue): number {
    const gloss = this.glosses.get(ids[word]);
    if (gloss !== undefined || !(shapes[word] & IS_KNOWN)) return gloss ?? NONE;
    let best = NONE;
    let most = 0;
    let total = 0;
    tongue.eachConcept(tokens, firsts[word], firsts[word + 1], (concept, share) => {
      total += share;
      if (share * this.preferences[concept] <= most) return;
      best = concept;
      most = share * this.preferences[concept];
    });
    return most > MAIN_SHARE * total ? best : NONE;
  }
}
