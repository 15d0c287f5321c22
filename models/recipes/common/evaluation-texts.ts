import type { Row } from '../../../shared/files/row.ts';

export type TextTest = (text: string) => boolean;

/** Two texts are the same one if they differ only in case, spaces and punctuation, unless that is all they have. */
function essenceOf(text: string): string {
  const unspaced = text.normalize('NFKC').toLowerCase().replace(/\s+/g, '');
  return unspaced.replace(/\p{P}+/gu, '') || unspaced;
}

/** A test for whether a text is among those that a model is scored on, so that a recipe can leave it out. */
export function isEvaluationText(texts: Iterable<string>): TextTest {
  const known = new Set(Array.from(texts, essenceOf));
  return (text) => known.has(essenceOf(text));
}

/** The rows' own texts and their translations. */
export const textsOf = (rows: readonly Row[]): string[] =>
  rows.flatMap(({ text, translation = {} }) => [text, ...Object.values(translation)]);

/** A row whose own text is tested goes, with all its translations. Any other loses only those that are tested. */
export function withoutEvaluationTexts<R extends Row>(rows: readonly R[], isTested: TextTest): R[] {
  return rows.flatMap((row) => {
    if (isTested(row.text)) return [];
    if (!row.translation) return row;
    const kept = Object.entries(row.translation).filter(([, text]) => !isTested(text));
    return { ...row, translation: kept.length > 0 ? Object.fromEntries(kept) : undefined };
  });
}
