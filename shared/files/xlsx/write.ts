// Written here because the small libraries hold every row in memory, or cannot give a cell its own format.
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { InputError } from '../../base/errors.ts';
import type { TypedCell } from './cells.ts';

export type Cell = string | TypedCell;

const MAX_ROWS = 2 ** 20;
const MAX_COLUMNS = 2 ** 14;
const MAX_CELL_LENGTH = 2 ** 15 - 1;
const FIRST_FREE_FORMAT = 164;
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** What XML cannot hold is spelt as `_x0001_`, and so is the start of a text that looks like such a code. */
const escaped = (text: string): string =>
  text
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[^\t\n -\ufffd]|_(?=x[\da-f]{4})/gi, (mark) => `_x${mark.charCodeAt(0).toString(16).padStart(4, '0')}_`);

const letters = (column: number): string =>
  (column >= 26 ? letters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

function relations(targets: Record<string, string>): string {
  const links = Object.entries(targets).map(
    ([kind, target]) => `<Relationship Id="${kind}" Type="${RELATIONS}/${kind}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join('')}</Relationships>`;
}

function otherParts(formats: string[]): Record<string, string> {
  const typed = (part: string, kind: string): string =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
  const codes = formats.map(
    (code, at) => `<numFmt numFmtId="${FIRST_FREE_FORMAT + at}" formatCode="${escaped(code)}"/>`,
  );
  const styles = formats.map((_, at) => `<xf numFmtId="${FIRST_FREE_FORMAT + at}" applyNumberFormat="1"/>`);
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      ${typed('workbook', 'sheet.main')}${typed('styles', 'styles')}${typed('worksheets/sheet1', 'worksheet')}</Types>`,
    '_rels/.rels': relations({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': relations({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}">
      <sheets><sheet name="Labelled" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    'xl/styles.xml': `<styleSheet ${MAIN}>${codes.length > 0 ? `<numFmts>${codes.join('')}</numFmts>` : ''}
      <fonts><font><sz val="11"/><name val="Calibri"/></font></fonts>
      <fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
      <borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>
      <cellXfs><xf numFmtId="0"/>${styles.join('')}</cellXfs>
      <cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
  };
}

function refuse(what: string, limit: number, unit: string): never {
  throw new InputError(`${what} can hold ${limit.toLocaleString('en')} ${unit}, and needs more. Write CSV instead.`);
}

/** A workbook of one sheet, in constant memory. A string is always text, so nothing in it can run as a formula. */
export async function* workbookBytes(batches: AsyncIterable<Cell[][]>): AsyncGenerator<Uint8Array> {
  const formats: string[] = [];
  const packed: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    packed.push(bytes);
  });
  let rows = 0;

  function part(name: string, xml: string, isWhole: boolean): ZipDeflate {
    const file = new ZipDeflate(name, { level: 3 });
    zip.add(file);
    file.push(strToU8(DECLARATION + xml), isWhole);
    return file;
  }

  function cellXml(cell: Cell, column: number): string {
    const at = letters(column) + rows;
    if (typeof cell === 'string') {
      if (cell.length > MAX_CELL_LENGTH) refuse(`The workbook's cell ${at}`, MAX_CELL_LENGTH, 'characters');
      return cell && `<c r="${at}" t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`;
    }
    const style = cell.format ? formats.indexOf(cell.format) + 1 || formats.push(cell.format) : 0;
    return `<c r="${at}" t="${cell.type}" s="${style}"><v>${escaped(cell.value)}</v></c>`;
  }

  function rowXml(cells: Cell[]): string {
    if (++rows > MAX_ROWS) refuse('A workbook', MAX_ROWS, 'rows');
    if (cells.length > MAX_COLUMNS) refuse('A workbook', MAX_COLUMNS, 'columns');
    return `<row r="${rows}">${cells.map(cellXml).join('')}</row>`;
  }

  // Wide enough for a date and a time, which would otherwise show as "####".
  const start = `<worksheet ${MAIN}><sheetFormatPr defaultColWidth="20" defaultRowHeight="15"/><sheetData>`;
  const sheet = part('xl/worksheets/sheet1.xml', start, false);
  for await (const batch of batches) {
    sheet.push(strToU8(batch.map(rowXml).join('')));
    yield* packed.splice(0);
  }
  sheet.push(strToU8('</sheetData></worksheet>'), true);
  for (const [name, xml] of Object.entries(otherParts(formats))) part(name, xml, true);
  zip.end();
  yield* packed;
}
