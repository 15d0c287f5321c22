/** A sparse feature vector: the first `count` entries are in use. An id may occur twice, and then its values add up. */
export interface Features {
  ids: Int32Array;
  values: Float32Array;
  count: number;
}
