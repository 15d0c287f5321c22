import { decodePack, type Pack } from '../bundle/pack.ts';
import { fromPlanes } from '../bundle/planes.ts';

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

export type ProfilesPack = Pack<[language: string, script: string, prior: number, size: number][], Arrays>;
type Arrays = { gaps: Uint8Array; weights: Uint8Array };

export async function decodeProfiles(file: Uint8Array): Promise<Profile[]> {
  const { meta, arrays } = await decodePack<ProfilesPack>(file);
  const all = fromPlanes(arrays.gaps, arrays.weights.length);
  let end = 0;
  return meta.map(([language, script, prior, size]) => {
    const start = end;
    end += size;
    for (let at = start + 1; at < end; at++) all[at] += all[at - 1];
    return { language, script, prior, clues: all.subarray(start, end), weights: arrays.weights.subarray(start, end) };
  });
}
