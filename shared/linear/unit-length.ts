/** Scales a vector to length 1 in place, so that a dot product is a cosine. Zero stays zero. */
export function toUnitLength(vector: Float32Array): Float32Array {
  let squares = 0;
  for (let d = 0; d < vector.length; d++) squares += vector[d] * vector[d];
  const factor = squares > 0 ? 1 / Math.sqrt(squares) : 0;
  for (let d = 0; d < vector.length; d++) vector[d] *= factor;
  return vector;
}
