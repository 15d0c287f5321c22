/** A copy with room for twice `size` numbers, so that growing a buffer costs linear time in all. */
export function grown<Numbers extends Int32Array | Float32Array>(numbers: Numbers, size: number): Numbers {
  const larger = new (numbers.constructor as new (length: number) => Numbers)(2 * size);
  larger.set(numbers);
  return larger;
}
