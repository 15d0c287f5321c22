/** Two texts are the same one if they differ only in case, spaces and punctuation. */
const essenceOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}]+/gu, '');

/** A test for whether a text is among those that a model is scored on, so that a recipe can leave it out. */
export function isEvaluationText(texts: Iterable<string>): (text: string) => boolean {
  const known = new Set(Array.from(texts, essenceOf));
  return (text) => known.has(essenceOf(text));
}
