// These hashes are part of the bundle format: changing one needs a new FEATURE_VERSION.

/** Adds a letter to a word's id, which starts at 0. A combining mark can be added to the result afterwards. */
export const addLetter = (id: number, letter: number): number => (Math.imul(id, 0x2f0b4c47) + letter) | 0;

/** The id of a sequence: `id` followed by `next`. */
export const joinIds = (id: number, next: number): number => (Math.imul(id ^ (id >>> 15), 0x85ebca6b) + next) | 0;

/** Spreads an id evenly over `bits` bits. */
export const spread = (id: number, bits: number): number => Math.imul(id, 0x9e3779b1) >>> (32 - bits);
