// The controls that stand for the command line's --sheet, --text-column, --encoding, --no-header and --html.
import type { ChoiceNeeded } from '../../shared/files/choice.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import type { Shape } from '../../shared/files/table.ts';
import { byId, showField } from './dom.ts';

const [sheet, column, encoding] = ['sheet', 'column', 'encoding'].map((id) => byId<HTMLSelectElement>(id));
const header = byId<HTMLInputElement>('header');
const html = byId<HTMLInputElement>('file-html');
const topics = byId<HTMLInputElement>('file-topics');

export type FileChoices = ColumnOptions & { html?: boolean };

const REMEDIES: Partial<Record<keyof ColumnOptions, string>> = {
  sheet: 'Choose the sheet above.',
  textColumn: 'Choose the text column above.',
  encoding: 'Choose its encoding above, or save it as "CSV UTF-8".',
};

function offer(menu: HTMLSelectElement, options: HTMLOptionElement[], chosen: number): void {
  menu.replaceChildren(...options);
  menu.selectedIndex = chosen;
  showField(menu, options.length > 1);
}

const offerSheets = (titles: readonly string[], chosen = ''): void =>
  offer(
    sheet,
    titles.map((title) => new Option(title, title)),
    titles.indexOf(chosen),
  );

/** Starts anew for another file. Any choice but the column's changes what the columns are, and so forgets it. */
export function startChoices(onChange: (options: FileChoices) => void): void {
  let options: FileChoices = {};
  const choose = (more: FileChoices): void => {
    options = { ...options, textColumn: undefined, ...more };
    onChange(options);
  };
  sheet.onchange = () => choose({ sheet: sheet.value });
  column.onchange = () => choose({ textColumn: [column.value] });
  encoding.onchange = () => choose({ encoding: encoding.value });
  header.onchange = () => choose({ header: header.checked });
  html.onchange = () => choose({ html: html.checked, textColumn: options.textColumn });
  topics.onchange = () => choose({ textColumn: options.textColumn });
  html.checked = false;
  encoding.selectedIndex = 0;
  header.checked = true;
  for (const control of [sheet, column, header]) showField(control, false);
  showField(encoding, true);
  byId('file-choices').hidden = false;
}

/** A heading that repeats can be told from its twin only by its number. */
export function columnChoices({ columns, headings = [] }: Shape): { name: string; value: string }[] {
  const isTwin = (name: string): boolean => headings.filter((heading) => heading.trim() === name).length > 1;
  return columns.map((name, at) => ({ name, value: isTwin(name) ? `${at + 1}` : name }));
}

export function offerChoices(shape: Shape): void {
  const { format, headerRow, sheets = [], sheet } = shape;
  const columns = columnChoices(shape).map(({ name, value }) => new Option(name, value));
  offer(column, columns, -1);
  offerSheets(sheets, sheet);
  showField(encoding, format !== 'xlsx');
  showField(header, headerRow !== undefined);
}

export function showTextColumn(index: number): void {
  column.selectedIndex = index;
}

/** The problem, with the control that settles it in place of the command line's flag. */
export function askFor({ option, problem, choices }: ChoiceNeeded): string {
  if (option === 'sheet') offerSheets(choices);
  if (option === 'textColumn') showField(column, true);
  return `${problem} ${REMEDIES[option] ?? ''}`;
}
