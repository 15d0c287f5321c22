import type { SparseRows } from './sparse-rows.ts';

/** How many documents each word occurs in. */
export function documentCounts({ ids, size }: SparseRows, words: number): Float32Array {
  const counts = new Float32Array(words);
  for (let at = 0; at < size; at++) counts[ids[at]]++;
  return counts;
}

/** ln(1 + N / n), which stays above zero for a word that is in every document. */
export const inverseFrequencies = (documents: SparseRows, words: number): Float32Array =>
  documentCounts(documents, words).map((count) => Math.log(1 + Math.max(documents.length, 1) / Math.max(count, 1)));
