import { isStretched, subwordIds, unstretchedId } from '../../../shared/sentiment/ids.ts';
import { MAX_PHRASE } from '../../../shared/sentiment/roles.ts';
import type { Alphabet } from '../../../shared/text/alphabet.ts';
import { joinIds } from '../../../shared/text/hash.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { idOf, spell } from '../../../shared/text/spelling.ts';
import { AFTER_LINE, EMOJI, FOUND_WORD, GLYPH, KIND, TITLE_CASE, Tokens, WORD } from '../../../shared/text/tokens.ts';
import { WordReader } from '../../../shared/text/word.ts';
import { languageOf } from '../../languages.ts';
import { DocumentCounter } from '../../maths/document-counter.ts';
import { MIN_DOCUMENTS } from '../../pipeline/privacy.ts';
import type { Sample } from '../../pipeline/samples.ts';
import type { Term } from '../../pipeline/task.ts';
import { mutedPhrases } from './cues.ts';

/** More distinct glyphs than this mark a script without spaces. Triples add nothing to spaced words. */
const FEW_GLYPHS = 30;
const MAX_WORD_LETTERS = 32;

/** A known word costs one look-up, and an unknown one a look-up for each of its letters. */
const COMMON_WORD_DOCUMENTS = 12;

/** They are no features: whether a text ends with one tells only where it was typed. */
export const FULL_STOPS: readonly number[] = [...'.。।۔'].map((stop) => idOf(stop));

export interface Phrase extends Term {
  kind: 'token' | 'phrase' | 'subword' | 'negation' | 'length';
  /** The phrase without its last token, or what a negation feature negates. */
  parent?: Phrase;
  /** The spelling of a word, an emoji or a glyph. */
  name?: string;
  /** Its place among the words of the space, if it is one. */
  rank?: number;
  /** The ids of a word's subwords. */
  subwords?: Int32Array;
  /** The words of the space that have this subword. */
  holders?: Phrase[];
  isEntry?: boolean;
  /** Enough of the rows have it. */
  isInRows?: boolean;
  /** It is an emoji or punctuation, which all languages share. */
  isSymbol?: boolean;
}

export interface TermOptions {
  mutesIdentity: boolean;
  phrases: boolean;
  /** Leaves out triples of glyphs. */
  onlyPairs?: boolean;
  settings: { subword: number };
  budget: number;
}

const tokens = new Tokens();
const reader = new WordReader();
const scratch = new Int32Array(64);

/** Finds the tokens, phrases and subwords that enough of one language's documents hold. `addMore` may add words. */
export function findTerms(
  language: string,
  samples: readonly Sample[],
  alphabet: Alphabet,
  options: TermOptions,
  addMore?: (terms: Map<number, Phrase>, muted: ReadonlySet<number>) => void,
): Map<number, Phrase> {
  const muted = new Set<number>();
  const terms = findTokens(language, samples, alphabet, options, muted);
  const hasGlyphs =
    !alphabet.dictionary &&
    [...terms.values()].filter(({ name = '', subwords }) => !subwords && /\p{L}/u.test(name)).length > FEW_GLYPHS;
  if (options.phrases) addPhrases(terms, 2, samples, alphabet, options.budget);
  if (options.phrases && hasGlyphs && !options.onlyPairs) addPhrases(terms, 3, samples, alphabet, options.budget);
  for (const { kind, text } of samples) if (kind.endsWith('entry')) addEntry(terms, scan(text, tokens, alphabet));
  addMore?.(terms, muted);
  if (options.settings.subword > 0) addSubwords(terms);
  return terms;
}

function tokenTerm(tokens: Tokens, at: number): Phrase {
  const id = tokens.ids[at];
  const kind = tokens.flags[at] & KIND;
  const term: Phrase = { id, kind: 'token', documents: MIN_DOCUMENTS };
  if (kind === GLYPH || kind === EMOJI || kind === FOUND_WORD) term.name = spell(tokens, at);
  if (kind === WORD) {
    term.name = spell(tokens, at);
    term.subwords = scratch.slice(0, subwordIds(reader.reread(tokens, at), scratch));
  }
  return term;
}

function findTokens(
  language: string,
  samples: readonly Sample[],
  alphabet: Alphabet,
  options: TermOptions,
  muted: Set<number>,
): Map<number, Phrase> {
  const terms = new Map<number, Phrase>();
  const [documents, asName, asWord] = [new DocumentCounter(), new DocumentCounter(), new DocumentCounter()];
  for (const { fresh, document } of samples) {
    const { ids, flags, count } = scan(fresh, tokens, alphabet);
    for (let at = 0; at < count; at++) {
      if (documents.add(ids[at], document) === MIN_DOCUMENTS) terms.set(ids[at], tokenTerm(tokens, at));
      const isMidSentence = at > 0 && (flags[at - 1] & KIND) === WORD && !(flags[at] & AFTER_LINE);
      if (isMidSentence) ((flags[at] & TITLE_CASE) === TITLE_CASE ? asName : asWord).add(ids[at], document);
    }
  }
  const findsNames = options.mutesIdentity && !languageOf(language).capitalisesNouns;
  for (const [id, term] of terms) {
    term.isInRows = true;
    term.documents = documents.count(id);
    term.isNeeded = term.documents >= COMMON_WORD_DOCUMENTS;
    if (!term.subwords || !term.name) continue;
    const isName = findsNames && asName.count(id) >= MIN_DOCUMENTS && asName.count(id) > 3 * asWord.count(id);
    // A stretched word is read as the plain one, which has seen more text.
    const letters = reader.read(alphabet, term.name, 0);
    const hasPlainForm = isStretched(letters) && [2, 1].some((keep) => terms.has(unstretchedId(letters, keep)));
    if (isName || hasPlainForm || term.name.length > MAX_WORD_LETTERS) muted.add(id);
  }
  for (const stop of FULL_STOPS) muted.add(stop);
  if (options.mutesIdentity) for (const phrase of mutedPhrases(language)) muted.add(idOf(phrase, alphabet));
  for (const id of muted) terms.delete(id);
  return terms;
}

function addPhrases(
  terms: Map<number, Phrase>,
  length: number,
  samples: readonly Sample[],
  alphabet: Alphabet,
  budget: number,
): void {
  const known = new DocumentCounter();
  for (const id of terms.keys()) known.add(id, 0);
  const documents = new DocumentCounter();
  const found: Phrase[] = [];
  for (const { fresh, document } of samples) {
    const { ids } = scan(fresh, tokens, alphabet);
    for (let at = 0, last = length - 1; last < tokens.count; at++, last++) {
      let prefix = ids[at];
      for (let next = at + 1; next < last; next++) prefix = joinIds(prefix, ids[next]);
      if (known.count(prefix) === 0 || known.count(ids[last]) === 0) continue;
      const id = joinIds(prefix, ids[last]);
      if (documents.add(id, document) !== MIN_DOCUMENTS) continue;
      found.push({ id, kind: 'phrase', documents: 0, parent: terms.get(prefix) });
    }
  }
  for (const term of found) term.documents = documents.count(term.id);
  found.sort((a, b) => b.documents - a.documents);
  for (const term of found.slice(0, 2.5 * budget)) if (!terms.has(term.id)) terms.set(term.id, term);
}

/** Adds the scanned phrase, with each shorter one that it starts with, and returns its term. */
export function addPath(terms: Map<number, Phrase>, phrase: Tokens): Phrase | undefined {
  let term: Phrase | undefined;
  for (let at = 0; at < Math.min(phrase.count, MAX_PHRASE); at++) {
    const id: number = term ? joinIds(term.id, phrase.ids[at]) : phrase.ids[at];
    term =
      terms.get(id) ?? (term ? { id, kind: 'phrase', documents: MIN_DOCUMENTS, parent: term } : tokenTerm(phrase, at));
    terms.set(id, term);
  }
  return term;
}

/** An entry is a feature however rare it is. */
function addEntry(terms: Map<number, Phrase>, phrase: Tokens): void {
  const term = addPath(terms, phrase);
  if (term) term.isEntry = term.isNeeded = true;
}

/** A subword earns a row by standing in several words. */
function addSubwords(terms: Map<number, Phrase>): void {
  const words = new DocumentCounter();
  const found: number[] = [];
  for (const [word, { subwords = [] }] of [...terms.values()].entries()) {
    for (const id of subwords) if (words.add(id, word) === 2) found.push(id);
  }
  // Only rare words are read through their subwords, so each word counts as a rare one.
  for (const id of found)
    if (!terms.has(id)) terms.set(id, { id, kind: 'subword', documents: words.count(id) * MIN_DOCUMENTS, holders: [] });
  for (const word of terms.values())
    if (word.rank !== undefined) for (const id of word.subwords ?? []) terms.get(id)?.holders?.push(word);
}
