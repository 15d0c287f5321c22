import { scan } from '../../shared/text/scanner.ts';
import { spell } from '../../shared/text/spelling.ts';
import { AFTER_SPACE, EMOJI, GLYPH, KIND, Tokens, WORD } from '../../shared/text/tokens.ts';

const tokens = new Tokens();

/** A text's distinct words in their normal form. In a script without spaces, every short run of glyphs is a word. */
export function termsOf(text: string, longestRun: number): Set<string> {
  const { flags, count } = scan(text, tokens);
  const terms = new Set<string>();
  for (let at = 0; at < count; at++) {
    const kind = flags[at] & KIND;
    if (kind !== WORD && kind !== GLYPH && kind !== EMOJI) continue;
    let term = spell(tokens, at);
    terms.add(term);
    for (let next = at + 1; kind === GLYPH && next < Math.min(count, at + longestRun); next++) {
      if ((flags[next] & (KIND | AFTER_SPACE)) !== GLYPH) break;
      term += spell(tokens, next);
      terms.add(term);
    }
  }
  return terms;
}
