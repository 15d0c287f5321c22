import { subwordIds, unstretchedId } from '../../../shared/sentiment/ids.ts';
import { MAX_PHRASE } from '../../../shared/sentiment/roles.ts';
import { ScriptVariants } from '../../../shared/sentiment/variants.ts';
import { joinIds } from '../../../shared/text/hash.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { idOf, spell } from '../../../shared/text/spelling.ts';
import { AFTER_LINE, EMOJI, GLYPH, KIND, TITLE_CASE, Tokens, WORD } from '../../../shared/text/tokens.ts';
import { WordReader } from '../../../shared/text/word.ts';
import { factsOf } from '../../languages/index.ts';
import { DocumentCounter } from '../../maths/document-counter.ts';
import { MIN_DOCUMENTS } from '../../privacy.ts';
import { mutedPhrases } from './cues.ts';
import type { SentimentOptions } from './options.ts';
import type { View } from './views.ts';

/** More distinct glyphs than this mark a script without spaces. Triples add nothing to spaced words. */
const FEW_GLYPHS = 30;
const MAX_WORD_LETTERS = 32;

/** A candidate feature. */
export interface Term {
  id: number;
  kind: 'token' | 'phrase' | 'subword' | 'negation' | 'length';
  documents: number;
  /** The phrase without its last token, or what a negation feature negates. */
  parent?: Term;
  /** The spelling of a term that may have an embedding: a word, an emoji, or one or two glyphs. */
  name?: string;
  /** The ids of a word's subwords. */
  subwords?: Int32Array;
  isEntry?: boolean;
}

const tokens = new Tokens();
const reader = new WordReader();
const scratch = new Int32Array(64);

/** Finds the tokens, phrases and subwords that enough of one language's distinct texts hold. */
export function findTerms(
  language: string,
  views: readonly View[],
  variants: [string, string] | undefined,
  options: SentimentOptions,
): Map<number, Term> {
  const script = variants && new ScriptVariants(variants);
  const idsOf = (view: View): Int32Array => {
    scan(view.text, tokens);
    script?.standardise(tokens.ids, tokens.count);
    return tokens.ids;
  };
  const terms = findTokens(language, views, idsOf, options);
  const hasGlyphs =
    [...terms.values()].filter(({ name = '', subwords }) => !subwords && /\p{L}/u.test(name)).length > FEW_GLYPHS;
  if (options.phrases) addPhrases(terms, 2, views, idsOf, options.budget);
  if (options.phrases && hasGlyphs) addPhrases(terms, 3, views, idsOf, options.budget);
  for (const view of views) if (view.isEntry) addEntry(terms, idsOf(view));
  if (options.settings.subword > 0) addSubwords(terms);
  return terms;
}

function tokenTerm(id: number, at: number): Term {
  const kind = tokens.flags[at] & KIND;
  const term: Term = { id, kind: 'token', documents: MIN_DOCUMENTS };
  if (kind === GLYPH || kind === EMOJI) term.name = String.fromCodePoint(id);
  if (kind === WORD) {
    term.name = spell(tokens, at);
    term.subwords = scratch.slice(0, subwordIds(reader.reread(tokens, at), scratch));
  }
  return term;
}

function findTokens(
  language: string,
  views: readonly View[],
  idsOf: (view: View) => Int32Array,
  options: SentimentOptions,
): Map<number, Term> {
  const terms = new Map<number, Term>();
  const [documents, asName, asWord] = [new DocumentCounter(), new DocumentCounter(), new DocumentCounter()];
  for (const [document, view] of views.entries()) {
    const ids = idsOf(view);
    const { flags, count } = tokens;
    for (let at = 0; at < count; at++) {
      if (documents.add(ids[at], document) === MIN_DOCUMENTS) terms.set(ids[at], tokenTerm(ids[at], at));
      const isMidSentence = at > 0 && (flags[at - 1] & KIND) === WORD && !(flags[at] & AFTER_LINE);
      if (isMidSentence) ((flags[at] & TITLE_CASE) === TITLE_CASE ? asName : asWord).add(ids[at], document);
    }
  }
  const findsNames = options.mutesIdentity && !factsOf(language).capitalisesNouns;
  for (const [id, term] of terms) {
    term.documents = documents.count(id);
    if (!term.subwords || !term.name) continue;
    const isName = findsNames && asName.count(id) >= MIN_DOCUMENTS && asName.count(id) > 3 * asWord.count(id);
    // A stretched word is read as the plain one, which has seen more text.
    const isStretched = [2, 1].some((keep) => terms.has(unstretchedId(reader.read(term.name as string, 0), keep)));
    if (isName || isStretched || term.name.length > MAX_WORD_LETTERS) terms.delete(id);
  }
  // Whether a text ends with a full stop tells only where it was typed.
  for (const stop of '.。') terms.delete(idOf(stop));
  if (options.mutesIdentity) for (const phrase of mutedPhrases(language)) terms.delete(idOf(phrase));
  return terms;
}

function addPhrases(
  terms: Map<number, Term>,
  length: number,
  views: readonly View[],
  idsOf: (view: View) => Int32Array,
  budget: number,
): void {
  const known = new DocumentCounter();
  for (const id of terms.keys()) known.add(id, 0);
  const documents = new DocumentCounter();
  const found: Term[] = [];
  for (const [document, view] of views.entries()) {
    const ids = idsOf(view);
    for (let at = 0, last = length - 1; last < tokens.count; at++, last++) {
      let prefix = ids[at];
      for (let next = at + 1; next < last; next++) prefix = joinIds(prefix, ids[next]);
      if (known.count(prefix) === 0 || known.count(ids[last]) === 0) continue;
      const id = joinIds(prefix, ids[last]);
      if (documents.add(id, document) !== MIN_DOCUMENTS) continue;
      const isGlyphPair = length === 2 && (tokens.flags[at] & KIND) === GLYPH && (tokens.flags[last] & KIND) === GLYPH;
      const name = isGlyphPair ? String.fromCodePoint(ids[at], ids[last]) : undefined;
      found.push({ id, kind: 'phrase', documents: 0, parent: terms.get(prefix), name });
    }
  }
  for (const term of found) term.documents = documents.count(term.id);
  found.sort((a, b) => b.documents - a.documents);
  for (const term of found.slice(0, 2.5 * budget)) if (!terms.has(term.id)) terms.set(term.id, term);
}

/** An entry is a feature however rare it is. */
function addEntry(terms: Map<number, Term>, ids: Int32Array): void {
  let term: Term | undefined;
  for (let at = 0; at < Math.min(tokens.count, MAX_PHRASE); at++) {
    const id: number = term ? joinIds(term.id, ids[at]) : ids[at];
    const known = terms.get(id);
    term = known ?? (term ? { id, kind: 'phrase', documents: MIN_DOCUMENTS, parent: term } : tokenTerm(id, at));
    terms.set(id, term);
  }
  if (term) term.isEntry = true;
}

/** A subword earns a row by standing in several words. */
function addSubwords(terms: Map<number, Term>): void {
  const words = new DocumentCounter();
  const found: number[] = [];
  for (const [word, { subwords = [] }] of [...terms.values()].entries()) {
    for (const id of subwords) if (words.add(id, word) === 2) found.push(id);
  }
  // Only rare words are read through their subwords, so each word counts as a rare one.
  for (const id of found)
    if (!terms.has(id)) terms.set(id, { id, kind: 'subword', documents: words.count(id) * MIN_DOCUMENTS });
}
