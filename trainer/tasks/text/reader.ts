import { COMMON } from '../../../shared/bundle/manifest.ts';
import { EmbeddingTable } from '../../../shared/linear/embeddings.ts';
import { type FeatureTable, keyOf, tableOf } from '../../../shared/linear/feature-table.ts';
import type { Features } from '../../../shared/linear/features.ts';
import type { Scorer } from '../../../shared/linear/scorer.ts';
import { TextExtractor, type TextFeatures } from '../../../shared/space/extractor.ts';
import { familiarityOf, SEEN } from '../../../shared/space/familiarity.ts';
import { conceptId, type Lexicon } from '../../../shared/space/lexicon.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { Tokens } from '../../../shared/text/tokens.ts';
import { DocumentCounter } from '../../maths/document-counter.ts';
import { MIN_DOCUMENTS } from '../../pipeline/privacy.ts';
import type { Sample } from '../../pipeline/samples.ts';
import { type Earlier, inherit } from '../../pipeline/start.ts';
import type { Columns, Reader } from '../../pipeline/task.ts';
import type { Phrase } from '../sentiment/terms.ts';
import type { Space } from './space.ts';

const TYPICAL_IDF = 5;

const tokens = new Tokens();

export interface Basis {
  space: Space;
  settings: TextFeatures;
  taught: readonly string[];
  /** How many texts the terms were counted in. */
  texts: number;
  before?: Scorer;
}

/** All languages' texts, as the concepts of the space and the model's own words, pairs and subwords. */
export class TextReader implements Reader {
  readonly language = COMMON;
  readonly languages: readonly string[];
  readonly meta: Reader['meta'] = { abbreviations: [] };
  readonly table: FeatureTable;
  readonly embeddings: EmbeddingTable;
  readonly earlier: Earlier | undefined;
  readonly span: Reader['span'];
  private readonly extractor: TextExtractor;
  /** By row. A concept has none. */
  private readonly termOf: (Phrase | undefined)[];

  /** `seen` holds the keys of the concepts that enough documents have. */
  constructor(
    private readonly basis: Basis,
    terms: readonly Phrase[],
    seen: ReadonlySet<number> = new Set(),
  ) {
    const { space, settings, before } = basis;
    const conceptKeys = Int32Array.from({ length: settings.concepts }, (_, concept) => keyOf(conceptId(concept)));
    const roles = new Map([...conceptKeys, ...terms.map(({ id }) => keyOf(id))].map((key) => [key, 0]));
    for (const [row, key] of before?.table.keys.entries() ?? []) roles.set(key, before?.table.roles[row] as number);
    for (const key of seen) roles.set(key, SEEN);
    const table = tableOf(roles);
    this.table = table;
    this.languages = space.languages;
    this.extractor = new TextExtractor(table, settings);
    this.termOf = new Array(table.keys.length);
    for (const term of terms) this.termOf[table.rowOf(term.id)] = term;
    const { meta, arrays } = space.concepts;
    const featureIds = conceptKeys.map((key) => table.rowOfKey(key));
    this.embeddings = new EmbeddingTable({ meta, arrays: { ...arrays, featureIds } });
    this.span = { first: 0, count: meta.dimensions, usable: meta.dimensions };
    this.earlier = before && inherit(before, table, (row) => this.subwordsOf(row));
  }

  /** The keys of the concepts that enough of the samples' documents have. Only those may get a weight of their own. */
  static seenConcepts(basis: Basis, samples: readonly Sample[]): Set<number> {
    const reader = new TextReader({ ...basis, before: undefined }, []);
    const documents = new DocumentCounter();
    const seen = new Set<number>();
    for (const sample of samples) {
      const { ids, count } = reader.read({ ...sample, text: sample.fresh });
      for (let at = 0; at < count; at++)
        if (documents.add(ids[at], sample.document) === MIN_DOCUMENTS) seen.add(reader.table.keys[ids[at]]);
    }
    return seen;
  }

  read({ text, lang, kind }: Sample): Features {
    const lexicon = this.basis.space.lexicons.get(lang) as Lexicon;
    const { count } = scan(text, tokens, lexicon.alphabet, this.table);
    return this.extractor.extract(tokens, 0, count, lexicon, kind !== 'carried' && this.basis.taught.includes(lang));
  }

  familiarityOf(sample: Sample, lead: number): number {
    return familiarityOf(lead, this.read(sample), this.extractor.concepts, this.table.roles);
  }

  dense(features: Features): Float32Array {
    return this.embeddings.embed(features);
  }

  /** A rare word counts for more, and a known word has its subwords folded into it. */
  feed(row: number, columns: Columns, add: (column: number, factor: number) => void): void {
    const { keys, roles } = this.table;
    const wasOwn = this.basis.before !== undefined && !this.embeddings.has(row);
    const term = this.termOf[row];
    const rarity = term ? Math.sqrt(Math.log(1 + this.basis.texts / term.documents) / TYPICAL_IDF) : 1;
    if (term || roles[row] === SEEN || wasOwn) add(columns.shared(keys[row]), rarity);
    for (const [id, value] of this.subwordsOf(row)) add(columns.shared(keyOf(id)), value);
  }

  private subwordsOf(row: number): [id: number, value: number][] {
    return Array.from(this.termOf[row]?.subwords ?? [], (id) => [id, this.basis.settings.subword]);
  }
}
