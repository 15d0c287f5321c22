import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../shared/base/errors.ts';
import { type Layout, layoutOf } from '../../shared/files/layout.ts';
import { entriesOf } from '../../shared/files/lines.ts';
import { tell } from '../../shared/files/messages.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { inBatches, type Shape } from '../../shared/files/table.ts';
import { STANDARD_INPUT } from '../files/bytes.ts';
import { shardsIn } from '../files/folder.ts';
import { isFolder, openRawSource, type Source } from '../files/source.ts';
import { numberOf, type Position, type Task } from './job.ts';

/** All that a run reads. */
export interface Input {
  /** The first file's, which gives the output its columns. */
  layout: Layout;
  /** The batches in order, from after a position. A file that lies wholly before it is not read. */
  tasks(after?: Position): AsyncIterable<Task>;
  close(): void;
}

/** The files to read: those that were named, or a pipe, or none if the texts are arguments. */
export async function inputFiles(texts: readonly string[], named: readonly string[] = []): Promise<readonly string[]> {
  if (texts.length > 0) {
    if (named.length > 0) throw new InputError('Give either texts or --input, not both.');
    const file = texts.find((text) => /^-$|\.\w+$|\w\/$/.test(text) && (text === STANDARD_INPUT || existsSync(text)));
    if (file) throw new InputError(`"${file}" is a file. To classify what it holds, write --input ${file}.`);
    return [];
  }
  if (named.length === 0 && process.stdin.isTTY)
    throw new InputError('Give a text, as in crosstone classify "Sehr gut!", or a file with --input.');
  const files = new Map<string, string>();
  for (const name of named) {
    // This also refuses a misspelt name now, and not after hours.
    for (const file of ((await isFolder(name)) && (await shardsIn(name))) || [name]) {
      if (files.has(resolve(file))) throw new InputError(`--input names ${file} twice, so its rows would come twice.`);
      files.set(resolve(file), file);
    }
  }
  return files.size > 0 ? [...files.values()] : [STANDARD_INPUT];
}

function sourceOfTexts(texts: readonly string[], { lang }: ColumnOptions): Source {
  const sample = texts.map((text, index) => ({ at: index + 1, fields: { text } }));
  const shape: Shape = { file: '', name: 'the arguments', format: 'lines', columns: ['text'] };
  return { layout: layoutOf({ shape, sample }, { lang, needs: 'text' }), batches: inBatches(sample), close() {} };
}

/** What is chosen for a thousand files alike is said once. */
function opener(options: ColumnOptions): (file: string) => Promise<Source> {
  const told = new Set<string>();
  return (file) => {
    function note(message: string): void {
      const choice = message.replace(file, '');
      if (!told.has(choice)) tell(options, message);
      told.add(choice);
    }
    return openRawSource(file, { ...options, needs: 'text', note });
  };
}

async function* tasksOf({ batches, layout }: Source, input: number, done: number): AsyncGenerator<Task> {
  let isPast = done === 0;
  for await (const whole of batches) {
    const batch: Task['batch'] = isPast ? whole : entriesOf(whole, layout).filter((entry) => numberOf(entry) > done);
    isPast ||= Array.isArray(batch) && batch.length > 0;
    if (isPast) yield { batch, input, layout };
  }
}

export async function openInput(
  texts: readonly string[],
  files: readonly string[],
  options: ColumnOptions,
): Promise<Input> {
  const open = opener(options);
  let source = files.length > 0 ? await open(files[0]) : sourceOfTexts(texts, options);
  return {
    // A later file may have columns that the first lacks.
    layout: files.length > 1 ? { ...source.layout, isOpenEnded: true } : source.layout,
    async *tasks(after = { input: 0, record: 0 }) {
      for (let input = after.input; input < Math.max(files.length, 1); input++) {
        if (input > 0) {
          source.close();
          source = await open(files[input]);
        }
        yield* tasksOf(source, input, input === after.input ? after.record : 0);
      }
    },
    close: () => source.close(),
  };
}
