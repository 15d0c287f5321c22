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
  return { dense, rows, columns, classes, labels, costs, random, tolerance: 2e-6, maxEpochs: 5000, ...extra };
}

/** The primal objective's gradient, from its definition. */
function gradient({ dense, classes, labels, costs, offsets, variances, rivalsOf, isMultiLabel }, weights) {
  const slope = Array.from(weights, (weight, at) => weight / (variances?.[Math.floor(at / classes)] ?? 1));
  for (const [row, x] of dense.entries()) {
    const margin = (k) =>
      x.reduce((sum, value, column) => sum + value * weights[column * classes + k], offsets?.[row * classes + k] ?? 0);
    const push = (k, force) => {
      for (const [column, value] of x.entries()) slope[column * classes + k] += force * value;
    };
    for (let k = 0; k < classes; k++) {
      if (isMultiLabel) {
        const sign = labels[row].includes(k) ? 1 : -1;
        push(k, -2 * sign * costs[row] * Math.max(0, 1 - sign * margin(k)));
      } else if (k !== labels[row] && rivalsOf?.(row)[k] !== 0) {
        const pull = 2 * costs[row] * Math.max(0, 1 - margin(labels[row]) + margin(k));
        push(labels[row], -pull);
        push(k, pull);
      }
    }
  }
  return Math.hypot(...slope);
}

const several = problem(3, { isMultiLabel: true });
several.labels = several.dense.map((row) => [0, 1, 2].filter((k) => row[k] > 0.1));

test.each([
  ['two classes', problem(2)],
  ['four classes', problem(4)],
  ['many classes', problem(14)],
  ['offsets', problem(3, { offsets: Float32Array.from({ length: 180 }, (_, at) => Math.sin(at)) })],
  ['scaled columns', problem(3, { variances: Float32Array.of(2, 0.1, 1, 4, 0.5, 1) })],
  ['classes that do not compete', problem(3, { rivalsOf: (row) => Uint8Array.of(1, row % 2, 1) })],
  ['several labels to a row', several],
])('the gradient vanishes at the solution, with %s', (_, given) => {
  const { weights, converged } = fitSvm(given);
  expect(converged).toBe(true);
  expect(gradient(given, new Float32Array(weights.length))).toBeGreaterThan(5);
  expect(gradient(given, weights)).toBeLessThan(2e-3);
});

test.each([
  ['few classes', problem(3)],
  ['many classes', problem(14)],
  ['several labels to a row', several],
])('it goes on from earlier duals, with %s', (_, given) => {
  const again = fitSvm({ ...given, duals: fitSvm(given).duals, maxEpochs: 1 });
  expect(gradient(given, again.weights)).toBeLessThan(2e-3);
  const { duals } = fitSvm({ ...given, costs: Array.from(given.costs, (cost, row) => (row % 5 ? cost : 0)) });
  expect(gradient(given, fitSvm({ ...given, duals }).weights)).toBeLessThan(2e-3);
});

test('says when it stopped at the epoch limit', () => {
  expect(fitSvm(problem(3, { maxEpochs: 1 })).converged).toBe(false);
});
