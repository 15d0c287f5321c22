// The ways of writing a date, as Luxon's formats. Its parser is strict, where freer ones swap or drop a part in silence.
import { DateTime, type TokenParser } from 'luxon';
import { DAY_MS, type Day } from './days.ts';

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

// In these, a space stands for any separator or ending (25th, 2024 г.), and `yy` for a year of two digits or four.
const SEPARATORS = /(?:[\s.,/年月日-]|(?<=\d)(?:st|nd|rd|th)\b|(?<=\d{4} ?)\p{L}\.$)+/giu;
const ORDERED: Record<DateOrder, string> = { 'day-first': 'd M yy', 'month-first': 'M d yy' };
const NUMERIC = ['yyyy M d', 'yyyyMMdd', 'yyyy M', 'M yyyy'];
const NAMED = ['MMM', 'MMMM'].flatMap((month) => [
  `${month} yyyy`,
  `yyyy ${month} d`,
  ...['', 'EEE ', 'EEEE '].flatMap((weekday) => [`${weekday}d ${month} yy`, `${weekday}${month} d yy`]),
]);
/** A language's own short and long forms, such as "5 de marzo de 2024". */
const LOCAL = ['DD', 'DDD'];
const LOCAL_NAMED = ['d MMM yyyy', 'd MMMM yyyy'];
/** They differ in "Sep" and "Sept". */
const ENGLISH = ['en-US', 'en-GB'];

const parsers = new Map<string, TokenParser>();

/** The one day that the formats find in a text. They might find two, since "listopad" is October or November. */
function dayIn(text: string, formats: readonly string[], locales: readonly string[]): Day | undefined {
  const days = new Set<Day>();
  for (const locale of locales) {
    for (const format of formats) {
      const key = `${locale} ${format}`;
      const parser = parsers.get(key) ?? DateTime.buildFormatParser(format, { locale });
      parsers.set(key, parser);
      const date = DateTime.fromFormatParser(text, parser, { locale, zone: 'utc' });
      if (date.isValid) days.add(date.toMillis() / DAY_MS);
    }
  }
  return days.size === 1 ? [...days][0] : undefined;
}

/** A `day` that does not depend on the order, or else the day in each order that is possible. */
export type Readings = Partial<Record<DateOrder | 'day', Day>>;

/** `date` has no time of day. Months may be named in English, or in any of `languages`. */
export function readingsOf(date: string, languages: readonly string[]): Readings {
  const spaced = date.replace(SEPARATORS, ' ').trim();
  if (/\p{L}/u.test(spaced)) {
    const day = dayIn(spaced, NAMED, ENGLISH) ?? dayIn(date, LOCAL, languages) ?? dayIn(spaced, LOCAL_NAMED, languages);
    return { day };
  }
  const [dayFirst, monthFirst] = DATE_ORDERS.map((order) => dayIn(spaced, [ORDERED[order]], ['en']));
  if (dayFirst !== monthFirst) return { 'day-first': dayFirst, 'month-first': monthFirst };
  return { day: dayFirst ?? dayIn(spaced, NUMERIC, ['en']) };
}
