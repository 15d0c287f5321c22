import { InputError } from '../../base/errors.ts';
import { counted, quoted } from '../../files/messages.ts';
import { type Dated, type Day, dateTimeOf, dayOf } from './days.ts';
import { DATE_ORDERS, type DateOrder, type Readings } from './formats.ts';

/** A column that starts with this many cells and no date is the wrong one, and the rest need not be read. */
const MOST_WITHOUT_DATE = 1000;
const USUAL_FORMS = 'Write dates such as 2024-03-31, 31/03/2024 or 31 March 2024.';

/** Dates that can be read once the user says their order: with a flag on the command line, or a menu in a page. */
export class DateOrderNeeded extends InputError {
  constructor(readonly problem: string) {
    super(`${problem} Add ${DATE_ORDERS.map((order) => `--date-order ${order}`).join(' or ')}.`);
  }
}

interface Cell {
  text: string;
  place: string;
}

const shown = ({ text, place }: Cell): string => `${quoted(text)} (${place})`;
const spelt = (day: Day): string => dateTimeOf(day).toFormat('d MMMM yyyy');

/** The dates of one column of one file. A date such as 25/03/2024 shows the order of them all, wherever it stands. */
export class DateColumn {
  private readonly undecided = new Map<string, () => Day>();
  private first?: Cell & { dated: Dated };
  private proof?: Cell & { dated: Dated };
  private doubt?: Cell & { days: Day[] };
  private firstUnreadable?: Cell;
  private unreadable = 0;

  constructor(
    readonly name: string,
    private readonly readingsIn: (cell: string) => Readings,
    private order?: DateOrder,
  ) {}

  /** Nothing for a cell that is blank or unreadable. */
  read(text: string, place: string): Dated | undefined {
    if (!text) return undefined;
    const readings = this.readingsIn(text);
    const dated = readings.day ?? this.ordered(readings, { text, place });
    if (dated !== undefined) this.first ??= { text, place, dated };
    else {
      this.firstUnreadable ??= { text, place };
      if (++this.unreadable === MOST_WITHOUT_DATE) this.checkHasDates();
    }
    return dated;
  }

  /** After the last row. Returns what the user should know, and throws if the order is still in doubt. */
  close(): string[] {
    const { name, doubt, firstUnreadable, unreadable } = this;
    this.checkHasDates();
    if (doubt && !this.order) {
      const either = doubt.days.map(spelt).join(' or ');
      throw new DateOrderNeeded(`${shown(doubt)} could be ${either}, and no date in ${quoted(name)} tells which.`);
    }
    const example = this.proof ?? this.first;
    const notes = example
      ? [`Dates are from ${quoted(name)}, where ${shown(example)} is ${spelt(dayOf(example.dated))}.`]
      : [`The column ${quoted(name)} is blank, so its rows have no date.`];
    if (firstUnreadable) {
      const rows = counted(unreadable, 'row');
      notes.push(`Left out of the timeline: ${rows} with an unreadable date, first ${shown(firstUnreadable)}.`);
    }
    return notes;
  }

  private checkHasDates(): void {
    if (this.first || !this.firstUnreadable) return;
    const start = shown(this.firstUnreadable);
    throw new InputError(`The column ${quoted(this.name)} has no dates: it starts with ${start}. ${USUAL_FORMS}`);
  }

  private ordered(readings: Readings, cell: Cell): Dated | undefined {
    const possible = DATE_ORDERS.filter((order) => readings[order] !== undefined);
    if (possible.length === 1 && !this.order) {
      [this.order] = possible;
      this.proof = { ...cell, dated: readings[this.order] as Day };
    }
    if (this.proof && possible.length === 1 && possible[0] !== this.order) {
      const clash = `${shown(this.proof)} is ${this.order}, but ${shown(cell)} is ${possible[0]}.`;
      throw new DateOrderNeeded(`${clash} Write them all in one way, or choose one order and lose the others' dates.`);
    }
    if (this.order) return readings[this.order];
    if (possible.length === 0) return undefined;
    const days = possible.map((order) => readings[order] as Day);
    this.doubt ??= { ...cell, days };
    const later = this.undecided.get(days.join()) ?? ((): Day => readings[this.order as DateOrder] as Day);
    this.undecided.set(days.join(), later);
    return later;
  }
}
