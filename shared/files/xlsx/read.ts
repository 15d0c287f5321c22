// The libraries that read whole workbooks are either too large for a page, or fail on charts and drop cells' formats.
import { strFromU8, unzipSync } from 'fflate';
import { getFormatFromId } from 'numfmt';
import { SaxesParser } from 'saxes';
import { cellText, numberCell, type TypedCell } from './cells.ts';

interface SheetRow {
  at: number;
  cells: string[];
  typed: (TypedCell | undefined)[];
}

export interface Sheet {
  title: string;
  rows: SheetRow[];
}

type Attributes = Record<string, string>;
/** Each is called at the end of an element with its name, with the text that stands directly in it. */
type Visitors = Record<string, (attributes: Attributes, text: string, parent: string) => unknown>;

function visit(xml: Uint8Array | undefined, visitors: Visitors): void {
  if (!xml) return;
  const parser = new SaxesParser({ xmlns: false, position: false });
  const open: string[] = [];
  let text = '';
  parser.on('opentag', ({ name }) => {
    open.push(name.slice(name.indexOf(':') + 1));
    text = '';
  });
  const addText = (more: string): void => {
    text += more;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', ({ attributes }) => visitors[open.pop() as string]?.(attributes, text, open.at(-1) ?? ''));
  parser.write(strFromU8(xml)).close();
}

/** A string comes in runs, with `_x000D_` for a control character. `rPh` holds the reading of Japanese text. */
function runs(): { t: Visitors[string]; take(): string } {
  let joined = '';
  return {
    t(_, text, parent) {
      if (parent !== 'rPh') joined += text;
    },
    take() {
      const text = joined.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
      joined = '';
      return text.replaceAll('\r\n', '\n');
    },
  };
}

function formatsIn(xml: Uint8Array | undefined): string[] {
  const custom = new Map<string, string>();
  const formats: string[] = [];
  visit(xml, {
    numFmt: ({ numFmtId, formatCode }, _, parent) => parent === 'numFmts' && custom.set(numFmtId, formatCode),
    xf: ({ numFmtId = '0' }, _, parent) =>
      parent === 'cellXfs' && formats.push(custom.get(numFmtId) ?? getFormatFromId(+numFmtId)),
  });
  return formats;
}

const columnOf = (reference: string): number =>
  [...reference.replace(/\d+/, '').slice(0, 3)].reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0) -
  1;

function rowsIn(xml: Uint8Array, strings: string[], formats: string[], isFrom1904: boolean): SheetRow[] {
  const rows: SheetRow[] = [];
  const { t, take } = runs();
  let [at, column] = [0, -1];
  let [cells, typed]: [string[], TypedCell[]] = [[], []];
  visit(xml, {
    t,
    v: t,
    c({ r, s = '0', t: type = 'n' }) {
      column = r ? columnOf(r) : column + 1;
      const value = take();
      if (!value) return;
      if (type === 's' && !((+value) in strings)) throw new Error('A shared string is missing.');
      if (type === 'n') typed[column] = numberCell(value, formats[+s], isFrom1904);
      if (type === 'b' || type === 'e') typed[column] = { type, value };
      cells[column] = typed[column] ? cellText(typed[column]) : type === 's' ? strings[+value] : value;
    },
    row({ r }) {
      at = r ? +r : at + 1;
      rows.push({ at, cells: Array.from(cells, (cell) => cell ?? ''), typed });
      [cells, typed, column] = [[], [], -1];
    },
  });
  return rows.filter(({ cells }) => cells.some((cell) => cell.trim()));
}

/** The worksheets, without their empty rows. `checkSize` is told the unpacked size so far, before each part is unpacked. */
export function readSheets(bytes: Uint8Array, checkSize: (bytes: number) => void): Sheet[] {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      size += originalSize;
      checkSize(size);
      return /\.(xml|rels)$/.test(name);
    },
  });
  const links = new Map<string, { kind: string; xml: Uint8Array }>();
  visit(parts['xl/_rels/workbook.xml.rels'], {
    Relationship: ({ Id, Type, Target }) =>
      links.set(Id, {
        kind: Type.replace(/.*\//, ''),
        xml: parts[Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`],
      }),
  });
  const part = (wanted: string): Uint8Array | undefined => [...links.values()].find(({ kind }) => kind === wanted)?.xml;
  const formats = formatsIn(part('styles'));
  const strings: string[] = [];
  const { t, take } = runs();
  visit(part('sharedStrings'), { t, si: () => strings.push(take()) });

  const sheets: Sheet[] = [];
  let isFrom1904 = false;
  visit(parts['xl/workbook.xml'], {
    workbookPr: ({ date1904 }) => (isFrom1904 ||= date1904 === '1' || date1904 === 'true'),
    sheet(attributes) {
      const link = links.get(attributes[Object.keys(attributes).find((key) => key.endsWith(':id')) ?? '']);
      // Any other kind of tab, such as a chart, has no cells.
      if (link?.kind !== 'worksheet') return;
      if (!link.xml) throw new Error('A worksheet is missing.');
      sheets.push({ title: attributes.name, rows: rowsIn(link.xml, strings, formats, isFrom1904) });
    },
  });
  if (sheets.length === 0) throw new Error('There is no worksheet.');
  return sheets;
}
