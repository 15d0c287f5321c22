import { ApiError, MAX_TEXTS, type Result } from '../api/client.ts';

/** Far below the limit on a request's size, and little enough work for the free plan. */
const BATCH_LENGTH = 50_000;
/** The waits before a failed batch is sent again. After the last, the user decides. */
const RETRY_SECONDS = [0.5, 1, 2];

export interface Labelling {
  send(texts: string[]): Promise<Result[]>;
  signal: AbortSignal;
  onProgress(more: number): void;
  onWait(): void;
  /** Resolves when the work should go on from where it stopped. */
  onStuck(error: unknown): Promise<void>;
}

function endOfBatch(texts: readonly string[], start: number): number {
  let end = start + 1;
  for (let length = texts[start].length; end < texts.length && end - start < MAX_TEXTS; end++) {
    length += texts[end].length;
    if (length > BATCH_LENGTH) break;
  }
  return end;
}

/** Nothing if waiting is unlikely to help. */
function secondsToWait(error: unknown, failures: number): number | undefined {
  if (error instanceof ApiError && error.status === 429) return error.retryAfter ?? 1;
  return error instanceof ApiError && error.status < 500 ? undefined : RETRY_SECONDS[failures];
}

/** Classifies any number of texts in order. No failure loses the answers so far, and a text that is too large gets an error. */
export async function labelTexts(texts: readonly string[], labelling: Labelling): Promise<(Result | string)[]> {
  const { send, signal, onProgress, onWait, onStuck } = labelling;

  async function answersTo(batch: string[]): Promise<(Result | string)[]> {
    for (let failures = 0; ; failures++) {
      try {
        return await send(batch);
      } catch (error) {
        signal.throwIfAborted();
        if (error instanceof ApiError && error.status === 413 && batch.length === 1) return [error.message];
        const seconds = secondsToWait(error, failures);
        if (seconds === undefined) return onStuck(error).then(() => answersTo(batch));
        onWait();
        await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
      }
    }
  }

  const results: (Result | string)[] = [];
  while (results.length < texts.length) {
    const answers = await answersTo(texts.slice(results.length, endOfBatch(texts, results.length)));
    results.push(...answers);
    onProgress(answers.length);
  }
  return results;
}
