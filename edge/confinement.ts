import type { Confinement } from '../shared/base/store.ts';

/** Of a Worker's 128 MB. The rest is for the detector, the longest request, and what has yet to be collected. */
const MODEL_BYTES = 32e6;
const POLL_MS = 2;
const PATIENCE_MS = 2000;

let holder: { since: number } | undefined;

/** How a lazy classifier lives in a Worker: it keeps the languages in use, and one request at a time loads more. */
export const WORKER: Confinement = {
  bytes: MODEL_BYTES,
  // It polls, and not for ever, because a promise that a cancelled request began never settles.
  async inTurn(load) {
    while (holder && Date.now() - holder.since < PATIENCE_MS) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    const turn = { since: Date.now() };
    holder = turn;
    try {
      return await load();
    } finally {
      if (holder === turn) holder = undefined;
    }
  },
};
