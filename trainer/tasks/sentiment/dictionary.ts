import { type Alphabet, alphabetOf } from '../../../shared/text/alphabet.ts';
import { BASE_SHIFT, IS_WORD, LABEL, ROOT_BASE } from '../../../shared/text/dictionary.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { idOf } from '../../../shared/text/spelling.ts';
import { AFTER_SPACE, GLYPH, KIND, Tokens } from '../../../shared/text/tokens.ts';
import { groupBy } from '../../arrays.ts';
import { languageOf, variantsOf } from '../../languages.ts';

/** Unicode keeps each such alphabet within an aligned block of this size. */
const BLOCK = 128;

const tokens = new Tokens();

/** A word's letters, if it is a run of several glyphs. */
function lettersOf(word: string, alphabet: Alphabet): number[] {
  const { ids, flags, count } = scan(word, tokens, alphabet);
  const isRun = count > 1 && flags.subarray(0, count).every((flag) => (flag & (KIND | AFTER_SPACE)) === GLYPH);
  return isRun ? [...ids.subarray(0, count)] : [];
}

/** The cells of a `Dictionary` of those words that are in the script of the `dependent` letters, before which no word ends. */
export function dictionaryOf(words: readonly string[], dependent: readonly string[], alphabet: Alphabet): Int32Array {
  const runs = words.map((word) => lettersOf(word, alphabet)).filter(({ length }) => length > 0);
  const origin = Math.floor(idOf(dependent[0], alphabet) / BLOCK) * BLOCK - 1;
  const labelled = runs.map((letters) => letters.map((letter) => letter - origin));
  const cells: number[] = [origin];
  for (const letter of dependent) cells[idOf(letter, alphabet) - origin] = IS_WORD;
  const bases = new Set<number>();
  /** No cell before this one is worth trying. */
  let free = ROOT_BASE;

  /** Seats what follows the first `depth` labels, which these words share, and returns its base. */
  function seat(sharers: readonly number[][], depth: number): number {
    const children = groupBy(
      sharers.filter(({ length }) => length > depth),
      (labels) => labels[depth],
    );
    if (children.size === 0) return 0;
    const labels = [...children.keys()];
    let base = depth === 0 ? ROOT_BASE : Math.max(ROOT_BASE, free - labels[0]);
    while (bases.has(base) || labels.some((label) => cells[base + label])) base++;
    bases.add(base);
    for (const label of labels) cells[base + label] = label;
    free = Math.max(free, base - LABEL);
    for (const [label, own] of children) {
      const isWord = own.some(({ length }) => length === depth + 1);
      const childBase = seat(own, depth + 1);
      cells[base + label] |= (childBase << BASE_SHIFT) | (isWord ? IS_WORD : 0);
    }
    return base;
  }

  seat(
    labelled.filter((labels) => labels.every((label) => label > 0 && label <= LABEL)),
    0,
  );
  return Int32Array.from({ length: Math.max(cells.length, ROOT_BASE) + LABEL + 1 }, (_, at) => cells[at] ?? 0);
}

/** How a new model reads a language, of which the space may have words. */
export function alphabetFor(language: string, words: readonly string[] | undefined): Alphabet {
  const variants = variantsOf(language);
  const { letters, cues } = languageOf(language);
  if (!words || letters.dependent.length === 0) return alphabetOf(variants);
  // A word such as "not know" would hide its negator, also from a longer word that begins as "know" does.
  const listed = Object.values(cues).flat();
  const kept = words.filter((word) => listed.includes(word) || !cues.negators.some((cue) => word.startsWith(cue)));
  return alphabetOf(variants, dictionaryOf(kept, letters.dependent, alphabetOf(variants)));
}
