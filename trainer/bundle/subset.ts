import { InputError } from '../../shared/base/errors.ts';
import type { Bundle } from '../../shared/bundle/bundle.ts';
import { embeddingsFile, GRAPH_FILE, weightsFile } from '../../shared/bundle/manifest.ts';
import type { Draft } from './draft.ts';

/**
 * A copy of a bundle with only some of its languages. Feature ids and the languages' numbers stay as they are.
 *
 * @example
 * writeBundle('public/sentiment', await subsetOf(bundle, ['de', 'en']));
 */
export async function subsetOf(bundle: Bundle, wanted: readonly string[] = bundle.manifest.languages): Promise<Draft> {
  const { manifest } = bundle;
  const missing = wanted.find((language) => !manifest.languages.includes(language));
  if (missing) {
    throw new InputError(`${bundle.name} has no language "${missing}". It has ${manifest.languages.join(', ')}.`);
  }
  const dropped = manifest.languages.filter((language) => !wanted.includes(language));
  const droppedFiles = [
    GRAPH_FILE,
    ...dropped.flatMap((language) => [weightsFile(language), embeddingsFile(language)]),
  ];
  const files: Draft['files'] = new Map();
  for (const file of Object.keys(manifest.files)) {
    if (!droppedFiles.includes(file)) files.set(file, await bundle.read(file));
  }
  const description = {
    ...manifest,
    languages: manifest.languages.filter((language) => wanted.includes(language)),
    graphLanguages: manifest.graphLanguages ?? (dropped.length > 0 ? manifest.languages : undefined),
    standardisation:
      manifest.standardisation &&
      Object.fromEntries(Object.entries(manifest.standardisation).filter(([key]) => !dropped.includes(key))),
    metrics: manifest.metrics.filter(({ language }) => !dropped.includes(language)),
  };
  return { description, files };
}
