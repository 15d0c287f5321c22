// Reads the folders in languages/, whose README.md describes each field.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import * as v from 'valibot';
import { PACKAGE_ROOT } from '../library/package-root.ts';
import { UNDETERMINED } from '../shared/language/tags.ts';
import type { Variants } from '../shared/text/alphabet.ts';

export const LANGUAGES_FOLDER: string = join(PACKAGE_ROOT, 'languages');

const listBy = (separator: RegExp) =>
  v.pipe(
    v.optional(v.string(), ''),
    v.transform((list) => list.trim().split(separator).filter(Boolean)),
  );
const phrases = listBy(/,\s+/);
const words = listBy(/\s+/);
const sentences = v.optional(v.array(v.string()), []);
const section = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.optional(v.strictObject(entries), {} as v.InferInput<v.StrictObjectSchema<Entries, undefined>>);

const Language = v.strictObject({
  models: v.optional(v.array(v.picklist(['space', 'sentiment', 'genre', 'register'])), []),
  capitalisesNouns: v.optional(v.boolean(), false),
  spacesSyllables: v.optional(v.boolean(), false),
  negatorsStand: v.optional(v.picklist(['before', 'after', 'either']), 'either'),
  shortestStem: v.optional(v.number(), 4),
  abbreviations: phrases,
  identity: phrases,
  letters: section({
    kept: listBy(/\s*/),
    variants: words,
    ignored: listBy(/\s*/),
    dependent: listBy(/\s*/),
    keyboards: v.optional(v.array(v.record(v.string(), v.string())), []),
  }),
  cues: section({
    negators: phrases,
    postnegators: phrases,
    circumnegators: phrases,
    farNegators: phrases,
    farPostnegators: phrases,
    denials: phrases,
    plain: phrases,
    contrasts: phrases,
    asides: phrases,
    fillers: phrases,
    subordinators: phrases,
    conjunctions: phrases,
  }),
  classes: v.optional(v.record(v.string(), words)),
  detector: section({
    prior: v.optional(v.number(), -4),
    words: v.optional(v.number(), 300),
    runs: v.optional(v.number(), 800),
    everyday: words,
  }),
  notices: section({ cookies: sentences, errors: sentences }),
});
export type Language = v.InferOutput<typeof Language>;

const folders = readdirSync(LANGUAGES_FOLDER).filter((name) => /^[a-z]+$/.test(name));
const known = new Map<string, Language>();

/** The codes of the languages that have a folder. */
export const DESCRIBED: readonly string[] = folders.filter((name) => name !== UNDETERMINED).sort();

function read(code: string): Language {
  const file = join(LANGUAGES_FOLDER, code, 'language.toml');
  const result = v.safeParse(Language, parse(readFileSync(file, 'utf8')));
  if (!result.success) throw new Error(`${file} is not valid.\n${v.summarize(result.issues)}`);
  return result.output;
}

/** A language with no folder still trains: it learns negation from word pairs alone. */
export function languageOf(code: string): Language {
  const blank = (): Language => ({ ...v.parse(Language, {}), letters: languageOf(UNDETERMINED).letters });
  if (!known.has(code)) known.set(code, folders.includes(code) ? read(code) : blank());
  return known.get(code) as Language;
}

/** The languages that a shipped model is built for. */
export const languagesIn = (model: Language['models'][number]): string[] =>
  DESCRIBED.filter((code) => languageOf(code).models.includes(model));

/** What a bundle tells the scanner about a language's letters. */
export function variantsOf(code: string): Variants | undefined {
  const { kept, variants, ignored } = languageOf(code).letters;
  const pairs = [...kept.map((letter) => letter + letter), ...variants, ...ignored];
  if (pairs.length === 0) return undefined;
  const to = pairs.map((pair) => pair.slice(1));
  return [pairs.map(([from]) => from).join(''), to.every(({ length }) => length === 1) ? to.join('') : to];
}
