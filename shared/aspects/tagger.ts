import { joinIds } from '../text/hash.ts';
import { KIND, PUNCT, type Tokens } from '../text/tokens.ts';
import { WordFeatures } from './features.ts';
import type { AspectPack, AspectSettings } from './format.ts';
import { FIRST_LABEL, IN_TERM, outputAt, readSentence, squashGates, WIDTH } from './network.ts';
import { IS_KNOWN, MOST_WORDS, type Tongue, type Words } from './words.ts';

/** Summing a word's rows costs more than all else, so the sums of this many words are kept. */
const KEPT_WORDS = 8192;
/** A word is grouped under a concept that makes up this much of it. */
const MAIN_SHARE = 0.3;

const vectors = new Float32Array(KEPT_WORDS * WIDTH);
const placeOf = new Map<number, number>();
/** Whose sums they are. */
let owner: Tagger | undefined;
const places = new Int32Array(MOST_WORDS);

/** Words `from` up to `to` of a sentence. `head` is the likeliest of them to be part of a term. */
export interface Term {
  from: number;
  to: number;
  head: number;
  /** The head's log-odds. */
  odds: number;
}

/** Runs the network on a sentence, to find its terms and what it says of each. */
export class Tagger {
  private readonly names: readonly string[];
  private readonly features: WordFeatures;
  private readonly arrays: AspectPack['arrays'];

  constructor(
    { meta, arrays }: AspectPack,
    readonly settings: AspectSettings,
  ) {
    this.names = meta.names;
    this.arrays = arrays;
    this.features = new WordFeatures(meta.names.length, arrays.ownIds);
  }

  termsOf(tokens: Tokens, words: Words, tongue: Tongue): Term[] {
    if (owner !== this || placeOf.size + words.count > KEPT_WORDS) placeOf.clear();
    owner = this;
    for (let word = 0; word < words.count; word++) {
      const key = joinIds(joinIds(words.ids[word], words.shapes[word]), tongue.id);
      places[word] = placeOf.get(key) ?? this.sum(key, tokens, words, word, tongue);
    }
    readSentence(vectors, places, words.count);

    const { edge, least, strength } = this.settings;
    const peak = Math.max(edge, least - strength);
    const isMark = (word: number): boolean => (words.shapes[word] & KIND) === PUNCT;
    const terms: Term[] = [];
    for (let word = 0, from = 0, head = -1, most = peak; word <= words.count; word++) {
      const odds = word < words.count ? outputAt(this.arrays.head, word, IN_TERM) : -Infinity;
      if (odds > most && !isMark(word)) [head, most] = [word, odds];
      if (odds > edge) continue;
      if (head >= 0) {
        let to = word;
        while (isMark(from)) from++;
        while (isMark(to - 1)) to--;
        terms.push({ from, to, head, odds: most });
      }
      from = word + 1;
      head = -1;
      most = peak;
    }
    return terms;
  }

  /** Writes the mean logits of some words of the sentence that `termsOf` read last. */
  judge(from: number, to: number, logits: Float64Array): void {
    for (let k = 0; k < logits.length; k++) {
      let sum = 0;
      for (let word = from; word < to; word++) sum += outputAt(this.arrays.head, word, FIRST_LABEL + k);
      logits[k] = sum / (to - from);
    }
  }

  /** The English word that one of a sentence's words is grouped under. */
  conceptOf(tokens: Tokens, { firsts, shapes }: Words, word: number, tongue: Tongue): string | undefined {
    if (!(shapes[word] & IS_KNOWN)) return undefined;
    const { preferences } = this.arrays;
    let best = 0;
    let most = 0;
    let total = 0;
    tongue.eachConcept(tokens, firsts[word], firsts[word + 1], (concept, share) => {
      total += share;
      if (share * preferences[concept] <= most) return;
      best = concept;
      most = share * preferences[concept];
    });
    return most > MAIN_SHARE * total ? this.names[best] : undefined;
  }

  private sum(key: number, tokens: Tokens, words: Words, word: number, tongue: Tongue): number {
    const { vectors: table, scales } = this.arrays;
    const place = placeOf.size * WIDTH;
    placeOf.set(key, place);
    vectors.fill(0, place, place + WIDTH);
    this.features.each(tokens, words, word, tongue, (row, value) => addRow(place, table, row, value * scales[row]));
    squashGates(vectors, place);
    return place;
  }
}

function addRow(place: number, table: Int8Array, row: number, factor: number): void {
  for (let d = 0, at = row * WIDTH; d < WIDTH; d++) vectors[place + d] += factor * table[at + d];
}
