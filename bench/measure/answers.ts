import type * as Library from '../../library/browser.ts';

/** Abstaining costs next to nothing, so a model that abstains on many texts must not be timed on them. */
export function checkAnswers(
  classifier: Library.Classifier,
  texts: readonly string[],
  options: Library.ClassifyOptions,
): void {
  for (const model of Object.keys(classifier.models)) {
    const reasons = texts.flatMap((text) => classifier.classify(text, options)[model].reason ?? []);
    if (reasons.length > texts.length / 10) {
      const how = `${reasons[0]}, with ${JSON.stringify(options)}`;
      throw new Error(`${model} abstains on ${reasons.length} of ${texts.length} texts (${how}).`);
    }
  }
}
