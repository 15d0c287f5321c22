import { ApiError, type Client, MAX_TEXTS, type Result } from '../client.ts';

/** Far below the limit on a request's size, and little enough work for the free plan. */
const BATCH_LENGTH = 50_000;

function endOfBatch(texts: readonly string[], start: number): number {
  let end = start + 1;
  for (let length = texts[start].length; end < texts.length && end - start < MAX_TEXTS; end++) {
    length += texts[end].length;
    if (length > BATCH_LENGTH) break;
  }
  return end;
}

/** Classifies any number of texts in order, and waits when the rate limit says so. */
export async function labelTexts(
  client: Client,
  texts: readonly string[],
  models: string[],
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (done: number) => void } = {},
): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < texts.length) {
    const batch = texts.slice(results.length, endOfBatch(texts, results.length));
    try {
      results.push(...(await client.classify({ texts: batch, models }, { signal })).results);
      onProgress?.(results.length);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 429)) throw error;
      await new Promise((resolve) => setTimeout(resolve, (error.retryAfter ?? 1) * 1000));
    }
  }
  return results;
}
