import { type FeatureTable, keyOf } from '../../../shared/linear/feature-table.ts';
import { SentimentExtractor } from '../../../shared/sentiment/extractor.ts';
import { lengthId, negationId } from '../../../shared/sentiment/ids.ts';
import { NEGATED } from '../../../shared/sentiment/spans.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { Tokens } from '../../../shared/text/tokens.ts';
import { DocumentCounter } from '../../maths/document-counter.ts';
import { fingerprint } from '../../pipeline/hold-back.ts';
import { MIN_DOCUMENTS } from '../../privacy.ts';
import { cuesOf, scriptVariantsOf } from './cues.ts';
import type { SentimentOptions } from './options.ts';
import { findTerms, type Term } from './terms.ts';
import type { View } from './views.ts';
import { VocabularyBuilder } from './vocabulary.ts';

const tokens = new Tokens();

/** One language's features while it is being trained. */
export class Lexis {
  readonly table: FeatureTable;
  readonly extractor: SentimentExtractor;
  /** By row. Cues, and rows inherited from an earlier model, may have none. */
  readonly termOf: (Term | undefined)[];

  constructor(
    readonly language: string,
    readonly terms: readonly Term[],
    private readonly options: SentimentOptions,
    readonly variants: [string, string] | undefined,
    private readonly earlier?: FeatureTable,
  ) {
    const builder = new VocabularyBuilder(earlier);
    for (const { id, kind, parent } of terms) {
      builder.addFeature(id);
      if (kind === 'phrase' && parent) builder.addPrefix(parent.id);
    }
    // An earlier model's weights were learned with its own cues.
    if (!earlier) for (const [phrase, cue] of cuesOf(language, options)) builder.addCue(phrase, cue);
    this.table = builder.build();
    this.extractor = new SentimentExtractor(this.table, options.settings, variants);
    this.termOf = new Array(this.table.keys.length);
    for (const term of terms) this.termOf[this.table.rowOf(term.id)] = term;
  }

  static async learn(
    language: string,
    views: readonly View[],
    options: SentimentOptions,
    earlier?: FeatureTable,
  ): Promise<Lexis> {
    // Copies of one text are one document.
    const distinct = [
      ...new Map(views.map((view) => [view.isEntry ? view.text : fingerprint(view.text), view])).values(),
    ];
    const variants = await scriptVariantsOf(language);
    const terms = [...findTerms(language, distinct, variants, options).values()];
    const plain = new Lexis(language, terms, options, variants, earlier);
    const lengths = Array.from(
      { length: 11 },
      (_, power): Term => ({ id: lengthId(2 ** power - 1), kind: 'length', documents: Infinity }),
    );
    return plain.with([...terms, ...plain.negations(distinct), ...lengths]);
  }

  with(terms: readonly Term[]): Lexis {
    return new Lexis(this.language, terms, this.options, this.variants, this.earlier);
  }

  /** Valid until the next call. */
  read(text: string): SentimentExtractor {
    this.extractor.extract(scan(text, tokens));
    return this.extractor;
  }

  private negations(views: readonly View[]): Term[] {
    const documents = new DocumentCounter();
    const rows = new Set(this.terms.filter(({ isEntry }) => isEntry).map(({ id }) => this.table.rowOf(id)));
    for (const [document, { text }] of views.entries()) {
      const { ids, spans, count } = this.read(text);
      for (let at = 0; at < count; at++) {
        if (spans[at] & NEGATED && documents.add(ids[at], document) === MIN_DOCUMENTS) rows.add(ids[at]);
      }
    }
    return [...rows].flatMap((row): Term[] => {
      const parent = this.termOf[row];
      return parent?.name || parent?.isEntry
        ? [
            {
              id: negationId(keyOf(parent.id)),
              kind: 'negation',
              documents: documents.count(row),
              parent,
              isEntry: parent.isEntry,
            },
          ]
        : [];
    });
  }
}
