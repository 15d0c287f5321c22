import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll } from 'vitest';

/** A temporary folder for one test file. The function that it returns gives a path there, and writes it if asked. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'crosstone-files-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name: string, content?: string | Uint8Array) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content !== undefined) writeFileSync(path, content);
    return path;
  };
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

function sheetXml(rows: (string | number)[][]) {
  const cell = (value: string | number, at: string) =>
    typeof value === 'number'
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const body = rows.map(
    (row, r) => `<row r="${r + 1}">${row.map((value, c) => cell(value, 'ABCDEF'[c] + (r + 1))).join('')}</row>`,
  );
  return `<worksheet xmlns="${SCHEMAS}/spreadsheetml/2006/main"><sheetData>${body.join('')}</sheetData></worksheet>`;
}

export function workbook(sheets: Record<string, (string | number)[][]>) {
  const names = Object.keys(sheets);
  const listed = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const linked = names.map(
    (_, at) => `<Relationship Id="r${at}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${at}.xml"/>`,
  );
  const files = [
    ['xl/workbook.xml', `<workbook xmlns:r="${RELATIONS}"><sheets>${listed.join('')}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${linked.join('')}</Relationships>`],
    ...names.map((name, at) => [`xl/worksheets/sheet${at}.xml`, sheetXml(sheets[name])]),
  ];
  return zipSync(Object.fromEntries(files.map(([path, xml]) => [path, strToU8(xml)])));
}
