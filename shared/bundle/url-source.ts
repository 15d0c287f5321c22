import { BundleError } from '../base/errors.ts';
import type { BundleSource } from './bundle.ts';

/** A bundle folder on a web server. A Worker passes its asset binding's `fetch`. */
export function urlSource(folder: URL, request: (url: URL) => Promise<Response> = (url) => fetch(url)): BundleSource {
  const base = new URL(folder);
  if (!base.pathname.endsWith('/')) base.pathname += '/';
  const location = `${base.origin}${base.pathname}`;
  return {
    name: decodeURIComponent(base.pathname.split('/').at(-2) ?? ''),
    location,
    async read(file) {
      const response = await request(new URL(file + base.search, base)).catch((cause: Error) => {
        throw new BundleError(`Cannot fetch ${location}${file}: ${cause.message}.`, { cause });
      });
      if (response.ok) return new Uint8Array(await response.arrayBuffer());
      await response.body?.cancel();
      if (response.status === 404) return undefined;
      throw new BundleError(`Cannot fetch ${location}${file}: the server answered ${response.status}.`);
    },
  };
}
