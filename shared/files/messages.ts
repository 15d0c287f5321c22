import type { ColumnOptions } from './row.ts';

const MAX_SHOWN = 40;
const MAX_LISTED = 12;

/** A user's value within a message: short, quoted, and with no control character for a terminal to obey. */
export function quoted(value: string): string {
  return `"${value.slice(0, MAX_SHOWN).replace(/\p{Cc}/gu, ' ')}${value.length > MAX_SHOWN ? '…' : ''}"`;
}

export function listed(values: readonly string[]): string {
  const more = values.length > MAX_LISTED ? ` and ${values.length - MAX_LISTED} more` : '';
  return values.slice(0, MAX_LISTED).map(quoted).join(', ') + more;
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export function tell({ note = console.error }: ColumnOptions, message: string): void {
  note(message);
}
