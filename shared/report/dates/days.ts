import { DateTime } from 'luxon';

export const DAY_MS = 86_400_000;

/** Days since 1 January 1970. */
export type Day = number;

/** A day, or one such as 03/04/2024 that can be told only once its column has shown its order. */
export type Dated = Day | (() => Day);

export const dayOf = (dated: Dated): Day => (typeof dated === 'number' ? dated : dated());

export const dateTimeOf = (day: Day): DateTime => DateTime.fromMillis(day * DAY_MS, { zone: 'utc', locale: 'en' });

export const isoDate = (day: Day): string => dateTimeOf(day).toFormat('yyyy-MM-dd');
