import type { FeatureTable } from '../../../shared/linear/feature-table.ts';
import { SentimentExtractor } from '../../../shared/sentiment/extractor.ts';
import { CIRCUMNEGATOR, CLAUSE_END, PLAIN } from '../../../shared/sentiment/roles.ts';
import type { SentimentSettings } from '../../../shared/sentiment/settings.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { Tokens } from '../../../shared/text/tokens.ts';
import { listOf } from '../../languages/facts.ts';
import { factsOf } from '../../languages/index.ts';
import { SparseRows } from '../../maths/sparse-rows.ts';
import { VocabularyBuilder } from '../../tasks/sentiment/vocabulary.ts';

/** Term frequencies, with a word inside a negator's window [−2, 2] replaced by its negation feature (section 3.2). */
export const PAPER_SETTINGS: SentimentSettings = {
  repeats: true,
  reachAfter: 2,
  reachBefore: 2,
  negated: 0,
  beforeContrast: 1,
  afterContrast: 1,
  aside: 1,
  denials: false,
  subword: 0,
  damping: 1,
  lengthPower: 0.5,
};

const tokens = new Tokens();

/** One language's sentiment words and their negation features, numbered from 0. */
export class SentimentWords {
  readonly table: FeatureTable;
  /** A negation feature is written "¬good". */
  readonly names: string[];
  /** Each feature's row in the table. */
  readonly rows: Int32Array;

  constructor(
    readonly language: string,
    words: readonly string[],
    readonly variants?: [string, string],
  ) {
    const builder = new VocabularyBuilder();
    const { negators, postnegators, circumnegators, plain } = factsOf(language);
    // A segmenter would not find the negator 不 inside 不错 ("good").
    for (const phrase of listOf(plain)) builder.addCue(phrase, PLAIN);
    for (const mark of ',;:.!?。') builder.addCue(mark, CLAUSE_END);
    for (const phrase of [negators, postnegators, circumnegators].flatMap((list) => listOf(list)))
      builder.addCue(phrase, CIRCUMNEGATOR);
    const features = words.flatMap((word): [number, string][] => {
      const id = builder.addPhrase(word);
      return [
        [id, word],
        [builder.addNegation(id), `¬${word}`],
      ];
    });
    this.table = builder.build();
    // Two words whose keys collide are one feature.
    const nameOfRow = new Map(features.map(([id, name]) => [this.table.rowOf(id), name]));
    this.names = [...nameOfRow.values()];
    this.rows = Int32Array.from(nameOfRow.keys());
  }

  /** The texts' term frequencies, found by the extractor that will serve the model. */
  extract(texts: readonly string[]): SparseRows {
    const extractor = new SentimentExtractor(this.table, PAPER_SETTINGS, this.variants);
    const featureOfRow = new Int32Array(this.table.keys.length).fill(-1);
    for (const [feature, row] of this.rows.entries()) featureOfRow[row] = feature;
    const documents = new SparseRows();
    for (const text of texts) {
      const { ids, values, count } = extractor.extract(scan(text, tokens));
      for (let at = 0; at < count; at++)
        if (featureOfRow[ids[at]] >= 0) documents.add(featureOfRow[ids[at]], values[at]);
      documents.endRow();
    }
    return documents;
  }
}
