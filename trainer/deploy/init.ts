import { existsSync } from 'node:fs';
import { mkdir, realpath, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../../shared/base/errors.ts';
import { ownSource } from './own-source.ts';
import { projectFiles } from './project.ts';

/** A Worker's name is part of a host name. It must not be `crosstone`, as npm lets no package depend on its namesake. */
export function workerName(folder: string): string {
  const letters = basename(resolve(folder)).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const name = (letters.slice(0, 54).match(/[a-z0-9]+/g) ?? []).join('-');
  return name === '' || name === 'crosstone' ? 'crosstone-worker' : name;
}

/** Writes a Worker project. The folder may hold other things, such as models, but nothing is overwritten. */
export async function initProject(folder: string): Promise<void> {
  if (existsSync(folder) && !(await stat(folder)).isDirectory()) throw new InputError(`${folder} is a file.`);
  await mkdir(folder, { recursive: true });
  const files = projectFiles(workerName(folder), await ownSource(await realpath(folder)));
  // Wrangler would read either of these in place of our wrangler.toml.
  const taken = [...Object.keys(files), 'wrangler.json', 'wrangler.jsonc'].filter((file) =>
    existsSync(join(folder, file)),
  );
  if (taken.length > 0) throw new InputError(`${folder} already has ${taken.join(', ')}. Choose a new folder.`);

  for (const [file, contents] of Object.entries(files)) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), contents, { flag: 'wx' });
  }
}
