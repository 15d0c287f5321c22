import { groupBy } from '../../base/group-by.ts';
import type { Aspect } from '../../base/result.ts';
import type { Bucket } from '../dates/calendar.ts';
import { Groups } from './groups.ts';
import { CLEAREST, QuotePicker, type Source } from './quotes.ts';
import { Slice } from './slice.ts';

const QUOTES_FOR_A_SIDE = 2;
/** Things that were found, unlike a column's values, run to thousands in an ordinary file. */
export const MOST_SUBJECTS = 5000;

/** A row's aspects, and how to quote it around one of them. */
export interface Said {
  aspects: readonly Aspect[];
  textAround(aspect: Aspect): string;
}

/** A slice that also keeps its clearest quotes. */
export class Subject extends Slice {
  readonly clearest: QuotePicker = new QuotePicker(CLEAREST, QUOTES_FOR_A_SIDE);
}

/** The rows that praise or criticise each topic, or with no topics each thing. */
export class OpinionTally {
  readonly subjects: Groups<Subject> = new Groups(Subject, MOST_SUBJECTS);
  /** Rows with an opinion that fits no topic. */
  withoutTopic = 0;

  constructor(readonly topics?: readonly string[]) {}

  /** A row counts once for a subject, by the strongest thing that it says of it. */
  add({ aspects, textAround }: Said, bucket: Bucket, row?: Source): void {
    const nameOf = ({ topic, concept, text }: Aspect): string | undefined =>
      this.topics ? topic : (concept ?? text.toLowerCase());
    for (const [name, own] of groupBy(aspects, nameOf)) {
      if (name === undefined) {
        this.withoutTopic++;
        continue;
      }
      const aspect = own.reduce((best, other) => (Math.abs(other.score) > Math.abs(best.score) ? other : best));
      const { label, score } = aspect;
      const source = row && { ...row, text: () => textAround(aspect), scores: { [label]: Math.abs(score) } };
      const { clearest } = this.subjects.add(name, { labels: [label], bucket });
      if (source && label !== 'neutral') clearest.offer(source, label);
    }
  }
}
