import { sum } from '../../arrays.ts';

/**
 * Pearson's χ² of a word against the labels (Galavotti et al. 2000): Σ (observed − expected)² / expected over the
 * table of documents with and without it. `holding[k]` of the `sizes[k]` documents of class k have the word.
 */
export function chiSquare(holding: readonly number[], sizes: readonly number[]): number {
  const share = sum(holding) / sum(sizes);
  if (share === 0 || share === 1) return 0;
  // A class's two cells, with and without the word, miss their expectations by the same amount.
  return sum(sizes.map((size, k) => size && (holding[k] - size * share) ** 2 / (size * share * (1 - share))));
}

/** The candidates that `leastDocuments` or more hold, from the one most tied to the labels down. */
export function rankWords(
  documents: readonly (readonly string[])[],
  labels: ArrayLike<number>,
  classes: number,
  leastDocuments: number,
): string[] {
  const sizes = new Array<number>(classes).fill(0);
  const holding = new Map<string, number[]>();
  for (const [row, words] of documents.entries()) {
    sizes[labels[row]]++;
    for (const word of new Set(words)) {
      const counts = holding.get(word) ?? new Array<number>(classes).fill(0);
      counts[labels[row]]++;
      holding.set(word, counts);
    }
  }
  return [...holding]
    .filter(([, counts]) => sum(counts) >= leastDocuments)
    .map(([word, counts]) => ({ word, score: chiSquare(counts, sizes) }))
    .sort((a, b) => b.score - a.score)
    .map(({ word }) => word);
}
