import type { Document } from '../../../models/recipes/common/documents.ts';
import { groupBy } from '../../../trainer/arrays.ts';
import { type Random, shuffle } from '../../../trainer/maths/random.ts';

/**
 * The paper's condition: `size` documents of each genre in each language, and no document with its translation.
 * The cells with the fewest documents choose first, and each begins with the documents that the fewest others could use.
 */
export function balancedCorpus(documents: readonly Document[], size: number, random: Random): Document[] {
  const groupOf = ({ group, id }: Document): string => group ?? id;
  const groups = groupBy(documents, groupOf);
  const rivals = (row: Document): number => new Set(groups.get(groupOf(row))?.map(({ lang }) => lang)).size;
  const cells = [...groupBy(shuffle([...documents], random), ({ lang, label }) => `${lang} ${label}`)];
  const owners = new Map<string, string>();
  return cells
    .sort(([, a], [, b]) => a.length - b.length)
    .flatMap(([cell, rows]) => {
      const free = rows.filter((row) => (owners.get(groupOf(row)) ?? row.lang) === row.lang);
      const taken = free.sort((a, b) => rivals(a) - rivals(b)).slice(0, size);
      if (taken.length < size) throw new Error(`Only ${taken.length} documents are left for ${cell}.`);
      for (const row of taken) owners.set(groupOf(row), row.lang);
      return taken;
    });
}
