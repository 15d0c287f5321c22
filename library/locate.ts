import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BundleError } from '../shared/base/errors.ts';
import type { BundleSource } from '../shared/bundle/bundle.ts';
import { urlSource } from '../shared/bundle/url-source.ts';
import { DETECTOR, detectorUrl, isShipped } from '../shared/loader.ts';
import { includedSource } from './included.ts';
import { PACKAGE_ROOT } from './package-root.ts';

/** Where the word space is built. */
export const SPACE_FOLDER: string = join(PACKAGE_ROOT, 'models', 'space');

const readIfThere = (path: string): Promise<Uint8Array | undefined> =>
  readFile(path).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === 'ENOENT' || cause.code === 'ENOTDIR') return undefined;
    throw new BundleError(`Cannot read ${path}: ${cause.message}.`, { cause });
  });

export function folderSource(folder: string): BundleSource {
  return { name: basename(resolve(folder)), location: folder, read: (file) => readIfThere(join(folder, file)) };
}

/** Once a bundler has moved this code, PACKAGE_ROOT may be the app's folder, whose models/ are not ours. */
function packageModels(): string | undefined {
  const manifest = join(PACKAGE_ROOT, 'package.json');
  if (existsSync(manifest) && /"name":\s*"crosstone"/.test(readFileSync(manifest, 'utf8')))
    return join(PACKAGE_ROOT, 'models');
  const installed = resolve('node_modules/crosstone/models');
  return existsSync(installed) ? installed : undefined;
}

/** Next.js with webpack gives a server the URL that a browser would use, and keeps the server's copy here. */
const NEXT_ASSETS = '.next/server/chunks/static/media';

const readAsset = ({ href, pathname }: URL): Promise<Uint8Array | undefined> =>
  readIfThere(href.startsWith('file:') ? fileURLToPath(href) : `${NEXT_ASSETS}/${basename(pathname)}`);

function shippedSource(name: string): BundleSource {
  const models = packageModels();
  return models ? folderSource(join(models, name)) : includedSource(name, readAsset);
}

const isOnWeb = (reference: string): boolean => /^https?:\/\//i.test(reference);

/** A shipped name always means the shipped model: write `./sentiment` for a folder of that name. */
export function locate(reference: string | URL): BundleSource {
  const text = String(reference);
  if (isShipped(text)) return shippedSource(text);
  if (isOnWeb(text)) return urlSource(new URL(text));
  return folderSource(/^file:/i.test(text) ? fileURLToPath(text) : text);
}

/** Where `crosstone export` puts the detector, if it wrote this model. */
export function detectorInside(model: string | URL): BundleSource[] {
  if (isShipped(model)) return [];
  return [
    isOnWeb(String(model))
      ? urlSource(detectorUrl(new URL(model)))
      : folderSource(join(locate(model).location, DETECTOR)),
  ];
}
