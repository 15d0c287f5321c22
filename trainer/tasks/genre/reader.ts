import type { Standardisation } from '../../../shared/bundle/manifest.ts';
import type { Extractor } from '../../../shared/genre/extractor.ts';
import { tableExtractorOf } from '../../../shared/genre/scorer.ts';
import { STRUCTURE_MEASURES } from '../../../shared/genre/structure.ts';
import { TOKENS_NEEDED } from '../../../shared/genre/table-extractor.ts';
import { type FeatureTable, keyOf, tableOf } from '../../../shared/linear/feature-table.ts';
import type { Features } from '../../../shared/linear/features.ts';
import { conceptId } from '../../../shared/space/lexicon.ts';
import { type Alphabet, alphabetOf } from '../../../shared/text/alphabet.ts';
import type { Sample } from '../../pipeline/samples.ts';
import { type Earlier, inherit } from '../../pipeline/start.ts';
import type { Columns, Linear, Reader } from '../../pipeline/task.ts';
import type { Basis } from './basis.ts';
import { DEFAULT_MEASURES } from './measures.ts';
import { scanOpening } from './openings.ts';
import { LIMIT, standardised } from './standardisation.ts';
import { standInsFor, type Word } from './vocabulary.ts';
import { DIMENSIONS, WordConcepts } from './word-concepts.ts';

const MEASURES = DEFAULT_MEASURES.length;
const SPELT_PER_LABEL = 100;
/** A word feeds some five columns of the rows' own, with this much IDF in all. Its concepts have a length of about 1. */
const USUAL_IDF = 10;

/**
 * One language's measures of structure, word classes and words. In training a text also has its concepts and the sum of
 * their vectors, which all languages share, and which are folded into its words' weights.
 */
export class GenreReader implements Reader {
  readonly language: string;
  readonly meta: Reader['meta'];
  readonly table: FeatureTable;
  readonly earlier: Earlier | undefined;
  readonly span: Reader['span'];
  readonly vocabulary: Required<Reader>['vocabulary'];
  private readonly alphabet: Alphabet;
  private readonly extractor: Extractor;
  /** By row. Listed members of a class, and rows inherited from an earlier model, may have none. */
  private readonly termOf: (Word | undefined)[];
  private readonly concepts: WordConcepts | undefined;

  constructor(
    private readonly basis: Basis,
    terms: readonly Word[] = basis.terms,
  ) {
    const { language, meta, roles, before, portable, space } = basis;
    this.language = language;
    this.meta = meta;
    this.alphabet = alphabetOf(meta.variants);
    const table = tableOf(new Map([...terms.map(({ id }): [number, number] => [keyOf(id), 0]), ...roles]));
    this.table = table;
    this.extractor = tableExtractorOf(table, meta, MEASURES);
    this.vocabulary = { terms, with: (kept) => new GenreReader(basis, kept as Word[]) };
    this.termOf = new Array(table.keys.length).fill(undefined);
    for (const term of terms) this.termOf[table.rowOf(term.id)] = term;
    this.concepts = space && new WordConcepts(space.concepts, space.meanings, this.termOf);
    const hasClasses = table.roles.some((role) => role > 0);
    const count = MEASURES + DIMENSIONS;
    this.span = { first: 0, count, usable: hasClasses ? (space ? count : MEASURES) : STRUCTURE_MEASURES };
    this.earlier = before
      ? inherit(before, table, (row) => this.standInsOf(row, before.table))
      : portable?.[hasClasses ? 'withClasses' : 'withoutClasses'];
  }

  /** A deviation of 0 turns off the measures that it cannot take. */
  standardise({ mean, deviation }: Standardisation, vector: Basis['vector']): void {
    this.meta.standardisation = { mean, deviation: deviation.map((value, id) => (id < this.span.usable ? value : 0)) };
    Object.assign(this.basis.vector, vector);
  }

  read({ text }: Pick<Sample, 'text'>): Features {
    const tokens = scanOpening(text, this.alphabet, TOKENS_NEEDED, this.table);
    return this.extractor.extract(tokens, 0, tokens.count);
  }

  /** The dense inputs before they are standardised: the measures, and then the vector. Those that it lacks are NaN. */
  inputsOf(sample: Pick<Sample, 'text'>): Float32Array {
    const features = this.read(sample);
    const inputs = new Float32Array(this.span.count);
    inputs.set(features.values.subarray(0, MEASURES));
    inputs.set(this.concepts?.vectorOf(features, MEASURES) ?? [], MEASURES);
    return inputs.fill(Number.NaN, this.span.usable);
  }

  dense(features: Features): number[] {
    const { mean, scale } = this.basis.vector;
    const measures = standardised(features.values, this.meta.standardisation as Standardisation, LIMIT);
    const vector = this.concepts?.vectorOf(features, MEASURES) ?? [];
    return measures.concat(Array.from(vector, (value, d) => scale * (value - mean[d])));
  }

  /** Equal words and stems in different languages share their weights, as all words with a concept do. */
  feed(row: number, columns: Columns, add: (column: number, factor: number) => void): void {
    const { idf, meta, wordWeight } = this.basis;
    const term = this.termOf[row];
    if (!term) return;
    for (const id of meta.longest ? [term.id, ...term.stems, term.ending ?? 0] : [term.id]) {
      const own = idf.get(id);
      if (own) add(columns.shared(id), wordWeight * Math.sqrt(own / USUAL_IDF));
    }
    if (!this.concepts) return;
    const { offsets, ids, values } = this.concepts.mixes;
    for (let at = offsets[row]; at < offsets[row + 1]; at++) add(columns.shared(conceptId(ids[at])), values[at]);
  }

  served({ bias, head, weightsOf }: Linear): Linear {
    const { mean, scale } = this.basis.vector;
    const labels = bias.length;
    const ofMeasures = head.slice(0, MEASURES * labels);
    if (!this.concepts) return { bias, head: ofMeasures, weightsOf };
    const ofVector = head.slice(MEASURES * labels).map((weight) => weight * scale);
    const addVector = this.concepts.folder(ofVector);
    return {
      bias: bias.map((own, k) => mean.reduce((sum, centre, d) => sum - centre * ofVector[d * labels + k], own)),
      head: ofMeasures,
      weightsOf: (row) => addVector(row, weightsOf(row)),
    };
  }

  /** Only terms and earlier spellings may be shown: a rare word can share a frequent one's key. */
  spell(model: Linear): [row: number, word: string][] {
    const { table, termOf } = this;
    const { before } = this.basis;
    const earlier = new Map(before?.meta.words?.map(([row, word]) => [table.rowOfKey(before.table.keys[row]), word]));
    const named = termOf.flatMap((term, row) => {
      const word = term?.name ?? earlier.get(row);
      return word === undefined ? [] : { row, word, leads: Float32Array.from(model.weightsOf(row)) };
    });
    const strongest = model.bias.flatMap((_, k) =>
      named
        .filter(({ leads }) => leads[k] > 0)
        .sort((a, b) => b.leads[k] - a.leads[k])
        .slice(0, SPELT_PER_LABEL),
    );
    return Array.from(new Set(strongest), ({ row, word }) => [row, word]);
  }

  private standInsOf(row: number, earlier: FeatureTable): [id: number, value: number][] {
    const term = this.meta.longest && this.termOf[row];
    return term ? standInsFor(term, earlier).map((id) => [id, 1]) : [];
  }
}
