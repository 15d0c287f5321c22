import type { PaperStatistics } from '../bundle/language-files.ts';
import type { FeatureTable } from '../linear/feature-table.ts';
import type { Features } from '../linear/features.ts';
import { sentenceEnd, startsParagraph } from '../text/sentences.ts';
import { GLYPH, HAS_APOSTROPHE, KIND, NUMBER, PUNCT, type Tokens } from '../text/tokens.ts';
import { type Extractor, MARK_INDEX, MARKS } from './extractor.ts';
import { Lengths } from './lengths.ts';
import { WordCounts } from './word-counts.ts';

export const KEYWORDS = 10;
export const COMMON_WORDS = 25;
export const WINDOW = 300;
const STATISTICS = MARKS.length;
const KEYWORD_PRECISION = STATISTICS + 10;
const FIRST_COMMON = KEYWORD_PRECISION + 1 + KEYWORDS;
export const PAPER_MEASURES = FIRST_COMMON + COMMON_WORDS;

/** The 78 features of Petrenz and Webber (2012), section 4.2. A table row's role is its rank among common words. */
export class PaperExtractor implements Extractor {
  private readonly words = new WordCounts();
  private readonly values = new Float32Array(PAPER_MEASURES);
  private readonly ids = Int32Array.from(this.values, (_, id) => id);

  constructor(
    private readonly table: FeatureTable,
    private readonly abbreviations: ReadonlySet<number>,
    private readonly statistics: PaperStatistics,
  ) {}

  extract(tokens: Tokens, from: number, to: number): Features {
    const { words, values } = this;
    const length = to - from;
    const sequence: number[] = [];
    let numbers = 0;
    words.clear(length);
    values.fill(0);
    for (let at = from; at < to; at++) {
      const id = tokens.ids[at];
      const kind = tokens.flags[at] & KIND;
      if (kind <= GLYPH) sequence.push(words.add(id));
      else if (kind === NUMBER) numbers++;
      else if (kind === PUNCT && id < 128) values[MARK_INDEX[id]]++;
      if (tokens.flags[at] & HAS_APOSTROPHE) values[MARK_INDEX[39]]++;
    }
    for (let mark = 0; mark < STATISTICS; mark++) values[mark] /= length;
    values.set([length, ...this.layout(tokens, from, to), this.typeRatio(sequence), numbers / length], STATISTICS);
    this.weighWords(sequence, length);
    return { ids: this.ids, values, count: PAPER_MEASURES };
  }

  private layout(tokens: Tokens, from: number, to: number): number[] {
    const sentences = new Lengths();
    const paragraphs = new Lengths();
    // Each single-sentence paragraph's distance from the middle, as a share of the text.
    const singles = new Lengths();
    for (let start = from, paragraph = from; start < to; ) {
      const end = Math.min(to, sentenceEnd(tokens, start, this.abbreviations));
      sentences.add(end - start);
      if (end === to || startsParagraph(tokens, end)) {
        paragraphs.add(end - paragraph);
        if (start === paragraph) singles.add(Math.abs(start + end - from - to) / (2 * (to - from)));
        paragraph = end;
      }
      start = end;
    }
    const spread = [sentences, paragraphs].flatMap(({ mean, deviation }) => [mean, deviation]);
    return [...spread, singles.count, singles.count / sentences.count, singles.mean];
  }

  /** The mean over a sliding window. A shorter text is scaled by what is usual at its length (footnote 3). */
  private typeRatio(sequence: readonly number[]): number {
    const { size, lastSeen } = this.words;
    const { length } = sequence;
    const { typeRatios } = this.statistics;
    if (length < WINDOW) return length && ((size / length) * typeRatios[WINDOW - 1]) / typeRatios[length - 1];
    lastSeen.fill(-1, 0, size);
    let types = 0;
    for (let at = 0; at < length; at++) {
      // A word adds a type to each window that holds it and not its previous occurrence.
      types += Math.max(0, Math.min(at, length - WINDOW) - Math.max(at - WINDOW, lastSeen[sequence[at]]));
      lastSeen[sequence[at]] = at;
    }
    return types / ((length - WINDOW + 1) * WINDOW);
  }

  private weighWords(sequence: readonly number[], length: number): void {
    const { table, values } = this;
    const { size, ids, counts } = this.words;
    const { idf } = this.statistics;
    const keywords: [word: number, weight: number][] = [];
    for (let word = 0; word < size; word++) {
      const row = table.rowOf(ids[word]);
      if (row >= 0 && table.roles[row]) values[FIRST_COMMON + table.roles[row] - 1] = counts[word] / length;
      const weight = counts[word] * idf[row < 0 ? idf.length - 1 : row];
      if (keywords.length === KEYWORDS && weight <= keywords[KEYWORDS - 1][1]) continue;
      keywords.splice(keywords.findLastIndex(([, other]) => other >= weight) + 1, 0, [word, weight]);
      keywords.length = Math.min(keywords.length, KEYWORDS);
    }
    const total = keywords.reduce((sum, [, weight]) => sum + weight, 0) || 1;
    const isKeyword = new Uint8Array(size);
    for (const [rank, [word, weight]] of keywords.entries()) {
      values[KEYWORD_PRECISION + 1 + rank] = weight / total;
      isKeyword[word] = 1;
    }
    const precisions = new Lengths();
    for (let at = 0; at < sequence.length; at++) {
      if (isKeyword[sequence[at]]) precisions.add((precisions.count + 1) / (at + 1));
    }
    values[KEYWORD_PRECISION] = precisions.mean;
  }
}
