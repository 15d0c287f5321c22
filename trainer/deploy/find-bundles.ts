import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { folderSource, locate } from '../../library/locate.ts';
import { BundleError } from '../../shared/base/errors.ts';
import { Bundle, checkModelName } from '../../shared/bundle/bundle.ts';
import { GRAPH_FILE, MANIFEST_FILE } from '../../shared/bundle/manifest.ts';
import { ASPECTS, SPACE } from '../../shared/bundle/names.ts';
import { DETECTOR, SHIPPED_BUNDLES } from '../../shared/loader.ts';

/** A graph without its manifest is a damaged bundle, and must not be passed over as some other folder. */
const isBundle = (folder: string): boolean =>
  [MANIFEST_FILE, GRAPH_FILE].some((file) => existsSync(join(folder, file)));

async function ownBundles(folder: string): Promise<Map<string, Bundle>> {
  const entries = existsSync(folder) ? await readdir(folder) : [];
  // A dot-folder is a bundle that is still being written.
  const paths = entries.filter((entry) => !entry.startsWith('.')).map((entry) => join(folder, entry));
  const bundles = new Map<string, Bundle>();
  for (const path of paths.filter(isBundle).sort()) {
    const bundle = await Bundle.open(folderSource(path));
    const { name, manifest } = bundle;
    if (manifest.task === 'space' || manifest.task === 'aspects') continue;
    if (name === ASPECTS || name === SPACE)
      throw new BundleError(`${path} cannot be served: "${name}" is part of crosstone. Rename its folder.`);
    checkModelName(name);
    if (bundles.has(name)) throw new BundleError(`Two bundles in ${folder} are called "${name}". Move ${path} away.`);
    if ((name === DETECTOR) !== (manifest.task === 'language')) {
      throw new BundleError(
        `${path} cannot be served: the language detector, and nothing else, is called "${DETECTOR}".`,
      );
    }
    bundles.set(name, bundle);
  }
  return bundles;
}

/** The shipped bundles and those in `folder`, where one of a shipped name takes that model's place. */
export async function findBundles(folder: string): Promise<Bundle[]> {
  const own = await ownBundles(folder);
  const bundles = new Map<string, Bundle>();
  for (const name of SHIPPED_BUNDLES) {
    const shipped = locate(name);
    const isThere = name === DETECTOR || isBundle(shipped.location);
    const bundle = own.get(name) ?? (isThere ? await Bundle.open(shipped) : undefined);
    if (bundle) bundles.set(name, bundle);
  }
  return [...new Map([...bundles, ...own]).values()];
}
