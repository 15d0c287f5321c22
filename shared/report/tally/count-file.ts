import { topicNames } from '../../aspects/topic-option.ts';
import type { Aspect } from '../../base/result.ts';
import { type Classified, isMarkup, type Job } from '../../files/labelled/job.ts';
import { addTo, emptyTally, faultNote, leftOutNote, tallyOf } from '../../files/labelled/tally.ts';
import { listed, tell } from '../../files/messages.ts';
import type { ColumnOptions, FileRow } from '../../files/row.ts';
import { visibleText } from '../../html/visible-text.ts';
import { withoutQuotes } from '../../text/quotes.ts';
import { UNDATED } from '../dates/calendar.ts';
import { DateColumn } from '../dates/date-column.ts';
import type { DateOrder } from '../dates/formats.ts';
import { dateReader } from '../dates/reader.ts';
import { cellIn, dateColumns, namedColumn } from './columns.ts';
import { Groups } from './groups.ts';
import { OpinionTally } from './opinions.ts';
import { excerptAround } from './quotes.ts';
import type { Counted, ReportTally } from './tally.ts';

export interface ColumnChoices extends Pick<ColumnOptions, 'note'> {
  by?: readonly string[];
  /** By default, the one column that holds dates. False for none. */
  date?: string | false;
  dateOrder?: DateOrder;
}

/** A quote is of what the model read: no markup, and no e-mail's history or signature. */
function textRead(row: FileRow, job: Job): string {
  if (isMarkup(row, job)) return visibleText(row.text).text;
  return job.options.quotes ? row.text : withoutQuotes(row.text);
}

/** Its offsets are into the row's own text, which for a page is not what was read. */
function placeIn(read: string, { text, start }: Aspect): number {
  return read.startsWith(text, start) ? start : read.indexOf(text);
}

/** Adds one file's rows to a tally. Each file has its own columns, and its own order of day and month. */
export async function countFile(
  tally: ReportTally,
  batches: AsyncIterable<Classified[]> | Iterable<Classified[]>,
  job: Job,
  { by = [], date, dateOrder, note }: ColumnChoices,
): Promise<void> {
  const { layout } = job;
  const columns = by.map((wanted) => namedColumn(layout, wanted));
  for (const [at, column] of columns.entries()) tally.columns[at] ??= { column, groups: new Groups() };
  const { aspects: hasOpinions, topics } = job.options;
  if (hasOpinions) tally.opinions ??= new OpinionTally(topics && topicNames(topics));
  const readingsIn = dateReader(tally.model.languages);
  const read = emptyTally();
  let dates: DateColumn | undefined;

  function findDates(rows: readonly Classified[]): DateColumn | undefined {
    if (date === false) return undefined;
    const fields = rows.map(({ row }) => row.fields);
    const found = date === undefined ? dateColumns(layout, fields, readingsIn) : [namedColumn(layout, date)];
    if (found.length === 1) return new DateColumn(found[0], readingsIn, dateOrder);
    const cause = found.length > 1 ? `dates in ${listed(found)}` : 'no column of written dates';
    tell({ note }, `${layout.name} has ${cause}. To see its rows over time, name a column with --date.`);
  }

  function counted({ row, outcome }: Classified): Counted {
    if (typeof outcome === 'string') return { bucket: UNDATED, reason: 'unreadable' };
    const { language, [tally.model.name]: answer } = outcome;
    const { fields, place, text } = row as FileRow;
    const { label, labels, scores, reason, aspects } = answer;
    const dated = dates?.read(cellIn(fields, dates.name), place);
    const textAround = (aspect: Aspect): string => {
      const whole = textRead(row as FileRow, job);
      return excerptAround(whole, placeIn(whole, aspect));
    };
    if (labels) tally.isMultiLabel = true;
    return {
      labels: label === null ? (reason === 'none' ? [] : undefined) : (labels ?? [label]),
      reason,
      bucket: tally.calendar.bucketOf(dated),
      placed: { language, values: columns.map((column) => cellIn(fields, column)) },
      said: label === null || !aspects ? undefined : { aspects, textAround },
      source: scores && {
        text: () => textRead(row as FileRow, job),
        length: text.length,
        scores,
        language,
        place,
        dated,
      },
    };
  }

  for await (const rows of batches) {
    if (read.rows === 0 && rows.length > 0) dates = findDates(rows);
    for (const row of rows) tally.add(counted(row));
    addTo(read, tallyOf(rows, job));
  }
  if (dates) tally.dateColumns.add(dates.name);
  tally.files.push(layout.name);
  const leftOut = leftOutNote(read, job);
  const notes = [...(dates?.close() ?? []), leftOut && `${layout.name}: ${leftOut}`, faultNote(read)];
  tally.notes.push(...notes.flatMap((each) => each ?? []));
}
