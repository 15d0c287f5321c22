// The library's entry for a page with no bundler, which serves the package's models/ beside its dist/.
import { urlSource } from '../shared/bundle/url-source.ts';
import type { Load } from '../shared/load.ts';
import { fetchFile, webLoad } from './web-load.ts';

export * from '../shared/api.ts';

export const load: Load = webLoad((name) =>
  // Without `String`, a bundler would take this for files to copy.
  urlSource(new URL(`../models/${name}/`, String(import.meta.url)), async (url) => {
    const response = await fetchFile(url);
    if (response.status === 404) throw new Error("it is not there. Serve the package's models/ beside its dist/");
    return response;
  }),
);
