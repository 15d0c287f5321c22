import type { ClassifyOptions, Result } from '../base/result.ts';
import type { Classifier } from '../classifier.ts';
import { UNDETERMINED } from '../language/tags.ts';
import type { FileRow, Origin } from './row.ts';

/** The language in which to read a row again, if its text told none. */
export const hintFor = ({ hint }: Origin, { language }: Result): string | undefined =>
  language === UNDETERMINED ? hint : undefined;

/** A hint never costs a label: "Super!" from a Dutch account still gets one from a model without Dutch. */
export function betterOf(plain: Result, hinted: Result): Result {
  const { language: _, ...answers } = hinted;
  const losesLabel = Object.keys(answers).some((name) => hinted[name].label === null && plain[name].label !== null);
  return losesLabel ? plain : hinted;
}

/** A row's result, as `classify` gives it. */
export function classifyRow(classifier: Classifier, row: FileRow, options?: ClassifyOptions): Result {
  const plain = classifier.classify(row.text, { ...options, lang: row.lang });
  const lang = hintFor(row, plain);
  return lang ? betterOf(plain, classifier.classify(row.text, { ...options, lang })) : plain;
}
