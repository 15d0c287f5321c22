type Numbers = Int8Array | Int16Array | Int32Array | Float32Array;

/** The parts end to end, in one new typed array. */
export function concat<Out extends Numbers>(
  type: new (length: number) => Out,
  parts: readonly ArrayLike<number>[],
): Out {
  const whole = new type(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export { groupBy } from '../shared/base/group-by.ts';

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

export const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

/** The index of the largest number; of equals, the first. */
export function argmax(numbers: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < numbers.length; i++) if (numbers[i] > numbers[best]) best = i;
  return best;
}
