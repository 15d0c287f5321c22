import { InputError } from '../../shared/base/errors.ts';
import type { Bundle } from '../../shared/bundle/bundle.ts';
import type { Manifest } from '../../shared/bundle/manifest.ts';
import { Model } from '../../shared/model.ts';
import { sum } from '../arrays.ts';
import { type LabelFeatures, strongestFeatures } from './strongest.ts';

/** What `inspect --json` prints for a bundle. */
export interface BundleInspection
  extends Pick<Manifest, 'task' | 'method' | 'version' | 'labels' | 'languages' | 'metrics' | 'sources'> {
  name: string;
  bytes: number;
  strongest: { language: string; labels: LabelFeatures[] }[];
}

const strongestOf = (model: Model, top: number): Promise<BundleInspection['strongest']> =>
  Promise.all(
    model.parts.map(async (language) => ({ language, labels: await strongestFeatures(model, language, top) })),
  );

/** Reads every file, so that damage to any of them is reported. `lang` limits the features to one language's. */
export async function inspectBundle(bundle: Bundle, top: number, lang?: string): Promise<BundleInspection> {
  const { task, method, version, labels, languages, metrics, sources, files } = bundle.manifest;
  if (lang && !languages.includes(lang)) {
    throw new InputError(`${bundle.name} has no language "${lang}". It has ${languages.join(', ')}.`);
  }
  const contents = await Promise.all(Object.keys(files).map((file) => bundle.read(file)));
  const bytes = sum(contents.map(({ length }) => length));
  const strongest =
    task === 'language' || task === 'space' ? [] : await strongestOf(new Model(bundle, lang ? [lang] : undefined), top);
  return { name: bundle.name, task, method, version, labels, languages, bytes, metrics, sources, strongest };
}
