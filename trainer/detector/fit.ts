import {
  CLUE_IDS,
  FIRST_RUN,
  MAX_CLUES_PER_TOKEN,
  readSpelling,
  scriptAt,
  wholeClue,
} from '../../shared/language/clues.ts';
import { type Profile, UNITS_PER_NAT } from '../../shared/language/profiles.ts';
import { LATIN } from '../../shared/language/scripts.ts';
import { scan } from '../../shared/text/scanner.ts';
import { GLYPH, KIND, Tokens } from '../../shared/text/tokens.ts';
import { groupBy } from '../arrays.ts';
import { DocumentCounter } from '../maths/document-counter.ts';

/** Texts of one kind, and their part in a language's profile. */
export interface Sample {
  texts: readonly string[];
  share: number;
}

export interface ProfileSettings {
  /** A word or run of letters that fewer texts have is left out. */
  minTexts?: number;
  /** The language's head start over English, in nats. */
  prior: number;
  /** Keep at most this many words, and this many runs of letters. */
  words: number;
  runs: number;
}

/** A clue that is rarer than its floor, per word of text, weighs nothing. Runs overlap, so each counts for less. */
const WORDS = { floor: 3e-6, scale: 1 };
const RUNS = { floor: 1e-4, scale: 0.45 };
/** Taken off each count, because what a sample shows once is rarer than it looks. */
const DISCOUNT = 0.7;
/** A smaller sample would make each of its words look common. */
const MIN_WORDS = 200;

const tokens = new Tokens();
const clues = new Int32Array(MAX_CLUES_PER_TOKEN);

function* wordsOf(text: string): Generator<number> {
  scan(text, tokens);
  for (let index = 0; index < tokens.count; index++) if ((tokens.flags[index] & KIND) <= GLYPH) yield index;
}

/** The script of most of a text's words. */
export function scriptOfText(text: string): string {
  const scripts = groupBy(wordsOf(text), (index) => scriptAt(tokens, index));
  return [...scripts].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? LATIN;
}

/** How often each clue occurs per word, in a mixture of samples. */
function clueRates(samples: readonly Sample[], script: string, minTexts: number): Float64Array {
  const rates = new Float64Array(CLUE_IDS);
  let shares = 0;
  for (const { texts, share } of samples) {
    const counts = new Int32Array(CLUE_IDS);
    const holders = new DocumentCounter();
    const count = (clue: number, text: number): void => {
      counts[clue]++;
      holders.add(clue, text);
    };
    let words = 0;
    for (const [number, text] of texts.entries()) {
      for (const index of wordsOf(text)) {
        if (scriptAt(tokens, index) !== script) continue;
        words++;
        count(wholeClue(tokens, index), number);
        for (let at = readSpelling(tokens, index, clues, 0); at-- > 0; ) count(clues[at], number);
      }
    }
    // A sample may be wholly in the language's other script.
    if (words === 0) continue;
    shares += share;
    for (let clue = 0; clue < CLUE_IDS; clue++) {
      if (holders.count(clue) >= minTexts)
        rates[clue] += ((counts[clue] - DISCOUNT) / Math.max(words, MIN_WORDS)) * share;
    }
  }
  return rates.map((rate) => rate / shares);
}

/**
 * Naive Bayes: the rates p minimise −Σ log p(clue) over the language's own text, and a clue weighs log(p / floor).
 * No other language takes part, which is what lets a user add one without the others' text.
 */
export function fitProfile(
  language: string,
  script: string,
  samples: readonly Sample[],
  settings: ProfileSettings,
): Profile {
  const rates = clueRates(samples, script, settings.minTexts ?? 1);
  const weightOf = (clue: number): number => {
    const { floor, scale } = clue < FIRST_RUN ? WORDS : RUNS;
    return Math.round(Math.log(rates[clue] / floor) * scale * UNITS_PER_NAT);
  };
  const commonest = (from: number, to: number, most: number): number[] => {
    const known: number[] = [];
    for (let clue = from; clue < to; clue++) if (rates[clue] > 0 && weightOf(clue) > 0) known.push(clue);
    return known.sort((a, b) => rates[b] - rates[a]).slice(0, most);
  };
  const kept = Int32Array.from([
    ...commonest(0, FIRST_RUN, settings.words),
    ...commonest(FIRST_RUN, CLUE_IDS, settings.runs),
  ]).sort();
  const prior = Math.round(settings.prior * UNITS_PER_NAT);
  return { language, script, prior, clues: kept, weights: Uint8Array.from(kept, weightOf) };
}
