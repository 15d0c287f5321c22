import { InputError } from '../../shared/base/errors.ts';
import { entriesOf } from '../../shared/files/lines.ts';
import { counted, tell } from '../../shared/files/messages.ts';
import type { BadRow, ColumnOptions, FileRow } from '../../shared/files/row.ts';
import { isBad, toRow } from '../../shared/files/to-row.ts';
import { openSource } from './source.ts';

/**
 * The rows of files, folders or `-` for standard input, in order. Labels are as they were
 * written, save for star ratings, and `lang` is set only where it was stated.
 *
 * @example
 * const rows = await readRows(['tickets.xlsx'], { textColumn: ['Subject', 'Body'] });
 */
export async function readRows(files: readonly string[], options: ColumnOptions = {}): Promise<FileRow[]> {
  const rows: FileRow[] = [];
  for (const file of files) {
    const { layout, batches, close } = await openSource(file, options);
    let first: string | undefined;
    let skipped = 0;
    try {
      for await (const batch of batches) {
        for (const entry of entriesOf(batch, layout)) {
          const row = withLabel(toRow(entry, layout), options);
          if (!isBad(row)) rows.push(row);
          else if (!options.skipBadRows) throw new InputError(`${row.place}: ${row.fault} ${SKIP_HINT}`);
          else if (skipped++ === 0) first = `${row.place}: ${row.fault}`;
        }
      }
    } finally {
      close();
    }
    if (first) tell(options, `Left out ${counted(skipped, 'row')}, starting with ${first}`);
  }
  return rows;
}

const SKIP_HINT = '(--skip-bad-rows leaves such rows out.)';

function withLabel(row: FileRow | BadRow, { needs }: ColumnOptions): FileRow | BadRow {
  return needs === 'labels' && !isBad(row) && row.label === undefined ? { ...row, fault: 'it has no label.' } : row;
}
