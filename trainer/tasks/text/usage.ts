// How often a model's rows use each concept. The bundle keeps it in the concepts' roles.
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import type { EmbeddingTable } from '../../../shared/linear/embeddings.ts';
import { ROLE } from '../../../shared/linear/feature-table.ts';
import { LOG_RATIO } from '../../../shared/space/familiarity.ts';
import { sum } from '../../arrays.ts';
import { addScaled } from '../../maths/vectors.ts';

/** As a share of the mean variance: no direction counts as rarer than this. */
const LEAST_VARIANCE = 0.1;

/** Concepts are in order of frequency, so Zipf's law gives each one's share of any text. */
const usualShareOf = (concept: number, concepts: number): number => 1 / (concept + 10) / Math.log(concepts / 10);

/** Each concept's role, given the sum of its values over the rows. It is at least 1. */
export function rolesOf(totals: Float64Array): Uint8Array {
  const all = sum(totals) || 1;
  return Uint8Array.from(totals, (total, concept) => {
    const steps = Math.log(1 + total / all / usualShareOf(concept, totals.length) / Math.exp(LOG_RATIO.least));
    return Math.max(1, Math.min(ROLE, Math.round(steps / LOG_RATIO.step)));
  });
}

/**
 * [dimensions, dimensions]: a map under which the rows' vectors vary alike in all directions. Seen through it, a
 * correction is learned from what sets it apart, and leaves alone what it shares with many other texts.
 */
export function whiteningOf(embeddings: EmbeddingTable, roles: Uint8Array): Float32Array {
  const { dimensions, words, pack } = embeddings;
  const scatter = new Float32Array(dimensions * dimensions);
  for (const [concept, row] of pack.arrays.featureIds.entries()) {
    if (roles[row] === 0) continue;
    const share = usualShareOf(concept, words.length) * Math.expm1(roles[row] * LOG_RATIO.step);
    const vector = embeddings.vectorOf(concept);
    for (let d = 0; d < dimensions; d++) addScaled(scatter, d * dimensions, share * vector[d], vector, 0, dimensions);
  }
  const lopsided = Matrix.from1DArray(dimensions, dimensions, scatter);
  const covariance = lopsided.add(lopsided.transpose()).div(lopsided.trace() / dimensions || 1);
  const identity = Matrix.eye(dimensions);
  const factors = new CholeskyDecomposition(covariance.add(Matrix.mul(identity, LEAST_VARIANCE)));
  // With Σ = L Lᵀ, this is Lᵀ Σ⁻¹ = L⁻¹.
  return Float32Array.from(factors.lowerTriangularMatrix.transpose().mmul(factors.solve(identity)).to1DArray());
}
