export type Import = readonly [from: string, to: string];

/** Two nodes of a graph, and the imports that lead from one to the other. */
export interface Link {
  from: string;
  to: string;
  imports: Import[];
}

/**
 * The two folders that an import runs between, where the paths part. Each stands for all that is under it, but for the
 * folder that holds both, which stands for its own files.
 */
function foldersOf(paths: Import): Import {
  const [from, to] = paths.map((path) => path.split('/').slice(0, -1));
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  const nameOf = (folders: string[]): string =>
    [...folders.slice(0, shared + 1), shared < folders.length ? '' : '*'].join('/');
  return [nameOf(from), nameOf(to)];
}

function linksInCycles(imports: readonly Import[], nodesOf: (paths: Import) => Import): Link[] {
  const graph = new Map<string, Map<string, Link>>();
  for (const paths of imports) {
    const [from, to] = nodesOf(paths);
    if (from === to) continue;
    const links = graph.get(from) ?? new Map<string, Link>();
    graph.set(from, links.set(to, { from, to, imports: [...(links.get(to)?.imports ?? []), paths] }));
  }
  function leadsBack({ from, to }: Link): boolean {
    const reached = new Set([to]);
    for (const node of reached) for (const next of graph.get(node)?.keys() ?? []) reached.add(next);
    return reached.has(from);
  }
  return [...graph.values()].flatMap((links) => [...links.values()].filter(leadsBack));
}

/** Every link that is part of a cycle, between files or between folders. */
export const findCycles = (imports: readonly Import[]): Link[] => [
  ...linksInCycles(imports, (files) => files),
  ...linksInCycles(imports, foldersOf),
];
