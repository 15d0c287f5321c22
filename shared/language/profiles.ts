import { decodePack, type Pack } from '../bundle/pack.ts';
import { fromGapPlanes, startsOf } from '../bundle/planes.ts';

/** The shipped detector's profiles, within its bundle. */
export const PROFILES_FILE = 'weights/profiles.bin';
/** Weights, priors and scores count thirds of a nat. */
export const UNITS_PER_NAT = 3;

/** How much likelier than a rare clue each of a language's common clues is. */
export interface Profile {
  language: string;
  script: string;
  /** The language's head start: 0 for English, and less for the others. */
  prior: number;
  /** Ascending. */
  clues: Int32Array;
  weights: Uint8Array;
}

/** A row of weights for each clue that some profile has. The other clues share row 0, which is empty. */
export interface Lanes {
  /** By clue. Two bytes each keep more of it in cache. */
  rowOf: Uint16Array | Int32Array;
  rows: Int32Array;
}

export type ProfilesPack = Pack<[language: string, script: string, prior: number, size: number][], Arrays>;
/** A staged file also has the lanes of the Latin script. */
type Arrays = { gaps: Uint8Array; weights: Uint8Array } & Partial<Lanes>;

/** A profile's clues are read when they are first asked for, since most texts are in one script. */
export function profilesIn({ meta, arrays: { gaps, weights } }: ProfilesPack): Profile[] {
  const starts = startsOf(meta.map(([, , , size]) => size));
  return meta.map(([language, script, prior, size], at) => {
    let clues: Int32Array | undefined;
    return {
      language,
      script,
      prior,
      get clues() {
        clues ??= fromGapPlanes(gaps.subarray(starts[at]), size, weights.length);
        return clues;
      },
      weights: weights.subarray(starts[at], starts[at + 1]),
    };
  });
}

export const decodeProfiles = async (file: Uint8Array): Promise<Profile[]> => profilesIn(await decodePack(file));
