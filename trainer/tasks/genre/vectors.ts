import { DefaultExtractor } from '../../../shared/genre/default-extractor.ts';
import { endOfWords } from '../../../shared/genre/extractor.ts';
import { FIRST_LAYOUT, STRUCTURE_MEASURES } from '../../../shared/genre/structure.ts';
import { sentenceEnd } from '../../../shared/text/sentences.ts';
import type { Tokens } from '../../../shared/text/tokens.ts';
import type { Random } from '../../maths/random.ts';
import { DEFAULT_MEASURES } from './measures.ts';
import type { Reading, Vector } from './model.ts';
import type { Sample } from './samples.ts';
import { scanOpening } from './vocabulary.ts';

const MEASURES = DEFAULT_MEASURES.length;
/** An excerpt's length in tokens lies between these. */
const SHORTEST_EXCERPT = 50;
const LONGEST_EXCERPT = 400;

/** A sample's vector, or that of an excerpt from it. */
export interface Point extends Vector {
  sample: Sample;
  /** The sample's own, or the one that self-training gave it. */
  label: number;
  isExcerpt: boolean;
}

/** Reads texts with the extractor that will serve the model. */
export class VectorReader {
  private readonly abbreviations: Set<number>;
  private readonly extractor: DefaultExtractor;

  constructor({ table, abbreviations }: Reading) {
    this.abbreviations = new Set(abbreviations);
    this.extractor = new DefaultExtractor(table, this.abbreviations, MEASURES);
  }

  /**
   * Each sample whole and, given `random`, as an excerpt from anywhere in it with no paragraph breaks.
   * Excerpts keep a model from leaning on a collection's usual length, layout and opening words.
   */
  points(samples: readonly Sample[], random?: Random): Point[] {
    return samples.flatMap((sample) => {
      const tokens = scanOpening(sample.text);
      const { count } = tokens;
      if (count === 0) return [];
      const whole = { ...this.vector(tokens, 0, count), sample, label: sample.label, isExcerpt: false };
      if (!random || sample.isTranslation) return [whole];
      const length = Math.round(SHORTEST_EXCERPT * (LONGEST_EXCERPT / SHORTEST_EXCERPT) ** random());
      const sentence = sentenceEnd(tokens, Math.floor(random() * Math.max(0, count - length)), this.abbreviations);
      const from = count - sentence >= SHORTEST_EXCERPT ? sentence : 0;
      const excerpt = this.vector(tokens, from, Math.min(count, from + length));
      excerpt.measures.fill(Number.NaN, FIRST_LAYOUT, STRUCTURE_MEASURES);
      return [whole, { ...whole, ...excerpt, isExcerpt: true }];
    });
  }

  /** The vectors of a text's first so many words, or undefined where it has fewer. */
  openings(text: string, lengths: readonly number[]): (Vector | undefined)[] {
    const tokens = scanOpening(text);
    return lengths.map((words) => {
      const end = endOfWords(tokens, 0, tokens.count, words);
      return end < 0 ? undefined : this.vector(tokens, 0, end);
    });
  }

  private vector(tokens: Tokens, from: number, to: number): Vector {
    const { ids, values, count } = this.extractor.extract(tokens, from, to);
    const rows = ids.slice(MEASURES, count);
    for (let i = 0; i < rows.length; i++) rows[i] -= MEASURES;
    return { measures: values.slice(0, MEASURES), rows, value: values[MEASURES] };
  }
}
