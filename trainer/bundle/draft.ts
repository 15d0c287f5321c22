import { crc32 } from '@foxglove/crc';
import { Bundle, type BundleSource } from '../../shared/bundle/bundle.ts';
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
  /** A copy of an older bundle keeps that one's versions. */
  description: Description & Partial<Pick<Manifest, 'format' | 'featureVersion'>>;
  /** Everything but `model.json` and the model card, by path within the bundle. */
  files: Map<string, Uint8Array>;
}

export function manifestOf({ description, files }: Draft): Manifest {
  const { format = FORMAT_VERSION, featureVersion = FEATURE_VERSION, multiLabel } = description;
  const { name, task, method, labels, languages, graphLanguages, features, standardisation, metrics, sources } =
    description;
  const sums = [...files]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([file, bytes]) => [file, { bytes: bytes.length, crc32: crc32(bytes) }]);
  const contents = {
    format,
    featureVersion,
    name,
    task,
    method,
    labels,
    multiLabel,
    languages,
    graphLanguages,
    features,
    standardisation,
    metrics,
    sources,
    files: Object.fromEntries(sums),
  };
  return { version: contentVersion(contents), ...contents };
}

export const encodeManifest = (manifest: Manifest): Uint8Array =>
  new TextEncoder().encode(`${JSON.stringify(manifest, null, 1)}\n`);

/** Lets `load` open a draft, so that it is scored by the code that will serve it. */
export function draftSource(draft: Draft, name = 'draft'): BundleSource {
  const manifest = encodeManifest(manifestOf(draft));
  return { name, location: name, read: async (file) => (file === MANIFEST_FILE ? manifest : draft.files.get(file)) };
}

export const openDraft = (draft: Draft, name?: string): Promise<Bundle> => Bundle.open(draftSource(draft, name));
