import { concat } from '../../shared/base/concat.ts';
import type { Profile, ProfilesPack } from '../../shared/language/profiles.ts';
import { encodePack } from '../bundle/encode-pack.ts';
import { toPlanes } from '../bundle/planes.ts';

/** The inverse of `decodeProfiles`. */
export function encodeProfiles(profiles: readonly Profile[]): Uint8Array {
  const gaps = profiles.map(({ clues }) => clues.map((clue, at) => clue - (clues[at - 1] ?? 0)));
  const pack: ProfilesPack = {
    meta: profiles.map(({ language, script, prior, clues }) => [language, script, prior, clues.length]),
    arrays: {
      gaps: toPlanes(concat(Int32Array, gaps)),
      weights: Uint8Array.from(profiles.flatMap(({ weights }) => [...weights])),
    },
  };
  return encodePack(pack);
}
