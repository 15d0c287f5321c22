import type { EmbeddingsPack } from '../bundle/language-files.ts';
import { toUnitLength } from '../linear/embeddings.ts';
import { scan } from '../text/scanner.ts';
import { Tokens } from '../text/tokens.ts';
import type { Stretch } from './clauses.ts';
import type { Tongue, Words } from './words.ts';

const X = JSON.parse(process.env.T ?? '{}');
/** The least cosine at which a word falls under a topic. This and the next were chosen on m-absa's dev files. */
const NEAR = X.near ?? 0.3;
/** How much a word counts that is in the term's clause, but not in the term. */
const IN_CLAUSE = X.clause ?? 0.9;
const KEPT_WORDS = 50_000;

/** A topic's name or one of its words, and the language that it is read in. */
export interface Cue {
  topic: string;
  text: string;
  tongue: Tongue;
}

interface Match {
  topic: string | undefined;
  cosine: number;
}

const scratch = new Tokens();

/** Puts opinions under the topic that is nearest in the space to one of their words. */
export class Topics {
  private readonly cues: { topic: string; vector: Float32Array }[];
  /** A cue as it is written, so that a brand's name is found although the space lacks it. */
  private readonly spellings: Map<string, string>;
  private readonly matches = new Map<number, Match>();

  constructor(
    cues: readonly Cue[],
    private readonly space: EmbeddingsPack,
  ) {
    this.spellings = new Map(cues.map(({ text, topic }) => [text.trim().toLowerCase(), topic]));
    this.cues = cues.map(({ topic, text, tongue }) => {
      scan(text, scratch, tongue.alphabet);
      return { topic, vector: this.vectorOf(scratch, 0, scratch.count, tongue) };
    });
  }

  /** Of a term, of a clause, or of a term with the clause that is about it alone. */
  topicOf(tokens: Tokens, words: Words, tongue: Tongue, term?: Stretch, clause?: Stretch): string | undefined {
    const { from, to } = (clause ?? term) as Stretch;
    let best = term && this.spelt(tokens, words.firsts[term.from], words.firsts[term.to]);
    if (best !== undefined) return best;
    for (let word = from, most = NEAR; word < to; word++) {
      const { topic, cosine } = this.matches.get(words.ids[word]) ?? this.match(tokens, words, word, tongue);
      const nearness = term && word >= term.from && word < term.to ? cosine : IN_CLAUSE * cosine;
      if (nearness > most) [best, most] = [topic, nearness];
    }
    return best;
  }

  private spelt({ text, starts, ends }: Tokens, from: number, to: number): string | undefined {
    return this.spellings.get(text.slice(starts[from], ends[to - 1]).toLowerCase());
  }

  private match(tokens: Tokens, { firsts, ids }: Words, word: number, tongue: Tongue): Match {
    const own = this.vectorOf(tokens, firsts[word], firsts[word + 1], tongue);
    const match: Match = { topic: undefined, cosine: 0 };
    for (const { topic, vector } of this.cues) {
      let cosine = 0;
      for (let d = 0; d < own.length; d++) cosine += own[d] * vector[d];
      if (cosine > match.cosine) Object.assign(match, { topic, cosine });
    }
    if (this.matches.size === KEPT_WORDS) this.matches.clear();
    this.matches.set(ids[word], match);
    return match;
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
