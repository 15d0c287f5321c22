/**
 * Reads `count` unsigned integers stored a byte plane at a time, low bytes first. Small numbers leave the high planes
 * nearly empty, which gzip then removes.
 */
export function fromPlanes(planes: Uint8Array, count: number): Int32Array {
  const numbers = new Int32Array(count);
  for (let at = 0, shift = 0; at < planes.length; at += count, shift += 8) {
    for (let i = 0; i < count; i++) numbers[i] |= planes[at + i] << shift;
  }
  return numbers;
}

/** Reads signed integers that were stored as 0, −1, 1, −2, … */
export function fromSignedPlanes(planes: Uint8Array, count: number): Int32Array {
  const numbers = fromPlanes(planes, count);
  for (let i = 0; i < count; i++) numbers[i] = (numbers[i] >>> 1) ^ -(numbers[i] & 1);
  return numbers;
}

/** Reads an ascending list that was stored as its gaps. */
export function fromGapPlanes(planes: Uint8Array, count: number): Int32Array {
  const numbers = fromPlanes(planes, count);
  for (let i = 1; i < count; i++) numbers[i] += numbers[i - 1];
  return numbers;
}
