import type { Standardisation } from '../../../shared/bundle/manifest.ts';
import { DefaultExtractor } from '../../../shared/genre/default-extractor.ts';
import { STRUCTURE_MEASURES } from '../../../shared/genre/structure.ts';
import { UNDETERMINED } from '../../../shared/language/tags.ts';
import { type FeatureTable, keyOf, tableOf } from '../../../shared/linear/feature-table.ts';
import type { Features } from '../../../shared/linear/features.ts';
import type { Scorer } from '../../../shared/linear/scorer.ts';
import { type Alphabet, alphabetOf } from '../../../shared/text/alphabet.ts';
import { idOf } from '../../../shared/text/spelling.ts';
import { languageOf, variantsOf } from '../../languages.ts';
import type { Sample } from '../../pipeline/samples.ts';
import { type Earlier, inherit } from '../../pipeline/start.ts';
import type { Columns, Linear, Reader, Term } from '../../pipeline/task.ts';
import { classMembers } from './classes.ts';
import { DEFAULT_MEASURES } from './measures.ts';
import { scanOpening } from './openings.ts';
import type { Portable } from './portable.ts';
import { learnAbbreviations } from './punkt.ts';
import { LIMIT, standardised } from './standardisation.ts';
import { frequentTerms, spellings } from './vocabulary.ts';

const MEASURES = DEFAULT_MEASURES.length;
const SPELT_PER_LABEL = 100;
const TYPICAL_SAMPLES = 200;

/** What stays the same for a language as its features are chosen. */
interface Basis {
  language: string;
  samples: readonly Sample[];
  meta: Reader['meta'];
  /** The rows that every table has, with their word classes. */
  roles: ReadonlyMap<number, number>;
  before?: Scorer;
  /** An earlier model's way into the languages that it lacks. */
  portable?: Portable;
}

/** One language's measures of structure, word classes, and words with their pairs, stems and endings. */
export class GenreReader implements Reader {
  readonly language: string;
  readonly meta: Reader['meta'];
  readonly table: FeatureTable;
  readonly earlier: Earlier | undefined;
  readonly span: Reader['span'];
  readonly vocabulary: Required<Reader>['vocabulary'];
  private readonly alphabet: Alphabet;
  private readonly extractor: DefaultExtractor;
  /** By row: how much each feature counts in learning. */
  private readonly scales: Float32Array;

  private constructor(
    private readonly basis: Basis,
    terms: readonly Term[],
  ) {
    const { language, meta, roles, before, portable } = basis;
    this.language = language;
    this.meta = meta;
    this.alphabet = alphabetOf(meta.variants);
    this.table = tableOf(new Map([...terms.map(({ id }): [number, number] => [keyOf(id), 0]), ...roles]));
    this.extractor = new DefaultExtractor(this.table, new Set(meta.abbreviations), MEASURES);
    this.vocabulary = { terms, with: (kept) => new GenreReader(basis, kept) };
    this.scales = this.scalesOf(terms);
    const hasClasses = this.table.roles.some((role) => role > 0);
    this.span = { first: 0, count: MEASURES, usable: hasClasses ? MEASURES : STRUCTURE_MEASURES };
    this.earlier = before ? inherit(before, this.table) : portable?.[hasClasses ? 'withClasses' : 'withoutClasses'];
  }

  static learn(
    language: string,
    samples: readonly Sample[],
    use: { words: boolean; classes: boolean },
    before?: Scorer,
    portable?: Portable,
  ): GenreReader {
    const variants = before ? before.meta.variants : variantsOf(language);
    const alphabet = alphabetOf(variants);
    const listed = languageOf(language).abbreviations.map((word) => idOf(word, alphabet));
    const abbreviations = new Set([
      ...(before?.abbreviations ?? []),
      ...listed,
      ...learnAbbreviations(samples, alphabet),
    ]);
    const classes = use.classes ? classMembers(language, alphabet) : [];
    const roles = new Map(
      before
        ? Array.from(before.table.keys, (key, row) => [key, before.table.roles[row]])
        : classes.map(([id, wordClass]) => [keyOf(id), wordClass]),
    );
    const basis = { language, samples, roles, before, portable, meta: { variants, abbreviations: [...abbreviations] } };
    return new GenreReader(basis, use.words ? frequentTerms(samples, alphabet) : []);
  }

  /** Stands for any language that a later model may add. */
  static blank(hasClasses: boolean, portable?: Portable): GenreReader {
    const roles = new Map(hasClasses ? [[0, 1]] : []);
    return new GenreReader({ language: UNDETERMINED, samples: [], meta: { abbreviations: [] }, roles, portable }, []);
  }

  /** Sets how its measures are standardised. A deviation of 0 turns off those that it cannot take. */
  standardise({ mean, deviation }: Standardisation): void {
    this.meta.standardisation = { mean, deviation: deviation.map((value, id) => (id < this.span.usable ? value : 0)) };
  }

  read({ text }: Sample): Features {
    const tokens = scanOpening(text, this.alphabet);
    return this.extractor.extract(tokens, 0, tokens.count);
  }

  measuresOf(sample: Sample): Float32Array {
    return this.read(sample).values.slice(0, MEASURES).fill(Number.NaN, this.span.usable);
  }

  dense({ values }: Features): number[] {
    return standardised(values, this.meta.standardisation as Standardisation, LIMIT);
  }

  /** Equal words and stems in different languages share their weights. */
  feed(row: number, columns: Columns, add: (column: number, factor: number) => void): void {
    if (this.vocabulary.terms.length > 0) add(columns.shared(this.table.keys[row]), this.scales[row]);
  }

  /** Only terms and earlier spellings may be shown: a rare word can share a frequent one's key. */
  spell(model: Linear): [row: number, word: string][] {
    const { table, basis } = this;
    const leads = Array.from(table.keys, (_, row) => Float32Array.from(model.weightsOf(row)));
    const strongest = model.bias.flatMap((_, k) =>
      [...leads.keys()]
        .filter((row) => leads[row][k] > 0)
        .sort((a, b) => leads[b][k] - leads[a][k])
        .slice(0, SPELT_PER_LABEL),
    );
    const wanted = new Set(strongest.map((row) => table.keys[row]));
    const ids = this.vocabulary.terms.map(({ id }) => id).filter((id) => wanted.has(keyOf(id)));
    const earlier = basis.before?.meta.words?.map(([row, word]): [number, string] => [
      basis.before?.table.keys[row] as number,
      word,
    ]);
    const words = new Map([...(earlier ?? []), ...spellings(ids, basis.samples, this.alphabet)]);
    return [...words].filter(([key]) => wanted.has(key)).map(([key, word]) => [table.rowOfKey(key), word]);
  }

  /** The root of each row's IDF, scaled so that a typical text is as long in a small language as in a large one. */
  private scalesOf(terms: readonly Term[]): Float32Array {
    const { samples } = this.basis;
    const idf = new Float32Array(this.table.keys.length).fill(Math.log(samples.length + 1));
    for (const { id, documents } of terms) idf[this.table.rowOf(id)] = Math.log((samples.length + 1) / documents);
    const some = samples.filter((_, at) => at % Math.ceil(samples.length / TYPICAL_SAMPLES) === 0);
    let squares = 1e-9;
    for (const sample of some) {
      const { ids, values, count } = this.read(sample);
      for (let at = MEASURES; at < count; at++) squares += idf[ids[at] - MEASURES] * values[at] ** 2;
    }
    return idf.map((value) => Math.sqrt((value * some.length) / squares));
  }
}
