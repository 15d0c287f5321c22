import type { EmbeddingsPack } from '../../shared/bundle/language-files.ts';

/** Quantises word vectors, [words, dimensions] and already weighted by IDF, to a byte a number. */
export function packEmbeddings(
  words: string[],
  featureIds: Int32Array,
  vectors: Float32Array,
  dimensions: number,
): EmbeddingsPack {
  const scales = Float32Array.from(words, (_, word) => {
    const vector = vectors.subarray(word * dimensions, (word + 1) * dimensions);
    return vector.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-12) / 127;
  });
  const bytes = Int8Array.from(vectors, (value, at) => Math.round(value / scales[Math.floor(at / dimensions)]));
  return { meta: { dimensions, words }, arrays: { featureIds, vectors: bytes, scales } };
}

export const unpackEmbeddings = ({ meta, arrays }: EmbeddingsPack): Float32Array =>
  Float32Array.from(arrays.vectors, (value, at) => value * arrays.scales[Math.floor(at / meta.dimensions)]);
