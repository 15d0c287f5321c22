import { InputError } from '../../shared/base/errors.ts';
import { groupBy } from '../../shared/base/group-by.ts';
import { counted, quoted, tell } from '../../shared/files/messages.ts';
import type { ColumnOptions, Example, FileRow, Origin, Unlabelled } from '../../shared/files/row.ts';
import { nameOf } from './bytes.ts';
import { settleLabels } from './labels.ts';
import { settleLanguages } from './languages.ts';
import { readRows } from './read.ts';

const MAX_DOCUMENT_ROWS = 50;

/** `readRows`, but a file with no row or no text is refused. */
export async function readSome(files: readonly string[], options: ColumnOptions): Promise<FileRow[]> {
  const parts: FileRow[][] = [];
  for (const file of files) {
    const rows = await readRows([file], options);
    if (rows.length === 0) throw new InputError(`${nameOf(file)} has no rows.`);
    if (!rows.some(({ text }) => text.trim()))
      throw new InputError(`${nameOf(file)}: the text is empty in every row. Check --text-column.`);
    parts.push(rows);
  }
  return parts.flat();
}

/** A help desk's export has a "Group" too, but it names a team, and no split could keep teams whole. */
function withoutTeams(rows: FileRow[], options: ColumnOptions): FileRow[] {
  const limit = Math.max(MAX_DOCUMENT_ROWS, rows.length / 5);
  const team = [...groupBy(rows, ({ group }) => group)].find(([group, { length }]) => group && length > limit);
  if (!team) return rows;
  tell(
    options,
    `The group ${quoted(team[0] as string)} has ${counted(team[1].length, 'row')}, too many for one document, so groups are ignored.`,
  );
  return rows.map((row) => ({ ...row, group: undefined }));
}

/**
 * Rows to learn from: each has a label, in one spelling, and a language.
 *
 * @example
 * const examples = await readExamples(['reviews.csv'], { labelColumn: 'stars' });
 */
export async function readExamples(
  files: readonly string[],
  options: ColumnOptions = {},
): Promise<(Example & Origin)[]> {
  const rows = withoutTeams(await readSome(files, { ...options, needs: 'labels' }), options);
  return settleLanguages(settleLabels(rows, options) as (FileRow & { label: string })[]);
}

/**
 * Rows with a language each. Labels are not read.
 *
 * @example
 * const stream = await readUnlabelled(['spanish.txt']);
 */
export async function readUnlabelled(
  files: readonly string[],
  options: ColumnOptions = {},
): Promise<(Unlabelled & Origin)[]> {
  return settleLanguages(await readSome(files, { ...options, needs: 'no-labels' }));
}
