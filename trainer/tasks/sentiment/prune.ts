import { foldWeights, type LanguageModel } from './export.ts';
import type { Lexis } from './lexis.ts';
import type { Term } from './terms.ts';

/** A known word costs one look-up, and an unknown one a look-up for each of its letters. */
const COMMON_WORD_DOCUMENTS = 12;

/** The largest difference that a row of [rows, labels] weights makes between two labels. */
function reach(weights: Float32Array, row: number, labels: number): number {
  const own = weights.subarray(row * labels, (row + 1) * labels);
  return Math.max(...own) - Math.min(...own);
}

/** Keeps the `budget` features that moved the most texts the furthest, with whatever those depend on. */
export function prune(lexis: Lexis, model: Omit<LanguageModel, 'calibration'>, budget: number): Lexis {
  if (lexis.terms.length <= budget) return lexis;
  const folded = foldWeights(model);
  const embedded = new Set(model.embeddings.arrays.featureIds);
  const ranked = lexis.terms
    .map((term) => {
      const row = lexis.table.rowOf(term.id);
      const isNeeded =
        embedded.has(row) || term.isEntry || (term.kind === 'token' && term.documents >= COMMON_WORD_DOCUMENTS);
      const worth = reach(folded, row, model.bias.length) ** 2 * Math.min(term.documents, 1e6);
      return { term, worth: isNeeded ? Number.MAX_VALUE : worth };
    })
    .sort((a, b) => b.worth - a.worth);
  const kept = new Set<Term>();
  for (const { term, worth } of ranked) {
    if (kept.size >= budget && worth < Number.MAX_VALUE) break;
    for (let needed: Term | undefined = term; needed; needed = needed.parent) kept.add(needed);
  }
  return lexis.with([...kept]);
}
