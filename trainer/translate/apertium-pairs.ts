import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { languageOfTag } from '../../shared/language/tags.ts';
import { MissingPair } from './engine.ts';

/** One installed direction of translation. */
export interface Pair {
  from: string;
  to: string;
  /** The file that lists its programs. */
  mode: string;
}

function modesFolder(): string | undefined {
  const programs = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'apertium'));
  const program = programs.find(existsSync);
  return program && join(process.env.APERTIUM_DATADIR ?? join(realpathSync(program), '../../share/apertium'), 'modes');
}

/** Leaves out regional and specialised variants, such as `es-pt_BR`. */
export function installedPairs(): Pair[] {
  const folder = modesFolder();
  if (!folder || !existsSync(folder)) return [];
  return readdirSync(folder)
    .sort()
    .flatMap((file) => {
      const [, from, to] = /^([a-z]{2,3})-([a-z]{2,3})\.mode$/.exec(file) ?? [];
      return from ? { from: languageOfTag(from), to: languageOfTag(to), mode: join(folder, file) } : [];
    });
}

/** The shortest chain of pairs from one language to another. */
export function findRoute(from: string, to: string, pairs: readonly Pair[] = installedPairs()): Pair[] {
  const routes = new Map<string, Pair[]>([[from, []]]);
  for (const [reached, route] of routes) {
    if (reached === to) return route;
    for (const pair of pairs) if (pair.from === reached && !routes.has(pair.to)) routes.set(pair.to, [...route, pair]);
  }
  if (pairs.length === 0) {
    throw new MissingPair(
      'Apertium is not installed, or has no language pair. On Debian or Ubuntu: sudo apt install apertium-eng-spa',
    );
  }
  const reachable = [...routes.keys()].slice(1).sort().join(', ') || 'no other language';
  throw new MissingPair(
    `No installed Apertium pairs lead from ${from} to ${to} (${from} reaches ${reachable}). ` +
      'Install one (apt search apertium-), or choose another engine.',
  );
}
