import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BundleError } from '../shared/base/errors.ts';
import type { BundleSource } from '../shared/bundle/bundle.ts';
import { urlSource } from '../shared/bundle/url-source.ts';
import { DETECTOR, SHIPPED_MODELS } from '../shared/loader.ts';
import { PACKAGE_ROOT } from './package-root.ts';

export function folderSource(folder: string): BundleSource {
  return {
    name: basename(resolve(folder)),
    location: folder,
    read: (file) =>
      readFile(join(folder, file)).catch((cause: NodeJS.ErrnoException) => {
        if (cause.code === 'ENOENT' || cause.code === 'ENOTDIR') return undefined;
        throw new BundleError(`Cannot read ${join(folder, file)}: ${cause.message}.`, { cause });
      }),
  };
}

/** A shipped name always means the shipped model: write `./sentiment` for a folder of that name. */
export function locate(reference: string | URL): BundleSource {
  const text = String(reference);
  if (/^https?:\/\//i.test(text)) return urlSource(new URL(text));
  if (/^file:/i.test(text)) return folderSource(fileURLToPath(text));
  const isShipped = [...SHIPPED_MODELS, DETECTOR].includes(text);
  return folderSource(isShipped ? join(PACKAGE_ROOT, 'models', text) : text);
}
