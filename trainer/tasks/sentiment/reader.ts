import type { EmbeddingsPack } from '../../../shared/bundle/language-files.ts';
import { EmbeddingTable } from '../../../shared/linear/embeddings.ts';
import { ABSENT, type FeatureTable, keyOf } from '../../../shared/linear/feature-table.ts';
import type { Features } from '../../../shared/linear/features.ts';
import type { GraphLanguage } from '../../../shared/onnx/unfold.ts';
import { SentimentExtractor } from '../../../shared/sentiment/extractor.ts';
import { lengthId, negationId } from '../../../shared/sentiment/ids.ts';
import { NEGATED } from '../../../shared/sentiment/spans.ts';
import { type Alphabet, alphabetOf } from '../../../shared/text/alphabet.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { idOf } from '../../../shared/text/spelling.ts';
import { Tokens } from '../../../shared/text/tokens.ts';
import { languageOf, variantsOf } from '../../languages.ts';
import { DocumentCounter } from '../../maths/document-counter.ts';
import { MIN_DOCUMENTS } from '../../pipeline/privacy.ts';
import type { Sample } from '../../pipeline/samples.ts';
import { type Earlier, inherit } from '../../pipeline/start.ts';
import type { Columns, Reader } from '../../pipeline/task.ts';
import { cuesOf } from './cues.ts';
import type { SentimentOptions } from './settings.ts';
import { TableBuilder } from './table-builder.ts';
import { findTerms, type Phrase } from './terms.ts';

/** An entry counts as one word of a sentence, so that its weight has to be large enough to decide one. */
const ENTRY_VALUE = 0.3;
/** A negated word says less than its opposite does, so less is asked of its weight. */
const NEGATED_VALUE = 0.35;
const LENGTHS = Array.from({ length: 11 }, (_, power): Phrase => {
  return { id: lengthId(2 ** power - 1), kind: 'length', documents: 0, isNeeded: true };
});

const tokens = new Tokens();

/** A language's embeddings, tied to features by key, so that they outlive a change of table. */
export interface Embeddings {
  keys: Int32Array;
  pack: EmbeddingsPack;
}

/** What stays the same for a language as its features are chosen. */
interface Basis {
  language: string;
  options: SentimentOptions;
  meta: Reader['meta'];
  before?: GraphLanguage;
  vectors?: Embeddings;
}

/** One language's words, phrases and subwords, in their context. */
export class PhraseReader implements Reader {
  readonly language: string;
  readonly meta: Reader['meta'];
  readonly table: FeatureTable;
  readonly embeddings: EmbeddingTable | undefined;
  readonly earlier: Earlier | undefined;
  readonly span: Reader['span'];
  readonly vocabulary: Required<Reader>['vocabulary'];
  /** By row. Cues, and rows inherited from an earlier model, may have none. */
  readonly termOf: (Phrase | undefined)[];
  private readonly alphabet: Alphabet;
  private readonly extractor: SentimentExtractor;

  private constructor(
    private readonly basis: Basis,
    readonly terms: readonly Phrase[],
  ) {
    const { language, options, meta, before, vectors } = basis;
    this.language = language;
    this.meta = meta;
    this.alphabet = alphabetOf(meta.variants);
    const builder = new TableBuilder(this.alphabet, before?.scorer.table);
    for (const { id, kind, parent } of terms) {
      builder.addFeature(id);
      if (kind === 'phrase' && parent) builder.addPrefix(parent.id);
    }
    // An earlier model's weights were learned with its own cues.
    if (!before) for (const [phrase, cue] of cuesOf(language, options)) builder.addCue(phrase, cue);
    const table = builder.build();
    this.table = table;
    this.extractor = new SentimentExtractor(table, options.settings);
    this.termOf = new Array(table.keys.length);
    for (const term of terms) this.termOf[table.rowOf(term.id)] = term;
    this.vocabulary = { terms, with: (kept) => new PhraseReader(basis, kept as Phrase[]) };
    this.span = { first: 0, count: options.dimensions, usable: options.dimensions };
    if (!vectors) return;
    const featureIds = vectors.keys.map((key) => table.rowOfKey(key));
    this.embeddings = new EmbeddingTable({ ...vectors.pack, arrays: { ...vectors.pack.arrays, featureIds } });
    for (const row of featureIds) if (this.termOf[row]) (this.termOf[row] as Phrase).isNeeded = true;
    this.earlier = before && inherit(before.scorer, table, (row) => this.subwordsOf(row));
  }

  static learn(
    language: string,
    samples: readonly Sample[],
    options: SentimentOptions & { budget: number },
    before?: GraphLanguage,
  ): PhraseReader {
    const variants = before ? before.scorer.meta.variants : variantsOf(language);
    const alphabet = alphabetOf(variants);
    const abbreviations = languageOf(language).abbreviations.map((word) => idOf(word, alphabet));
    const basis = { language, options, before, meta: { variants, abbreviations } };
    const terms = [...findTerms(language, samples, alphabet, options).values()];
    return new PhraseReader(basis, [...terms, ...new PhraseReader(basis, terms).negations(samples), ...LENGTHS]);
  }

  withEmbeddings(vectors: Embeddings): PhraseReader {
    return new PhraseReader({ ...this.basis, vectors }, this.terms);
  }

  readText(text: string): Features {
    return this.extractor.extract(scan(text, tokens, this.alphabet, this.table)).features();
  }

  read({ text, kind }: Sample): Features {
    if (!kind.endsWith('entry')) return this.readText(text);
    // Only the entry's whole phrase: "piece of junk" says nothing about "of".
    const id = idOf(text, this.alphabet);
    const ids = Int32Array.from(kind === 'entry' ? [id] : [id, negationId(keyOf(id))], (each) =>
      this.table.rowOf(each),
    );
    const values = kind === 'entry' ? [ENTRY_VALUE] : [NEGATED_VALUE * this.extractor.settings.negated, NEGATED_VALUE];
    return { ids, values: Float32Array.from(values), count: ids.includes(ABSENT) ? 0 : ids.length };
  }

  dense(features: Features): Float32Array {
    return (this.embeddings as EmbeddingTable).embed(features);
  }

  /** Languages share all but their words and phrases. A known word has its subwords folded into it. */
  feed(row: number, columns: Columns, add: (column: number, factor: number) => void): void {
    const term = this.termOf[row];
    const isShared = term?.kind === 'subword' || term?.kind === 'length' || /^\p{S}$/u.test(term?.name ?? '');
    add(term && isShared ? columns.shared(term.id) : columns.own(), 1);
    for (const [id, value] of this.subwordsOf(row)) add(columns.shared(id), value);
  }

  private subwordsOf(row: number): [id: number, value: number][] {
    const { subword } = this.extractor.settings;
    return subword > 0 ? Array.from(this.termOf[row]?.subwords ?? [], (id) => [id, subword]) : [];
  }

  private negations(samples: readonly Sample[]): Phrase[] {
    const documents = new DocumentCounter();
    const rows = new Set(this.terms.filter(({ isEntry }) => isEntry).map(({ id }) => this.table.rowOf(id)));
    for (const { fresh, document } of samples) {
      const { ids, count } = this.readText(fresh);
      for (let at = 0; at < count; at++) {
        if (this.extractor.spans[at] & NEGATED && documents.add(ids[at], document) === MIN_DOCUMENTS) rows.add(ids[at]);
      }
    }
    return [...rows].flatMap((row): Phrase[] => {
      const parent = this.termOf[row];
      if (!parent?.name && !parent?.isEntry) return [];
      const id = negationId(keyOf(parent.id));
      return [{ id, kind: 'negation', documents: documents.count(row), parent, isNeeded: parent.isEntry }];
    });
  }
}
