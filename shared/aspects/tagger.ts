import { joinIds } from '../text/hash.ts';
import { KIND, PUNCT, type Tokens } from '../text/tokens.ts';
import { WordFeatures } from './features.ts';
import type { AspectPack, AspectSettings } from './format.ts';
import { Namer } from './namer.ts';
import { FIRST_LABEL, IN_TERM, outputAt, readSentence, squashGates, WIDTH } from './network.ts';
import { RowSum } from './row-sum.ts';
import { MOST_WORDS, type Tongue, type Words } from './words.ts';

/** Summing a word's rows costs more than all else, so the sums of this many words are kept. */
const KEPT_WORDS = 16_384;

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
  readonly namer: Namer;
  private readonly features: WordFeatures;
  private readonly rowSum: RowSum;
  private readonly head: Float32Array;

  constructor(
    pack: AspectPack,
    readonly settings: AspectSettings,
  ) {
    const { meta, arrays } = pack;
    this.namer = new Namer(pack);
    this.rowSum = new RowSum(arrays.vectors, arrays.scales);
    this.head = arrays.head;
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
      const odds = word < words.count ? outputAt(this.head, word, IN_TERM) : -Infinity;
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
      for (let word = from; word < to; word++) sum += outputAt(this.head, word, FIRST_LABEL + k);
      logits[k] = sum / (to - from);
    }
  }

  private sum(key: number, tokens: Tokens, words: Words, word: number, tongue: Tongue): number {
    const place = placeOf.size * WIDTH;
    placeOf.set(key, place);
    this.features.each(tokens, words, word, tongue, this.rowSum.add);
    this.rowSum.moveTo(vectors, place);
    squashGates(vectors, place);
    return place;
  }
}
