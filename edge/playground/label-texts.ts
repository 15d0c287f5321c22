import { ApiError, type ClassifyRequest, type Client, MAX_TEXTS, type Result } from '../api/client.ts';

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

/** Classifies any number of texts in order, and waits when the rate limit says so. One that is too large gets an error. */
export async function labelTexts(
  client: Client,
  texts: readonly string[],
  options: Omit<ClassifyRequest, 'text' | 'texts'>,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (more: number) => void } = {},
): Promise<(Result | string)[]> {
  const results: (Result | string)[] = [];
  while (results.length < texts.length) {
    const batch = texts.slice(results.length, endOfBatch(texts, results.length));
    try {
      results.push(...(await client.classify({ ...options, texts: batch }, { signal })).results);
      onProgress?.(batch.length);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 413 && batch.length === 1) results.push(error.message);
      else if (error.status !== 429) throw error;
      else await new Promise((resolve) => setTimeout(resolve, (error.retryAfter ?? 1) * 1000));
    }
  }
  return results;
}
