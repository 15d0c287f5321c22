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
