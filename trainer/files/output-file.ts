import { randomBytes } from 'node:crypto';
import { type BigIntStats, constants, createWriteStream, fstatSync, openSync, rmSync, statSync } from 'node:fs';
import { access, chmod, mkdir, readlink, realpath, rename } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { onExit } from 'signal-exit';
import { InputError } from '../../shared/base/errors.ts';
import { nameOf, STANDARD_INPUT } from './bytes.ts';

export type Content = string | Iterable<string> | AsyncIterable<string | Uint8Array>;

const statOf = (path: string): BigIntStats | undefined => statSync(path, { bigint: true, throwIfNoEntry: false });

/** Files are compared by identity, so that no link or spelling of a path hides an input. */
function inputAt(found: BigIntStats | undefined, inputs: readonly string[]): string | undefined {
  if (!found?.isFile() && !found?.isDirectory()) return undefined;
  return inputs.find((input) => {
    const other = input === STANDARD_INPUT ? fstatSync(0, { bigint: true }) : statOf(input);
    return other?.ino === found.ino && other.dev === found.dev;
  });
}

/** Where a path leads through links, even if nothing is there yet. */
async function destinationOf(path: string): Promise<string> {
  if (statOf(path)) return realpath(path);
  const folder = await destinationOf(dirname(path));
  const link = await readlink(path).catch(() => undefined);
  return link === undefined ? join(folder, basename(path)) : destinationOf(resolve(folder, link));
}

/** Refuses an output that is an input, lies in an input folder or cannot be written. Call it before long work. */
export async function checkOutput(path: string, inputs: readonly string[]): Promise<void> {
  const found = statOf(path);
  if (!path || found?.isDirectory() || /[\\/]$/.test(path))
    throw new InputError(`The output "${path}" must name a file, not a folder.`);
  if (found && !found.isFile()) return;
  const same = inputAt(found, inputs);
  if (same)
    throw new InputError(
      `The output ${path} is the same file as ${nameOf(same)}, which is being read. Choose another name.`,
    );
  if (found) await access(path, constants.W_OK);

  const folders = [dirname(await destinationOf(path))];
  while (dirname(folders[0]) !== folders[0]) folders.unshift(dirname(folders[0]));
  const around = folders.map((folder) => inputAt(statOf(folder), inputs)).find(Boolean);
  if (around) throw new InputError(`The output ${path} lies in ${around}, which is being read. Put it elsewhere.`);
  await access(folders.findLast(statOf) as string, constants.W_OK);
}

/** With `>> input`, a command would read its own results for ever. */
export function checkStandardOutput(inputs: readonly string[]): void {
  const same = inputAt(fstatSync(1, { bigint: true }), inputs);
  if (same) throw new InputError(`Standard output goes to the same file as ${nameOf(same)}, which is being read.`);
}

/**
 * Writes a file whole or not at all, and never over an input. A name that ends in `.gz` is compressed.
 *
 * @example
 * await writeOutput('report.html', page, ['test.csv']);
 */
export async function writeOutput(path: string, content: Content, inputs: readonly string[]): Promise<void> {
  await checkOutput(path, inputs);
  const write = (file: NodeJS.WritableStream): Promise<void> =>
    pipeline([Readable.from(content, { objectMode: false }), ...(/\.gz$/i.test(path) ? [createGzip()] : []), file]);
  const earlier = statOf(path);
  // A pipe or device, such as /dev/null, must not be replaced.
  if (earlier && !earlier.isFile()) return write(createWriteStream(path));

  const destination = await destinationOf(path);
  await mkdir(dirname(destination), { recursive: true });
  const draft = join(dirname(destination), `.crosstone-${randomBytes(6).toString('hex')}.tmp`);
  const discard = (): void => rmSync(draft, { force: true });
  const stopWatching = onExit(discard);
  try {
    const mode = earlier && Number(earlier.mode) & 0o777;
    await write(createWriteStream(draft, { fd: openSync(draft, 'wx', mode), flush: true }));
    if (mode !== undefined) await chmod(draft, mode);
    await rename(draft, destination);
  } finally {
    discard();
    stopWatching();
  }
}
