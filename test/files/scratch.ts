import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

/** A temporary folder for one test file. The function that it returns gives a path there, and writes it if asked. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'crosstone-files-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name: string, content?: string | Uint8Array) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content !== undefined) writeFileSync(path, content);
    return path;
  };
}
