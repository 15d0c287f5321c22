import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { InputError } from '../../shared/base/errors.ts';
import { listed, quoted, tell } from '../../shared/files/messages.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { readWhole } from './bytes.ts';
import { isTextName } from './column-names.ts';
import { bodyOf, columnsOf, findHeader, isBlank } from './header.ts';
import { inMebibytes, MAX_UNPACKED_WORKBOOK_BYTES, MAX_WORKBOOK_BYTES } from './limits.ts';
import { type Entry, inBatches, type Table } from './table.ts';

const REMEDY = 'for a workbook. Save it as CSV, which has no limit.';

interface Sheet {
  title: string;
  rows: Entry[];
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.replace(/(T00:00:00)?\.000Z$/, '') ?? '';
  return String(cell ?? '').replaceAll('\r\n', '\n');
}

async function readSheets(bytes: Buffer, name: string): Promise<Sheet[]> {
  try {
    let unpacked = 0;
    unzipSync(bytes, {
      filter({ originalSize }) {
        unpacked += originalSize;
        return false;
      },
    });
    if (unpacked > MAX_UNPACKED_WORKBOOK_BYTES) {
      throw new InputError(
        `${name} unpacks to over the limit of ${inMebibytes(MAX_UNPACKED_WORKBOOK_BYTES)} ${REMEDY}`,
      );
    }
    // Excel shows 15 digits of a fraction. A whole number may be an id, and keeps all of its own.
    const parseNumber = (digits: string): string =>
      /^-?\d+$/.test(digits) ? digits : String(+(+digits).toPrecision(15));
    return (await readWorkbook(bytes, { trim: false, parseNumber })).map(({ sheet, data }) => ({
      title: sheet,
      rows: data.map((cells, row) => ({ at: row + 1, cells: cells.map(cellText) })).filter((row) => !isBlank(row)),
    }));
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const message = `${name} is a damaged workbook, or another kind of zip file. Unpack it, or save it as .xlsx or CSV.`;
    throw new InputError(message, { cause });
  }
}

function chooseSheet(sheets: Sheet[], name: string, options: ColumnOptions): Sheet {
  const titles = (some: Sheet[]): string => listed(some.map(({ title }) => title));
  if (options.sheet !== undefined) {
    const named = sheets.find(({ title }) => title.trim().toLowerCase() === options.sheet?.trim().toLowerCase());
    if (named) return named;
    throw new InputError(`${name} has no sheet ${quoted(options.sheet)}. It has ${titles(sheets)}.`);
  }
  const used = sheets.filter(({ rows }) => rows.length > 0);
  if (used.length <= 1) return used[0] ?? { title: '', rows: [] };
  const withText = used.filter(
    ({ rows }) => rows.length > 1 && findHeader(rows, options).headings.some((heading) => isTextName(heading, options)),
  );
  if (withText.length !== 1) throw new InputError(`${name} has the sheets ${titles(used)}. Choose one with --sheet.`);
  tell(options, `${name}: of ${titles(used)}, only ${titles(withText)} has a text column and is read.`);
  return withText[0];
}

export async function workbookTable(
  chunks: AsyncIterable<Buffer>,
  file: string,
  name: string,
  options: ColumnOptions,
): Promise<Table> {
  const sheets = await readSheets(await readWhole(chunks, MAX_WORKBOOK_BYTES, name, REMEDY), name);
  const { title, rows } = chooseSheet(sheets, name, options);
  const header = findHeader(rows, options);
  const columns = columnsOf(header, rows, name, options);
  const body = bodyOf(rows, header);
  return {
    shape: {
      file,
      name: sheets.length > 1 ? `${name}, sheet ${quoted(title)}` : name,
      format: 'xlsx',
      columns,
      headings: header.at > 0 ? header.headings : undefined,
    },
    sample: body.slice(0, 1000),
    batches: inBatches(body),
  };
}
