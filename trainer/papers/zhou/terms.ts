import type { Alphabet } from '../../../shared/text/alphabet.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { spell } from '../../../shared/text/spelling.ts';
import { AFTER_SPACE, EMOJI, GLYPH, KIND, Tokens, WORD } from '../../../shared/text/tokens.ts';

const tokens = new Tokens();

/** A text's words in order and in normal form. In a script without spaces, every short run of glyphs is a word. */
export function termsOf(text: string, longestRun: number, alphabet?: Alphabet): string[] {
  const { ids, flags, count } = scan(text, tokens, alphabet);
  const terms: string[] = [];
  for (let at = 0; at < count; at++) {
    const kind = flags[at] & KIND;
    if (kind === WORD || kind === EMOJI) terms.push(spell(tokens, at));
    if (kind !== GLYPH) continue;
    for (let last = at, term = ''; last < Math.min(count, at + longestRun); last++) {
      if (last > at && (flags[last] & (KIND | AFTER_SPACE)) !== GLYPH) break;
      term += String.fromCodePoint(ids[last]);
      terms.push(term);
    }
  }
  return terms;
}
