// How `crosstone stage` lays bundles out among a Worker's static assets.
import { type Manifest, measuredLanguages } from '../../shared/bundle/manifest.ts';

export const ASSET_FOLDER = 'crosstone-models';
export const CATALOG_FILE = 'catalog.json';

/** A cold Worker parses every manifest, and needs no sources or scores: only which languages have scores. */
export interface StagedManifest extends Manifest {
  measured: string[];
}

export const stagedManifest = (manifest: Manifest): StagedManifest => ({
  ...manifest,
  metrics: [],
  sources: [],
  measured: measuredLanguages(manifest),
});

/** An app may serve staged models beside others. */
export const measuredIn = (manifest: Manifest | StagedManifest): string[] =>
  'measured' in manifest ? manifest.measured : measuredLanguages(manifest);

/** Every bundle, the detector included. It holds the manifests, so a cold Worker needs one fetch to know them all. */
export type Catalog = { name: string; manifest: StagedManifest }[];

/** Named by content, so a model's name never has to survive in a URL. */
export const assetPath = ({ version }: Manifest, file: string): string => `${version}/${file}`;
