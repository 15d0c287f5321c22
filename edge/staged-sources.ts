import type { BundleSource } from '../shared/bundle/bundle.ts';
import { MANIFEST_FILE } from '../shared/bundle/manifest.ts';
import { urlSource } from '../shared/bundle/url-source.ts';
import { BundleError } from '../shared/errors.ts';
import { ASSET_FOLDER, assetPath, CATALOG_FILE, type Catalog } from './catalog.ts';

export interface AssetsBinding {
  fetch(url: string): Promise<Response>;
}

type Read = ReturnType<BundleSource['read']>;

const NOT_STAGED = 'There are no models: bind what `crosstone stage` writes as ASSETS, as `crosstone init` does.';

/** The bundles among a Worker's static assets, the detector included. Every read of an asset passes through `track`. */
export async function stagedSources(
  assets: AssetsBinding | undefined,
  track: (read: Read) => Read = (read) => read,
): Promise<BundleSource[]> {
  if (!assets) throw new BundleError(NOT_STAGED);
  // The binding ignores the host.
  const folder = urlSource(new URL(ASSET_FOLDER, 'https://assets.invalid'), (url) => assets.fetch(url.href));
  const listing = await track(folder.read(CATALOG_FILE));
  if (!listing) throw new BundleError(NOT_STAGED);
  const catalog: Catalog = JSON.parse(new TextDecoder().decode(listing));
  return catalog.map(({ name, manifest }) => ({
    name,
    location: `the static assets of "${name}"`,
    read: async (file) =>
      file === MANIFEST_FILE
        ? new TextEncoder().encode(JSON.stringify(manifest))
        : track(folder.read(assetPath(manifest, file))),
  }));
}
