import { EmbeddingTable } from '../../../shared/linear/embeddings.ts';
import { ABSENT, type FeatureTable, keyOf } from '../../../shared/linear/feature-table.ts';
import type { Features } from '../../../shared/linear/features.ts';
import type { GraphLanguage } from '../../../shared/onnx/unfold.ts';
import { SentimentExtractor } from '../../../shared/sentiment/extractor.ts';
import { lengthId, negationId } from '../../../shared/sentiment/ids.ts';
import { IDENTITY } from '../../../shared/sentiment/roles.ts';
import { NEGATED } from '../../../shared/sentiment/spans.ts';
import type { Alphabet } from '../../../shared/text/alphabet.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { idOf } from '../../../shared/text/spelling.ts';
import { GLYPH, KIND, Tokens } from '../../../shared/text/tokens.ts';
import { languageOf, variantsOf } from '../../languages.ts';
import { DocumentCounter } from '../../maths/document-counter.ts';
import type { Sample } from '../../pipeline/samples.ts';
import { type Earlier, inherit } from '../../pipeline/start.ts';
import type { Columns, Reader } from '../../pipeline/task.ts';
import { type ConceptBridge, DIMENSIONS } from './concept-bridge.ts';
import { cuesOf } from './cues.ts';
import { negationsOf } from './negations.ts';
import type { SentimentOptions } from './settings.ts';
import { addSpaceTerms } from './space-terms.ts';
import { TableBuilder } from './table-builder.ts';
import { addPath, findTerms, type Phrase } from './terms.ts';
import { tunedVectors } from './tuned-vectors.ts';

/** An entry counts as one word of a sentence, so that its weight has to be large enough to decide one. */
const ENTRY_VALUE = 0.3;
/** A negated word says less than its opposite does, so less is asked of its weight. */
const NEGATED_VALUE = 0.35;
const LENGTHS = Array.from({ length: 11 }, (_, power): Phrase => {
  return { id: lengthId(2 ** power - 1), kind: 'length', documents: 0, isNeeded: true };
});

const tokens = new Tokens();

/** What stays the same for a language as its features are chosen. */
export interface Basis {
  language: string;
  options: SentimentOptions;
  alphabet: Alphabet;
  meta: Reader['meta'];
  before?: GraphLanguage;
  bridge: ConceptBridge;
  symbols: readonly string[];
  /** Words that the space takes to say who somebody is. Were they just unknown, their subwords would count. */
  identities: ReadonlySet<string>;
  /** With many labels, vectors are not folded into the weights, so training may use only those that the bundle keeps. */
  foldsVectors: boolean;
}

/** One language's words, phrases and subwords, in their context. */
export class PhraseReader implements Reader {
  readonly language: string;
  readonly meta: Reader['meta'];
  readonly dictionary: Reader['dictionary'];
  readonly table: FeatureTable;
  readonly tuned: Reader['tuned'];
  readonly earlier: Earlier | undefined;
  readonly span: Reader['span'];
  readonly vocabulary: Required<Reader>['vocabulary'];
  /** By row. Cues, and rows inherited from an earlier model, may have none. */
  readonly termOf: (Phrase | undefined)[];
  private vectors: EmbeddingTable | undefined;
  private readonly alphabet: Alphabet;
  private readonly extractor: SentimentExtractor;

  private constructor(
    private readonly basis: Basis,
    readonly terms: readonly Phrase[],
  ) {
    const { language, options, meta, before, bridge } = basis;
    this.language = language;
    this.meta = meta;
    this.alphabet = basis.alphabet;
    this.dictionary = basis.alphabet.dictionary?.cells;
    const builder = new TableBuilder(this.alphabet, before?.scorer.table);
    for (const { id, kind, parent } of terms) {
      builder.addFeature(id);
      if (kind === 'phrase' && parent) builder.addPrefix(parent.id);
    }
    // An earlier model's weights were learned with its own cues.
    if (!before) {
      for (const word of basis.identities) builder.addCue(word, IDENTITY);
      for (const [phrase, cue] of [...(options.cues ? bridge.cues() : []), ...cuesOf(language, options)])
        builder.addCue(phrase, cue);
    }
    const table = builder.build();
    this.table = table;
    this.extractor = new SentimentExtractor(table, options.settings);
    this.termOf = new Array(table.keys.length);
    for (const term of terms) this.termOf[table.rowOf(term.id)] = term;
    this.vocabulary = { terms, with: (kept) => new PhraseReader(basis, kept as Phrase[]) };
    this.span = { first: 0, count: DIMENSIONS, usable: DIMENSIONS };
    const embedded = Math.min(options.embeddedWords, terms.filter(({ rank }) => rank !== undefined).length);
    if (basis.foldsVectors) this.tuned = (model) => tunedVectors(this.embeddings, embedded, model);
    this.earlier = before && inherit(before.scorer, table, (row) => this.subwordsOf(row), false);
  }

  /** With `keepsWords`, a language that an earlier model has gets no word of the space that it lacked. */
  static learn(
    given: Omit<Basis, 'meta' | 'identities'>,
    samples: readonly Sample[],
    budget: number,
    keepsWords: boolean,
  ): PhraseReader {
    const { language, options, alphabet, before, bridge } = given;
    const variants = before ? before.scorer.meta.variants : variantsOf(language);
    const abbreviations = languageOf(language).abbreviations.map((word) => idOf(word, alphabet));
    const identities = new Set<string>();
    const basis = { ...given, identities, meta: { variants, abbreviations } };
    const words = bridge.words.slice(
      0,
      Math.min(budget, given.foldsVectors ? options.spaceWords : options.embeddedWords),
    );
    const isLeftOut = (id: number): boolean => keepsWords && before?.scorer.table.rowOf(id) === ABSENT;
    const found = findTerms(language, samples, alphabet, { ...options, budget }, (terms, muted) => {
      const isIdentity = (word: string): boolean => {
        if (!options.mutesIdentity || !bridge.isIdentity(word) || terms.get(idOf(word, alphabet))?.isEntry)
          return false;
        // A glyph stands in other words too.
        if (scan(word, tokens, alphabet).count === 1 && (tokens.flags[0] & KIND) !== GLYPH) identities.add(word);
        return true;
      };
      for (const { id, name } of terms.values()) if (name && isIdentity(name)) terms.delete(id);
      const isWanted = (word: string, id: number): boolean => !muted.has(id) && !isLeftOut(id) && !isIdentity(word);
      addSpaceTerms(terms, words, alphabet, samples.length, isWanted);
      for (const symbol of given.symbols) {
        const term = isLeftOut(idOf(symbol, alphabet)) ? undefined : addPath(terms, scan(symbol, tokens, alphabet));
        if (term) term.isSymbol = term.isNeeded = true;
      }
    });
    const terms = [...found.values()];
    const counts = samples.length > 0 ? new PhraseReader(basis, terms).countNegated(samples) : undefined;
    const negations = negationsOf(terms, counts, (id) => !isLeftOut(id));
    return new PhraseReader(basis, terms.concat(negations, LENGTHS));
  }

  /** The space's words come first, and only they are ever stored. */
  get embeddings(): EmbeddingTable {
    const { bridge, foldsVectors, options } = this.basis;
    if (!this.vectors) {
      const ranked = this.terms
        .filter(({ rank }) => rank !== undefined)
        .sort((a, b) => (a.rank as number) - (b.rank as number));
      const others = this.terms.filter(({ rank, subwords }) => rank === undefined && subwords);
      const terms = foldsVectors ? [...ranked, ...others] : ranked.slice(0, options.embeddedWords);
      this.vectors = new EmbeddingTable(
        bridge.embeddingsOf(
          terms,
          Int32Array.from(terms, ({ id }) => this.table.rowOf(id)),
        ),
      );
    }
    return this.vectors;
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
    return this.embeddings.embed(features);
  }

  /** Languages share all but their words and phrases. A known word has its subwords and concepts folded into it. */
  feed(row: number, columns: Columns, add: (column: number, factor: number) => void): void {
    const term = this.termOf[row];
    const { bridge, options } = this.basis;
    const isCommon = term?.kind === 'subword' || term?.kind === 'length';
    if (!isCommon) add(columns.own(), 1);
    if (!term) return;
    if (isCommon || term.isSymbol) add(columns.shared(term.id), 1);
    const { subword } = options.settings;
    if (term.subwords && subword > 0) for (const id of term.subwords) add(columns.shared(id), subword);
    if (options.conceptWeight > 0)
      bridge.eachShared(term, (id, value) => add(columns.shared(id), options.conceptWeight * value));
  }

  private subwordsOf(row: number): [id: number, value: number][] {
    const { subword } = this.extractor.settings;
    return subword > 0 ? Array.from(this.termOf[row]?.subwords ?? [], (id) => [id, subword]) : [];
  }

  /** In how many documents each term's id stands under a negator. */
  private countNegated(samples: readonly Sample[]): DocumentCounter {
    const documents = new DocumentCounter();
    for (const { fresh, document } of samples) {
      const { ids, count } = this.readText(fresh);
      for (let at = 0; at < count; at++) {
        const term = this.extractor.spans[at] & NEGATED && this.termOf[ids[at]];
        if (term) documents.add(term.id, document);
      }
    }
    return documents;
  }
}
