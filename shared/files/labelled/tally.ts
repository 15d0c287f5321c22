import { increase } from '../../base/increase.ts';
import { counted } from '../messages.ts';
import type { Classified, Job } from './job.ts';

const MOST_LANGUAGES_SHOWN = 5;

/** What the user must be told of a labelled file. Tallies can be sent between threads, and added up. */
export interface Tally {
  rows: number;
  /** The number of the last row in its file. */
  lastRow: number;
  faults: number;
  firstFault?: string;
  /** CSV cells that got an apostrophe. */
  guarded: number;
  /** One item for each model, reason and language. */
  unlabelled: { model: string; reason: string; language: string; rows: number }[];
}

export const emptyTally = (): Tally => ({ rows: 0, lastRow: 0, faults: 0, guarded: 0, unlabelled: [] });

function addUnlabelled({ unlabelled }: Tally, more: Tally['unlabelled'][number]): void {
  const { model, reason, language } = more;
  const same = unlabelled.find((item) => item.model === model && item.reason === reason && item.language === language);
  if (same) same.rows += more.rows;
  else unlabelled.push({ ...more });
}

export function tallyOf(rows: readonly Classified[], { models }: Job): Tally {
  const last = rows.at(-1)?.entry.at;
  const tally = { ...emptyTally(), rows: rows.length, lastRow: typeof last === 'number' ? last : 0 };
  for (const { outcome } of rows) {
    if (typeof outcome === 'string') {
      tally.faults++;
      tally.firstFault ??= outcome;
      continue;
    }
    for (const { name } of models) {
      const { label, reason } = outcome[name];
      if (label === null) addUnlabelled(tally, { model: name, reason, language: outcome.language, rows: 1 });
    }
  }
  return tally;
}

/** `part` is of the rows that follow those of `total`. */
export function addTo(total: Tally, part: Tally): void {
  for (const count of ['rows', 'faults', 'guarded'] as const) total[count] += part[count];
  total.lastRow = Math.max(total.lastRow, part.lastRow);
  total.firstFault ??= part.firstFault;
  for (const item of part.unlabelled) addUnlabelled(total, item);
}

/** Most rows first. */
function totalsBy(items: Tally['unlabelled'], key: 'reason' | 'language'): [string, number][] {
  const totals = new Map<string, number>();
  for (const item of items) increase(totals, item[key], item.rows);
  return [...totals].sort((a, b) => b[1] - a[1]);
}

const figure = (count: number): string => count.toLocaleString('en');

/** For each model that left rows without a label, how many and why. */
export function unlabelledNotes({ rows, unlabelled }: Tally, { models }: Job): string[] {
  return models.flatMap(({ name }) => {
    const own = unlabelled.filter(({ model }) => model === name);
    const reasons = totalsBy(own, 'reason').map(([reason, count]) => {
      const languages = totalsBy(
        own.filter((item) => item.reason === reason),
        'language',
      );
      const shown = languages.map(([language, rows], at) =>
        at < MOST_LANGUAGES_SHOWN ? `${language} ${figure(rows)}` : '…',
      );
      return `${figure(count)} ${reason}${reason.includes('language') ? ` (${[...new Set(shown)].join(', ')})` : ''}`;
    });
    const count = own.reduce((sum, item) => sum + item.rows, 0);
    const share = `${figure(count)} of ${counted(rows, 'row')} (${((100 * count) / rows).toFixed(1)}%)`;
    return count > 0 ? `${name} gave no label to ${share}: ${reasons.join(', ')}.` : [];
  });
}

/** The rows of one file that made no row of output. */
export const leftOutOf = ({ rows, lastRow }: Tally, headerRow = 0): number => Math.max(lastRow - headerRow - rows, 0);

/** Without this, output that is pasted beside its input would be out of line. */
export function leftOutNote(
  tally: Tally,
  { layout }: Job,
  count = leftOutOf(tally, layout.headerRow),
): string | undefined {
  const kind = layout.headings ? 'empty or repeated the header' : 'empty';
  return count > 0 ? `Left out ${counted(count, 'row')} that ${count === 1 ? 'was' : 'were'} ${kind}.` : undefined;
}

export const guardNote = ({ guarded }: Tally): string | undefined =>
  guarded > 0
    ? `Put an apostrophe before ${counted(guarded, 'cell')} that a spreadsheet would run as a formula.`
    : undefined;

export const faultNote = ({ faults, rows, firstFault }: Tally): string | undefined =>
  firstFault &&
  `${figure(faults)} of ${counted(rows, 'row')} got an error in place of a result. The first is ${firstFault}`;
