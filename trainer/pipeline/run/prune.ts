import { wholeWeights } from '../pack.ts';
import type { Linear, Reader, Term } from '../task.ts';

export const isOverBudget = ({ vocabulary }: Reader, budget: number): boolean =>
  vocabulary !== undefined && vocabulary.terms.length > budget;

/** Keeps the `budget` features that moved the most texts the furthest, with whatever those depend on. */
export function prune(reader: Reader, model: Linear, budget: number): Reader {
  const { vocabulary, table } = reader;
  if (!vocabulary || !isOverBudget(reader, budget)) return reader;
  const weightsOf = wholeWeights(reader, model);
  const worthOf = ({ id, documents, isNeeded }: Term): number => {
    if (isNeeded) return Number.MAX_VALUE;
    const weights = weightsOf(table.rowOf(id));
    return (Math.max(...weights) - Math.min(...weights) + 1e-6) ** 2 * documents;
  };
  const ranked = vocabulary.terms.map((term) => ({ term, worth: worthOf(term) })).sort((a, b) => b.worth - a.worth);
  const kept = new Set<Term>();
  for (const { term } of ranked) {
    if (kept.size >= budget && !term.isNeeded) break;
    for (let needed: Term | undefined = term; needed; needed = needed.parent) kept.add(needed);
  }
  return vocabulary.with([...kept]);
}
