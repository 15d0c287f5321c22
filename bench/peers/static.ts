import type { Example } from '../../shared/files/row.ts';
import { runPython } from './python.ts';
import type { Scores } from './transformers.ts';

/** The teacher distilled to static vectors, under a regression that learns from `rows`. It times each batch in every round. */
export const model2vec = (
  rows: readonly Example[],
  batches: readonly (readonly string[])[],
  rounds: number,
): { scores: Scores[]; seconds: number[] }[] =>
  runPython('static.py', {
    train: rows.map(({ text }) => text),
    labels: rows.map(({ label }) => label),
    batches,
    rounds,
  });
