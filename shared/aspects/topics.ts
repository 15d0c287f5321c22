import type { EmbeddingsPack } from '../bundle/language-files.ts';
import { dot } from '../linear/dot.ts';
import { toUnitLength } from '../linear/unit-length.ts';
import { scan } from '../text/scanner.ts';
import { Tokens } from '../text/tokens.ts';
import type { Stretch } from './clauses.ts';
import { FAMILIES } from './families.ts';
import type { Tongue, Words } from './words.ts';

/** The least cosine at which a word falls under a topic. This and the next two were chosen on m-absa's dev files. */
const NEAR = 0.45;
/** How much a word counts that is in the term's clause, but not in the term. */
const IN_CLAUSE = 0.8;
/** How much a family's word counts, against one of the user's own. */
const OF_FAMILY = 0.85;
/** The least cosine at which a topic's name means a family's. */
const SAME_NAME = 0.65;
const KEPT_WORDS = 50_000;

/** A topic's name or one of its words, and the language that it is read in. */
export interface Cue {
  topic: string;
  text: string;
  tongue: Tongue;
}

interface Match {
  topic: string | undefined;
  nearness: number;
}

const scratch = new Tokens();

const cosineOf = (a: Float32Array, b: Float32Array): number => dot(a, 0, b, 0, a.length);

/** Puts opinions under the topic that is nearest in the space to one of their words. */
export class Topics {
  private readonly cues: { topic: string; vector: Float32Array; weight: number }[] = [];
  /** A cue as it is written, so that a brand's name is found although the space lacks it. */
  private readonly spellings: Map<string, string>;
  private readonly matches = new Map<number, Match>();

  constructor(
    cues: readonly Cue[],
    private readonly space: EmbeddingsPack,
    english: Tongue,
  ) {
    this.spellings = new Map(cues.map(({ text, topic }) => [text.trim().toLowerCase(), topic]));
    const vectorsOf = (list: string): Float32Array[] => list.split(' ').map((word) => this.vectorOfText(word, english));
    const names = FAMILIES.map(([list]) => vectorsOf(list));
    for (const { topic, text, tongue } of cues) {
      const vector = this.vectorOfText(text, tongue);
      this.cues.push({ topic, vector, weight: 1 });
      if (text !== topic) continue;
      const cosines = names.map((own) => Math.max(...own.map((name) => cosineOf(name, vector))));
      const most = Math.max(...cosines);
      if (most < SAME_NAME) continue;
      for (const word of vectorsOf(FAMILIES[cosines.indexOf(most)][1]))
        this.cues.push({ topic, vector: word, weight: OF_FAMILY });
    }
  }

  /** Of a term, of a clause, or of a term with the clause that is about it alone. */
  topicOf(tokens: Tokens, words: Words, tongue: Tongue, term?: Stretch, clause?: Stretch): string | undefined {
    const { from, to } = (clause ?? term) as Stretch;
    let best = term && this.spelt(tokens, words.firsts[term.from], words.firsts[term.to]);
    if (best !== undefined) return best;
    for (let word = from, most = NEAR; word < to; word++) {
      const { topic, nearness } = this.matches.get(words.ids[word]) ?? this.match(tokens, words, word, tongue);
      const weighed = term && word >= term.from && word < term.to ? nearness : IN_CLAUSE * nearness;
      if (weighed <= most) continue;
      best = topic;
      most = weighed;
    }
    return best;
  }

  private spelt({ text, starts, ends }: Tokens, from: number, to: number): string | undefined {
    return this.spellings.get(text.slice(starts[from], ends[to - 1]).toLowerCase());
  }

  private match(tokens: Tokens, { firsts, ids }: Words, word: number, tongue: Tongue): Match {
    const own = this.vectorOf(tokens, firsts[word], firsts[word + 1], tongue);
    let match: Match = { topic: undefined, nearness: 0 };
    for (const { topic, vector, weight } of this.cues) {
      const nearness = weight * cosineOf(own, vector);
      if (nearness > match.nearness) match = { topic, nearness };
    }
    if (this.matches.size === KEPT_WORDS) this.matches.clear();
    this.matches.set(ids[word], match);
    return match;
  }

  private vectorOfText(text: string, tongue: Tongue): Float32Array {
    return this.vectorOf(scratch, 0, scan(text, scratch, tongue.alphabet).count, tongue);
  }

  private vectorOf(tokens: Tokens, from: number, to: number, tongue: Tongue): Float32Array {
    const { dimensions } = this.space.meta;
    const { vectors, scales } = this.space.arrays;
    const sum = new Float32Array(dimensions);
    tongue.eachConcept(tokens, from, to, (concept, share) => {
      const factor = share * scales[concept];
      for (let d = 0; d < dimensions; d++) sum[d] += factor * vectors[concept * dimensions + d];
    });
    return toUnitLength(sum);
  }
}
