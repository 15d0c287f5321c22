import type { Calibration } from '../bundle/language-files.ts';
import type { EmbeddingTable } from '../linear/embeddings.ts';
import type { Scorer } from '../linear/scorer.ts';

/** One language of a bundle, with all its files read. */
export interface GraphLanguage {
  language: string;
  scorer: Scorer;
  embeddings?: EmbeddingTable;
}

/** The SVM as it was before its embeddings and calibration were folded in. Its weights give margins. */
export interface Unfolded {
  calibration: Calibration;
  bias: number[];
  /** [dimensions, labels] */
  dense: Float32Array;
  /** Calls `visit` with each feature's own weights, in the order of their ids. */
  eachFeature(visit: (weights: Float64Array) => void): void;
}

export function unfold({ scorer, embeddings }: GraphLanguage): Unfolded {
  const labels = scorer.meta.bias.length;
  const { calibration = { scale: 1, bias: new Array(labels).fill(0) } } = scorer.meta;
  const head = embeddings?.pack.arrays.head ?? new Float32Array((embeddings?.dimensions ?? 0) * labels);
  const opposite = { ids: new Int32Array(1), values: Float32Array.of(-1), count: 1 };
  return {
    calibration,
    bias: scorer.meta.bias.map((bias, k) => (bias - calibration.bias[k]) / calibration.scale),
    dense: head.map((weight) => weight / calibration.scale),
    eachFeature(visit) {
      for (let id = 0; id < scorer.measures + scorer.table.keys.length; id++) {
        const weights = scorer.weightsOf(id);
        opposite.ids[0] = id;
        embeddings?.addTo(weights, opposite);
        for (let k = 0; k < labels; k++) weights[k] /= calibration.scale;
        visit(weights);
      }
    },
  };
}
