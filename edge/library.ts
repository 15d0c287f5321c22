// The library's entry in a Cloudflare Worker, where a name means a bundle that `crosstone stage` has laid out.
import { env } from 'cloudflare:workers';
import { BundleError } from '../shared/base/errors.ts';
import type { BundleSource } from '../shared/bundle/bundle.ts';
import { urlSource } from '../shared/bundle/url-source.ts';
import type { Load } from '../shared/load.ts';
import { DETECTOR, detectorUrl, type LoadOptions, loadWith, type ModelReference } from '../shared/loader.ts';
import { WORKER } from './confinement.ts';
import { stagedSources } from './staged-sources.ts';

export * from '../shared/api.ts';

const isName = (reference: unknown): boolean => typeof reference === 'string' && !/^https?:\/\//i.test(reference);

export const load: Load = async (models: readonly ModelReference[], options: LoadOptions = {}) => {
  const staged = [models, options.detector ?? DETECTOR].flat().some(isName) ? await stagedSources(env.ASSETS) : [];

  function locate(reference: string | URL): BundleSource {
    const source = isName(reference) ? staged.find(({ name }) => name === reference) : urlSource(new URL(reference));
    if (source) return source;
    throw new BundleError(`No model is called "${reference}". Staged: ${staged.map(({ name }) => name).join(', ')}.`);
  }
  return loadWith(
    locate,
    models,
    options,
    (model) => (isName(model) ? [] : [locate(detectorUrl(new URL(model)))]),
    WORKER,
  );
};
