// What one language's features share with all other languages', through the concepts of the word space.
import { increase } from '../../../shared/base/increase.ts';
import type { EmbeddingsPack } from '../../../shared/bundle/language-files.ts';
import { IDENTITY } from '../../../shared/sentiment/roles.ts';
import { conceptId } from '../../../shared/space/lexicon.ts';
import { joinIds } from '../../../shared/text/hash.ts';
import { languageOf } from '../../languages.ts';
import { SparseRows } from '../../maths/sparse-rows.ts';
import { addScaled } from '../../maths/vectors.ts';
import type { Meanings, Mix } from '../../space/meanings.ts';
import { packEmbeddings } from '../../space/pack.ts';
import type { Concepts } from '../../space/shipped-concepts.ts';
import type { ConceptRoles } from './carried-cues.ts';
import type { Phrase } from './terms.ts';

export const DIMENSIONS = 64;
const IDENTITY_SHARE = 0.42;

/** A subword in more words than this is an ending, and means little. */
const MOST_HOLDERS = 60;
const READ_HOLDERS = 12;
const LEAST_SHARE = 0.04;

/** The id of a concept under a negator. */
const negatedId = (concept: number): number => joinIds(7, concept);

export class ConceptBridge {
  /** The concepts of each term that has been read, with their shares. */
  private readonly readings = new SparseRows();
  private readonly places = new Map<Phrase, number>();

  /** A language that the space lacks has no `meanings`. A dictionary's word is one token, so it takes its whole mix. */
  constructor(
    private readonly language: string,
    private readonly concepts: Concepts,
    private readonly roles: ConceptRoles,
    private readonly meanings: Meanings | undefined,
    private readonly hasDictionary: boolean,
  ) {}

  /** Commonest first. */
  get words(): readonly string[] {
    return this.meanings?.spellings ?? [];
  }

  isIdentity(word: string): boolean {
    return this.meanings !== undefined && this.roles.shareOf(IDENTITY, this.meanings.mixOf(word)) >= IDENTITY_SHARE;
  }

  /** The cues that the language does not list itself. */
  cues(): [phrase: string, cue: number][] {
    const isListed = languageOf(this.language).cues.contrasts.length > 0;
    return this.meanings && !isListed ? this.roles.cuesIn(this.language, this.meanings) : [];
  }

  /** Visits the ids of the columns that a term shares with other languages, with its value in each. */
  eachShared(term: Phrase, visit: (id: number, value: number) => void): void {
    const isNegation = term.kind === 'negation';
    const own = isNegation ? (term.parent as Phrase) : term;
    if (!own.name && !own.holders) return;
    const place = this.read(own);
    const idOf = isNegation ? negatedId : conceptId;
    const { offsets, ids, values } = this.readings;
    for (let at = offsets[place]; at < offsets[place + 1]; at++) visit(idOf(ids[at]), values[at]);
  }

  embeddingsOf(terms: readonly Phrase[], rows: Int32Array): EmbeddingsPack {
    const { vectors: ofConcepts, width } = this.concepts;
    const vectors = new Float32Array(terms.length * DIMENSIONS);
    for (const [word, term] of terms.entries()) {
      const place = this.read(term);
      const { offsets, ids, values } = this.readings;
      for (let at = offsets[place]; at < offsets[place + 1]; at++)
        addScaled(vectors, word * DIMENSIONS, values[at], ofConcepts, ids[at] * width, DIMENSIONS);
    }
    const words = terms.map(({ name }) => name as string);
    return packEmbeddings(words, rows, vectors, DIMENSIONS);
  }

  /** The term's row of `readings`. */
  private read(term: Phrase): number {
    let place = this.places.get(term);
    if (place !== undefined) return place;
    const mix = term.holders ? this.mixOfSubword(term.holders) : this.mixOfName(term.name as string);
    for (const [concept, share] of mix) this.readings.add(concept, share);
    place = this.readings.length;
    this.readings.endRow();
    this.places.set(term, place);
    return place;
  }

  private mixOfName(name: string): Mix {
    return (this.hasDictionary ? this.meanings?.mixOf(name) : this.meanings?.addedBy(name)) ?? new Map();
  }

  /** An unknown word means something of what the known words with its subwords do. */
  private mixOfSubword(holders: readonly Phrase[]): Mix {
    const mix: Mix = new Map();
    const count = holders.length > MOST_HOLDERS ? 0 : Math.min(holders.length, READ_HOLDERS);
    for (let holder = 0; holder < count; holder++) {
      const place = this.read(holders[holder]);
      const { offsets, ids, values } = this.readings;
      for (let at = offsets[place]; at < offsets[place + 1]; at++) increase(mix, ids[at], values[at] / (count + 1));
    }
    for (const [concept, share] of mix) if (Math.abs(share) < LEAST_SHARE) mix.delete(concept);
    return mix;
  }
}
