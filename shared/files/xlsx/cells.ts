import { format as formatted, getFormatDateInfo, isDateFormat } from 'numfmt';

/** A workbook's number, boolean or error, as the workbook holds it. */
export interface TypedCell {
  type: 'n' | 'b' | 'e';
  value: string;
  format?: string;
}

/** Old Macs count days from 1904, and everything else from 1900. */
const DAYS_TO_1904 = 1462;
/** The format of a code such as a postcode or a telephone number, whose zeros and dashes are part of it. */
const isMask = (format: string): boolean => /^[^.,%/]*00[^.,%/]*$/.test(format.replace(/\\.|"[^"]*"/g, ''));

/** Whether a number is a point in time. A time of day and a duration are not. */
function isMoment(value: number, format: string): boolean {
  if (!isDateFormat(format) || /\[[hms]+\]/i.test(format)) return false;
  const { year, day } = getFormatDateInfo(format);
  return year || day || value >= 1;
}

export function numberCell(value: string, format: string | undefined, isFrom1904: boolean): TypedCell {
  if (!format || format === 'General') return { type: 'n', value };
  return { type: 'n', value: isFrom1904 && isMoment(+value, format) ? `${+value + DAYS_TO_1904}` : value, format };
}

/** ISO 8601, with the parts that the cell shows and any others that are not zero. */
function timeText(value: number, format: string): string {
  const { hours, seconds } = getFormatDateInfo(format);
  const [pattern, hidden] = isMoment(value, format)
    ? ['yyyy-mm-dd"T"hh:mm:ss.000', hours ? '' : 'T00:00:00']
    : ['[hh]:mm:ss.000', seconds ? '' : ':00'];
  return formatted(pattern, value).replace(new RegExp(`(${hidden})?\\.000$`), '');
}

/** A cell's own value as text. A format that rounds it or adds a unit only dresses it, and is left off. */
export function cellText({ type, value, format = '' }: TypedCell): string {
  if (type !== 'n') return type === 'b' ? String(value === '1') : value;
  if (format && isDateFormat(format)) return timeText(+value, format);
  // Excel shows 15 digits of a fraction. A whole number may be an id, and keeps all of its own.
  if (!/^-?\d+$/.test(value)) return String(+(+value).toPrecision(15));
  return isMask(format) && value.length <= 15 ? formatted(format, +value).trim() : value;
}
