import { expect, test } from 'vitest';
import { seededRandom } from './random.ts';
import { SparseRows } from './sparse-rows.ts';
import { fitSvm } from './svm.ts';

function problem(classes, extra = {}) {
  const random = seededRandom(3);
  const columns = 6;
  const dense = Array.from({ length: 60 }, () => Array.from({ length: columns }, () => Math.fround(random() - 0.5)));
  const rows = new SparseRows();
  for (const row of dense) {
    for (const [column, value] of row.entries()) rows.add(column, value);
    rows.endRow();
  }
  const labels = dense.map((row) => Math.floor((row[0] + 0.5 + random() * 0.4) * classes) % classes);
  const costs = dense.map((_, row) => (row % 7) / 2);
  return { dense, rows, columns, classes, labels, costs, random, tolerance: 1e-5, maxEpochs: 5000, ...extra };
}

/** The primal objective's gradient, from its definition. */
function gradient({ dense, classes, labels, costs, prior, competes }, weights) {
  const slope = Array.from(weights, (weight, at) => weight - (prior?.[at] ?? 0));
  for (const [row, x] of dense.entries()) {
    const score = (k) => x.reduce((sum, value, column) => sum + value * weights[column * classes + k], 0);
    for (let rival = 0; rival < classes; rival++) {
      if (rival === labels[row] || competes?.(row, rival) === false) continue;
      const pull = 2 * costs[row] * Math.max(0, 1 - score(labels[row]) + score(rival));
      for (const [column, value] of x.entries()) {
        slope[column * classes + labels[row]] -= pull * value;
        slope[column * classes + rival] += pull * value;
      }
    }
  }
  return Math.hypot(...slope);
}

test.each([
  ['two classes', problem(2)],
  ['four classes', problem(4)],
  ['a prior', problem(3, { prior: Float32Array.from({ length: 18 }, (_, at) => Math.sin(at)) })],
  ['classes that do not compete', problem(3, { competes: (row, rival) => rival !== 1 || row % 2 === 0 })],
])('the gradient vanishes at the solution, with %s', (_, given) => {
  const { weights, converged } = fitSvm(given);
  expect(converged).toBe(true);
  expect(gradient(given, new Float32Array(weights.length))).toBeGreaterThan(5);
  expect(gradient(given, weights)).toBeLessThan(2e-3);
});

test('says when it stopped at the epoch limit', () => {
  expect(fitSvm(problem(3, { maxEpochs: 1 })).converged).toBe(false);
});
