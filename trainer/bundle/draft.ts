import CRC32 from 'crc-32';
import type { BundleSource } from '../../shared/bundle/bundle.ts';
import {
  contentVersion,
  type Description,
  FEATURE_VERSION,
  FORMAT_VERSION,
  MANIFEST_FILE,
  type Manifest,
} from '../../shared/bundle/manifest.ts';

/** A bundle in memory, as a trainer returns it. */
export interface Draft {
  description: Description;
  /** Everything but `model.json` and the model card, by path within the bundle. */
  files: Map<string, Uint8Array>;
}

export function manifestOf({ description, files }: Draft): Manifest {
  const { name, task, method, labels, languages, graphLanguages, features, standardisation, metrics, sources } =
    description;
  const sums = [...files]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([file, bytes]) => [file, { bytes: bytes.length, crc32: CRC32.buf(bytes) >>> 0 }]);
  const contents = {
    name,
    task,
    method,
    labels,
    languages,
    graphLanguages,
    features,
    standardisation,
    metrics,
    sources,
    files: Object.fromEntries(sums),
  };
  return { format: FORMAT_VERSION, featureVersion: FEATURE_VERSION, version: contentVersion(contents), ...contents };
}

export const encodeManifest = (manifest: Manifest): Uint8Array =>
  new TextEncoder().encode(`${JSON.stringify(manifest, null, 1)}\n`);

/** Lets `load` open a draft, so that it is scored by the code that will serve it. */
export function draftSource(draft: Draft, name = 'draft'): BundleSource {
  const manifest = encodeManifest(manifestOf(draft));
  return { name, location: name, read: async (file) => (file === MANIFEST_FILE ? manifest : draft.files.get(file)) };
}
