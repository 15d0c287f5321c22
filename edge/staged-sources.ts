import { BundleError } from '../shared/base/errors.ts';
import type { BundleSource } from '../shared/bundle/bundle.ts';
import { urlSource } from '../shared/bundle/url-source.ts';
import { ASSET_FOLDER, assetPath, CATALOG_FILE, type Catalog } from './service/catalog.ts';
import type { AssetsBinding } from './service/settings.ts';

const NOT_STAGED = 'There are no models: bind what `crosstone stage` writes as ASSETS, as `crosstone init` does.';

/** The bundles among a Worker's static assets, the detector included. */
export async function stagedSources(assets: AssetsBinding | undefined): Promise<BundleSource[]> {
  if (!assets) throw new BundleError(NOT_STAGED);
  // The binding ignores the host.
  const folder = urlSource(new URL(ASSET_FOLDER, 'https://assets.invalid'), (url) => assets.fetch(url.href));
  const listing = await folder.read(CATALOG_FILE);
  if (!listing) throw new BundleError(NOT_STAGED);
  const catalog: Catalog = JSON.parse(new TextDecoder().decode(listing));
  return catalog.map(({ name, manifest }) => ({
    name,
    location: `the static assets of "${name}"`,
    staged: manifest,
    read: (file) => folder.read(assetPath(manifest, file)),
  }));
}
