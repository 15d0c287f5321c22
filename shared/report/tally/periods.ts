import type { Time } from '../dates/calendar.ts';
import { isoDate } from '../dates/days.ts';
import { periodName } from '../dates/periods.ts';
import type { PeriodFigures } from '../report.ts';
import { figuresOf } from './counts.ts';
import type { Slice } from './slice.ts';

/** A slice's figures in each period that has rows. */
export const periodsOf = (slice: Slice, { starts, period }: Time, labels: readonly string[]): PeriodFigures[] =>
  slice.trend(starts).map(({ start, counts }) => ({
    start: isoDate(start),
    name: periodName(start, period),
    ...figuresOf(counts, labels),
  }));
