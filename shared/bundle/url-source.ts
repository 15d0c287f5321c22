import { BundleError } from '../base/errors.ts';
import type { BundleSource } from './bundle.ts';

type Fetch = (url: URL) => Promise<Response>;

/** A query may hold a signature, which messages must not show. */
const withoutQuery = ({ origin, pathname }: URL): string => origin + pathname;

/** Resolves to undefined if there is no such file. */
export async function readUrl(url: URL, request: Fetch): Promise<Uint8Array | undefined> {
  const response = await request(url).catch((cause: Error) => {
    throw new BundleError(`Cannot fetch ${withoutQuery(url)}: ${cause.message}.`, { cause });
  });
  if (response.ok) return new Uint8Array(await response.arrayBuffer());
  await response.body?.cancel();
  if (response.status === 404) return undefined;
  throw new BundleError(`Cannot fetch ${withoutQuery(url)}: the server answered ${response.status}.`);
}

/** A bundle folder on a web server. A Worker passes its asset binding's `fetch`. */
export function urlSource(folder: URL, request: Fetch = (url) => fetch(url)): BundleSource {
  const base = new URL(folder);
  if (!base.pathname.endsWith('/')) base.pathname += '/';
  return {
    name: decodeURIComponent(base.pathname.split('/').at(-2) ?? ''),
    location: withoutQuery(base),
    read: (file) => readUrl(new URL(file + base.search, base), request),
  };
}
