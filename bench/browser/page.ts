// Runs in Chromium.
import Sentiment from 'sentiment';
import type * as Library from '../../library/browser.ts';
import { interleave, passes, type Schedule } from '../measure/timing.ts';

export interface Case {
  model: string;
  texts: string[];
  options: Library.ClassifyOptions;
}

/** The seconds that each takes over the texts, in every round. */
export async function race(
  library: string,
  { model, texts, options }: Case,
  schedule: Schedule,
): Promise<Record<'ours' | 'other', number[]>> {
  const { load }: typeof Library = await import(library);
  const classifier = await load([model], { languages: ['en'], aspects: options.aspects });
  const wordList = new Sentiment();
  // A page's clock is coarse.
  const turn = (call: (text: string) => unknown) => passes(texts, call, 0.05);
  return interleave(
    { ours: turn((text) => classifier.classify(text, options)), other: turn((text) => wordList.analyze(text)) },
    schedule,
  );
}
