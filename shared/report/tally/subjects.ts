import { ASPECT_LABELS } from '../../aspects/format.ts';
import type { Time } from '../dates/calendar.ts';
import type { Figures, Opinions, SubjectFigures } from '../report.ts';
import { figuresOf, noCounts } from './counts.ts';
import type { OpinionTally } from './opinions.ts';
import { periodsOf } from './periods.ts';

const LABELS = ASPECT_LABELS.toReversed();
/** Of the things that were found, so many of the most praised and of the most criticised are reported. */
const MOST_OF_A_SIDE = 50;

export const rowsWith = ({ shares }: Figures, label: string): number =>
  shares.find((share) => share.label === label)?.rows ?? 0;

/** Those with any row of that label, the one with most first. */
export const rankedBy = (subjects: readonly SubjectFigures[], label: string): SubjectFigures[] =>
  subjects.filter((each) => rowsWith(each, label) > 0).sort((a, b) => rowsWith(b, label) - rowsWith(a, label));

export function opinionsOf({ subjects, topics, withoutTopic }: OpinionTally, time?: Time): Opinions {
  const found = subjects.sorted().map(
    ({ value, slice, counts }): SubjectFigures => ({
      name: value,
      ...figuresOf(counts, LABELS),
      periods: time ? periodsOf(slice, time, LABELS) : [],
      quotes: LABELS.flatMap((label) => slice.clearest.quotesFor(label)),
    }),
  );
  if (!topics) {
    const kept = new Set(['positive', 'negative'].flatMap((side) => rankedBy(found, side).slice(0, MOST_OF_A_SIDE)));
    return { groupedBy: 'concept', subjects: found.filter((each) => kept.has(each)) };
  }
  const unmentioned = topics
    .filter((name) => !subjects.has(name))
    .map((name) => ({ name, ...figuresOf(noCounts(), LABELS), periods: [], quotes: [] }));
  return { groupedBy: 'topic', subjects: [...found, ...unmentioned], withoutTopic };
}
