import { expect, test } from 'vitest';
import { fitCalibration, usualCalibration } from './calibration.ts';
import { seededRandom } from './random.ts';

test.each([false, true])('recovers the scale and bias that generated the labels (multi-label: %s)', (isMultiLabel) => {
  const random = seededRandom(1);
  const rows = Array.from({ length: 8000 }, () => {
    const margin = 4 * random() - 2;
    const second = random() < 1 / (1 + Math.exp(-(1.5 * margin + 0.8))) ? [1] : [];
    const first = isMultiLabel ? random() < 0.5 : second.length === 0;
    return { margins: [0, margin], labels: first ? [0, ...second] : second, weight: 1 };
  });
  const { scale, bias } = fitCalibration(rows, usualCalibration(2), 1, isMultiLabel);
  expect(scale).toBeCloseTo(1.5, 0.8);
  expect(bias[1] - bias[0]).toBeCloseTo(0.8, 0.8);
});

test('stays finite on rows that are perfectly separated', () => {
  const rows = [0, 1, 0, 1].map((label) => ({ margins: [1 - label, label], labels: [label], weight: 1 }));
  expect(fitCalibration(rows, usualCalibration(2), 1, false).scale).toBeLessThan(4);
});
