// A language's features: those that its rows have, and the words and stems of the word space.
import type { Longest } from '../../../shared/bundle/language-files.ts';
import { DefaultExtractor, mayRun, pairId } from '../../../shared/genre/default-extractor.ts';
import { WordParts } from '../../../shared/genre/word-parts.ts';
import { ABSENT, type FeatureTable, keyOf, tableOf } from '../../../shared/linear/feature-table.ts';
import type { Alphabet } from '../../../shared/text/alphabet.ts';
import { joinIds } from '../../../shared/text/hash.ts';
import { spell } from '../../../shared/text/spelling.ts';
import { AFTER_SPACE, GLYPH, KIND, type Tokens, WORD } from '../../../shared/text/tokens.ts';
import { DocumentCounter } from '../../maths/document-counter.ts';
import { MIN_DOCUMENTS } from '../../pipeline/privacy.ts';
import type { Sample } from '../../pipeline/samples.ts';
import type { Term } from '../../pipeline/task.ts';
import { DEFAULT_MEASURES } from './measures.ts';
import { scanOpening } from './openings.ts';

/** The most frequent features of a language's rows that are candidates for a weight. */
const MAX_CANDIDATES = 40_000;
/** So many of the space's commonest words are candidates, and so many stems stand for the rest. */
const SPACE_WORDS = 14_000;
const SPACE_STEMS = 12_000;
/** A stem means what so many of its commonest words do. */
const HOLDERS = 4;
/** A known word has inflections that the space lacks, which together are this common beside it. */
const INFLECTED = 0.1;
/** Each further glyph costs a look-up. */
const MOST_GLYPHS = 8;
/** Pruning takes a language to have had at least so many texts, each with about 60 / rank of a word of that rank. */
const LEAST_TEXTS = 300;
const ZIPF = 60;
const NONE: readonly number[] = [];

/** A word, a pair, a stem or an ending. */
export interface Word extends Term {
  /** Its spelling, if it is a word or a pair. */
  name?: string;
  /** The words of the space whose concepts it has. */
  holders?: string[];
  /** A word's stems or a stem's shorter ones, shortest first, and a word's ending. They are folded into it. */
  stems: readonly number[];
  ending?: number;
}

const parts = new WordParts();

export class Vocabulary {
  readonly terms = new Map<number, Word>();
  /** By id: the inverse document frequency of each feature that enough rows have. */
  readonly idf = new Map<number, number>();
  readonly longest: Longest = { words: 1, glyphs: 1 };

  /** `spellings` are the space's words, commonest first. */
  constructor(
    samples: readonly Sample[],
    spellings: readonly string[],
    private readonly alphabet: Alphabet,
  ) {
    this.addSpace(spellings, Math.max(samples.length, LEAST_TEXTS));
    if (samples.length > 0) this.addRows(samples);
  }

  termOf(id: number): Word {
    let term = this.terms.get(id);
    if (!term) {
      term = { id, documents: 0, stems: NONE };
      this.terms.set(id, term);
    }
    return term;
  }

  private addSpace(spellings: readonly string[], texts: number): void {
    const stems = new Map<number, Required<Pick<Word, 'id' | 'documents' | 'stems' | 'holders'>>>();
    for (const [rank, name] of spellings.entries()) {
      const tokens = scanOpening(name, this.alphabet);
      const { ids, flags, count } = tokens;
      const documents = texts * Math.min(1, ZIPF / (rank + 1));
      const hasParts = count === 1 && (flags[0] & KIND) === WORD && parts.read(tokens, 0).count > 0;
      // A run of glyphs has no stem to fall back on.
      const isKept = rank < SPACE_WORDS + (hasParts ? 0 : SPACE_STEMS) && count > 0 && count <= MOST_GLYPHS;
      if (isKept) {
        const id = ids.subarray(0, count).reduce((run, next) => joinIds(run, next));
        if (!this.terms.has(id)) this.describe(Object.assign(this.termOf(id), { documents }), name, hasParts);
        const kind = (flags[0] & KIND) === GLYPH ? 'glyphs' : 'words';
        this.longest[kind] = Math.max(this.longest[kind], count);
      }
      if (!hasParts) continue;
      const id = parts.stems[parts.count - 1];
      const stem = stems.get(id) ?? { id, documents: 0, stems: stemsInHand(parts.count - 1), holders: [] };
      stems.set(id, stem);
      stem.documents += isKept ? INFLECTED * Math.min(documents, texts / 100) : documents;
      if (stem.holders.length < HOLDERS) stem.holders.push(name);
    }
    for (const stem of [...stems.values()].sort((a, b) => b.documents - a.documents).slice(0, SPACE_STEMS))
      this.terms.set(stem.id, stem);
  }

  /** Finds the features that enough documents have, by showing the extractor a table that only takes notes. */
  private addRows(samples: readonly Sample[]): void {
    const counter = new DocumentCounter();
    const frequent: number[] = [];
    let document = 0;
    const find = (id: number): number => {
      if (counter.add(id, document) === MIN_DOCUMENTS) frequent.push(id);
      return ABSENT;
    };
    const runs = tableOf(new Map(Array.from(this.terms.keys(), (id) => [keyOf(id), 0])));
    const notes = { find, rows: new Int32Array() };
    const extractor = new DefaultExtractor(notes, new Set(), DEFAULT_MEASURES.length, runs, this.longest);
    for (const sample of samples) {
      document = sample.document;
      const tokens = scanOpening(sample.fresh, this.alphabet);
      const { ids, flags, singles, pairs, count } = tokens;
      // The scanner would also note the parts of runs.
      for (let at = 0; at < count; at++) {
        if (mayRun(flags[at] & KIND, this.longest)) continue;
        singles[at] = find(ids[at]);
        pairs[at] = at > 0 ? find(pairId(ids[at - 1], ids[at], false)) : ABSENT;
      }
      extractor.extract(tokens, 0, count);
    }
    for (const id of frequent.sort((a, b) => counter.count(b) - counter.count(a)).slice(0, MAX_CANDIDATES)) {
      const term = this.termOf(id);
      term.documents = Math.max(term.documents, counter.count(id));
      this.idf.set(id, Math.log((samples.length + 1) / counter.count(id)));
    }
    const unread = new Set(this.idf.keys());
    for (const { fresh } of samples) this.spellOut(scanOpening(fresh, this.alphabet), unread, counter);
  }

  /** Names the words and pairs among the `unread` ids, and finds those words' parts. */
  private spellOut(tokens: Tokens, unread: Set<number>, counter: DocumentCounter): void {
    const { ids, flags, starts, ends, count } = tokens;
    for (let at = 0; at < count; at++) {
      const pair = pairId(ids[at - 1], ids[at], mayRun(flags[at] & KIND, this.longest));
      if (at > 0 && unread.delete(pair)) {
        const isSpaced = flags[at] & AFTER_SPACE || starts[at] > ends[at - 1];
        this.termOf(pair).name = `${spell(tokens, at - 1)}${isSpaced ? ' ' : ''}${spell(tokens, at)}`;
      }
      if (!unread.delete(ids[at])) continue;
      const word = this.termOf(ids[at]);
      this.describe(word, spell(tokens, at), (flags[at] & KIND) === WORD && parts.read(tokens, at).count > 0);
      if ((flags[at] & KIND) > GLYPH) word.holders = undefined;
      for (const [length, id] of word.stems.entries()) {
        const stem = this.terms.get(id);
        if (!stem) continue;
        stem.stems = word.stems.slice(0, length);
        // A stem is read only where the word is unknown.
        stem.documents = Math.max(INFLECTED * stem.documents, stem.documents - counter.count(word.id));
        stem.holders ??= [word.name as string];
      }
    }
  }

  /** With `hasParts`, those in hand are the word's. */
  private describe(word: Word, name: string, hasParts: boolean): void {
    word.name = name.toLowerCase();
    word.holders ??= [name];
    if (!hasParts) return;
    word.stems = stemsInHand(parts.count);
    word.ending = parts.ending || undefined;
  }
}

const stemsInHand = (count: number): number[] => Array.from(parts.stems.subarray(0, count));

/** The features through which a table that lacks a term reads it: its longest known stem, and its ending. */
export const standInsFor = ({ stems, ending }: Word, table: FeatureTable): number[] => {
  const isKnown = (id: number): boolean => table.find(id) !== ABSENT;
  return [...stems.filter(isKnown).slice(-1), ...(ending && isKnown(ending) ? [ending] : [])];
};

/** A feature that the rows of so many languages have, such as a name or a pair of marks, is given to the others. */
const LEAST_LANGUAGES = 3;
const MOST_COMMON = 3000;

export function shareCommonTerms(vocabularies: readonly Vocabulary[]): void {
  const found = new Map<number, number[]>();
  for (const { idf } of vocabularies) for (const [id, own] of idf) if (!found.get(id)?.push(own)) found.set(id, [own]);
  const common = [...found]
    .filter(([, idfs]) => idfs.length >= LEAST_LANGUAGES)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_COMMON);
  for (const [id, idfs] of common) {
    const idf = Math.max(...idfs);
    for (const vocabulary of vocabularies) {
      if (vocabulary.idf.has(id)) continue;
      vocabulary.idf.set(id, idf);
      vocabulary.termOf(id).documents ||= MIN_DOCUMENTS;
    }
  }
}
