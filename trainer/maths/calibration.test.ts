import { expect, test } from 'vitest';
import { fitCalibration } from './calibration.ts';
import { seededRandom } from './random.ts';

test('recovers the scale and bias that generated the labels', () => {
  const random = seededRandom(1);
  const rows = Array.from({ length: 8000 }, () => {
    const margin = 4 * random() - 2;
    return { margins: [0, margin], label: Number(random() < 1 / (1 + Math.exp(-(1.5 * margin + 0.8)))) };
  });
  const { scale, bias } = fitCalibration(rows, 2);
  expect(scale).toBeCloseTo(1.5, 0.8);
  expect(bias[1] - bias[0]).toBeCloseTo(0.8, 0.8);
});

test('stays finite on rows that are perfectly separated', () => {
  const rows = [0, 1, 0, 1].map((label) => ({ margins: [1 - label, label], label }));
  expect(fitCalibration(rows, 2).scale).toBeLessThan(4);
});
