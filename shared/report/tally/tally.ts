import { increase } from '../../base/increase.ts';
import { Calendar } from '../dates/calendar.ts';
import type { Period, Unlabelled } from '../report.ts';
import { Groups } from './groups.ts';
import type { OpinionTally, Said } from './opinions.ts';
import { CLEAREST, QuotePicker } from './quotes.ts';
import { type Observation, Slice } from './slice.ts';

const QUOTES_FOR_A_LABEL = 3;

export interface ReportedModel {
  name: string;
  version: string;
  labels: readonly string[];
  languages: readonly string[];
}

/** A row, as far as it is counted. */
export interface Counted extends Observation {
  /** Absent for an unreadable row. */
  placed?: { language: string; values: readonly string[] };
  said?: Said;
  reason?: Unlabelled['reason'];
}

/** All that a report keeps of its rows. Its size goes by groups, periods and labels, and not by rows. */
export class ReportTally {
  readonly calendar: Calendar;
  readonly all: Slice = new Slice();
  readonly languages: Groups = new Groups();
  /** In the order of a row's `values`. */
  readonly columns: { column: string; groups: Groups }[] = [];
  readonly clearest: QuotePicker = new QuotePicker(CLEAREST, QUOTES_FOR_A_LABEL);
  /** For each reason, the rows of each language. */
  readonly unlabelled: Map<Unlabelled['reason'], Map<string | undefined, number>> = new Map();
  readonly files: string[] = [];
  readonly dateColumns: Set<string> = new Set();
  readonly notes: string[] = [];
  isMultiLabel = false;
  /** Only if the rows were classified with aspects. */
  opinions?: OpinionTally;

  constructor(
    readonly model: ReportedModel,
    period?: Period,
  ) {
    this.calendar = new Calendar(period);
  }

  add(row: Counted): void {
    const { placed, labels = [], source, reason } = row;
    this.all.add(row);
    if (placed) {
      this.languages.add(placed.language, row);
      for (const [at, value] of placed.values.entries()) this.columns[at].groups.add(value, row);
    }
    if (source) for (const label of labels) this.clearest.offer(source, label);
    if (row.said) this.opinions?.add(row.said, row.bucket, source);
    if (reason) {
      const languages = this.unlabelled.get(reason) ?? new Map();
      this.unlabelled.set(reason, languages);
      increase(languages, placed?.language);
    }
  }
}
