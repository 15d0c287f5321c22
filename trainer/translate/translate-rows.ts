import { InputError } from '../../shared/base/errors.ts';
import { counted } from '../../shared/files/messages.ts';
import type { Origin, Unlabelled } from '../../shared/files/row.ts';
import { groupBy } from '../arrays.ts';
import { abandonProgress } from '../progress.ts';
import { MissingPair } from './engine.ts';
import { type Translator, translateTexts } from './translate-texts.ts';

type SourceRow = Unlabelled & Origin;

/** The rows that need one direction of translation. */
interface Task {
  from: string;
  to: string;
  rows: SourceRow[];
}

/** The commonest language first, so that a stray row cannot hold up the bulk. */
function plan(rows: readonly SourceRow[], targets: readonly string[]): Task[] {
  const byLanguage = [...groupBy(rows, ({ lang }) => lang)].sort(([, a], [, b]) => b.length - a.length);
  return byLanguage
    .flatMap(([from, written]) =>
      targets.map((to) => ({ from, to, rows: written.filter((row) => from !== to && !row.translation?.[to]) })),
    )
    .filter((task) => task.rows.length > 0);
}

const describe = ({ from, to, rows }: Task): string =>
  `${counted(rows.length, 'row')} from ${from} to ${to} (first: ${rows[0].place})`;

/**
 * Adds each target language to each row's `translation`, unless the row is written in it or has it already.
 * Rows in a language that the engine lacks are reported and left as they are, unless that is the bulk of the work.
 */
export async function translateRows(
  rows: readonly SourceRow[],
  targets: readonly string[],
  translator: Translator,
): Promise<void> {
  const { engine, progress } = translator;
  const tasks = plan(rows, targets);
  const commonest = commonestLanguage(rows);
  const failure = (task: Task, cause: unknown): unknown =>
    cause instanceof InputError ? new InputError(`Cannot translate ${describe(task)}. ${cause.message}`) : cause;

  // What is known to stop the run must do so before anything is paid for.
  for (const task of tasks.filter(({ from }) => from === commonest)) {
    try {
      engine.check?.(task.from, task.to);
    } catch (cause) {
      throw failure(task, cause);
    }
  }

  const skipped: string[] = [];
  for (const task of tasks) {
    const { from, to } = task;
    try {
      engine.check?.(from, to);
      const texts = task.rows.map(({ text }) => text);
      const translations = await translateTexts(texts, from, to, translator);
      for (const [index, row] of task.rows.entries())
        row.translation = { ...row.translation, [to]: translations[index] };
    } catch (cause) {
      if (!(cause instanceof MissingPair) || from === commonest) throw failure(task, cause);
      abandonProgress();
      skipped.push(`Kept but not translated: ${describe(task)}. ${cause.message}`);
    }
  }
  for (const message of skipped) progress.note(message);
}

export function commonestLanguage(rows: readonly Unlabelled[]): string {
  return [...groupBy(rows, ({ lang }) => lang)].reduce((most, each) =>
    each[1].length > most[1].length ? each : most,
  )[0];
}
