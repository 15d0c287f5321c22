// Transformers as peers of `sentiment`. They are slow, so each judges all its texts at once.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MINILM, Teacher } from '../../models/recipes/space/teacher.ts';
import type { Example } from '../../shared/files/row.ts';
import { runPython } from './python.ts';

export type Scores = Record<string, number>;

/** Gives a peer's script the file of the teacher's vectors of some texts, which are cached under `name`. */
export async function withTeacherVectors<Reply>(
  name: string,
  texts: readonly string[],
  use: (file: string) => Reply,
): Promise<Reply> {
  const vectors = await new Teacher(MINILM).vectorsOf(name, texts);
  const folder = mkdtempSync(join(tmpdir(), 'crosstone-'));
  try {
    writeFileSync(join(folder, 'vectors'), new Uint8Array(vectors.buffer));
    return use(join(folder, 'vectors'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The frozen teacher, under a logistic regression that learns from `rows`. */
export const frozenTeacher = (rows: readonly Example[], texts: readonly string[]): Promise<Scores[]> =>
  withTeacherVectors('sentiment', [...rows.map(({ text }) => text), ...texts], (vectors) =>
    runPython('regression.py', { vectors, dimensions: MINILM.dimensions, labels: rows.map(({ label }) => label) }),
  );

export const DISTILBERT = 'distilbert/distilbert-base-uncased-finetuned-sst-2-english';
export const MULTILINGUAL_BERT = 'nlptown/bert-base-multilingual-uncased-sentiment';

const probabilities = (model: string, texts: readonly string[]): number[][] =>
  runPython<{ probabilities: number[][] }>('pretrained.py', { model, texts, rounds: 0 }).probabilities;

/** How long a model takes over these texts, in each round. */
export const secondsOf = (model: string, texts: readonly string[], rounds: number): number[] =>
  runPython<{ seconds: number[] }>('pretrained.py', { model, texts, rounds }).seconds;

/** Workers AI serves this model with eight-bit weights. */
export const distilbert = (texts: readonly string[]): Scores[] =>
  probabilities(DISTILBERT, texts).map(([negative, positive]) => ({
    negative,
    positive,
  }));

/** It tells a review's stars, which become labels as they do in the corpora. */
export const multilingualBert = (texts: readonly string[]): Scores[] =>
  probabilities(MULTILINGUAL_BERT, texts).map(([one, two, three, four, five]) => ({
    negative: one + two,
    neutral: three,
    positive: four + five,
  }));
