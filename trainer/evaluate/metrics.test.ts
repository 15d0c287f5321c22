import { expect, test } from 'vitest';
import { calibrationError } from './calibration.ts';
import { coverageCurve } from './coverage.ts';
import { polarityAccuracy, summarise } from './metrics.ts';

const plain = (truth, predicted) => ({ truth, predicted });
function scored(truth, negative, neutral, positive) {
  const scores = { negative, neutral, positive };
  return { truth, scores, predicted: Object.keys(scores).sort((a, b) => scores[b] - scores[a])[0] };
}

test('an abstention is wrong, and macro F1 is over the labels that the rows have', () => {
  const summary = summarise([plain('a', 'a'), plain('a', 'b'), plain('a', null), plain('b', 'b'), plain('b', 'c')]);
  expect(summary).toMatchObject({ rows: 5, abstained: 1, accuracy: 0.4, macroF1: 0.5, polarity: undefined });
  expect(summary.perLabel).toEqual([
    { label: 'a', rows: 3, precision: 1, recall: 1 / 3, f1: 0.5 },
    { label: 'b', rows: 2, precision: 0.5, recall: 0.5, f1: 0.5 },
  ]);
  expect(summary.confusion.counts.flat()).toEqual([1, 1, 0, 0, 1, 1, 0, 0, 0]);
  expect(summary.confusion.abstained).toEqual([1, 0, 0]);
});

test('labels may be named like properties of every object', () => {
  const scores = JSON.parse('{"__proto__": 0.75, "other": 0.25}');
  const summary = summarise(['__proto__', 'constructor'].map((truth) => ({ truth, predicted: '__proto__', scores })));
  expect(summary.perLabel.map(({ f1 }) => f1)).toEqual([2 / 3, 0]);
  expect(summary.calibrationError).toBe(0.5);
});

test('polarity ignores neutral, and counts a tie as half and an abstention as wrong', () => {
  const outcomes = [
    scored('positive', 0.1, 0.7, 0.2),
    scored('neutral', 0.9, 0.05, 0.05),
    scored('negative', 0.2, 0.6, 0.2),
    scored('negative', 0.1, 0.1, 0.8),
    plain('negative', null),
  ];
  expect(polarityAccuracy(outcomes)).toBe(1.5 / 4);
});

test('calibration error is renormalised on a file that lacks a label', () => {
  const threeOfFour = ['positive', 'positive', 'positive', 'negative'];
  expect(calibrationError(threeOfFour.map((truth) => scored(truth, 0.1, 0.6, 0.3)))).toBeCloseTo(0, 12);
  expect(calibrationError([...threeOfFour, 'neutral'].map((truth) => scored(truth, 0.1, 0.6, 0.3)))).toBeCloseTo(0.4);
});

test('calibration error weighs each bin by its rows', () => {
  const outcomes = [scored('positive', 0, 0, 1), scored('positive', 0, 0, 1), scored('negative', 0.4, 0, 0.6)];
  expect(calibrationError(outcomes)).toBeCloseTo(0.6 / 3);
});

test('coverage keeps a row whose confidence equals minConfidence, as the classifier does', () => {
  const curve = coverageCurve([scored('positive', 0.1, 0, 0.9), scored('negative', 0.4, 0, 0.6), plain('a', null)]);
  expect(curve[60]).toEqual({ minConfidence: 0.6, coverage: 2 / 3, precision: 0.5 });
  expect(curve.at(-1)).toEqual({ minConfidence: 0.9, coverage: 1 / 3, precision: 1 });
});
