import { BLOCK_BYTES } from '../../../shared/files/limits.ts';
import type { Entry } from '../../../shared/files/table.ts';

/** What an entry costs beside its text. */
const OVERHEAD = 100;

/** Gathers entries into batches of about one block's work. */
export async function* inSizedBatches(
  entries: AsyncIterable<Entry>,
  sizeOf: (entry: Entry) => number,
): AsyncGenerator<Entry[]> {
  const batch: Entry[] = [];
  let size = 0;
  for await (const entry of entries) {
    batch.push(entry);
    size += sizeOf(entry) + OVERHEAD;
    if (size < BLOCK_BYTES) continue;
    size = 0;
    yield batch.splice(0);
  }
  yield batch;
}
