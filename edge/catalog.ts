// How `crosstone stage` lays bundles out among a Worker's static assets.
import type { Manifest } from '../shared/bundle/manifest.ts';

export const ASSET_FOLDER = 'crosstone-models';
export const CATALOG_FILE = 'catalog.json';

/** Every bundle, the detector included. It holds the manifests, so a cold Worker needs one fetch to know them all. */
export type Catalog = { name: string; manifest: Manifest }[];

/** Named by content, so a model's name never has to survive in a URL. */
export const assetPath = ({ version }: Manifest, file: string): string => `${version}/${file}`;
