import { InputError } from '../../shared/base/errors.ts';
import type { RequestOptions } from '../retry.ts';
import type { BatchLimit } from './batches.ts';

/** An engine cannot go from one language to the other, which says nothing against other rows. */
export class MissingPair extends InputError {}

/** The most that an engine takes. */
export interface Limits {
  batch: BatchLimit;
  /** As JSON in UTF-8. A longer text is translated in pieces. */
  longestText?: number;
}

/** A way to translate. Languages are ISO 639-1. */
export interface TranslationEngine extends Limits {
  /** Changes when earlier translations no longer hold, as when a word list is edited. */
  edition?: string;
  /** How many batches may be under way at once. 1 by default. */
  concurrency?: number;
  /** Throws `MissingPair` if it is known beforehand that the engine cannot go this way. */
  check?(from: string, to: string): void;
  /** The limits that a server's refusal of these texts reveals, if it was for their size. */
  limitsAfter?(error: unknown, texts: readonly string[], limits: Limits): Limits | undefined;
  /** One translation for each text. The caller checks that, since it may come from a server. May throw `MissingPair`. */
  translate(texts: readonly string[], from: string, to: string): Promise<unknown>;
}

export interface RemoteSettings {
  /** The server's base URL, in place of the service's own. */
  url?: string;
  env: Record<string, string | undefined>;
  request?: RequestOptions;
}

export function requireVariable({ env }: RemoteSettings, name: string): string {
  const value = env[name]?.trim();
  if (!value) throw new InputError(`This engine needs ${name}. Set it in the environment.`);
  return value;
}

/** A route under a base URL, which may already end with the route or with its first parts. */
export function routeUrl(base: string, route: string): URL {
  const url = URL.canParse(base) ? new URL(base) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new InputError('The URL must start with http:// or https://.');
  const path = url.pathname.replace(/\/+$/, '');
  const parts = route.split('/');
  const given = parts.findLastIndex((_, last) => path.endsWith(`/${parts.slice(0, last + 1).join('/')}`));
  url.pathname = [path, ...parts.slice(given + 1)].join('/');
  return url;
}
