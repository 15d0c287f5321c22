// Gathers what each language's reader is made from.
import { UNDETERMINED } from '../../../shared/language/tags.ts';
import { ABSENT, keyOf } from '../../../shared/linear/feature-table.ts';
import type { Scorer } from '../../../shared/linear/scorer.ts';
import { alphabetOf } from '../../../shared/text/alphabet.ts';
import { idOf } from '../../../shared/text/spelling.ts';
import { languageOf, variantsOf } from '../../languages.ts';
import type { Sample } from '../../pipeline/samples.ts';
import type { Lesson, Reader } from '../../pipeline/task.ts';
import type { Meanings } from '../../space/meanings.ts';
import type { Concepts } from '../../space/shipped-concepts.ts';
import { ConceptClasses, listedMembers } from './classes.ts';
import type { GenreOptions } from './options.ts';
import type { Portable } from './portable.ts';
import { learnAbbreviations } from './punkt.ts';
import { shareCommonTerms, standInsFor, Vocabulary, type Word } from './vocabulary.ts';
import { mixOf } from './word-concepts.ts';

/** What stays the same for a language as its features are chosen. */
export interface Basis {
  language: string;
  meta: Reader['meta'];
  terms: readonly Word[];
  idf: ReadonlyMap<number, number>;
  wordWeight: number;
  /** The rows that every table has, with their word classes. */
  roles: ReadonlyMap<number, number>;
  /** Missing for a language that the space lacks. */
  space?: { concepts: Concepts; meanings: Meanings };
  /** How a text's vector is standardised. */
  vector: { mean: number[]; scale: number };
  before?: Scorer;
  /** An earlier model's way into the languages that it lacks. */
  portable?: Portable;
}

/** Stands for any language that a later model may add. */
export const blankBasis = (hasClasses: boolean, portable?: Portable): Basis => ({
  ...{ language: UNDETERMINED, meta: { abbreviations: [] }, terms: [], idf: new Map(), wordWeight: 0, portable },
  roles: new Map(hasClasses ? [[0, 1]] : []),
  vector: { mean: [], scale: 0 },
});

/** A word has the class that its language lists it or its stem in, or else that of its concepts or its ending. */
function rolesOf(terms: readonly Word[], listed: Map<number, number>, carried: (word: Word) => number): Basis['roles'] {
  const roles = new Map(Array.from(listed, ([id, wordClass]) => [keyOf(id), wordClass]));
  for (const term of terms) {
    const member = [...term.stems, term.id].findLast((id) => listed.has(id));
    const wordClass = listed.get(member ?? 0) || carried(term) || listed.get(term.ending ?? 0);
    if (!wordClass) continue;
    roles.set(keyOf(term.id), wordClass);
    term.isNeeded = true;
  }
  return roles;
}

/** An earlier table's rows with their classes. A new row has the class of the parts through which it was read. */
function inheritedRoles(terms: readonly Word[], { table, meta }: Scorer): Basis['roles'] {
  const roles = new Map(Array.from(table.keys, (key, row) => [key, table.roles[row]]));
  for (const term of meta.longest ? terms : []) {
    const wordClass = standInsFor(term, table)
      .map((id) => table.roles[table.rowOf(id)])
      .find(Boolean);
    if (wordClass && !roles.has(keyOf(term.id))) roles.set(keyOf(term.id), wordClass);
  }
  return roles;
}

export async function basesOf(
  languages: ReadonlyMap<string, readonly Sample[]>,
  { job, labels, start, options }: Lesson<GenreOptions>,
  concepts: Concepts,
  portable?: Portable,
): Promise<Basis[]> {
  const classes = new ConceptClasses(concepts);
  const hasSameLabels = start?.keepsLabels && labels.length === start.bundle.manifest.labels.length;
  const step = job.progress.start('Reading documents', languages.size);
  const read = [];
  for (const [language, samples] of languages) {
    const before = start?.languages.get(language)?.scorer;
    const isUnchanged = before !== undefined && hasSameLabels && samples.length === 0;
    const meanings = options.space && !isUnchanged ? await concepts.meaningsIn(language) : undefined;
    const variants = before ? before.meta.variants : variantsOf(language);
    const alphabet = alphabetOf(variants);
    const vocabulary = new Vocabulary(options.words > 0 ? samples : [], meanings?.spellings ?? [], alphabet);
    read.push({ language, samples, before, isUnchanged, meanings, variants, alphabet, vocabulary });
    step.advance();
  }
  step.done();
  shareCommonTerms(read.flatMap(({ isUnchanged, vocabulary }) => (isUnchanged ? [] : vocabulary)));

  return read.map(({ language, samples, before, meanings, variants, alphabet, vocabulary }): Basis => {
    const { idf } = vocabulary;
    const abbreviations = new Set([
      ...(before?.abbreviations ?? []),
      ...languageOf(language).abbreviations.map((word) => idOf(word, alphabet)),
      ...learnAbbreviations(samples, alphabet),
    ]);
    // An earlier model's weights were learned with its own extractor, words of the space and classes.
    const longest = before ? before.meta.longest : vocabulary.longest;
    const terms = [...vocabulary.terms.values()].filter(
      ({ id }) => !before || (samples.length > 0 && idf.has(id)) || before.table.find(id) !== ABSENT,
    );
    const roles = before
      ? inheritedRoles(terms, before)
      : meanings && rolesOf(terms, listedMembers(language, alphabet), (term) => classes.of(mixOf(term, meanings)));
    return {
      ...{ language, terms, idf, before, portable, wordWeight: options.words, vector: { mean: [], scale: 0 } },
      meta: { variants, abbreviations: [...abbreviations], longest },
      roles: roles ?? new Map(),
      space: meanings && { concepts, meanings },
    };
  });
}
