import { BundleError } from '../shared/base/errors.ts';
import type { BundleSource } from '../shared/bundle/bundle.ts';
import { MANIFEST_FILE } from '../shared/bundle/manifest.ts';
import { urlSource } from '../shared/bundle/url-source.ts';
import { DETECTOR, type ModelReference, SHIPPED_MODELS } from '../shared/loader.ts';
import { shippedFiles } from './shipped-files.generated.ts';

const NOT_SERVED =
  "it is not there. Serve the package's models/ beside its dist/, or up to Vite 7 add crosstone to optimizeDeps.exclude";

const isShipped = (reference: string | URL): boolean => [...SHIPPED_MODELS, DETECTOR].includes(String(reference));

/** A single-page app's host answers any unknown path with the app's own page. */
async function fetchFile(url: URL | undefined): Promise<Response> {
  const response = url && (await fetch(url));
  const isMissing = !response || (response.ok && response.headers.get('content-type')?.startsWith('text/html'));
  return isMissing ? new Response(null, { status: 404 }) : response;
}

/** A bundler gives each file a name of its own, so the folder is only what messages call it. */
function shippedSource(name: string): BundleSource {
  // Without `String`, a bundler would take this for one more file to copy.
  const base = new URL(`../models/${name}/`, String(import.meta.url));
  return urlSource(base, async ({ href }) => {
    const response = await fetchFile(shippedFiles()[`${name}/${href.slice(base.href.length)}`]);
    if (response.status === 404) throw new Error(NOT_SERVED);
    return response;
  });
}

function folderOf(reference: string | URL): URL {
  const base = globalThis.document?.baseURI ?? globalThis.location?.href;
  try {
    const folder = new URL(reference, base);
    folder.pathname = folder.pathname.replace(/\/?$/, '/');
    return folder;
  } catch (cause) {
    throw new BundleError(`"${reference}" is neither a shipped model's name nor a URL.`, { cause });
  }
}

/** A shipped name means the package's own files. Anything else is a URL, which may be relative to the page. */
export function locateOnWeb(reference: string | URL): BundleSource {
  return isShipped(reference) ? shippedSource(String(reference)) : urlSource(folderOf(reference), fetchFile);
}

function* detectorPlaces(models: readonly ModelReference[]): Generator<URL> {
  for (const model of models) {
    if (!(typeof model === 'string' || model instanceof URL) || isShipped(model)) continue;
    const folder = folderOf(model);
    for (const place of ['./', '../']) yield new URL(`${place}${DETECTOR}/${folder.search}`, folder);
  }
}

/** The detector inside a model given by URL, where `crosstone export` puts it, or beside it, or else the package's. */
export function detectorNear(models: readonly ModelReference[]): BundleSource {
  let found: BundleSource;
  return {
    name: DETECTOR,
    get location() {
      return found.location;
    },
    async read(file) {
      if (file !== MANIFEST_FILE) return found.read(file);
      for (const place of detectorPlaces(models)) {
        found = locateOnWeb(place);
        // For a missing file a bucket answers 403, and another origin's 404 may reach us as a network error.
        const manifest = await found.read(file).catch(() => undefined);
        if (manifest) return manifest;
      }
      found = locateOnWeb(DETECTOR);
      return found.read(file);
    },
  };
}
