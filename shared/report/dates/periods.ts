import { PERIODS, type Period } from '../report.ts';
import { DAY_MS, type Day, dateTimeOf } from './days.ts';

/** The most of each that a small chart shows well. Beyond that, the next longer period reads better. */
const MOST: Record<Period, number> = { day: 31, week: 20, month: 36, quarter: 32, year: Infinity };
/** Periods with fewer rows than this, on average, show little but noise. */
const USEFUL_ROWS = 30;
const FEWEST_PERIODS = 4;

const NAMES: Record<Period, string> = {
  day: 'd MMMM yyyy',
  week: "'the week of' d MMMM yyyy",
  month: 'MMMM yyyy',
  quarter: "'Q'q yyyy",
  year: 'yyyy',
};

/** A week starts on Monday. */
export const startOf = (day: Day, period: Period): Day => dateTimeOf(day).startOf(period).toMillis() / DAY_MS;

export const periodName = (start: Day, period: Period): string => dateTimeOf(start).toFormat(NAMES[period]);

/** From the start of one period to the end of another. */
export function spanName(first: Day, last: Day, period: Period): string {
  if (first === last) return periodName(first, period);
  if (period === 'week') return spanName(first, last + 6, 'day');
  return `${periodName(first, period)} to ${periodName(last, period)}`;
}

/** The shortest period, from `shortest` on, that makes a readable chart of these days. */
export function periodFor(days: readonly Day[], rows: number, shortest: Period): Period {
  const periods = PERIODS.slice(PERIODS.indexOf(shortest));
  const counts = periods.map((period) => new Set(days.map((day) => startOf(day, period))).size);
  return periods.find((period, at) => {
    const [own, longer = 0] = counts.slice(at);
    // Dates that are all the first of a month, say, are months.
    const isNeedless = own === longer && own > 1;
    const isNoisy = rows / own < USEFUL_ROWS && longer >= FEWEST_PERIODS;
    return own <= MOST[period] && !isNeedless && !isNoisy;
  }) as Period;
}
