import { increase } from '../../shared/base/increase.ts';
import { entriesOf } from '../../shared/files/lines.ts';
import { counted } from '../../shared/files/messages.ts';
import type { Batch, Entry, Shape } from '../../shared/files/table.ts';
import { type Counts, countsText, totalOf } from './counts.ts';

/** A batch's entries, with a crawl's records read. */
export async function readEntries(batch: Batch, shape: Shape): Promise<Entry[]> {
  const entries = entriesOf(batch, shape);
  if (shape.format !== 'warc') return entries;
  const { readRecord } = await import('./warc/page.ts');
  const read: Entry[] = [];
  for (const entry of entries) read.push(await readRecord(entry, shape.encoding));
  return read;
}

/** The entries that make rows. The others are added to `passedOver`. */
export function withoutPassedOver(entries: readonly Entry[], passedOver: Counts): Entry[] {
  for (const entry of entries) if (entry.passedOver) increase(passedOver, entry.passedOver);
  return entries.filter((entry) => !entry.passedOver);
}

export const passedOverNote = (passedOver: Counts): string | undefined =>
  passedOver.size > 0 ? `Passed over ${counted(totalOf(passedOver), 'record')}: ${countsText(passedOver)}.` : undefined;
