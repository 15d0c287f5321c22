import { markdownTable as layOut } from 'markdown-table';

export { count } from '../../shared/report/wording.ts';

export type Cell = string | number;

/** A figure from 0 to 1 as a percentage without its sign, or a dash if there is none. */
export const percent = (figure: number | undefined, digits = 1): string =>
  figure === undefined ? '–' : (100 * figure).toFixed(digits);

/** Whether each column holds only figures, and so is read best aligned right. */
export const numericColumns = (header: readonly Cell[], rows: readonly (readonly Cell[])[]): boolean[] =>
  header.map((_, column) => rows.every((row) => /^[-+−–*\d.,% ]*$/.test(String(row[column] ?? ''))));

/** Makes a user's text stay text in Markdown, on one line. */
export const escapeMarkdown = (text: string): string =>
  text.replace(/[\\`*_[\]<>|~&#$]|:(?=\/\/)|(?<=www)\./gi, '\\$&').replace(/[\s\p{Cc}]+/gu, ' ');

/**
 * Cells are Markdown: pass users' text through `escapeMarkdown`.
 *
 * @example
 * markdownTable(['Language', 'Accuracy, %'], [['de', percent(0.861)]]);
 */
export function markdownTable(header: readonly Cell[], rows: readonly (readonly Cell[])[]): string {
  const align = numericColumns(header, rows).map((isNumeric) => (isNumeric ? 'r' : ''));
  return layOut(
    [header, ...rows].map((row) => row.map(String)),
    { align, alignDelimiters: false },
  );
}
