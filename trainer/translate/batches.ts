/** The most that goes into one call of an engine. */
export interface BatchLimit {
  texts: number;
  /** As JSON in UTF-8. */
  bytes: number;
}

export const sizeOf = (text: string): number => Buffer.byteLength(JSON.stringify(text)) + 1;

/** Cuts a list into batches, in order. A text over the limit has a batch to itself. */
export function toBatches(texts: Iterable<string>, limit: BatchLimit): string[][] {
  const batches: string[][] = [];
  let bytes = 0;
  for (const text of texts) {
    const size = sizeOf(text);
    if (batches.length === 0 || bytes + size > limit.bytes || batches.at(-1)?.length === limit.texts) {
      batches.push([]);
      bytes = 0;
    }
    batches[batches.length - 1].push(text);
    bytes += size;
  }
  return batches;
}
