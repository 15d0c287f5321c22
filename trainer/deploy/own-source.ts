import { readFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { PACKAGE_ROOT } from '../../library/package-root.ts';

const readJson = async (path: string) => JSON.parse(await readFile(path, 'utf8'));

/**
 * What a project in `folder` should depend on to get this very crosstone: the checkout, tarball or git commit that it
 * came from, or else its version in the registry.
 */
export async function ownSource(folder: string, root: string = PACKAGE_ROOT): Promise<string> {
  const asFile = (path: string): string => `file:${relative(folder, path).split(sep).join('/')}`;
  const modules = dirname(root);
  if (basename(modules) !== 'node_modules') return asFile(root);

  const installed = await readJson(join(modules, '.package-lock.json')).catch(() => undefined);
  const source: string = installed?.packages[`node_modules/${basename(root)}`]?.resolved ?? '';
  if (source.startsWith('git')) return source;
  if (source.startsWith('file:')) return asFile(resolve(dirname(modules), source.slice('file:'.length)));
  return `^${(await readJson(join(root, 'package.json'))).version}`;
}
