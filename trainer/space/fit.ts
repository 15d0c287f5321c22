import { SparseRows } from '../maths/sparse-rows.ts';
import { addScaled, dot } from '../maths/vectors.ts';
import { Matrix } from './matrix.ts';

const PENALTY = 3;
const STEPS = 10;
/** A word's letter 4-grams together count this much, against 1 for the word itself. */
const SPELLING_WEIGHT = 1.5;
/** Keeps a sentence of a few faint words from counting as much as a whole one. */
const DAMPING = 0.3;

/** rows × matrix */
export function sumsOf(
  rows: SparseRows,
  matrix: Matrix,
  into: Matrix = Matrix.zeros(rows.length, matrix.width),
): Matrix {
  const { offsets, ids, values } = rows;
  const { width } = matrix;
  for (let row = 0; row < rows.length; row++) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++)
      addScaled(into.values, row * width, values[at], matrix.values, ids[at] * width, width);
  }
  return into;
}

/** rowsᵀ × matrix */
function spreadOf(rows: SparseRows, matrix: Matrix, into: Matrix): Matrix {
  const { offsets, ids, values } = rows;
  const { width } = matrix;
  for (let row = 0; row < rows.length; row++) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++)
      addScaled(into.values, ids[at] * width, values[at], matrix.values, row * width, width);
  }
  return into;
}

/** For each word, the parts whose corrections it adds up: itself, and its 4-grams. Only parts in use are numbered. */
function partsOf(
  spellings: readonly string[],
  isUsed: Uint8Array,
): { used: SparseRows; all: SparseRows; count: number } {
  const numbers = new Map<string | number, number>();
  const list = (isWanted: (word: number) => boolean, mayAdd: boolean): SparseRows => {
    const rows = new SparseRows();
    for (const [word, spelling] of spellings.entries()) {
      const padded = `<${spelling.toLowerCase().normalize('NFD')}>`;
      const grams = Array.from({ length: padded.length - 3 }, (_, at) => padded.slice(at, at + 4));
      for (const part of isWanted(word) ? [word, ...grams] : []) {
        if (mayAdd && !numbers.has(part)) numbers.set(part, numbers.size);
        const number = numbers.get(part);
        if (number !== undefined) rows.add(number, part === word ? 1 : SPELLING_WEIGHT / Math.sqrt(grams.length));
      }
      rows.endRow();
    }
    return rows;
  };
  return { used: list((word) => isUsed[word] === 1, true), all: list(() => true, false), count: numbers.size };
}

const inner = (a: Matrix, b: Matrix): number => dot(a.values, 0, b.values, 0, a.values.length);

/**
 * Corrects word vectors so that each sentence's sum points at its target. It minimises
 *
 *   Σₛ ‖ xₛ (V + P D) / nₛ − g tₛ ‖² + λ ‖D‖²
 *
 * by conjugate gradients. x is a sentence's words, n the length of its first sum, and g the scale that suits V. P gives
 * each word its own correction and those of its 4-grams, so a word that no sentence has learns from its relatives.
 */
export function fitToSentences(
  start: Matrix,
  spellings: readonly string[],
  given: SparseRows,
  targets: Matrix,
): Matrix {
  const { width } = start;
  const sums = sumsOf(given, start);
  const sentences = new SparseRows();
  const squares = new Float32Array(start.length);
  for (let row = 0; row < given.length; row++) {
    const sum = sums.row(row);
    const scale = 1 / (Math.sqrt(dot(sum, 0, sum, 0, width)) + DAMPING);
    for (let d = 0; d < width; d++) sum[d] *= scale;
    for (let at = given.offsets[row]; at < given.offsets[row + 1]; at++) {
      sentences.add(given.ids[at], given.values[at] * scale);
      squares[given.ids[at]] += (given.values[at] * scale) ** 2;
    }
    sentences.endRow();
  }
  const parts = partsOf(spellings, Uint8Array.from(squares, Math.sign));
  const diagonal = new Float32Array(parts.count).fill(PENALTY);
  for (let word = 0; word < start.length; word++) {
    for (let at = parts.used.offsets[word]; at < parts.used.offsets[word + 1]; at++)
      diagonal[parts.used.ids[at]] += squares[word] * parts.used.values[at] ** 2;
  }

  const words = Matrix.zeros(start.length, width);
  const backFrom = (errors: Matrix, into: Matrix): Matrix =>
    spreadOf(parts.used, spreadOf(sentences, errors, words.cleared()), into);
  const gain = inner(sums, sums) / inner(sums, targets);
  for (let at = 0; at < sums.values.length; at++) sums.values[at] = gain * targets.values[at] - sums.values[at];
  const [corrections, residual, direction, image] = [0, 1, 2, 3].map(() => Matrix.zeros(parts.count, width));
  const size = corrections.values.length;
  backFrom(sums, residual);
  for (let step = 0, earlier = Infinity; step < STEPS; step++) {
    let progress = 0;
    for (let part = 0; part < parts.count; part++)
      progress += dot(residual.values, part * width, residual.values, part * width, width) / diagonal[part];
    for (let part = 0, at = 0, momentum = progress / earlier; part < parts.count; part++) {
      for (let d = 0, scale = 1 / diagonal[part]; d < width; d++, at++) {
        direction.values[at] = scale * residual.values[at] + momentum * direction.values[at];
        image.values[at] = PENALTY * direction.values[at];
      }
    }
    backFrom(sumsOf(sentences, sumsOf(parts.used, direction, words.cleared()), sums.cleared()), image);
    const length = progress / inner(direction, image) || 0;
    addScaled(corrections.values, 0, length, direction.values, 0, size);
    addScaled(residual.values, 0, -length, image.values, 0, size);
    earlier = progress || Infinity;
  }
  return sumsOf(parts.all, corrections, new Matrix(start.values.slice(), width));
}
