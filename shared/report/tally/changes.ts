import type { Bucket } from '../dates/calendar.ts';
import { type Day, isoDate } from '../dates/days.ts';
import { periodName, spanName } from '../dates/periods.ts';
import type { Change, Changes, Measured, Period, Scope } from '../report.ts';
import { fisherTest, holmAdjusted, marginOfDifference } from '../statistics.ts';
import { type Counts, shareOf, sumOf } from './counts.ts';
import type { Slice } from './slice.ts';

const PERIODS_BEFORE = 3;
const SIGNIFICANCE = 0.05;
/** Smaller groups could show next to nothing, and each comparison makes the test stricter for all. */
const FEWEST_ROWS = 10;

export interface Time {
  period: Period;
  starts: ReadonlyMap<Bucket, Day>;
}

/** A period that has barely begun, or a stray date, must not hide what happened in the last real one. */
function lastFullPeriod(judged: readonly number[]): number {
  const recent = judged.slice(-2 * PERIODS_BEFORE).sort((a, b) => a - b);
  return judged.findLastIndex((rows) => 2 * rows >= recent[recent.length >> 1]);
}

const measured = (counts: Counts, label: string): Measured =>
  ({ ...shareOf(counts, label), judged: counts.judged }) as Measured;

const riseOf = ({ before, after }: Pick<Change, 'before' | 'after'>): number => after.share - before.share;

/** When all rows move, so does every large group of them. Naming one would blame it for nothing. */
function onlyFollows(change: Change, ofAllRows: readonly Change[]): boolean {
  const overall = ofAllRows.find(({ label }) => label === change.label);
  if (!overall || overall === change || riseOf(overall) * riseOf(change) < 0) return false;
  const excess = Math.abs(riseOf(change)) - Math.abs(riseOf(overall));
  return excess < marginOfDifference(change.before.interval, change.after.interval);
}

/** Compares each label's share in the last period with the three before, in all rows and in each of the slices. */
export function changesIn(
  all: Slice,
  slices: readonly [Scope, Slice][],
  { period, starts }: Time,
): Changes | undefined {
  const periods = all.trend(starts).filter(({ counts }) => counts.judged > 0);
  if (periods.length < 2) return undefined;
  const last = Math.max(1, lastFullPeriod(periods.map(({ counts }) => counts.judged)));
  const earlier = periods.slice(Math.max(0, last - PERIODS_BEFORE), last).map(({ start }) => start);
  const split = periods[last].start;
  const everyone = all.total().judged;

  // A slice with all the rows would only repeat their change.
  const parts = slices.filter(([, slice]) => slice.total().judged < everyone);
  const compared = [[{}, all] as [Scope, Slice], ...parts].flatMap(([scope, slice]) => {
    const trend = slice.trend(starts);
    const within = (from: Day, to: Day): Counts =>
      sumOf(trend.filter(({ start }) => start >= from && start < to).map(({ counts }) => counts));
    const [before, after] = [within(earlier[0], split), within(split, Infinity)];
    if (Math.min(before.judged, after.judged) < FEWEST_ROWS) return [];
    return [...new Set([...before.labels.keys(), ...after.labels.keys()])].sort().map((label) => ({
      ...scope,
      label,
      before: measured(before, label),
      after: measured(after, label),
      quotes: slice.latest.quotesFor(label),
    }));
  });
  const pValues = holmAdjusted(
    compared.map(({ before, after }) => fisherTest([before.rows, before.judged], [after.rows, after.judged])),
  );
  const tested = compared.map((change, at): Change => {
    // Praise beside a fall in praise would explain nothing.
    const quotes = riseOf(change) > 0 ? change.quotes.filter(({ date = '' }) => date >= isoDate(split)) : [];
    return { ...change, pValue: pValues[at], quotes };
  });
  const isBeyondChance = ({ pValue }: Change): boolean => pValue < SIGNIFICANCE;
  const overall = tested.filter(({ column, language }) => column === undefined && language === undefined);
  const haveAllMoved = overall.some(isBeyondChance);
  const found = tested.filter((change) => isBeyondChance(change) && !(haveAllMoved && onlyFollows(change, overall)));

  return {
    before: spanName(earlier[0], periods[last - 1].start, period),
    after: `${periodName(split, period)}${last < periods.length - 1 ? ' onwards' : ''}`,
    comparisons: compared.length,
    found: found.sort((a, b) => Math.abs(riseOf(b)) - Math.abs(riseOf(a))),
  };
}
