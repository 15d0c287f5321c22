import { scan } from '../../shared/text/scanner.ts';
import { Tokens } from '../../shared/text/tokens.ts';
import { MissingPair, type TranslationEngine } from './engine.ts';
import type { WordPair } from './word-list.ts';

const MAX_PHRASE_TOKENS = 8;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]/u;
const tokens = new Tokens();

const keyOf = (from: number, to: number): string => tokens.ids.subarray(from, to).join();

/** Words are set apart by spaces, or not, as their new script wants. */
function gapBetween(left: string, gap: string, right: string): string {
  const ends = [left.slice(-1), right.slice(0, 1)];
  if (ends.every((end) => UNSPACED.test(end))) return gap === ' ' ? '' : gap;
  return gap === '' && ends.every((end) => /[\p{L}\p{N}]/u.test(end)) ? ' ' : gap;
}

/** Word-for-word translation. The longest phrase wins, then the earliest entry; other words stay as they are. */
export class Dictionary {
  private readonly entries = new Map<string, string>();
  private longest = 1;

  constructor(pairs: readonly WordPair[]) {
    for (const [phrase, translation] of pairs) {
      const { count } = scan(phrase, tokens);
      if (count > MAX_PHRASE_TOKENS || this.entries.has(keyOf(0, count))) continue;
      this.entries.set(keyOf(0, count), translation);
      this.longest = Math.max(this.longest, count);
    }
  }

  translate(text: string): string {
    const { count, starts, ends } = scan(text, tokens);
    let result = '';
    let previous = { word: '', end: 0, isTranslated: false };
    for (let at = 0, to = 0; at < count; at = to) {
      to = Math.min(at + this.longest, count);
      while (to > at + 1 && !this.entries.has(keyOf(at, to))) to--;
      const translation = this.entries.get(keyOf(at, to));
      const word = translation ?? text.slice(starts[at], ends[at]);
      const gap = text.slice(previous.end, starts[at]);
      result += (translation || previous.isTranslated ? gapBetween(previous.word, gap, word) : gap) + word;
      previous = { word, end: ends[to - 1], isTranslated: translation !== undefined };
    }
    return result + text.slice(previous.end);
  }
}

/** `dictionaries` lead from the language `source`, and are listed by their target. */
export function dictionaryEngine(source: string, dictionaries: ReadonlyMap<string, Dictionary>): TranslationEngine {
  return {
    batch: { texts: 1000, bytes: Infinity },
    check(from) {
      if (from !== source) throw new MissingPair(`The word list is for the file's main language, ${source}.`);
    },
    translate: async (texts, _from, to) => texts.map((text) => dictionaries.get(to)?.translate(text)),
  };
}
