import type { Answer } from '../../shared/base/result.ts';

/** A row's true label, and what a classifier made of it. */
export interface Outcome {
  truth: string;
  /** Null for an abstention. */
  predicted: string | null;
  scores?: Record<string, number>;
  /** For a multi-label model, whose `truth` and `predicted` name whole sets. */
  sets?: { truth: readonly string[]; predicted: readonly string[] };
}

export interface LabelFigures {
  label: string;
  rows: number;
  precision: number;
  recall: number;
  f1: number;
}

export const outcomeOf = (truth: string, { label, scores }: Answer): Outcome => ({ truth, predicted: label, scores });

export const isRight = ({ truth, predicted }: Outcome): boolean => truth === predicted;
