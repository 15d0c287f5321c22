// The aspect model's bundle. Its words are those of the space, so it has no file for any one language.
import type { Pack } from '../bundle/pack.ts';

export const ASPECT_LABELS = ['negative', 'neutral', 'positive'] as const;
export const [NEGATIVE, NEUTRAL, POSITIVE] = [0, 1, 2];

/** `features` in its `model.json`. */
export type AspectSettings = {
  /** The version of the space whose concepts its rows stand for. */
  space: string;
  /** A run of words is a term if each has the log-odds `edge`, and one has `peak`. */
  edge: number;
  peak: number;
  /** How much the sentiment model's log-odds for a clause count, beside the network's own. */
  clause: number;
};

export type AspectPack = Pack<
  {
    /** For each concept, the English word under which its terms are grouped. */
    names: string[];
  },
  {
    /** A row for each concept, then for each shape, then for each of `ownIds`. A row is multiplied by its scale. */
    vectors: Int8Array;
    scales: Float32Array;
    ownIds: Int32Array;
    /** [outputs, channels], and then a bias for each output. */
    head: Float32Array;
  }
>;
