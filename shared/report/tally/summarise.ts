import { InputError } from '../../base/errors.ts';
import { quoted } from '../../files/messages.ts';
import { type Time, UNDATED } from '../dates/calendar.ts';
import { spanName } from '../dates/periods.ts';
import type { Group, Report, Scope, Unlabelled } from '../report.ts';
import { count, joined } from '../wording.ts';
import { changesIn } from './changes.ts';
import { figuresOf } from './counts.ts';
import { type Groups, MOST_GROUPS } from './groups.ts';
import { MOST_SUBJECTS } from './opinions.ts';
import { periodsOf } from './periods.ts';
import type { Slice } from './slice.ts';
import { opinionsOf } from './subjects.ts';
import type { ReportTally } from './tally.ts';

const mostRowsFirst = (a: { rows: number }, b: { rows: number }): number => b.rows - a.rows;

function unlabelledIn({ unlabelled }: ReportTally): Unlabelled[] {
  return Array.from(unlabelled, ([reason, counts]) => ({
    reason,
    rows: [...counts.values()].reduce((sum, rows) => sum + rows),
    languages: [...counts].flatMap(([language, rows]) => (language ? { language, rows } : [])).sort(mostRowsFirst),
  })).sort(mostRowsFirst);
}

function overTime(tally: ReportTally, time: Time, labels: readonly string[]): Pick<Report, 'overTime' | 'changes'> {
  const { all, languages, columns, dateColumns } = tally;
  const undated = all.rowsIn(UNDATED);
  const trend = all.trend(time.starts);
  const span = spanName(trend[0].start, trend[trend.length - 1].start, time.period);
  const periods = periodsOf(all, time, labels);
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
  const { model, files, columns, opinions } = tally;
  const total = tally.all.total();
  if (total.rows === 0) throw new InputError(`There are no rows in ${joined(files)}.`);
  const labels = model.labels.toSorted((a, b) => (total.labels.get(b) ?? 0) - (total.labels.get(a) ?? 0));
  const dated = total.rows - tally.all.rowsIn(UNDATED);
  const time = dated > 0 ? tally.calendar.settle(dated) : undefined;
  const groupsOf = (groups: Groups): Group[] =>
    groups.sorted().map(({ value, counts }) => ({ value, ...figuresOf(counts, labels) }));
  const overflows = columns
    .filter(({ groups }) => groups.others)
    .map(
      ({ column }) =>
        `${quoted(column)} has over ${count(MOST_GROUPS)} different values. Those that came later are counted together.`,
    );
  if (opinions?.subjects.others)
    overflows.push(
      `Opinions are counted only on the first ${count(MOST_SUBJECTS)} different things. Name --topics to count all.`,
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
    ...(time && overTime(tally, time, labels)),
    opinions: opinions && opinionsOf(opinions, time),
    unlabelled: unlabelledIn(tally),
    quotes: labels.flatMap((label) => tally.clearest.quotesFor(label)),
    notes: [...tally.notes, ...overflows],
  };
}
