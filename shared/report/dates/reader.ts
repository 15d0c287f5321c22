import { DAY_MS, type Day } from './days.ts';
import { type Readings, readingsOf } from './formats.ts';

const LONGEST = 80;
const MOST_REMEMBERED = 20_000;
/** Outside these lie placeholders, such as 1970-01-01 and 9999-12-31. */
const [FIRST_DAY, END_DAY] = [1971, 2099].map((year) => Date.UTC(year, 0) / DAY_MS);
/** A spreadsheet's number for 1 January 1970. */
const SERIAL_OF_1970 = 25_569;
const TIME =
  /(?:T|\bat |(?<!\d))(\d\d?):(\d\d)(?::\d\d(?:[.,]\d+)?)?(?:\s*([ap])\.?m\b\.?)?(?:\s*(?:Z|UTC|GMT)?\s*([+-])(\d\d?):?(\d\d)?|\s*[a-z]{1,4}\b)?(?: \(.*\))?/i;

/** A spreadsheet's serial number, or Unix time in seconds or milliseconds. */
function dayOfNumber(cell: string): Day | undefined {
  const [, whole = '', fraction = ''] = /^(\d+)(?:[.,](\d+))?$/.exec(cell) ?? [];
  const value = Number(`${whole}.${fraction}`);
  const days = { 5: value - SERIAL_OF_1970, 10: (1000 * value) / DAY_MS, 13: value / DAY_MS }[whole.length];
  return days && Math.floor(days);
}

/** By how many days the date in UTC differs from the written one. A time with no offset stays on its day. */
function shiftToUtc([, hours, minutes, half, sign, offsetHours, offsetMinutes = '0']: RegExpExecArray): number {
  if (!sign) return 0;
  const hour = half ? (+hours % 12) + (/p/i.test(half) ? 12 : 0) : +hours;
  const offset = Number(`${sign}1`) * (60 * +offsetHours + +offsetMinutes);
  return Math.floor((60 * hour + +minutes - offset) / (24 * 60));
}

/**
 * Returns what reads a cell's date. The time of day is set apart first, so that each date is parsed only once.
 *
 * @example
 * dateReader(['de'])('5. März 2024, 14:05'); // { day: 19787 }
 */
export function dateReader(languages: readonly string[]): (cell: string) => Readings {
  const remembered = new Map<string, Readings>();

  function written(date: string): Readings {
    const known = remembered.get(date);
    if (known) return known;
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    const readings = readingsOf(date, languages);
    // A copy, since a slice of a string keeps its whole block of the file alive.
    remembered.set(structuredClone(date), readings);
    return readings;
  }

  return (cell) => {
    if (cell.length > LONGEST || !/\d\d/.test(cell)) return {};
    const time = TIME.exec(cell);
    const numbered = dayOfNumber(cell);
    const date = time ? cell.replace(time[0], ' ').replace(/[\s,]+$/, '') : cell;
    const found = numbered === undefined ? written(date) : { day: numbered };
    const shift = time ? shiftToUtc(time) : 0;
    const readings: Readings = {};
    for (const [order, day] of Object.entries(found) as [keyof Readings, Day | undefined][]) {
      if (day !== undefined && day >= FIRST_DAY && day < END_DAY) readings[order] = day + shift;
    }
    return readings;
  };
}
