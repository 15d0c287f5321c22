import { increase } from '../../shared/base/increase.ts';
import {
  addTo,
  emptyTally,
  guardNote,
  leftOutNote,
  leftOutOf,
  type Tally,
  unlabelledNotes,
} from '../../shared/files/labelled/tally.ts';
import { counted } from '../../shared/files/messages.ts';
import { type Counts, countsText } from '../files/counts.ts';
import { passedOverNote } from '../files/entries.ts';
import type { Job, Part } from './job.ts';
import type { Dropped } from './keep/sieve.ts';

function addCounts(total: Counts, more: Counts): Counts {
  for (const [kind, times] of more) increase(total, kind, times);
  return total;
}

/** What became of a run's records. */
export class Summary {
  readonly tally: Tally = emptyTally();
  private readonly passedOver: Counts = new Map();
  private readonly dropped: Dropped = { rows: 0, by: new Map() };
  private readonly inputs = new Map<number, { tally: Tally; headerRow?: number }>();

  add({ tally, reached, headerRow, passedOver, dropped }: Part): void {
    const input = this.inputs.get(reached.input) ?? { tally: emptyTally(), headerRow };
    this.inputs.set(reached.input, input);
    addTo(input.tally, { ...tally, unlabelled: [] });
    addTo(this.tally, tally);
    addCounts(this.passedOver, passedOver);
    this.dropped.rows += dropped.rows;
    for (const [name, counts] of dropped.by)
      this.dropped.by.set(name, addCounts(this.dropped.by.get(name) ?? new Map(), counts));
  }

  notes(job: Job, output: string | undefined): string[] {
    const { tally, dropped } = this;
    const leftOut = [...this.inputs.values()].reduce((sum, input) => sum + leftOutOf(input.tally, input.headerRow), 0);
    const guarded = guardNote(tally);
    const kept = tally.rows - dropped.rows;
    return [
      output === undefined
        ? tally.rows === 0 && `${job.layout.name} has no rows.`
        : `Wrote ${counted(kept, 'row')} to ${output}.`,
      job.keep !== undefined && `Kept ${kept.toLocaleString('en')} of ${counted(tally.rows, 'row')}.`,
      ...[...dropped.by].map(([name, counts]) => `The others by ${name}: ${countsText(counts)}.`),
      passedOverNote(this.passedOver),
      leftOutNote(tally, job, leftOut),
      guarded && `${guarded} To keep cells as they are, write .xlsx or add --no-formula-guard.`,
      ...unlabelledNotes(tally, job),
    ].flatMap((note) => note || []);
  }
}
