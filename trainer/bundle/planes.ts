// The inverses of the readers in shared/bundle/planes.ts.

export function toPlanes(numbers: Int32Array): Uint8Array {
  const largest = numbers.reduce((most, number) => Math.max(most, number), 1);
  const planes = new Uint8Array(numbers.length * Math.ceil((32 - Math.clz32(largest)) / 8));
  for (let at = 0; at < planes.length; at++)
    planes[at] = numbers[at % numbers.length] >>> (8 * Math.floor(at / numbers.length));
  return planes;
}

export const toSignedPlanes = (numbers: Int32Array): Uint8Array =>
  toPlanes(numbers.map((number) => (number << 1) ^ (number >> 31)));

export function toGapPlanes(ascending: Int32Array): Uint8Array {
  return toPlanes(ascending.map((number, i) => (i === 0 ? number : number - ascending[i - 1])));
}
