import { existsSync } from 'node:fs';
import { InputError } from '../../shared/base/errors.ts';
import { layoutOf } from '../../shared/files/layout.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { inBatches, type Shape } from '../../shared/files/table.ts';
import { STANDARD_INPUT } from '../files/bytes.ts';
import { openSource, type Source } from '../files/source.ts';

/** The file to read: the one that was named, or a pipe, or none if the texts are arguments. */
export function inputFile(texts: readonly string[], named: readonly string[] = []): string | undefined {
  if (named.length > 1) throw new InputError('classify reads one --input at a time.');
  if (texts.length === 0) {
    if (named.length > 0 || !process.stdin.isTTY) return named[0] ?? STANDARD_INPUT;
    throw new InputError('Give a text, as in crosstone classify "Sehr gut!", or a file with --input.');
  }
  if (named.length > 0) throw new InputError('Give either texts or --input, not both.');
  const file = texts.find((text) => /^-$|\.\w+$|\w\/$/.test(text) && (text === STANDARD_INPUT || existsSync(text)));
  if (file) throw new InputError(`"${file}" is a file. To classify what it holds, write --input ${file}.`);
  return undefined;
}

export async function openInput(
  texts: readonly string[],
  file: string | undefined,
  options: ColumnOptions,
): Promise<Source> {
  if (file !== undefined) return openSource(file, { ...options, needs: 'text' });
  const sample = texts.map((text, index) => ({ at: index + 1, fields: { text } }));
  const shape: Shape = { file: '', name: 'the arguments', format: 'lines', columns: ['text'] };
  return {
    layout: layoutOf({ shape, sample }, { lang: options.lang, needs: 'text' }),
    batches: inBatches(sample),
    close() {},
  };
}
