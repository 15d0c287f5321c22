// Bundles get published, and a hash can be guessed. So no word or phrase enters one, in any form, unless several
// documents hold it, and what one document quotes from another does not count again.
import { joinIds } from '../../shared/text/hash.ts';
import { scan } from '../../shared/text/scanner.ts';
import { isStop } from '../../shared/text/sentences.ts';
import { AFTER_LINE, GLYPH, KIND, PUNCT, Tokens } from '../../shared/text/tokens.ts';
import { DocumentCounter } from '../maths/document-counter.ts';

export const MIN_DOCUMENTS = 3;
/** A run of this many words that an earlier document has is taken for a quotation. Two glyphs make a word. */
const PASSAGE = 5;

const tokens = new Tokens();

/** Finds the sentences, lines and runs of words that earlier documents have. */
export class Passages {
  private readonly seen = new DocumentCounter();

  /** The text without them. A document's texts must come one after another. */
  withoutRepeats(text: string, document: number): string {
    const { ids, flags, starts, ends, count } = scan(text, tokens);
    const words: number[] = [];
    const isRepeated = new Uint8Array(count);
    const check = (first: number): void => {
      let id = 0;
      for (let word = first; word < words.length; word++) id = joinIds(id, ids[words[word]]);
      this.seen.add(id, document);
      if (first < words.length && this.seen.count(id) > 1)
        isRepeated.fill(1, words[first], (words.at(-1) as number) + 1);
    };
    for (let at = 0, sentence = 0, line = 0; at < count; at++) {
      if ((flags[at] & KIND) !== PUNCT) {
        const length = (flags[at] & KIND) === GLYPH ? 2 * PASSAGE : PASSAGE;
        if (words.push(at) >= length) check(words.length - length);
      }
      const endsLine = at + 1 === count || (flags[at + 1] & AFTER_LINE) !== 0;
      if (endsLine || isStop(ids[at]) || ids[at] === 58 || ids[at] === 34) {
        check(sentence);
        sentence = words.length;
      }
      if (!endsLine) continue;
      check(line);
      line = words.length;
    }

    const kept: string[] = [];
    let from = 0;
    for (let at = isRepeated.indexOf(1); at >= 0; at = isRepeated.indexOf(1, at + 1)) {
      if (!isRepeated[at - 1]) kept.push(text.slice(from, starts[at]));
      from = ends[at];
    }
    return kept.length > 0 ? [...kept, text.slice(from)].join('\n') : text;
  }
}
