import type { Period } from '../report.ts';
import { type Dated, type Day, dayOf } from './days.ts';
import { periodFor, startOf } from './periods.ts';

/** So many days are too many weeks for a chart as well. */
const MOST_DAYS = 200;

/** The number of a span of time in which rows are counted. */
export type Bucket = number;
export const UNDATED: Bucket = 0;

/** The length of a report's periods, and the first day of each bucket's. */
export interface Time {
  period: Period;
  starts: Map<Bucket, Day>;
}

/**
 * Sorts dates into buckets before it is known which period will suit them. Buckets are days at first, and months once
 * there are many, so that the counts take little memory.
 */
export class Calendar {
  private readonly buckets = new Map<Dated, Bucket>();
  private readonly starts = new Map<Dated, Bucket>();
  private days = 0;

  constructor(private readonly period?: Period) {}

  bucketOf(dated: Dated | undefined): Bucket {
    if (dated === undefined) return UNDATED;
    let bucket = this.buckets.get(dated);
    if (bucket === undefined) {
      if (typeof dated === 'number') this.days++;
      const start = typeof dated === 'number' ? startOf(dated, this.period ?? this.shortest) : dated;
      bucket = this.starts.get(start) ?? this.starts.size + 1;
      this.starts.set(start, bucket);
      this.buckets.set(dated, bucket);
    }
    return bucket;
  }

  /** Once every date's order is known: the period for this many dated rows, and where each bucket's period starts. */
  settle(rows: number): Time {
    const period = this.period ?? periodFor([...this.starts.keys()].map(dayOf), rows, this.shortest);
    const starts = new Map(Array.from(this.starts, ([dated, bucket]) => [bucket, startOf(dayOf(dated), period)]));
    return { period, starts };
  }

  private get shortest(): Period {
    return this.days > MOST_DAYS ? 'month' : 'day';
  }
}
