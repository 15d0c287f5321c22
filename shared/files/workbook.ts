import { InputError } from '../base/errors.ts';
import { ChoiceNeeded } from './choice.ts';
import { isTextName } from './column-names.ts';
import { bodyOf, columnsOf, findHeader } from './header.ts';
import { collect, inMebibytes, MAX_UNPACKED_WORKBOOK_BYTES, MAX_WORKBOOK_BYTES } from './limits.ts';
import { listed, quoted, tell } from './messages.ts';
import type { ColumnOptions } from './row.ts';
import { type Named, type Table, tableOf } from './table.ts';
import { readSheets, type Sheet } from './xlsx/read.ts';

const SAVE_AS_CSV = 'for a workbook. Save it as CSV, which has no limit.';

async function sheetsIn(chunks: AsyncIterable<Uint8Array>, name: string): Promise<Sheet[]> {
  const parts = await collect(chunks, MAX_WORKBOOK_BYTES, name, SAVE_AS_CSV);
  const tooLarge = `${name} unpacks to over the limit of ${inMebibytes(MAX_UNPACKED_WORKBOOK_BYTES)} ${SAVE_AS_CSV}`;
  try {
    return readSheets(new Uint8Array(await new Blob(parts as BlobPart[]).arrayBuffer()), (size) => {
      if (size > MAX_UNPACKED_WORKBOOK_BYTES) throw new InputError(tooLarge);
    });
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const message = `${name} is a damaged workbook, or another kind of zip file. Unpack it, or save it as .xlsx or CSV.`;
    throw new InputError(message, { cause });
  }
}

const titlesOf = (sheets: Sheet[]): string[] => sheets.map(({ title }) => title);

function chooseSheet(sheets: Sheet[], name: string, options: ColumnOptions): Sheet {
  if (options.sheet !== undefined) {
    const named = sheets.find(({ title }) => title.trim().toLowerCase() === options.sheet?.trim().toLowerCase());
    if (named) return named;
    throw new InputError(`${name} has no sheet ${quoted(options.sheet)}. It has ${listed(titlesOf(sheets))}.`);
  }
  const used = sheets.filter(({ rows }) => rows.length > 0);
  if (used.length <= 1) return used[0] ?? { title: '', rows: [] };
  const withText = used.filter(
    ({ rows }) => rows.length > 1 && findHeader(rows, options).headings.some((heading) => isTextName(heading, options)),
  );
  const titles = titlesOf(used);
  if (withText.length !== 1)
    throw new ChoiceNeeded('sheet', `${name} has the sheets ${listed(titles)}.`, 'Choose one with --sheet.', titles);
  tell(options, `${name}: of ${listed(titles)}, only ${quoted(withText[0].title)} has a text column and is read.`);
  return withText[0];
}

export async function workbookTable(
  chunks: AsyncIterable<Uint8Array>,
  named: Named,
  options: ColumnOptions,
): Promise<Table> {
  const sheets = await sheetsIn(chunks, named.name);
  const { title, rows } = chooseSheet(sheets, named.name, options);
  const { at, headings } = findHeader(rows, options);
  // A sheet leaves out empty cells, so a column may have data and no heading.
  const length = rows.reduce((most, { cells = [] }) => Math.max(most, cells.length), 0);
  const header = { at, headings: Array.from({ length }, (_, column) => headings[column] ?? '') };
  const name = sheets.length > 1 ? `${named.name}, sheet ${quoted(title)}` : named.name;
  const shape = { ...named, name, sheets: titlesOf(sheets), sheet: title, ...columnsOf(header, rows, name, options) };
  return tableOf(shape, bodyOf(rows, { at, headings }));
}
