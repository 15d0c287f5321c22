import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { abandonProgress } from '../trainer/progress.ts';

/** Runs a command in this process, which is much quicker than starting one. An error that it throws is thrown on. */
export async function runCommand(command, ...args) {
  const [out, err] = ['log', 'error'].map((stream) => vi.spyOn(console, stream).mockImplementation(() => {}));
  const bars = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  try {
    await command.exitOverride().parseAsync(args.flat(), { from: 'user' });
    return { stdout: out.mock.calls.join('\n'), stderr: err.mock.calls.join('\n'), code: process.exitCode ?? 0 };
  } finally {
    abandonProgress();
    process.exitCode = undefined;
    for (const spy of [out, err, bars]) spy.mockRestore();
  }
}

/** A folder with these files, for one test. Returns a function from a name to its path there. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'crosstone-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return (name) => join(folder, name);
}

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
