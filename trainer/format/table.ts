import TerminalTable from 'cli-table3';
import { type Cell, numericColumns } from './markdown.ts';

/** A part of a report, for the terminal or for a page. Its cells are plain text. */
export interface Table {
  title: string;
  note?: string;
  header: Cell[];
  rows: Cell[][];
}

const NO_RULES = Object.fromEntries(
  ['top', 'bottom', 'left', 'right', 'mid', 'middle']
    .flatMap((side) => [side, `${side}-mid`, `${side}-left`, `${side}-right`])
    .map((part) => [part, '']),
);

/** One line with no control character, which a terminal would obey. */
export const printable = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ');

export function excerpt(text: string, length = 60): string {
  const characters = [...printable(text.slice(0, 8 * length)).trim()];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}

export function tableText({ title, note, header, rows }: Table): string {
  const table = new TerminalTable({
    chars: NO_RULES,
    style: { head: [], border: [], 'padding-left': 2, 'padding-right': 0 },
    colAligns: numericColumns(header, rows).map((isNumeric, column) => (isNumeric && column > 0 ? 'right' : 'left')),
  });
  table.push(...[header, ...rows].map((row) => row.map((cell) => printable(String(cell)))));
  return [title, table.toString().replace(/ +$/gm, ''), ...(note ? [`  ${note}`] : [])].join('\n');
}
