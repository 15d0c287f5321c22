import { InputError } from '../../base/errors.ts';
import { quoted } from '../../files/messages.ts';
import { UNDATED } from '../dates/calendar.ts';
import { isoDate } from '../dates/days.ts';
import { periodName, spanName } from '../dates/periods.ts';
import type { Group, Report, Scope, Unlabelled } from '../report.ts';
import { count, joined } from '../wording.ts';
import { changesIn } from './changes.ts';
import { figuresOf } from './counts.ts';
import { type Groups, MOST_GROUPS } from './groups.ts';
import type { Slice } from './slice.ts';
import type { ReportTally } from './tally.ts';

const mostRowsFirst = (a: { rows: number }, b: { rows: number }): number => b.rows - a.rows;

function unlabelledIn({ unlabelled }: ReportTally): Unlabelled[] {
  return Array.from(unlabelled, ([reason, counts]) => ({
    reason,
    rows: [...counts.values()].reduce((sum, rows) => sum + rows),
    languages: [...counts].flatMap(([language, rows]) => (language ? { language, rows } : [])).sort(mostRowsFirst),
  })).sort(mostRowsFirst);
}

function overTime(tally: ReportTally, labels: readonly string[]): Pick<Report, 'overTime' | 'changes'> {
  const { all, calendar, languages, columns, dateColumns } = tally;
  const undated = all.rowsIn(UNDATED);
  const dated = all.total().rows - undated;
  if (dated === 0) return {};
  const time = calendar.settle(dated);
  const trend = all.trend(time.starts);
  const span = spanName(trend[0].start, trend[trend.length - 1].start, time.period);
  const periods = trend.map(({ start, counts }) => ({
    start: isoDate(start),
    name: periodName(start, time.period),
    ...figuresOf(counts, labels),
  }));
  const scoped = (groups: Groups, scopeOf: (value: string) => Scope): [Scope, Slice][] =>
    groups.sorted().map(({ value, slice }) => [scopeOf(value), slice]);
  const slices = [
    ...columns.flatMap(({ column, groups }) => scoped(groups, (value) => ({ column, value }))),
    ...scoped(languages, (language) => ({ language })),
  ];
  return {
    overTime: { column: joined([...dateColumns]), period: time.period, span, periods, undated },
    changes: changesIn(all, slices, time),
  };
}

/** The report of all that was counted. */
export function reportOf(tally: ReportTally): Report {
  const { model, files, columns } = tally;
  const total = tally.all.total();
  if (total.rows === 0) throw new InputError(`There are no rows in ${joined(files)}.`);
  const labels = model.labels.toSorted((a, b) => (total.labels.get(b) ?? 0) - (total.labels.get(a) ?? 0));
  const groupsOf = (groups: Groups): Group[] =>
    groups.sorted().map(({ value, counts }) => ({ value, ...figuresOf(counts, labels) }));
  const overflows = columns
    .filter(({ groups }) => groups.others)
    .map(
      ({ column }) =>
        `${quoted(column)} has over ${count(MOST_GROUPS)} different values. Those that came later are counted together.`,
    );
  return {
    files,
    model: { name: model.name, version: model.version, multiLabel: tally.isMultiLabel },
    labels,
    ...figuresOf(total, labels),
    byLanguage: groupsOf(tally.languages),
    byColumn: columns.map(({ column, groups }) => ({
      column,
      groups: groupsOf(groups),
      others: groups.others && figuresOf(groups.others.total(), labels),
    })),
    ...overTime(tally, labels),
    unlabelled: unlabelledIn(tally),
    quotes: labels.flatMap((label) => tally.clearest.quotesFor(label)),
    notes: [...tally.notes, ...overflows],
  };
}
