import { InputError } from '../../shared/base/errors.ts';
import { counted } from '../../shared/files/messages.ts';
import type { Origin, Unlabelled } from '../../shared/files/row.ts';
import { groupBy } from '../arrays.ts';
import type { TranslationEngine } from './engine.ts';
import { type Translator, translateTexts } from './translate-texts.ts';

type SourceRow = Unlabelled & Origin;

/** The rows that need one direction of translation. */
interface Task {
  from: string;
  to: string;
  rows: SourceRow[];
  /** Why the engine cannot do it. */
  obstacle?: string;
}

function obstacleTo(engine: TranslationEngine, from: string, to: string): string | undefined {
  try {
    engine.check?.(from, to);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** The commonest language first, so that a stray row cannot hold up the bulk. */
function plan(rows: readonly SourceRow[], targets: readonly string[], engine: TranslationEngine): Task[] {
  const byLanguage = [...groupBy(rows, ({ lang }) => lang)].sort(([, a], [, b]) => b.length - a.length);
  return byLanguage
    .flatMap(([from, written]) =>
      targets.map((to) => ({ from, to, rows: written.filter((row) => from !== to && !row.translation?.[to]) })),
    )
    .filter((task) => task.rows.length > 0)
    .map((task) => ({ ...task, obstacle: obstacleTo(engine, task.from, task.to) }));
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
  const tasks = plan(rows, targets, translator.engine);
  const commonest = commonestLanguage(rows);
  const blocked = tasks.find(({ from, obstacle }) => obstacle && from === commonest);
  if (blocked) throw new InputError(`Cannot translate ${describe(blocked)}. ${blocked.obstacle}`);

  for (const task of tasks.filter(({ obstacle }) => !obstacle)) {
    const texts = task.rows.map(({ text }) => text);
    const translations = await translateTexts(texts, task.from, task.to, translator).catch((cause) => {
      throw cause instanceof InputError
        ? new InputError(`Cannot translate ${describe(task)}. ${cause.message}`)
        : cause;
    });
    for (const [index, row] of task.rows.entries()) {
      row.translation = { ...row.translation, [task.to]: translations[index] };
    }
  }
  for (const task of tasks.filter(({ obstacle }) => obstacle)) {
    translator.progress.note(`Kept but not translated: ${describe(task)}. ${task.obstacle}`);
  }
}

export function commonestLanguage(rows: readonly Unlabelled[]): string {
  return [...groupBy(rows, ({ lang }) => lang)].reduce((most, each) =>
    each[1].length > most[1].length ? each : most,
  )[0];
}
