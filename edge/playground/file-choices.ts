// The controls that stand for the command line's --sheet, --text-column, --encoding and --no-header.
import type { ChoiceNeeded } from '../../shared/files/choice.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import type { Shape } from '../../shared/files/table.ts';
import { byId } from './dom.ts';

const [sheet, column, encoding] = ['sheet', 'column', 'encoding'].map((id) => byId<HTMLSelectElement>(id));
const header = byId<HTMLInputElement>('header');
const REMEDIES: Partial<Record<keyof ColumnOptions, string>> = {
  sheet: 'Choose the sheet above.',
  textColumn: 'Choose the text column above.',
  encoding: 'Choose its encoding above, or save it as "CSV UTF-8".',
};

function show(control: HTMLElement, isShown: boolean): void {
  (control.parentElement as HTMLElement).hidden = !isShown;
}

function offer(menu: HTMLSelectElement, options: HTMLOptionElement[], chosen: number): void {
  menu.replaceChildren(...options);
  menu.selectedIndex = chosen;
  show(menu, options.length > 1);
}

const offerSheets = (titles: readonly string[], chosen = ''): void =>
  offer(
    sheet,
    titles.map((title) => new Option(title, title)),
    titles.indexOf(chosen),
  );

/** Starts anew for another file. Any choice but the column's changes what the columns are, and so forgets it. */
export function startChoices(onChange: (options: ColumnOptions) => void): void {
  let options: ColumnOptions = {};
  const choose = (more: ColumnOptions): void => {
    options = { ...options, textColumn: undefined, ...more };
    onChange(options);
  };
  sheet.onchange = () => choose({ sheet: sheet.value });
  column.onchange = () => choose({ textColumn: [column.value] });
  encoding.onchange = () => choose({ encoding: encoding.value });
  header.onchange = () => choose({ header: header.checked });
  encoding.selectedIndex = 0;
  header.checked = true;
  for (const control of [sheet, column, header]) show(control, false);
  show(encoding, true);
  byId('file-choices').hidden = false;
}

export function offerChoices({ format, columns, headings = [], headerRow, sheets = [], sheet }: Shape): void {
  // A heading that repeats can be told from its twin only by its number.
  const isTwin = (name: string): boolean => headings.filter((heading) => heading.trim() === name).length > 1;
  offer(
    column,
    columns.map((name, at) => new Option(name, isTwin(name) ? `${at + 1}` : name)),
    -1,
  );
  offerSheets(sheets, sheet);
  show(encoding, format !== 'xlsx');
  show(header, headerRow !== undefined);
}

export function showTextColumn(index: number): void {
  column.selectedIndex = index;
}

/** The problem, with the control that settles it in place of the command line's flag. */
export function askFor({ option, problem, choices }: ChoiceNeeded): string {
  if (option === 'sheet') offerSheets(choices);
  if (option === 'textColumn') show(column, true);
  return `${problem} ${REMEDIES[option] ?? ''}`;
}
