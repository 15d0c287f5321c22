// How a row might read in another language, where its words are other mixes and some of their concepts are lost.
import type { Features } from '../../../shared/linear/features.ts';
import type { Mixes } from '../../../shared/space/extractor.ts';
import type { Lexicon } from '../../../shared/space/lexicon.ts';
import { groupBy, memoised } from '../../arrays.ts';
import { type Random, seededRandom } from '../../maths/random.ts';

const LOST_SHARE = 0.3;

const mainConceptOf = ({ starts, concepts }: Lexicon, row: number): number =>
  starts[row] < starts[row + 1] ? concepts[starts[row]] : -1;

/** Translates word by word, at random. An SVM that has learned from such rows does not lean on one language's wording. */
export class Reteller {
  private readonly wordsByConcept = memoised((lexicon: Lexicon) =>
    groupBy(lexicon.finder.table.keys.keys(), (row) => mainConceptOf(lexicon, row)),
  );

  private readonly seeds = new WeakMap<object, number>();
  private told = 0;
  private random: Random = seededRandom(0);

  constructor(private readonly others: readonly Lexicon[]) {}

  /** Finds the words of `own`, and reads each as a word of one other language that has the same main concept. A sample is always retold alike. */
  mixesFor(own: Lexicon, sample: object): Mixes {
    if (!this.seeds.has(sample)) this.seeds.set(sample, this.told++);
    this.random = seededRandom(this.seeds.get(sample) as number);
    if (this.others.length === 0) return own;
    const other = this.anyOf(this.others);
    const words = this.wordsByConcept(other);
    const find: Mixes['finder']['find'] = (tokens, from, to) => {
      const matches = own.finder.find(tokens, from, to);
      for (let at = 0; at < matches.count; at++) {
        const alike = words.get(mainConceptOf(own, matches.rows[at]));
        matches.rows[at] = alike ? this.anyOf(alike) : 0;
        if (!alike) matches.values[at] = 0;
      }
      return matches;
    };
    const { starts, concepts, shares } = other;
    return { finder: { table: own.finder.table, find }, starts, concepts, shares };
  }

  /** Dropout, on the first `count` features. */
  thin({ values }: Features, count: number): void {
    for (let at = 0; at < count; at++) values[at] *= this.random() < LOST_SHARE ? 0 : 1 / Math.sqrt(1 - LOST_SHARE);
  }

  private anyOf<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)];
  }
}
