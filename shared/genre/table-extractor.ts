import { type FeatureTable, ROLE } from '../linear/feature-table.ts';
import type { Features } from '../linear/features.ts';
import type { Tokens } from '../text/tokens.ts';
import type { Extractor } from './extractor.ts';
import { measureStructure, STRUCTURE_MEASURES } from './structure.ts';
import { WordParts } from './word-parts.ts';

/** A genre shows well before this many tokens, and reading no further keeps length from leaking the label. */
export const MAX_TOKENS = 1000;
/** The last tokens are not settled until a few more are read: they may turn out to begin a link. */
export const TOKENS_NEEDED = MAX_TOKENS + 32;
/** A word counts as repeated within this many tokens. */
export const NEAR = 50;
/** A word, a pair, three stems and an ending. */
const MOST_PER_TOKEN = 6;

// Shared by all extractors: extraction is synchronous, and V8 reads constant typed arrays fastest.
export const featureIds: Int32Array = new Int32Array(STRUCTURE_MEASURES + ROLE + MAX_TOKENS * MOST_PER_TOKEN);
export const values: Float32Array = new Float32Array(featureIds.length);
export const origins: Int32Array = new Int32Array(featureIds.length);
export const classCounts: Int32Array = new Int32Array(ROLE + 1);
export const parts: WordParts = new WordParts();

/**
 * The measures of structure, then each word class's rate, then the rows of the table that the text has.
 * The text must have been scanned with the table. A row's role is its word class, from 1.
 */
export abstract class TableExtractor implements Extractor {
  readonly origins: Int32Array = origins;
  protected readonly features: Features = { ids: featureIds, values, count: 0 };

  constructor(
    protected readonly table: Pick<FeatureTable, 'find' | 'rows'>,
    private readonly abbreviations: ReadonlySet<number>,
    protected readonly measures: number,
  ) {}

  extract(tokens: Tokens, from: number, end: number): Features {
    const { features, measures } = this;
    const to = Math.min(end, from + MAX_TOKENS);
    classCounts.fill(0);
    for (let id = 0; id < measures; id++) featureIds[id] = id;
    const repeats = this.readWords(tokens, from, to);
    const size = measureStructure(tokens, from, to, this.abbreviations, repeats, values);
    for (let id = STRUCTURE_MEASURES; id < measures; id++) {
      values[id] = Math.sqrt(classCounts[id - STRUCTURE_MEASURES + 1] / size);
    }
    return features;
  }

  /** Adds the rows with their values, counts the classes, and returns how many words repeat one that is NEAR. */
  protected abstract readWords(tokens: Tokens, from: number, to: number): number;
}
