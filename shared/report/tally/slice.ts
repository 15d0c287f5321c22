import { groupBy } from '../../base/group-by.ts';
import { increase } from '../../base/increase.ts';
import type { Bucket } from '../dates/calendar.ts';
import type { Day } from '../dates/days.ts';
import { type Counts, noCounts, sumOf } from './counts.ts';
import { LATEST, QuotePicker, type Source } from './quotes.ts';

const LATEST_QUOTES = 2;

/** One verdict to be counted. */
export interface Observation {
  /** Absent if the model could not judge. */
  labels?: readonly string[];
  bucket: Bucket;
  source?: Source;
}

/** Some of the verdicts, such as those on one product: their counts, their trend, and the latest quotes. */
export class Slice {
  readonly latest: QuotePicker = new QuotePicker(LATEST, LATEST_QUOTES);
  private readonly buckets = new Map<Bucket, Counts>();

  add({ labels, bucket, source }: Observation): void {
    let counts = this.buckets.get(bucket);
    if (!counts) {
      counts = noCounts();
      this.buckets.set(bucket, counts);
    }
    counts.rows++;
    if (!labels) return;
    counts.judged++;
    for (const label of labels) {
      increase(counts.labels, label);
      if (source?.dated !== undefined) this.latest.offer(source, label);
    }
  }

  total(): Counts {
    return sumOf(this.buckets.values());
  }

  rowsIn(bucket: Bucket): number {
    return this.buckets.get(bucket)?.rows ?? 0;
  }

  /** The counts of each period that has rows, in order. `starts` has the first day of each bucket's period. */
  trend(starts: ReadonlyMap<Bucket, Day>): { start: Day; counts: Counts }[] {
    return [...groupBy(this.buckets, ([bucket]) => starts.get(bucket))]
      .flatMap(([start, parts]) => (start === undefined ? [] : { start, counts: sumOf(parts.map(([, part]) => part)) }))
      .sort((a, b) => a.start - b.start);
  }
}
