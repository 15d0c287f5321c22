// The built library beside the `sentiment` package. It is bundled, and runs in Chromium or in a Node process of its own.
import Sentiment from 'sentiment';
import type * as Library from '../../library/browser.ts';
import { checkAnswers } from '../measure/answers.ts';
import { interleave, passes, type Schedule } from '../measure/timing.ts';

export interface Case {
  what: string;
  model: string;
  language: string;
  texts: string[];
  options: Library.ClassifyOptions;
}

/** The seconds that each takes over the texts, in every round. */
export type Costs = Record<'ours' | 'other', number[]>;

export async function race(library: string, each: Case, schedule: Schedule): Promise<Costs> {
  const { model, language, texts, options } = each;
  const { load }: typeof Library = await import(library);
  // A detected text may be taken for any language.
  const classifier = await load([model], {
    languages: options.lang ? [language] : undefined,
    aspects: options.aspects,
  });
  checkAnswers(classifier, texts, options);
  const wordList = new Sentiment();
  // A page's clock is coarse.
  const turn = (call: (text: string) => unknown) => passes(texts, call, 0.05);
  return interleave(
    { ours: turn((text) => classifier.classify(text, options)), other: turn((text) => wordList.analyze(text)) },
    schedule,
  );
}
