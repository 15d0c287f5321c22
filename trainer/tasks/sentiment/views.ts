import type { Example, Unlabelled } from '../../../shared/files/row.ts';

export const NO_LABEL = -1;

/** An example, with what a recipe may add to it. */
export interface WeightedExample extends Example {
  /** How much it counts, against 1. */
  weight?: number;
  /** How much its translation into a language counts, against the row itself. */
  translationWeights?: Record<string, number>;
  /** A word list's entry: it states what a word or phrase means, and is no sample of real text. */
  isEntry?: boolean;
  /** The entry states what its word means under a negator. */
  isNegated?: boolean;
}

/** One row in one language. */
export interface View {
  lang: string;
  text: string;
  /** Views of one row share it. */
  item: number;
  label: number;
  source: string;
  weight: number;
  isTranslation: boolean;
  isEntry: boolean;
  isNegated: boolean;
  /** Held back from learning, to choose and calibrate on. */
  isHeld: boolean;
}

/** Each row's own text and its translations. Items are numbered from `firstItem`. */
export function viewsOf(
  rows: readonly (Unlabelled & Partial<WeightedExample>)[],
  labels: readonly string[],
  firstItem: number,
  isHeld = false,
): View[] {
  return rows.flatMap((row, index) => {
    const label = row.label === undefined ? NO_LABEL : labels.indexOf(row.label);
    const translations = Object.entries(row.translation ?? {}).filter(
      ([lang, text]) => lang !== row.lang && text.trim(),
    );
    return [[row.lang, row.text], ...translations].map(([lang, text]) => ({
      lang,
      text,
      item: firstItem + index,
      label,
      source: `${row.source ?? ''}${label === NO_LABEL ? ' unlabelled' : ''}`,
      weight: (row.weight ?? 1) * (row.translationWeights?.[lang] ?? 1),
      isTranslation: lang !== row.lang,
      isEntry: row.isEntry ?? false,
      isNegated: row.isNegated ?? false,
      isHeld,
    }));
  });
}
