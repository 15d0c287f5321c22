// Topics come without a language, and a few words are too little for the detector alone. So it only names candidates,
// and their lexicons decide.
import type { Detector } from '../language/detector.ts';
import { scan } from '../text/scanner.ts';
import { GLYPH, KIND, Tokens, WORD } from '../text/tokens.ts';
import type { Cue } from './topics.ts';
import { IS_KNOWN, type Tongue, Words } from './words.ts';

export const ENGLISH = 'en';
/** Each is a download. */
const MOST_LANGUAGES = 6;
const GUESSES = 3;

const scratch = new Tokens();
const words = new Words();

/** The languages that the topics' words may be in, likeliest first. */
export function candidateLanguages(texts: readonly string[], detector: Detector, known: readonly string[]): string[] {
  function guesses(text: string, count: number): string[] {
    const found: string[] = [];
    scan(text, scratch);
    while (found.length < count)
      found.push(
        detector.closest(
          scratch,
          known.filter((code) => !found.includes(code)),
        ),
      );
    return found;
  }
  const together = guesses(texts.join(', '), Math.min(GUESSES, known.length));
  const likeliest = [together[0], ENGLISH, ...together, ...texts.flatMap((text) => guesses(text, 1))];
  return [...new Set(likeliest)].filter((code) => known.includes(code)).slice(0, MOST_LANGUAGES);
}

/** The share of a text's words that a language has whole. */
function knownShare(text: string, tongue: Tongue): number {
  let [known, all] = [0, 0];
  words.eachSentence(scan(text, scratch, tongue.alphabet), tongue, () => {
    for (const shape of words.shapes.subarray(0, words.count)) {
      if ((shape & KIND) === WORD || (shape & KIND) === GLYPH) all++;
      if (shape & IS_KNOWN) known++;
    }
  });
  return known / Math.max(1, all);
}

/** Reads each word in the language that knows it best. Of equals, that is the one that knows most of the others. */
export function cuesOf(pairs: readonly [topic: string, text: string][], candidates: readonly Tongue[]): Cue[] {
  const ranked = candidates
    .map((tongue) => {
      const shares = pairs.map(([, text]) => knownShare(text, tongue));
      return { tongue, shares, total: shares.reduce((sum, share) => sum + share) };
    })
    .sort((a, b) => b.total - a.total);
  return pairs.map(([topic, text], at) => {
    const { tongue } = ranked.reduce((best, other) => (other.shares[at] > best.shares[at] ? other : best));
    return { topic, text, tongue };
  });
}
