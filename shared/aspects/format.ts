// The aspect model's bundle. Its words are those of the space, so it has no file for any one language.
import type { Pack } from '../bundle/pack.ts';

export const ASPECT_LABELS = ['negative', 'neutral', 'positive'] as const;
export const NEGATIVE = 0;
export const POSITIVE = 2;

/** `features` in its `model.json`. */
export type AspectSettings = {
  /** The version of the space whose concepts its rows stand for. */
  space: string;
  /** Each word of a term has at least these log-odds of being in one. */
  edge: number;
  /** A term is kept if its greatest log-odds + `strength` × |score| is above `least`: a clear opinion needs less. */
  strength: number;
  least: number;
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
    /** By concept: what its share of a word is multiplied by, to choose among `names`. */
    preferences: Float32Array;
    /** Words whose concept, in `glosses`, is known from translated terms. */
    glossedIds: Int32Array;
    glosses: Uint16Array;
  }
>;
