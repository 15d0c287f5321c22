import { existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { onExit } from 'signal-exit';

/** Where a run's work is saved until it ends. Rows that went to a pipe or a device cannot be taken back, so they have none. */
export function resumeFolder(output: string | undefined): string | undefined {
  if (output === undefined) return undefined;
  const found = statSync(output, { throwIfNoEntry: false });
  // /dev/stdout may lead to a file.
  return found?.isFile() === false ? undefined : `${found ? realpathSync(output) : output}.crosstone-resume`;
}

/** Removes the folder after a run that ends, or whose failure `isFinal`. Otherwise says how to go on. */
export async function resumable<Outcome>(
  folder: string | undefined,
  run: () => Promise<Outcome>,
  isFinal: (error: unknown) => boolean,
): Promise<Outcome> {
  if (folder === undefined) return run();
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  function advise(): void {
    if (existsSync(folder as string))
      console.error('The answers so far are saved. Run the same command again to resume.');
  }
  const stopWatching = onExit(advise);
  try {
    const outcome = await run();
    remove();
    return outcome;
  } catch (error) {
    if (isFinal(error)) remove();
    advise();
    throw error;
  } finally {
    stopWatching();
  }
}
