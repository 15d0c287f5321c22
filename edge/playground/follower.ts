/** Long enough to spare the rate limit a request for every key, and short enough to feel immediate. */
const PAUSE_MS = 60;
/** A request that takes longer may hang, and must not hold up a newer text. */
const PATIENCE_MS = 2500;

/**
 * Returns what to call after each change. It runs `work` once at a time, and again if there were changes meanwhile.
 * Cancelling at every key instead would leave a steady typist on a slow line with no answer at all.
 */
export function follower(work: (signal: AbortSignal) => Promise<void>): () => void {
  let running: { stop: AbortController; isOverdue: boolean } | undefined;
  let isBehind = false;

  async function run(): Promise<void> {
    const own = { stop: new AbortController(), isOverdue: false };
    running = own;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    isBehind = false;
    const timer = setTimeout(() => {
      own.isOverdue = true;
      if (isBehind) changed();
    }, PATIENCE_MS);
    await work(own.stop.signal);
    clearTimeout(timer);
    if (running !== own) return;
    running = undefined;
    if (isBehind) changed();
  }

  function changed(): void {
    isBehind = true;
    if (running && !running.isOverdue) return;
    running?.stop.abort();
    run();
  }
  return changed;
}
