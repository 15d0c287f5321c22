import { COMMON } from '../../../shared/bundle/manifest.ts';
import { EmbeddingTable } from '../../../shared/linear/embeddings.ts';
import { type FeatureTable, keyOf, tableOf } from '../../../shared/linear/feature-table.ts';
import type { Features } from '../../../shared/linear/features.ts';
import type { Scorer } from '../../../shared/linear/scorer.ts';
import { TextExtractor, type TextFeatures } from '../../../shared/space/extractor.ts';
import { familiarityOf, fingerprintOf } from '../../../shared/space/familiarity.ts';
import { conceptId, type Lexicon } from '../../../shared/space/lexicon.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { Tokens } from '../../../shared/text/tokens.ts';
import { DocumentCounter } from '../../maths/document-counter.ts';
import { MIN_DOCUMENTS } from '../../pipeline/privacy.ts';
import type { Sample } from '../../pipeline/samples.ts';
import { type Earlier, inherit } from '../../pipeline/start.ts';
import type { Columns, Reader } from '../../pipeline/task.ts';
import type { Phrase } from '../sentiment/terms.ts';
import type { Reteller } from './retelling.ts';
import type { Space } from './space.ts';
import { rolesOf, whiteningOf } from './usage.ts';

const TYPICAL_IDF = 5;

const tokens = new Tokens();

export interface Basis {
  space: Space;
  settings: TextFeatures;
  taught: readonly string[];
  /** How many texts the terms were counted in. */
  texts: number;
  reteller: Reteller;
  before?: Scorer;
  isCorrection?: boolean;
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
  readonly whitening: Float32Array | undefined;
  private readonly extractor: TextExtractor;
  /** By row. A concept has none. */
  private readonly termOf: (Phrase | undefined)[];

  /** `usage` has the roles of the concepts that enough documents have, by key. */
  constructor(
    private readonly basis: Basis,
    terms: readonly Phrase[],
    usage: ReadonlyMap<number, number> = new Map(),
  ) {
    const { space, settings, before } = basis;
    const conceptKeys = Int32Array.from({ length: settings.concepts }, (_, concept) => keyOf(conceptId(concept)));
    const roles = new Map([...conceptKeys, ...terms.map(({ id }) => keyOf(id))].map((key) => [key, 0]));
    for (const [row, key] of before?.table.keys.entries() ?? []) roles.set(key, before?.table.roles[row] as number);
    for (const [key, role] of usage) roles.set(key, Math.max(role, roles.get(key) as number));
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
    if (basis.isCorrection) this.whitening = whiteningOf(this.embeddings, table.roles);
    this.earlier = before && inherit(before, table, (row) => this.subwordsOf(row));
  }

  /** The role of each concept that enough of the samples' documents have, by key. Only those may get a weight of their own. */
  static usageOf(basis: Basis, samples: readonly Sample[]): Map<number, number> {
    const reader = new TextReader({ ...basis, before: undefined, isCorrection: false }, []);
    const { keys } = reader.table;
    const [documents, learned] = [new DocumentCounter(), new DocumentCounter()];
    const totals = new Float64Array(keys.length);
    for (const sample of samples) {
      if (sample.weight === 0) continue;
      const { ids, values, count } = reader.read({ ...sample, text: sample.fresh });
      for (let at = 0; at < count; at++) {
        if (sample.kind !== 'retold') documents.add(ids[at], sample.document);
        // The held-back rows set the limits, and so must be no more familiar than new text.
        if (sample.fold === 0) continue;
        totals[ids[at]] += values[at];
        if (sample.kind !== 'retold') learned.add(ids[at], sample.document);
      }
    }
    const rows = [...reader.embeddings.pack.arrays.featureIds];
    const roles = rolesOf(Float64Array.from(rows, (row) => (learned.count(row) < MIN_DOCUMENTS ? 0 : totals[row])));
    return new Map(rows.flatMap((row, at) => (documents.count(row) < MIN_DOCUMENTS ? [] : [[keys[row], roles[at]]])));
  }

  read(sample: Sample): Features {
    const { text, lang, kind } = sample;
    const { space, taught, reteller } = this.basis;
    const lexicon = space.lexicons.get(lang) as Lexicon;
    const { count } = scan(text, tokens, lexicon.alphabet, this.table);
    if (kind !== 'retold')
      return this.extractor.extract(tokens, 0, count, lexicon, kind !== 'carried' && taught.includes(lang));
    const features = this.extractor.extract(tokens, 0, count, reteller.mixesFor(lexicon, sample), false);
    reteller.thin(features, this.extractor.concepts);
    return features;
  }

  familiarityOf(sample: Sample, logits: ArrayLike<number>): number {
    return familiarityOf(logits, this.read(sample), this.extractor.concepts, this.table.roles);
  }

  fingerprintOf(sample: Sample): number {
    return fingerprintOf(this.read(sample), this.extractor.concepts, this.table.keys);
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
    if (term || roles[row] > 0 || wasOwn) add(columns.shared(keys[row]), rarity);
    for (const [id, value] of this.subwordsOf(row)) add(columns.shared(keyOf(id)), value);
  }

  private subwordsOf(row: number): [id: number, value: number][] {
    return Array.from(this.termOf[row]?.subwords ?? [], (id) => [id, this.basis.settings.subword]);
  }
}
