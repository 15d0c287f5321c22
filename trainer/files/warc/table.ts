import type { ColumnOptions } from '../../../shared/files/row.ts';
import type { Named, Table } from '../../../shared/files/table.ts';
import { type Bytes, decoderFor } from '../../../shared/files/text.ts';
import { inSizedBatches } from '../streams/batches.ts';
import { warcRecords } from './records.ts';

/** Most of a page is markup, so a batch has room for more of it than of text. */
const MARKUP_TO_TEXT = 16;

/** A WARC or WET file. Its entries are records, which `readEntries` turns into rows on whichever thread uses them. */
export function warcTable({ chunks }: Bytes, named: Omit<Named, 'format'>, { encoding }: ColumnOptions): Table {
  // An unknown name is refused now, and not once for each page.
  if (encoding) decoderFor(encoding, true);
  return {
    shape: { ...named, format: 'warc', columns: ['url', 'date', 'id', 'text'], encoding },
    sample: [],
    batches: inSizedBatches(warcRecords(chunks), ({ record }) => (record?.length ?? 0) / MARKUP_TO_TEXT),
  };
}
