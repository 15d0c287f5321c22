import type { Evidence } from '../../shared/base/result.ts';
import type { Classifier } from '../../shared/classifier.ts';
import { classifyRow } from '../../shared/files/hint.ts';
import { confidenceOf } from './coverage.ts';
import { type Judgement, modelId } from './evaluation.ts';

const SHOWN = 25;
const LONGEST_SHOWN = 2500;

export interface Mistake {
  text: string;
  /** How much more of it there is. */
  omitted: number;
  place: string;
  language: string;
  truth: string;
  predicted: string;
  confidence: number;
  /** Words of the text. */
  evidence: Evidence[];
  /** Traits of the whole text, such as "long sentences". */
  measures: Evidence[];
}

/** The wrong labels that the model was surest of, each with what spoke for and against its answer. */
export function confidentMistakes(classifier: Classifier, judgements: readonly Judgement[]): Mistake[] {
  const { name } = modelId(classifier);
  return judgements
    .filter(({ truth, predicted }) => predicted !== null && predicted !== truth)
    .sort((a, b) => confidenceOf(b) - confidenceOf(a))
    .slice(0, SHOWN)
    .map((judgement) => {
      const { row, language, truth, predicted } = judgement;
      const { evidence: all = [], confidence = 0 } = classifyRow(classifier, row, { explain: true })[name];
      const isWord = ({ text, start, end }: Evidence): boolean => text === row.text.slice(start, end);
      const [evidence, measures] = [all.filter(isWord), all.filter((item) => !isWord(item))];
      const text = row.text.slice(0, LONGEST_SHOWN).replace(/[\ud800-\udbff]$/, '');
      return {
        text,
        omitted: row.text.length - text.length,
        place: row.place,
        language,
        truth,
        predicted: predicted as string,
        confidence,
        evidence,
        measures,
      };
    });
}
