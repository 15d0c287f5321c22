import { strToU8, zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** A text, a number, a number with its format, or a cell's type and XML. */
type Cell = string | number | [number, string] | { type: string; xml: string };

/** A workbook as other programs write it. A sheet that is `'chart'` is a chart's tab. */
export function workbook(sheets: Record<string, Cell[][] | 'chart'>, { date1904 = false, strings = '' } = {}) {
  const formats = [];
  function cellXml(cell: Cell, at: string) {
    if (typeof cell === 'string') return `<c r="${at}" t="inlineStr"><is><t>${cell}</t></is></c>`;
    if (typeof cell === 'number') return `<c r="${at}"><v>${cell}</v></c>`;
    if (Array.isArray(cell)) return `<c r="${at}" s="${formats.push(cell[1])}"><v>${cell[0]}</v></c>`;
    return `<c r="${at}" t="${cell.type}">${cell.xml}</c>`;
  }
  const rowXml = (row: Cell[], r: number) =>
    `<row r="${r + 1}">${row.map((cell, c) => cellXml(cell, 'ABCDEF'[c] + (r + 1))).join('')}</row>`;
  const tabs = Object.values(sheets).map((rows) =>
    rows === 'chart'
      ? ['chartsheet', '<chartsheet/>']
      : ['worksheet', `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`],
  );
  const codes = formats.map((code, at) => `<numFmt numFmtId="${200 + at}" formatCode='${code}'/>`).join('');
  const styles = formats.map((_, at) => `<xf numFmtId="${200 + at}"/>`).join('');
  const parts = [
    ...tabs,
    ['styles', `<styleSheet><numFmts>${codes}</numFmts><cellXfs><xf/>${styles}</cellXfs></styleSheet>`],
    ['sharedStrings', `<sst>${strings}</sst>`],
  ];
  const listed = Object.keys(sheets)
    .map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`)
    .join('');
  const linked = parts.map(
    ([kind], at) => `<Relationship Id="r${at}" Type="${RELATIONS}/${kind}" Target="${at}.xml"/>`,
  );
  const files = [
    [
      'xl/workbook.xml',
      `<workbook xmlns:r="${RELATIONS}"><workbookPr date1904="${date1904}"/><sheets>${listed}</sheets></workbook>`,
    ],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${linked.join('')}</Relationships>`],
    ...parts.map(([, xml], at) => [`xl/${at}.xml`, xml]),
  ];
  return zipSync(Object.fromEntries(files.map(([path, xml]) => [path, strToU8(xml)])));
}
