import { BundleError } from '../shared/base/errors.ts';
import type { BundleSource } from '../shared/bundle/bundle.ts';
import { urlSource } from '../shared/bundle/url-source.ts';
import type { Load } from '../shared/load.ts';
import { detectorUrl, isShipped, type LoadOptions, loadWith, type ModelReference } from '../shared/loader.ts';

/** A single-page app's host answers any unknown path with the app's own page. */
export async function fetchFile(url: URL): Promise<Response> {
  const response = await fetch(url);
  const isMissing = response.ok && response.headers.get('content-type')?.startsWith('text/html');
  return isMissing ? new Response(null, { status: 404 }) : response;
}

function urlOf(reference: string | URL): URL {
  try {
    return new URL(reference, globalThis.document?.baseURI ?? globalThis.location?.href);
  } catch (cause) {
    throw new BundleError(`"${reference}" is neither a shipped model's name nor a URL.`, { cause });
  }
}

const detectorsNear = (model: string | URL): BundleSource[] =>
  isShipped(model) ? [] : ['./', '../'].map((place) => urlSource(detectorUrl(urlOf(model), place), fetchFile));

/** `load` for a runtime with `fetch` and no files. What is not a shipped name is a URL, maybe relative to the page. */
export function webLoad(shippedSource: (name: string) => BundleSource): Load {
  const locate = (reference: string | URL): BundleSource =>
    isShipped(reference) ? shippedSource(String(reference)) : urlSource(urlOf(reference), fetchFile);
  return (models: readonly ModelReference[], options?: LoadOptions) => loadWith(locate, models, options, detectorsNear);
}
