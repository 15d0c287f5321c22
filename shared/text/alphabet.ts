import { describe, SYMBOL, UNRESOLVED } from './characters.ts';
import { Dictionary } from './dictionary.ts';

/** Each lower-case letter of `from` is read as the one at the same place in `to`, which may be itself, several or none. */
export type Variants = readonly [from: string, to: string | readonly string[]];

/** How the scanner reads characters. Languages differ in which accents matter, and in which letters are one. */
export class Alphabet {
  /** By code point. Filled on first sight, because building it all would slow every cold start. */
  readonly entries: Int32Array = new Int32Array(0x20000).fill(UNRESOLVED);
  private readonly expansions = new Map<number, string>();
  private readonly variants = new Map<string, string>();

  /** With a dictionary, it reads a script without spaces as words. */
  constructor(
    [from, to]: Variants = ['', ''],
    readonly dictionary?: Dictionary,
  ) {
    for (let at = 0; at < from.length; at++) this.variants.set(from[at], to[at]);
  }

  /** The entry of any code point. A lone surrogate reads as U+FFFD. */
  entryOf(code: number): number {
    const known = code < this.entries.length ? this.entries[code] : UNRESOLVED;
    return known === UNRESOLVED ? this.resolve(code) : known;
  }

  /** The normal form of a character whose class is LIGATURE or COMPOUND. */
  expansionOf(code: number): string {
    return this.expansions.get(code) as string;
  }

  private resolve(code: number): number {
    if (code >= 0xd800 && code <= 0xdfff) return SYMBOL | 0xfffd;
    const [entry, expansion] = describe(code, this.variants);
    if (expansion) this.expansions.set(code, expansion);
    this.entries[code] = entry;
    return entry;
  }
}

/** Drops every accent but the diaeresis and the ring. The detector reads all languages with it. */
export const PLAIN: Alphabet = new Alphabet();

const alphabets = new Map<string, Alphabet>();

/** The alphabet with these variants. Models share it, unless it has a dictionary. */
export function alphabetOf(variants: Variants | undefined, dictionary?: Int32Array): Alphabet {
  if (dictionary) return new Alphabet(variants, new Dictionary(dictionary));
  if (!variants?.[0]) return PLAIN;
  const key = variants.join();
  if (!alphabets.has(key)) alphabets.set(key, new Alphabet(variants));
  return alphabets.get(key) as Alphabet;
}
